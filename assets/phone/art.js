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

function picture(className, svg) {
  const drawing = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const made = element("span", className, drawing);
  made.setAttribute("aria-hidden", "true");
  return made;
}
