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

  constructor({ send, leave }) {
    this.#send = send;
    this.#hand = new Hand(byId("hand"), {
      play: (pick) => this.#play(pick),
      reorder: (pick, to) => send({ type: "reorder", ...pick, to }),
      lifted: () => this.#showBanner(),
    });
    byId("deck").addEventListener("click", () => send({ type: "draw" }));
    byId("discard").addEventListener("click", () => this.#take());
    byId("you").addEventListener("click", () => {
      ask("seat", "Wrong seat, or wrong name?", [choice("wide", leave, "Leave this seat")]);
    });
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
    const { headline, prompt, seats, you, hand, buttons } = this.#view;
    const presses = buttons.map((label) => ({ label, act: () => this.#press(label), primary: true }));
    const withCard = this.#hand.lifted ? this.#offersWith(this.#hand.lifted) : [];
    const idle = hand.length ? "Tap a card to lift it, or flick it up to play." : "No cards yet.";
    setText(byId("headline"), headline);
    setText(byId("prompt"), headline || prompt ? prompt : idle);
    byId("banner").classList.toggle("yours", seats.some(({ id, turn }) => turn && id === you));
    byId("banner").classList.toggle("full", withCard.length > 1);
    showOffers(byId("banner-actions"), withCard.length ? withCard : presses);
  }

  #offersWith({ position }) {
    const { can, hand } = this.#view;
    const withLifted = (act) => () => {
      const pick = this.#hand.lifted;
      this.#hand.lift(null);
      act(pick);
    };
    const lay = (up) => withLifted((pick) => this.#send({ type: "lay", ...pick, up }));
    const primary = hand[position].playable !== false;
    return [
      { needs: "play", label: "Play", act: withLifted((pick) => this.#play(pick)), primary },
      { needs: "lay", label: "Lay face up", act: lay(true) },
      { needs: "lay", label: "Lay face down", act: lay(false) },
      { needs: "give", label: "Give to…", act: withLifted((pick) => this.#give(pick)) },
    ].filter(({ needs }) => can.includes(needs));
  }

  /** These never come and go, or somebody else's move could slide one under a thumb. */
  #showActions() {
    const { can, refereed, hand } = this.#view;
    const offer = (type, label, act) => ({ label, act, disabled: !can.includes(type) });
    const draw = offer("draw", "Draw", () => this.#send({ type: "draw" }));
    const stuck = refereed && hand.every(({ playable }) => playable === false);
    showOffers(byId("actions"), [
      { label: "Sort", act: () => this.#sort() },
      { ...draw, primary: stuck && !draw.disabled },
      refereed
        ? offer("hint", "Hint", () => this.#send({ type: "hint" }))
        : offer("take", "Take the discard", () => this.#take()),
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

function showOffers(bar, offers) {
  const make = ({ label, act, primary, disabled = false }) =>
    Object.assign(button(primary ? "primary" : "", act, label), { disabled });
  fill(bar, offers, () => offers.map(make));
}
