// Cards that only this seat sees: the top of a pile, a search, or what another shows it.

import { cardArt, compactArt } from "../cards/art.js";
import { described, inFull } from "../cards/owncards.js";
import { element, pictureOf, spokenAs } from "../dom.js";
import { pileName } from "../table/middle/piles.js";
import { seatOf } from "../table/seats/seats.js";
import { say, sentences } from "../words.js";
import { choice, openSheet } from "./sheet.js";

// With no more cards than this, they are drawn large.
export const FEW = 6;

/** @param {View} view @param {Look} look */
export function lookTitle(view, { pile: id, search }) {
  const pile = view.felt.piles?.find((each) => each.id === id);
  if (!pile) return say("{name} shows you", { name: seatOf(view, id)?.name });
  const values = { pile: pileName(view, pile) };
  return search ? say("Searching: {pile}", values) : say("Looking at: {pile}", values);
}

/** @param {View} view @param {Look} look @param {Send} send */
export function showLook(view, look, send) {
  const { pile, cards, search } = look;
  const inAHand = view.seats.some(({ id }) => id === pile);
  const few = cards.length <= FEW;
  const shown = cards.map((face) => {
    const art = (few ? cardArt : compactArt)(face.card);
    if (inAHand) return pictureOf(element("span", "", art), described(face));
    const take = () => send({ type: "takeseen", pile, card: face.card });
    return spokenAs(choice("", take, art), say("Take {card}", { card: inFull(face) }));
  });
  const topFirst = cards.length > 1 ? say("The top is first.") : "";
  const order = search ? say("They are shown sorted.") : topFirst;
  const detail = inAHand
    ? say("Nobody else sees these.")
    : sentences([order, say("Tap a card to take it.")]);
  const all = element("div", few ? "wide whole-pile few" : "wide whole-pile", ...shown);
  const done = choice("primary", () => send({ type: "stoplooking", pile }), say("Done"));
  const body = [element("p", "", detail), element("div", "choices", all)];
  openSheet(`look ${pile}`, lookTitle(view, look), body, [done]);
}
