// The seated player's screen. It shows a view, offers what the view allows, and knows no rules.

import { suitArt } from "./art.js";
import { showBanner, showButtons, showHeader } from "./controls.js";
import { byId, setText } from "./dom.js";
import { showFelt } from "./felt.js";
import { Hand } from "./hand.js";
import { Layout } from "./layout.js";
import { notify } from "./notice.js";
import { choosing, fromFelt, fromHand, leaveAChoice, toSeats } from "./offers.js";
import { showPlates } from "./plates.js";
import { showRecap, showScores } from "./scores.js";
import { countCards, nameplate, others, seatOf } from "./seats.js";
import { ask, choice, closeSheet, sheetTopic } from "./sheet.js";

const HOW_TO_PLAY = "Tap a card to lift it, or flick it up to play.";
const WHERE_TO = "Tap where it goes, or tap it again for the best place.";

const differ = (one, other) => JSON.stringify(one) !== JSON.stringify(other);

export class Table {
  #view = null;
  // {pile, position, targets}: a run on the felt, or a hinted card, and where it may go.
  #picked = null;
  #hand;
  #layout;
  #send;

  constructor({ send, leave }) {
    this.#send = send;
    this.#hand = new Hand(byId("hand"), {
      play: (pick) => this.#play(pick),
      reorder: (pick, to) => send({ type: "reorder", ...pick, to }),
      lifted: () => this.#showChoices(),
      tooMany: (count) => notify(`You have chosen ${countCards(count)}. Tap one to put it back.`),
    });
    this.#layout = new Layout(byId("layout"), {
      draw: () => this.#draw(),
      tapped: (pick) => this.#tapOnFelt(pick),
      aimed: (target) => this.#aim(target),
    });
    byId("deck").addEventListener("click", () => this.#draw());
    byId("discard").addEventListener("click", () => this.#takeDiscard());
    byId("you").addEventListener("click", () => {
      ask("seat", "Wrong seat, or wrong name?", [choice("wide", leave, "Leave this seat")]);
    });
    byId("scores").addEventListener("click", () => this.#showScores());
    byId("recap").addEventListener("click", () => showRecap(this.#view));
    byId("table").addEventListener("click", (event) => {
      if (!event.target.closest("button") && !choosing(this.#view)) this.#putDown();
    });
  }

  show(view) {
    const before = this.#view;
    const movedOn = before?.decision !== view.decision;
    this.#view = view;
    if (movedOn) this.#picked = null;
    byId("table").classList.toggle("handless", !view.hand);
    byId("hand").hidden = !view.hand;
    byId("recap").hidden = !view.recap;
    setText(byId("recap"), view.recap?.title ?? "");
    showHeader(view);
    showFelt(view);
    this.#hand.want(choosing(view)?.count ?? 0);
    this.#hand.show(view.hand ?? []);
    this.#showChoices();
    this.#showActions();
    if (sheetTopic() === "card" && (movedOn || differ(before.hand, view.hand))) closeSheet();
    if (differ(before?.result ?? null, view.result)) {
      if (view.result) this.#showScores();
      else closeSheet();
    } else if (sheetTopic() === "scores" && differ(before.scores, view.scores)) {
      if (view.scores) this.#showScores();
      else closeSheet();
    }
  }

  refused(reason) {
    // A card that was slid along the hand goes back to where the table has it.
    this.#hand.show(this.#view.hand ?? []);
    notify(reason, "warning");
  }

  hint({ text, pile, positions, target }) {
    const { you, felt } = this.#view;
    const targets = positions.length ? [target] : [];
    const shown = pile === you || felt.layout;
    this.#picked = shown ? { pile, position: positions[0] ?? 0, targets } : null;
    this.#hand.lift(pile === you ? positions : []);
    notify(text);
  }

  question({ text, answers, detail }, act) {
    const choices = answers.map(({ key, label, suit, seat }) => {
      const answer = () => this.#send({ ...act, answers: [...act.answers, key] });
      if (suit) return choice("suit", answer, suitArt(suit), label);
      if (seat !== null) return seatChoice(seatOf(this.#view, seat), answer);
      return choice("", answer, label);
    });
    ask("card", text, choices, detail);
  }

  /** All that depends on which cards are lifted. */
  #showChoices() {
    const view = this.#view;
    const [lifted] = choosing(view) ? [] : this.#hand.lifted;
    if (this.#picked?.pile === view.you && this.#picked.position !== lifted?.position) {
      this.#picked = null;
    }
    const hinted = ({ target }) => this.#picked?.targets.includes(target) ?? true;
    const toPlayers = lifted ? toSeats(view, fromHand(view, lifted.position)).filter(hinted) : [];
    const withCard = lifted && !toPlayers.length ? this.#buttonsWith(lifted) : [];
    showPlates(view, toPlayers, (offer) => this.#takeWithLifted(offer));
    this.#layout.show(view.felt, this.#picked);
    showBanner({
      headline: view.headline,
      prompt: this.#prompt(),
      yours: seatOf(view, view.you).turn,
      buttons: [...withCard, ...view.buttons.map((offer) => this.#buttonFor(offer))],
    });
  }

  #prompt() {
    const { headline, prompt, hand } = this.#view;
    if (this.#picked?.targets.length > 1) return WHERE_TO;
    if (headline || prompt) return prompt;
    return hand?.length ? HOW_TO_PLAY : "No cards yet.";
  }

  #buttonFor(offer) {
    const chooses = offer.id === choosing(this.#view)?.id;
    const act = () => (chooses ? this.#take(offer, this.#hand.lifted) : this.#take(offer));
    const disabled = chooses && this.#hand.lifted.length !== offer.count;
    return { id: offer.id, label: offer.label, act, primary: true, disabled };
  }

  #buttonsWith({ position }) {
    const { can, hand } = this.#view;
    const withLifted = (act) => () => {
      const [pick] = this.#hand.lifted;
      this.#putDown();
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
    const { actions, can, felt, offers } = this.#view;
    const worthwhile = offers.filter(({ idle, positions }) => !idle && positions.length);
    const mustDraw = Boolean(felt.deck?.cards[0]?.playable) && !worthwhile.length;
    const all = {
      sort: { label: "Sort", act: () => this.#sort() },
      draw: { label: "Draw", act: () => this.#draw(), primary: mustDraw },
      take: { label: "Take the discard", act: () => this.#takeDiscard() },
      hint: { label: "Hint", act: () => this.#send({ type: "hint" }) },
    };
    const buttons = actions.map((verb) => ({ ...all[verb], disabled: !can.includes(verb) }));
    showButtons(byId("actions"), buttons);
  }

  #showScores() {
    showScores(this.#view, (offer) => this.#take(offer));
  }

  #putDown() {
    this.#picked = null;
    this.#hand.lift([]);
  }

  #take({ id }, cards = []) {
    this.#send({ type: "offer", id, decision: this.#view.decision, cards, answers: [] });
  }

  #takeWithLifted(offer) {
    this.#take(offer, this.#hand.lifted);
    this.#putDown();
  }

  /** Where it is not one offer, the table asks which is meant or says why it cannot be. */
  #play(pick) {
    const offers = fromHand(this.#view, pick.position);
    if (offers.length === 1) this.#take(offers[0], [pick]);
    else this.#send({ type: "play", ...pick, answers: [] });
  }

  #tapOnFelt({ pile, position, card }) {
    const again = this.#picked?.pile === pile && this.#picked.position === position;
    if (again && this.#picked.targets.length) return this.#aim(this.#picked.targets[0]);
    const offers = fromFelt(this.#view, pile, position);
    const targets = offers.map(({ target }) => target);
    this.#picked = leaveAChoice(this.#view, offers) ? { pile, position, targets } : null;
    this.#showChoices();
    if (this.#picked) notify("");
    else this.#send({ type: "play", pile, position, card, answers: [] });
  }

  #aim(target) {
    const { pile, position } = this.#picked;
    this.#take(fromFelt(this.#view, pile, position).find((offer) => offer.target === target));
    this.#putDown();
  }

  #draw() {
    this.#send({ type: "draw" });
  }

  #takeDiscard() {
    this.#send({ type: "take", card: this.#view.felt.discard.cards.at(-1)?.card ?? null });
  }

  #give(pick) {
    const choices = others(this.#view).map((seat) =>
      seatChoice(seat, () => this.#send({ type: "give", ...pick, to: seat.id })),
    );
    ask("card", `Give the ${this.#view.hand[pick.position].name} to…`, choices);
  }

  #sort() {
    const order = (by) => choice("", () => this.#send({ type: "sort", by }), `By ${by}`);
    ask("sort", "Sort your hand", [order("suit"), order("rank")]);
  }
}

const seatChoice = (seat, chosen) =>
  choice("plate", chosen, ...nameplate(seat, countCards(seat.cards)));
