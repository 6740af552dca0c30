// A seat's acts with its whole hand and the whole deal: showing, folding, and dealing again.

import { atStake, figure } from "./chips.js";
import { button, element } from "./dom.js";
import { inWords } from "./owncards.js";
import { countCards, nameplate, others } from "./seats.js";
import { ask, choice, closer, openSheet } from "./sheet.js";

/** @param {View} view @param {Chosen[]} cards */
export const nameChosen = ({ hand }, cards) =>
  hand && cards.length === 1 ? inWords(hand[cards[0].position]) : countCards(cards.length);

/** With no `cards`, it is the whole hand. @param {View} view @param {Chosen[]} cards @param {Send} send */
export function askWhoSees(view, cards, send) {
  const show = (/** @type {number | null} */ to) => () => send({ type: "show", cards, to });
  ask("cards", `Show ${cards.length ? nameChosen(view, cards) : "your hand"} to…`, [
    choice("wide primary", show(null), "Everybody"),
    ...others(view).map((seat) => choice("plate", show(seat.id), ...nameplate(seat, "only"))),
  ]);
}

/** @param {string} title @param {string} text @param {string} label @param {() => void} agreed */
function confirm(title, text, label, agreed) {
  const footer = [closer("Cancel"), choice("primary", agreed, label)];
  openSheet("cards", title, [element("p", "", text)], footer);
}

/** @param {View} view @param {Send} send */
function dealAgain(view, send) {
  const stake = view.pieces?.bank === null ? atStake(view) : 0;
  const left = stake ? ` The pot of ${figure(stake)} has not been given to anybody.` : "";
  const text = `Everybody’s cards are gathered, shuffled and dealt again.${left}`;
  confirm("Next deal?", text, "Deal", () => send({ type: "nextdeal" }));
}

/** @param {View} view @param {Send} send */
function passButton(view, send) {
  const to = (/** @type {Plate} */ seat) =>
    choice("plate", () => send({ type: "passbutton", to: seat.id }), ...nameplate(seat));
  ask("button", "Pass the dealer’s button to…", view.seats.map(to));
}

/** Those of these acts that are possible now. @param {View} view @param {Chosen[]} lifted @param {Send} send */
export function dealingChoices(view, lifted, send) {
  const what = lifted.length ? nameChosen(view, lifted) : "your hand";
  const agreed = () => send({ type: "showall" });
  const showAll = () => confirm("Show all hands?", "Every hand is laid face up.", "Show", agreed);
  /** @type {[Dealing, HTMLElement][]} */
  const all = [
    ["show", button("", () => askWhoSees(view, lifted, send), `Show ${what}…`)],
    ["takeback", choice("", () => send({ type: "takeback" }), "Take back what you showed")],
    ["fold", choice("fold", () => send({ type: "fold" }), "Fold")],
    ["showall", button("", showAll, "Show all hands…")],
    ["nextdeal", button("", () => dealAgain(view, send), "Next deal…")],
  ];
  const choices = all.filter(([verb]) => view.dealing.includes(verb)).map(([, made]) => made);
  if (typeof view.pieces?.button === "number") {
    choices.push(button("", () => passButton(view, send), "Pass the button…"));
  }
  return choices;
}
