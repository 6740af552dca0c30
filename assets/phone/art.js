// The table's own card art.

import { element, pictureOf, unspoken } from "./dom.js";

/** @type {{faces: Record<string, string>, back: string, suits: Record<string, string>}} */
let deck;

export async function loadArt() {
  const response = await fetch("deck.json");
  deck = await response.json();
}

/** A card's face, or its back if `card` is null. @param {string | null} card */
export const cardArt = (card) => picture("art", card ? deck.faces[card] : deck.back);

/** @param {string} suit */
export const suitArt = (suit) => picture("pip", deck.suits[suit]);

/** A small face, whose rank and suit can both be read along an edge. @param {string | null} card */
export function compactArt(card) {
  const [rank, suit] = [card?.slice(0, -1) ?? "", card?.at(-1) ?? ""];
  if (!(suit in deck.suits)) return cardArt(card);
  const index = element("span", "index", element("b", "", rank), suitArt(suit));
  return unspoken(element("span", `art compact suit-${suit}`, index, suitArt(suit)));
}

/** A rank, as its card in every suit. @param {string} rank */
export const rankArt = (rank) =>
  element("span", "rank", ...Object.keys(deck.suits).map((suit) => cardArt(rank + suit)));

/** @param {Face[]} cards */
export const nameCards = (cards) => cards.map(({ name }) => name).join(", ");

/** Small cards that overlap, read out by name. @param {Face[]} cards */
export function rowArt(cards) {
  const row = element("span", "row-of-cards", ...cards.map(({ card }) => compactArt(card)));
  return pictureOf(row, nameCards(cards) || "No cards");
}

/** @param {string} className @param {string} svg */
function picture(className, svg) {
  const drawing = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  return unspoken(element("span", className, drawing));
}
