// What a seat may do when there is no referee, beyond playing a card.

import { cardArt, compactArt, faceArt } from "../cards/art.js";
import { described, inFull } from "../cards/owncards.js";
import { button, element, labelled, pictureOf, spokenAs, withAttributes } from "../dom.js";
import { canBeRemade, pileName } from "../table/middle/piles.js";
import { nameplate, others } from "../table/seats/seats.js";
import { countCards, say, sayCount } from "../words.js";
import { askAsDealer, peekChoices } from "./dealer.js";
import { nameChosen } from "./hand_acts.js";
import { FEW } from "./looks.js";
import { ask, choice, closer, openSheet } from "./sheet.js";

const UNSEEN = say("A card unseen, from");

/** The fields of an act that name these cards. @param {Chosen[]} cards */
export const withCards = ([first, ...more]) => ({ ...first, more });

/** @param {Plate} seat @param {() => void} chosen */
const seatChoice = (seat, chosen) =>
  choice("plate", chosen, ...nameplate(seat, countCards(seat.cards)));

/** @param {View} view @param {Chosen[]} cards @param {Send} send */
export function askWhoGets(view, cards, send) {
  const give = (/** @type {Plate} */ seat) =>
    seatChoice(seat, () => send({ type: "give", ...withCards(cards), to: seat.id }));
  const title = say("Give {cards:the} to…", { cards: nameChosen(view, cards) });
  ask("cards", title, others(view).map(give));
}

/** Those that have cards. @param {View} view */
export const decksOf = ({ felt }) => felt.piles?.filter(({ stock, count }) => stock && count) ?? [];

/** @param {View} view @param {Send} send */
export function askWhatToTake(view, send) {
  const top = view.felt.discard?.cards.at(-1);
  const choices = [];
  if (top) {
    const take = () => send({ type: "take", card: top.card });
    choices.push(choice("wide", take, say("The top discard: {card}", { card: top })));
  }
  const holders = others(view)
    .filter(({ cards }) => cards)
    .map((seat) => seatChoice(seat, () => send({ type: "unseen", giver: seat.id })));
  if (holders.length) {
    const group = element("div", "wide choices", element("p", "wide", UNSEEN), ...holders);
    choices.push(withAttributes(labelled(group, UNSEEN), { role: "group" }));
  }
  for (const deck of decksOf(view)) {
    const label = say("{pile}: several, look or search…", { pile: pileName(view, deck) });
    choices.push(button("wide", () => askAsDealer(view, deck, send), label));
  }
  ask("take", say("Take…"), choices);
}

/** Another seat's open hand is only to be looked at. @param {View} view @param {Pile} pile */
export function showRivalsHand(view, pile) {
  const few = pile.cards.length <= FEW;
  const cards = pile.cards.map((face) =>
    pictureOf(element("span", "", faceArt(face, few ? cardArt : compactArt)), described(face)),
  );
  const all = element("div", few ? "whole-pile few" : "whole-pile", ...cards);
  openSheet(`pile ${pile.id}`, pileName(view, pile), [all], [closer()]);
}

/**
 * All of a pile's cards, and what can be done with it and with the `lifted` cards.
 * @param {View} view @param {Pile} pile @param {Chosen[]} lifted @param {Send} send
 */
export function askAboutPile(view, pile, lifted, send) {
  const { id, count, turns } = pile;
  const own = view.felt.piles?.find(({ owner }) => owner === view.you);
  /** @type {(label: string, act: Act, className?: string) => HTMLElement} */
  const doing = (label, act, className = "") =>
    choice(`wide ${className}`, () => send(act), label);
  const choices = [];
  if (lifted.length) {
    const put = { type: "play", ...withCards(lifted), onto: id };
    const [cards, first, last] = [nameChosen(view, lifted), pile.cards[0], pile.cards.at(-1)];
    if (pile.spread && first?.card && last?.card) {
      const before = say("Put {cards:the} before {card:the}", { cards, card: first });
      const after = say("Put {cards:the} after {card:the}", { cards, card: last });
      choices.push(doing(before, { ...put, first: true }, "primary"), doing(after, put, "primary"));
    } else choices.push(doing(say("Put {cards:the} here", { cards }), put, "primary"));
  }
  const discards = view.felt.discard;
  if (id === view.felt.deck?.id && canBeRemade(view) && discards) {
    const remake = { type: "addtodeck", pile: discards.id, keep_top: true };
    choices.push(doing(say("Shuffle in all the discards but the top one"), remake, "primary"));
  }
  if (count && turns) choices.push(doing(say("Turn up the top card"), { type: "draw", pile: id }));
  if (pile.shown_by === view.you) choices.push(doing(say("Take them back"), { type: "takeback" }));
  if (count && own && pile.owner === null) {
    const sweep = { type: "sweep", pile: id, count, to: own.id };
    const label = own.label
      ? say("Sweep to your {pile}", { pile: own.label })
      : say("Sweep to your place");
    choices.push(doing(label, sweep));
  }
  if (count > 1) {
    const label = sayCount("Take it into your hand", "Take all {count} into your hand", count);
    choices.push(doing(label, { type: "sweep", pile: id, count }));
  }
  choices.push(...peekChoices(pile, send));
  if (count > 1) {
    const label = say("Several, search or burn…");
    choices.push(button("wide", () => askAsDealer(view, pile, send), label));
  }
  if (count && !pile.stock) choices.push(doing(say("Add to Main Deck"), { type: "addtodeck", pile: id }));
  const cards = element("div", "wide whole-pile", ...cardsToTake(pile, send));
  const detail = count ? say("Tap a card to take it.") : say("There are no cards here.");
  ask(`pile ${id}`, pileName(view, pile), [cards, ...choices], detail);
}

/** @param {Pile} pile @param {Send} send */
function cardsToTake({ id, count, cards }, send) {
  return cards.map((face, order) => {
    const { card, name } = face;
    const art = faceArt(face, compactArt);
    const position = count - cards.length + order;
    if (!card && position < count - 1) return pictureOf(element("span", "", art), name);
    const take = () => send({ type: "take", pile: id, position, card });
    return spokenAs(choice("", take, art), takeLabel(face));
  });
}

/** @param {Face} face */
function takeLabel(face) {
  if (face.card) return say("Take {card:the}", { card: inFull(face) });
  if (face.back) return say("Take the face-down {deck} card", { deck: face.back });
  return say("Take the face-down card");
}
