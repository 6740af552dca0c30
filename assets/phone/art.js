// The table's own card art.

import { element } from "./dom.js";

let deck = null;

export async function loadArt() {
  const response = await fetch("deck.json");
  deck = await response.json();
}

/** A card's face, or its back if `card` is null. */
export const cardArt = (card) => picture("art", card ? deck.faces[card] : deck.back);

export const suitArt = (suit) => picture("pip", deck.suits[suit]);

/** A small face, whose rank and suit can both be read along its top edge. */
export function compactArt(card) {
  const [rank, suit] = [card?.slice(0, -1), card?.at(-1)];
  if (!card || !(suit in deck.suits)) return cardArt(card);
  const index = element("span", "index", element("b", "", rank), suitArt(suit));
  const made = element("span", `art compact suit-${suit}`, index, suitArt(suit));
  made.setAttribute("aria-hidden", "true");
  return made;
}

/** A rank, as its card in every suit. */
export const rankArt = (rank) =>
  element("span", "rank", ...Object.keys(deck.suits).map((suit) => cardArt(rank + suit)));

function picture(className, svg) {
  const drawing = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const made = element("span", className, drawing);
  made.setAttribute("aria-hidden", "true");
  return made;
}
