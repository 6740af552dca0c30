// Which sheet is open at the table, and keeping it true to the latest view.

import { byId, differ } from "../dom.js";
import { highestBet, stackOf } from "../table/betting/chips.js";
import { askWhichToRoll } from "../table/betting/pieces.js";
import { boardDeck } from "../table/middle/piles.js";
import { surprise } from "../table/taps.js";
import { say } from "../words.js";
import { askForBet, stackChoices } from "./bets.js";
import { askAboutPile, askWhatToTake, askWhoGets, showRivalsHand } from "./freeplay.js";
import { askWhoSees, dealingChoices } from "./hand_acts.js";
import { showLook } from "./looks.js";
import { askAboutSeat } from "./ownseat.js";
import { showRecap } from "./results.js";
import { ask, choice, closeSheet, sheetTopic } from "./sheet.js";

export class Panels {
  #view;
  #table;

  /**
   * @param {View} view
   * @param {{send: Send, leave: () => void, take: (offer: Offer) => void,
   *   lifted: () => Chosen[]}} table
   */
  constructor(view, table) {
    this.#view = view;
    this.#table = table;
    byId("you").addEventListener("click", () => {
      askAboutSeat(this.#view, table.lifted(), table.send, table.leave);
    });
    byId("recap").addEventListener("click", () => {
      if (this.#view.recap) showRecap(this.#view, this.#view.recap);
    });
  }

  /** @param {View | null} before @param {View} view */
  follow(before, view) {
    const topic = sheetTopic();
    this.#view = view;
    if (topic === "recap" && differ(before?.recap, view.recap)) {
      if (view.recap) showRecap(view, view.recap);
      else closeSheet();
    } else if (topic === "dice" && view.pieces?.dice.length) {
      const { dice } = view.pieces;
      if (differ(before?.pieces?.dice, dice)) askWhichToRoll(dice, this.#table.send);
    } else if (before && differ(subject(topic, before), subject(topic, view))) {
      closeSheet();
    }
    const look = view.looks.find((each) => !before?.looks.some((old) => !differ(old, each)));
    if (look && !sheetTopic()) showLook(view, look, this.#table.send);
    // Nobody is to call a raise that came as their thumb was falling.
    const raised = before && (view.pieces?.to_call ?? 0) > (before.pieces?.to_call ?? 0);
    const offered = view.for_chips && !before?.buttons.length && view.buttons.length > 0;
    if (raised || offered || topic !== sheetTopic()) surprise();
  }

  /** The reason is in the banner, which a sheet would hide. */
  refused() {
    if (["scores", "dice"].includes(sheetTopic())) closeSheet();
  }

  bet() {
    askForBet(this.#view, this.#table.send);
  }

  /** All that the bar has no room for while it is used for betting. @param {Control[]} usual */
  more(usual) {
    const [view, { send, lifted }] = [this.#view, this.#table];
    const deck = boardDeck(view);
    const turn = () => send({ type: "draw", pile: deck?.id });
    const offered = usual.filter(({ disabled, id }) => !disabled && !(deck && id === "draw"));
    ask("more", say("More"), [
      ...(deck?.count ? [choice("wide", turn, say("Turn up the next cards"))] : []),
      ...dealingChoices(view, lifted(), send).filter((made) => !made.matches(".fold")),
      ...stackChoices(view, send),
      ...offered.map(({ label, act }) => choice("", act, label)),
    ]);
  }

  take() {
    askWhatToTake(this.#view, this.#table.send);
  }

  /** @param {Chosen[]} cards */
  give(cards) {
    askWhoGets(this.#view, cards, this.#table.send);
  }

  /** @param {Chosen[]} cards */
  show(cards) {
    askWhoSees(this.#view, cards, this.#table.send);
  }

  /** @param {number} id @param {Chosen[]} lifted */
  pile(id, lifted) {
    const pile = this.#view.felt.piles?.find((each) => each.id === id);
    if (pile?.rivals) showRivalsHand(this.#view, pile);
    else if (pile) askAboutPile(this.#view, pile, lifted, this.#table.send);
  }
}

/** What a sheet is about. When that changes, it closes. @param {string} topic @param {View} view */
function subject(topic, view) {
  const { hand, felt, refereed, locked, pieces, looks } = view;
  if (view.for_chips && ["bet", "entry"].includes(topic)) return view.decision;
  if (topic === "entry") return [locked, stackOf(view).bet];
  if (topic === "seat") return [locked, hand, refereed];
  if (topic === "more") return [locked, hand, refereed, felt.deck?.count];
  if (topic === "bet") return [stackOf(view), highestBet(view), pieces?.folded];
  if (topic === "pot") return pieces?.pots;
  if (topic === "dice") return pieces?.dice;
  if (topic === "note") return [locked, pieces?.notes];
  if (topic.startsWith("look")) return looks.find(({ pile }) => topic === `look ${pile}`);
  if (topic === "coach") return [hand?.map(({ card }) => card), view.decision];
  if (topic === "cards") return [hand, refereed];
  if (topic === "take") return [felt.discard, refereed];
  return felt.piles?.find(({ id }) => topic === `pile ${id}`);
}
