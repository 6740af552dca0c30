// Which sheet is open at the table, and keeping it true to the latest view.

import { byId, differ } from "./dom.js";
import { askAboutPile, askWhatToTake, askWhoGets } from "./freeplay.js";
import { askAboutSeat } from "./ownseat.js";
import { showRecap, showResult } from "./results.js";
import { askForScore, showScores } from "./scores.js";
import { ask, choice, closeSheet, sheetTopic } from "./sheet.js";
import { surprise } from "./taps.js";

export class Panels {
  #view;
  #table;

  /**
   * @param {View} view
   * @param {{send: Send, leave: () => void, take: (offer: Offer) => void}} table
   */
  constructor(view, table) {
    this.#view = view;
    this.#table = table;
    byId("you").addEventListener("click", () => {
      askAboutSeat(this.#view, table.send, table.leave);
    });
    byId("scores").addEventListener("click", () => {
      if (this.#view.result) this.#result();
      else this.#scores();
    });
    byId("recap").addEventListener("click", () => {
      if (this.#view.recap) showRecap(this.#view, this.#view.recap);
    });
  }

  /** @param {View | null} before @param {View} view */
  follow(before, view) {
    const topic = sheetTopic();
    this.#view = view;
    if (differ(before?.result ?? null, view.result)) {
      if (view.result) this.#result();
      else if (["result", "scores"].includes(topic)) closeSheet();
    } else if (topic === "scores" && differ(before?.scores, view.scores)) {
      this.#scores();
    } else if (before && differ(subject(topic, before), subject(topic, view))) {
      closeSheet();
    }
    if (topic !== sheetTopic()) surprise();
  }

  /** The reason is in the banner, which a sheet would hide. */
  refused() {
    if (sheetTopic() === "scores") closeSheet();
  }

  sort() {
    const order = (/** @type {string} */ by) =>
      choice("", () => this.#table.send({ type: "sort", by }), `By ${by}`);
    ask("sort", "Sort your hand", [order("suit"), order("rank")]);
  }

  take() {
    askWhatToTake(this.#view, this.#table.send);
  }

  /** @param {Chosen[]} cards */
  give(cards) {
    askWhoGets(this.#view, cards, this.#table.send);
  }

  /** @param {number} id @param {Chosen[]} lifted */
  pile(id, lifted) {
    const pile = this.#view.felt.piles?.find((each) => each.id === id);
    if (pile) askAboutPile(this.#view, pile, lifted, this.#table.send);
  }

  #result() {
    const view = this.#view;
    if (view.result) showResult(view, view.result, this.#table.take, () => this.#scores());
  }

  #scores() {
    const view = this.#view;
    if (!view.scores) return closeSheet();
    showScores(view, view.scores, (seat, row, score) => {
      askForScore(seat, row, score, this.#table.send, () => this.#scores());
    });
  }
}

/** What a sheet is about. When that changes, it closes. @param {string} topic @param {View} view */
function subject(topic, { hand, felt, refereed, locked }) {
  if (topic === "seat" || topic === "entry") return locked;
  if (topic === "cards") return [hand, refereed];
  if (topic === "take") return [felt.discard, refereed];
  return felt.piles?.find(({ id }) => topic === `pile ${id}`);
}
