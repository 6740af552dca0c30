// A seat's acts with its whole hand and the whole deal: showing, folding, and dealing again.

import { inWords } from "../cards/owncards.js";
import { button, element } from "../dom.js";
import { atStake } from "../table/betting/chips.js";
import { nameplate, others } from "../table/seats/seats.js";
import { countCards, numeral, say, sentences } from "../words.js";
import { ask, choice, closer, openSheet } from "./sheet.js";

/** @param {View} view @param {Chosen[]} cards */
export const nameChosen = ({ hand }, cards) =>
  hand && cards.length === 1 ? inWords(hand[cards[0].position]) : countCards(cards.length);

/** With no `cards`, it is the whole hand. @param {View} view @param {Chosen[]} cards @param {Send} send */
export function askWhoSees(view, cards, send) {
  const show = (/** @type {number | null} */ to) => () => send({ type: "show", cards, to });
  const title = cards.length
    ? say("Show {cards:the} to…", { cards: nameChosen(view, cards) })
    : say("Show your hand to…");
  ask("cards", title, [
    choice("wide primary", show(null), say("Everybody")),
    ...others(view).map((seat) => choice("plate", show(seat.id), ...nameplate(seat, say("only")))),
  ]);
}

/** @param {string} title @param {string} text @param {string} label @param {() => void} agreed */
function confirm(title, text, label, agreed) {
  const footer = [closer(say("Cancel")), choice("primary", agreed, label)];
  openSheet("cards", title, [element("p", "", text)], footer);
}

/** @param {View} view @param {Send} send */
function dealAgain(view, send) {
  const stake = view.pieces?.bank === null ? atStake(view) : 0;
  const text = sentences([
    say("Everybody’s cards are gathered, shuffled and dealt again."),
    stake ? say("The pot of {amount} has not been given to anybody.", { amount: numeral(stake) }) : "",
  ]);
  confirm(say("Next deal?"), text, say("Deal"), () => send({ type: "nextdeal" }));
}

/** @param {View} view @param {Send} send */
function passButton(view, send) {
  const to = (/** @type {Plate} */ seat) =>
    choice("plate", () => send({ type: "passbutton", to: seat.id }), ...nameplate(seat));
  ask("button", say("Pass the dealer’s button to…"), view.seats.map(to));
}

/** Those of these acts that are possible now. @param {View} view @param {Chosen[]} lifted @param {Send} send */
export function dealingChoices(view, lifted, send) {
  const show = lifted.length
    ? say("Show {cards:the}…", { cards: nameChosen(view, lifted) })
    : say("Show your hand…");
  const agreed = () => send({ type: "showall" });
  const showAll = () =>
    confirm(say("Show all hands?"), say("Every hand is laid face up."), say("Show"), agreed);
  /** @type {[Dealing, HTMLElement][]} */
  const all = [
    ["show", button("", () => askWhoSees(view, lifted, send), show)],
    ["takeback", choice("", () => send({ type: "takeback" }), say("Take back what you showed"))],
    ["fold", choice("fold", () => send({ type: "fold" }), say("Fold"))],
    ["showall", button("", showAll, say("Show all hands…"))],
    ["nextdeal", button("", () => dealAgain(view, send), say("Next deal…"))],
  ];
  const choices = all.filter(([verb]) => view.dealing.includes(verb)).map(([, made]) => made);
  if (typeof view.pieces?.button === "number") {
    choices.push(button("", () => passButton(view, send), say("Pass the button…")));
  }
  return choices;
}
