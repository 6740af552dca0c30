// A dealer's acts with a pile: taking several cards, burning one, looking and searching.

import { faceArt } from "../cards/art.js";
import { button, element, labelled, setText, spokenAs, withAttributes } from "../dom.js";
import { pileName } from "../table/middle/piles.js";
import { countCards, say } from "../words.js";
import { ask, choice } from "./sheet.js";

/** @param {View} view @param {Pile} pile @param {Send} send */
export function askAsDealer(view, pile, send) {
  const { id } = pile;
  const own = view.felt.piles?.find(({ owner }) => owner === view.you);
  let count = 1;
  const shown = withAttributes(element("b", "", countCards(count)), { role: "status" });
  const step = (/** @type {number} */ by) => () => {
    count = Math.min(pile.count, Math.max(1, count + by));
    setText(shown, countCards(count));
  };
  const fewer = labelled(button("step less", step(-1)), say("One fewer"));
  const more = labelled(button("step more", step(1)), say("One more"));
  /** @type {(label: string, how: object) => HTMLElement} */
  const taking = (label, how) =>
    choice("", () => send({ type: "takeseveral", pile: id, count, ...how }), label);
  const choices = [
    element("div", "wide stepper", fewer, shown, more),
    taking(say("Into your hand"), {}),
    taking(say("From the bottom"), { bottom: true }),
    taking(say("A row, face up"), { to: "row" }),
    taking(say("A row, face down"), { to: "row", up: false }),
  ];
  if (own && own.id !== id) {
    const label = own.label ? say("To your {pile}", { pile: own.label }) : say("To your place");
    choices.push(taking(label, { to: "place" }));
  }
  if (pile.cards.some(({ card }) => !card)) {
    choices.push(choice("", () => send({ type: "look", pile: id, count }), say("Look at the top")));
  }
  choices.push(
    choice("", () => send({ type: "look", pile: id }), say("Search it all")),
    choice("", () => send({ type: "burn", pile: id }), say("Burn one")),
  );
  ask(`pile ${id}`, pileName(view, pile), choices, say("Everybody is told of a look or a search."));
}

/** The way to see one of a pile's face-down cards, if it has any. */
export function peekChoices(/** @type {Pile} */ pile, /** @type {Send} */ send) {
  const { id, count, cards } = pile;
  const hidden = cards
    .map((face, order) => ({ ...face, position: count - cards.length + order }))
    .filter(({ card, position }) => !card && (pile.spread || position === count - 1));
  const peek = (/** @type {number} */ position) => () => send({ type: "look", pile: id, position });
  if (hidden.length < 2) {
    const label = say("Peek at the face-down card");
    return hidden.map(({ position }) => choice("wide", peek(position), label));
  }
  const which = () => {
    const backs = hidden.map((face) => {
      const name = say("Card {number}", { number: face.position + 1 });
      return spokenAs(choice("", peek(face.position), faceArt(face)), name);
    });
    ask(`pile ${id}`, say("Peek at which?"), [element("div", "wide whole-pile", ...backs)]);
  };
  return [button("wide", which, say("Peek at a card…"))];
}
