// Pictures and names of piles that lie in blocks: melds, a spread, a cross and a seat's places.

import { compactArt, nameCards } from "../../cards/art.js";
import { element, pictureOf } from "../../dom.js";
import { commaList, countCards, say } from "../../words.js";
import { figureArt } from "../seats/seats.js";

/** @param {View} view */
export const placesIn = ({ felt }) => felt.blocks?.flatMap(({ places }) => places) ?? [];

/** @param {View} view @param {number | null} pile */
export const blockOf = ({ felt }, pile) =>
  felt.blocks?.find(({ places }) => places.some(({ id }) => id === pile));

/** @param {View} view @param {Block} block @param {Place} place */
export function placeName({ felt }, { kind, places }, place) {
  const alike = places.filter(({ label }) => label === place.label);
  const number = alike.indexOf(place) + 1;
  if (place.id === felt.deck?.id) return say("Deck");
  if (kind === "places") return say("Place {number}", { number });
  if (kind === "melds") return place.count ? say("Meld {number}", { number }) : say("New meld");
  const pile = place.label || say("Pile");
  if (alike.length > 1) return say("{pile} {number}", { pile, number });
  return place.label || say("Discards");
}

/** A pile's name, and all that can be seen of it. @param {string} name @param {Place} place */
export function describe(name, { count, cards, caption }) {
  if (!count) return say("{pile}, empty", { pile: name });
  const squared = count > cards.length;
  const pile = commaList([name, squared ? countCards(count) : "", caption?.value ?? "", caption?.label ?? ""]);
  const named = nameCards(squared ? cards.filter(({ card }) => card) : cards);
  return named ? say("{pile}: {cards}", { pile, cards: named }) : pile;
}

/** Of a pile in a cross, only the two ends matter. @param {Block} block @param {Place} place */
export function placeArt({ kind }, { count, cards, caption }) {
  const shown = kind === "cross" ? cards.filter((_, n) => n === 0 || n === cards.length - 1) : cards;
  const row = element("span", "row-of-cards", ...shown.map(({ card }) => compactArt(card)));
  row.classList.toggle("deep", shown.length < cards.length);
  if (count > cards.length) row.append(element("span", "count", count));
  return caption ? [row, element("span", "caption", figureArt(caption))] : [row];
}

/** @param {Block} block @param {HTMLElement[]} places */
export function blockArt({ kind, rows }, places) {
  const made = element("div", `block ${kind}-block`, ...places);
  made.style.setProperty("--columns", String(Math.ceil(places.length / rows)));
  return made;
}

/** A rival's places, to lie beneath its plate. @param {View} view @param {Plate} seat */
export function placesOf(view, { id, name }) {
  const own = view.felt.blocks?.filter(({ seat }) => seat === id) ?? [];
  return own.map((block) => {
    const places = block.places.map((place) => element("span", "site", ...placeArt(block, place)));
    const told = block.places.map((place) => describe(placeName(view, block, place), place));
    const whose = say("{name}’s {pile}", { name, pile: block.label });
    return pictureOf(blockArt(block, places), commaList([whose, ...told]));
  });
}
