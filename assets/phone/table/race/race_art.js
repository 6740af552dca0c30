// Draws a game of speed. Pictures say what to do and what happened, so nobody need read.

import { cardArt, corner, nameCards, rowArt } from "../../cards/art.js";
import { symbolArt } from "../../cards/marks.js";
import { byId, childrenOf, element, fill, pictureOf, spokenAs, unspoken } from "../../dom.js";
import { commaList, countCards, say } from "../../words.js";
import { disc, seatOf } from "../seats/seats.js";

/**
 * @typedef {object} Signs What the page adds to a view, as the player's tries come and go.
 * @property {(number | null)[]} tried The places whose cards are on their way, and null for a slap.
 * @property {Map<number, number[]>} beaten
 * @property {Set<number>} misfits
 * @property {boolean} lit Whether the cards that fit are pointed out.
 */

/** @param {View} view @param {Signs} signs */
export function showRace(view, signs) {
  const { race } = view;
  byId("prizes").hidden = byId("racer").hidden = !race;
  if (!race) return;
  byId("table").classList.toggle("getting-ready", !race.ready);
  byId("racer").className = race.rack.length ? "racked" : "";
  byId("racer").classList.toggle("resting", race.resting);
  showMiddle(view, race, signs);
  showStock(race);
  showPad(view, race, signs);
  showRack(race, signs);
}

/** @param {View} view @param {Race} race @param {Signs} signs */
function showMiddle(view, race, { beaten }) {
  const [row, sign, wrong] = childrenOf(byId("prizes"));
  const spent = race.example.length > 0 && race.first.length !== 1 && !race.offers.some(({ raced }) => raced);
  fill(row, race.row.length, () => race.row.map(() => element("li")));
  childrenOf(row).forEach((place, order) => {
    const pile = race.row[order];
    const prize = race.prizes.find((each) => each.pile === pile.id);
    const first = beaten.get(pile.id) ?? [];
    place.className = prize ? "prize" : "aside";
    place.classList.toggle("unslappable", Boolean(prize) && spent);
    fill(place, [pile, first], () => [
      heap(pile),
      ...(prize?.takes.length ? [ranks(prize.takes)] : []),
      ...(first.length ? [verdict(view, first)] : []),
    ]);
  });
  fill(sign, [race.countdown, race.first, race.head_start], () => {
    if (race.first.length) return [verdict(view, race.first)];
    return race.countdown ? [element("b", "beat", race.countdown)] : [];
  });
  fill(wrong, race.wrong, () =>
    race.wrong.map((seat) => element("span", "", disc(seatOf(view, seat)), element("i", "sign no"))),
  );
}

/** @param {Pile} pile */
function heap({ label, cards, count }) {
  const faces = nameCards(cards.filter(({ card }) => card));
  const made = element("span", "stacked", ...cards.map(({ card }) => cardArt(card)));
  if (count && !faces) made.append(element("span", "count", count));
  return pictureOf(made, commaList([label || say("Played"), faces || countCards(count)]));
}

/** What goes on a pile. @param {string[]} takes */
const ranks = (takes) => unspoken(element("span", "takes", ...takes.map((rank) => element("b", "", corner(rank)))));

/** The winner wears a crown or, after a head start, its arrows. Those who tied have an equals sign.
 * @param {View} view @param {number[]} seats */
function verdict(view, seats) {
  const won = view.race?.head_start ? "ahead" : "crown";
  const faces = seats.map((id) => disc(seatOf(view, id), seats.length > 1 ? "shocked" : "joyful"));
  const made = element("span", "verdict", ...faces, symbolArt(seats.length > 1 ? "equal" : won));
  made.dataset.seats = seats.join(" ");
  return unspoken(made);
}

/** @param {Race} race */
function showStock({ stock, offers, ready, looking }) {
  const made = byId("stock");
  const offer = ready ? offers.find(({ raced }) => !raced) : undefined;
  const count = stock?.count ?? 0;
  made.hidden = !stock;
  made.classList.toggle("urged", Boolean(offer) && !looking);
  made.setAttribute("aria-disabled", String(!offer));
  fill(made, count, () => [
    element("span", "stacked", count ? cardArt(null) : "", element("span", "count", count), symbolArt("up")),
  ]);
  spokenAs(made, commaList([offer?.label ?? say("Your {pile}", { pile: stock?.label ?? "" }), countCards(count)]));
}

/** It looks the same whether a slap would be right or wrong. @param {View} view @param {Race} race @param {Signs} signs */
function showPad({ you }, { example, stock, offers, ready, first, wrong }, { tried }) {
  const pad = byId("pad");
  const open = ready && offers.some(({ raced, pile }) => raced && pile === null);
  const fortune = first.includes(you) ? (first.length > 1 ? "equal" : "crown") : wrong.includes(you) && "cross";
  pad.hidden = !example.length || !stock;
  pad.className = fortune || (tried.includes(null) ? "slapped" : "");
  pad.setAttribute("aria-disabled", String(!open));
  fill(pad, [fortune, example], () => [symbolArt(fortune || "hand"), rowArt(example)]);
  spokenAs(pad, say("Slap"));
}

/** Each place keeps its button, so that no card moves under a finger. @param {Race} race @param {Signs} signs */
function showRack({ rack }, { tried, misfits, lit }) {
  const root = byId("rack");
  root.hidden = !rack.length;
  fill(root, rack.length, () => rack.map(() => element("button")));
  childrenOf(root).forEach((place, order) => {
    const { id, cards } = rack[order];
    const face = cards.at(-1);
    place.dataset.place = String(id);
    place.classList.toggle("tried", tried.includes(id));
    place.classList.toggle("misfit", misfits.has(id));
    place.classList.toggle("fits", lit && Boolean(face?.playable));
    fill(place, face?.card ?? null, () => [element("span", "stacked", ...(face ? [cardArt(face.card)] : []))]);
    spokenAs(place, face?.name ?? say("No cards"));
  });
}
