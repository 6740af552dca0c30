// The seated player's screen. It shows a view, offers what the view allows, and knows no rules.

import { suitArt } from "./art.js";
import { button, byId, fill, setText } from "./dom.js";
import { notify, showFelt } from "./felt.js";
import { Hand } from "./hand.js";
import { showScores } from "./scores.js";
import { countCards, nameplate, others } from "./seats.js";
import { ask, choice, closeSheet, sheetTopic } from "./sheet.js";

const differ = (one, other) => JSON.stringify(one) !== JSON.stringify(other);

export class Table {
  #view = null;
  #hand;
  #send;

  constructor(send) {
    this.#send = send;
    this.#hand = new Hand(byId("hand"), {
      play: (pick) => this.#play(pick),
      reorder: (pick, to) => send({ type: "reorder", ...pick, to }),
      lifted: () => this.#showBanner(),
    });
    byId("deck").addEventListener("click", () => send({ type: "draw" }));
    byId("discard").addEventListener("click", () => this.#take());
    byId("scores").addEventListener("click", () => this.#showScores());
    byId("table").addEventListener("click", (event) => {
      if (!event.target.closest("button")) this.#hand.lift(null);
    });
  }

  show(view) {
    const before = this.#view;
    this.#view = view;
    showFelt(view);
    this.#hand.show(view.hand);
    this.#showBanner();
    this.#showActions();
    if (sheetTopic() === "card" && differ(before.hand, view.hand)) closeSheet();
    if (differ(before?.result ?? null, view.result)) {
      if (view.result) this.#showScores();
      else closeSheet();
    } else if (sheetTopic() === "scores" && differ(before.scores, view.scores)) {
      this.#showScores();
    }
  }

  refused(reason) {
    // A card that was slid along the hand goes back to where the table has it.
    this.#hand.show(this.#view.hand);
    notify(reason, "warning");
  }

  hint({ text, positions }) {
    this.#hand.lift(positions[0]);
    notify(text);
  }

  question({ text, answers }, play) {
    const choices = answers.map(({ key, label, suit }) => {
      const answer = () => this.#send({ ...play, answers: [...play.answers, key] });
      return suit ? choice("suit", answer, suitArt(suit), label) : choice("", answer, label);
    });
    ask("card", text, choices);
  }

  #showBanner() {
    const { headline, prompt, can, seats, you, hand } = this.#view;
    const withLifted = (act) => () => {
      const pick = this.#hand.lifted;
      this.#hand.lift(null);
      act(pick);
    };
    const lay = (up) => withLifted((pick) => this.#send({ type: "lay", ...pick, up }));
    const offers = [
      ["play", "Play", withLifted((pick) => this.#play(pick)), "primary"],
      ["lay", "Lay face up", lay(true)],
      ["lay", "Lay face down", lay(false)],
      ["give", "Give to…", withLifted((pick) => this.#give(pick))],
    ].filter(([needs]) => this.#hand.lifted && can.includes(needs));
    const idle = hand.length ? "Tap a card to lift it, or flick it up to play." : "No cards yet.";
    setText(byId("headline"), headline);
    setText(byId("prompt"), headline || prompt ? prompt : idle);
    byId("banner").classList.toggle("yours", seats.some(({ id, turn }) => turn && id === you));
    byId("banner").classList.toggle("full", offers.length > 1);
    showOffers(byId("card-actions"), offers);
  }

  #showActions() {
    const { can, buttons } = this.#view;
    const allowed = [
      ["draw", "Draw", () => this.#send({ type: "draw" })],
      ["take", "Take the discard", () => this.#take()],
      ["hint", "Hint", () => this.#send({ type: "hint" })],
    ].filter(([needs]) => can.includes(needs));
    showOffers(byId("actions"), [
      ["sort", "Sort", () => this.#sort()],
      ...allowed,
      ...buttons.map((label) => ["press", label, () => this.#press(label), "primary"]),
    ]);
  }

  #showScores() {
    showScores(this.#view, (label) => this.#press(label));
  }

  #play(pick) {
    this.#send({ type: "play", ...pick, answers: [] });
  }

  #take() {
    this.#send({ type: "take", card: this.#view.discard?.card ?? null });
  }

  #press(label) {
    this.#send({ type: "press", label });
  }

  #give(pick) {
    const choices = others(this.#view).map((seat) => {
      const give = () => this.#send({ type: "give", ...pick, to: seat.id });
      return choice("plate", give, ...nameplate(seat, countCards(seat.cards)));
    });
    ask("card", `Give the ${this.#view.hand[pick.position].name} to…`, choices);
  }

  #sort() {
    const order = (by) => choice("", () => this.#send({ type: "sort", by }), `By ${by}`);
    ask("sort", "Sort your hand", [order("suit"), order("rank")]);
  }
}

/** An offer is [the kind of act, its label, what a press does, the button's look]. */
function showOffers(bar, offers) {
  const labels = offers.map(([, label]) => label);
  fill(bar, labels, () => offers.map(([, label, act, look]) => button(look, act, label)));
}
