// Cards that lie open in a game for chips: a board or a dealer's hand, and each seat's own.

import { compactArt, nameCards } from "../../cards/art.js";
import { byId, element, fill, pictureOf } from "../../dom.js";
import { commaList, say } from "../../words.js";
import { figureArt } from "../seats/seats.js";

/** With a `seat` of null, those that everybody shares. @param {View} view @param {number | null} seat */
export const fansOf = ({ felt }, seat) => felt.fans?.filter((fan) => fan.seat === seat) ?? [];

/** The shared ones lie above the player's own. @param {View} view */
export function showFans(view) {
  const [root, shared, own] = [byId("fans"), fansOf(view, null), fansOf(view, view.you)];
  root.hidden = !view.felt.fans;
  // With no hand, the player's cards are dealt here, and their room is kept for them.
  root.classList.toggle("two-rows", shared.length > 0 && (own.length > 0 || !view.hand));
  fill(byId("shared-fans"), shared, () => shared.map((fan) => fanArt(fan, fan.label)));
  fill(byId("own-fans"), own, () => own.map((fan) => fanArt(fan, say("Your hand"))));
  byId("own-fans").style.setProperty("--fans", String(own.length || 1));
}

/** @param {Fan} fan @param {string} whose */
export function fanArt({ label, seat, cards, room, caption, in_play }, whose) {
  const gaps = Array.from({ length: room - cards.length }, () => element("span", "gap"));
  const row = element("span", "row-of-cards", ...cards.map(({ card }) => compactArt(card)), ...gaps);
  row.classList.toggle("in-a-row", room > 1);
  const title = seat === null && room === 1 ? [element("span", "label", label), " "] : [];
  const words = element("small", "", ...title, caption ? figureArt(caption) : "");
  const made = element("div", in_play ? "fan in-play" : "fan", row, words);
  const said = [whose, nameCards(cards) || say("No cards"), caption?.value ?? "", caption?.label ?? ""];
  return pictureOf(made, commaList([...said, in_play ? say("to play") : ""]));
}
