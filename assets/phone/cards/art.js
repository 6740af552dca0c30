// The table's own card art.

import { differ, element, pictureOf, unspoken } from "../dom.js";
import { commaList, LANGUAGE, say } from "../words.js";
import { designOf, knowDesigns, ownArt } from "./owncards.js";

/** @typedef {Record<string, string>} Drawings */
/** @type {{faces: Drawings, corners: Record<string, string>, back: string, other_back: string, suits: Drawings}} */
let deck;
/** @type {Map<string, string>} The colour of each further deck's back. */
let backs = new Map();

/** @param {View} view */
export function knowCards(view) {
  backs = new Map(Object.entries(view.backs));
  knowDesigns(view);
}

export async function loadArt() {
  const response = await fetch(`deck.json?language=${LANGUAGE}`);
  deck = await response.json();
}

/** It is not, once the table's Settings change the corner letters. @param {View} view */
export const isDrawnFor = (view) => !differ(view.corners, deck.corners);

/** A rank as a card's corner has it. @param {string} rank */
export const corner = (rank) => deck.corners[rank] ?? rank;

/** A card's face, or the main deck's back if `card` is null. @param {string | null} card */
export function cardArt(card) {
  if (card && designOf(card)) return ownArt(card);
  return picture("art", (card && deck.faces[card]) || deck.back);
}

/** @param {string} name */
function otherBack(name) {
  const art = picture("art other-back", deck.other_back);
  art.append(element("b", "", name));
  art.style.color = backs.get(name) ?? "";
  art.style.setProperty("--letters", String(name.length));
  return art;
}

/** A card as it lies, with its own deck's back. @param {Face} face */
export const faceArt = ({ card, back }, art = cardArt) => (back ? otherBack(back) : art(card));

/** @param {string} suit */
export const suitArt = (suit) => picture("pip", deck.suits[suit]);

/** A small face, whose rank and suit can both be read along an edge. @param {string | null} card */
export function compactArt(card) {
  if (designOf(card)) {
    const art = cardArt(card);
    art.classList.add("tile");
    return art;
  }
  const [rank, suit] = [card?.slice(0, -1) ?? "", card?.at(-1) ?? ""];
  if (!(suit in deck.suits)) return cardArt(card);
  const index = element("span", "index", element("b", "", corner(rank)), suitArt(suit));
  return unspoken(element("span", `art compact suit-${suit}`, index, suitArt(suit)));
}

/** A rank, as its card in every suit. @param {string} rank */
export const rankArt = (rank) =>
  element("span", "rank", ...Object.keys(deck.suits).map((suit) => cardArt(rank + suit)));

/** @param {Face[]} cards */
export const nameCards = (cards) => commaList(cards.map(({ name }) => name));

/** Small cards that overlap, read out by name. @param {Face[]} cards */
export function rowArt(cards) {
  const row = element("span", "row-of-cards", ...cards.map((face) => faceArt(face, compactArt)));
  return pictureOf(row, nameCards(cards) || say("No cards"));
}

/** @param {string} className @param {string} svg */
function picture(className, svg) {
  const drawing = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  return unspoken(element("span", className, drawing));
}
