// The seated player's screen. It shows a view, offers what the view allows, and knows no rules.

import { knowCards } from "../cards/art.js";
import { Hand } from "../cards/hand.js";
import { designOf } from "../cards/owncards.js";
import { byId, differ } from "../dom.js";
import { aboutTheBets, bettingBar, isBetting } from "../sheets/bets.js";
import { decksOf, withCards } from "../sheets/freeplay.js";
import { Panels } from "../sheets/panels.js";
import { say, sayCount } from "../words.js";
import { announce, announceChanges } from "./announcer.js";
import { hasChips } from "./betting/chips.js";
import { showFans } from "./betting/fans.js";
import { showPieces } from "./betting/pieces.js";
import { wagerButtons } from "./betting/wagers.js";
import { dropQuestion, hintAtTheAnswer, notify, showBanner, showQuestion } from "./buttons/banner.js";
import { Calls } from "./buttons/calls.js";
import { showChoices } from "./buttons/choices.js";
import { showButtons } from "./buttons/controls.js";
import { keepingFocus } from "./focus.js";
import { pointAt } from "./hints.js";
import { Blocks } from "./middle/blocks.js";
import { CardGrid } from "./middle/card_grid.js";
import { actOut } from "./middle/effects.js";
import { showFelt } from "./middle/felt.js";
import { LaidOut } from "./middle/layout.js";
import { canBeRemade, showPiles } from "./middle/piles.js";
import { showRow } from "./middle/row.js";
import { choosing, fromFelt, fromHand, fromTop, leaveAChoice, mostLifted } from "./offers.js";
import { isPairing, joined, outOfReach, toSeats } from "./offers.js";
import { aboutTheOrder, following, inOrder, isAnOrder, parted, showStack } from "./orders.js";
import { shareTheRoom } from "./room.js";
import { knowNames } from "./seats/names.js";
import { showPlates } from "./seats/plates.js";
import { showHeader } from "./seats/scoreboard.js";
import { seatOf } from "./seats/seats.js";

const HOW_TO_PLAY = say("Tap cards to choose them, or slide one up to play it.");
const HOW_TO_READ = say("Tap cards to choose them. Hold one to read it.");
const WHERE_TO = say("Tap where it goes, or tap it again for the best place.");
const NOW_PLAY = say("Slide it up, or press Play.");
const WHICH_PLAYER = say("Now choose one of the other players.");
const WHICH_PARTNER = say("Tap the card that goes with it.");

export class Table {
  #view;
  /** @type {Picked | null} */
  #picked = null;
  /** @type {Control[]} The bar as it is when nobody bets. */
  #usual = [];
  /** @type {Hint | null} It stays until the player has moved. */
  #hint = null;
  #blocks;
  #calls;
  #grid;
  #hand;
  #layout;
  #panels;
  #send;

  /** @param {View} view @param {Send} send @param {() => void} leave */
  constructor(view, send, leave) {
    this.#view = view;
    this.#send = send;
    this.#calls = new Calls(send);
    this.#panels = new Panels(view, {
      send: (act) => {
        send(act);
        // Cards shown to one seat stay in the hand, where nothing else would put them down.
        if (act.type === "show") this.#putDown();
      },
      leave,
      take: (offer) => this.#take(offer),
      lifted: () => this.#hand.lifted,
    });
    this.#hand = new Hand(byId("hand"), {
      play: (cards, at) => (at && this.#blocks.drop(cards, at)) || this.#play(cards),
      reorder: (card, to) => send({ type: "reorder", ...card, to }),
      lifted: () => this.#lifted(),
      carried: () => this.#showBlocks(),
      tooMany: (most) => notify(tooMany(most)),
      joined: (lifted, touched) =>
        this.#view.refereed && !choosing(this.#view) ? joined(this.#view, lifted, touched) : null,
      parted: (lifted, touched) => parted(this.#view, lifted, touched),
    });
    this.#blocks = new Blocks(byId("blocks"), view, {
      send,
      take: (offer, cards) => this.#take(offer, cards),
      picked: () => {
        this.#lifted();
        announce(this.#prompt());
      },
    });
    this.#grid = new CardGrid(byId("card-grid"), (offer) => this.#take(offer));
    this.#layout = new LaidOut(byId("layout"), {
      draw: () => this.#draw(),
      tapped: (pile, card) => this.#tapOnFelt(pile, card),
      aimed: (target) => this.#aim(target),
    });
    byId("deck").addEventListener("click", () => this.#draw());
    byId("discard").addEventListener("click", () => {
      if (byId("table").matches(".ready")) this.#play(this.#hand.lifted);
      else this.#take(fromTop(this.#view, this.#view.felt.discard));
    });
    byId("felt").addEventListener("click", ({ target }) => {
      const bare = target instanceof Element && !target.closest("button, #calls");
      if (bare && !choosing(this.#view)) this.#putDown();
    });
  }

  /**
   * @param {View} view @param {boolean} fresh Whether the player has only just sat down.
   * @param {Effect[]} effects
   */
  show(view, fresh, effects) {
    const before = fresh ? null : this.#view;
    this.#view = view;
    knowNames(view.seats);
    knowCards(view);
    keepingFocus(() => {
      if (before?.decision !== view.decision) this.#nextDecision();
      if (before?.decision !== view.decision || differ(before.hand, view.hand)) dropQuestion();
      if (before && !before.offers.length && view.offers.length) notify("");
      shareTheRoom(view);
      showHeader(view);
      showFelt(view);
      showFans(view);
      this.#grid.show(view);
      this.#calls.show(view);
      showRow(view, (offer) => this.#take(offer));
      showPiles(view, (pile) => this.#tapOnPile(pile));
      showPieces(() => this.#view, this.#send);
      this.#hand.allow(mostLifted(view), Boolean(choosing(view)), waysToPlay(view));
      this.#hand.show(view.hand ?? [], view.groups);
      this.#showChoices();
      this.#showActions();
      this.#panels.follow(before, view);
    });
    if (fresh && !view.over) byId("title").focus();
    announceChanges(before, view, actOut(view, effects));
  }

  /** @param {string} reason */
  refused(reason) {
    keepingFocus(() => {
      // A card that was slid along the hand goes back to where the table has it.
      this.#hand.show(this.#view.hand ?? [], this.#view.groups);
      if (!choosing(this.#view)) this.#putDown();
    });
    this.#panels.refused();
    byId("layout").classList.add("asked");
    notify(reason, true);
  }

  /** @param {Hint} hint */
  hint(hint) {
    const { text, pile, positions, target } = hint;
    this.#hint = hint;
    byId("layout").classList.add("asked");
    const { you, felt } = this.#view;
    const targets = positions.length ? [target] : [];
    const shown = pile === you || felt.layout;
    this.#picked = shown ? { pile, position: positions[0] ?? 0, targets } : null;
    this.#hand.point(pile === you ? positions : []);
    this.#hand.lift(pile === you ? positions : []);
    announce(text);
  }

  /** @param {Question} question @param {Act} act */
  question(question, act) {
    showQuestion(this.#view, question, this.#advised, (key) => {
      keepingFocus(dropQuestion);
      if (key === null) this.#putDown();
      else this.#send({ ...act, answers: [...(act.answers ?? []), key] });
    });
  }

  get #advised() {
    return this.#hint?.answer ?? "";
  }

  #nextDecision() {
    [this.#picked, this.#hint] = [null, null];
    this.#blocks.putDown();
    this.#hand.point([]);
    byId("layout").classList.remove("asked");
  }

  get #positions() {
    return this.#hand.lifted.map(({ position }) => position);
  }

  #lifted() {
    notify("");
    keepingFocus(() => {
      dropQuestion();
      this.#showChoices();
    });
    announce(aboutTheOrder(this.#view, this.#positions));
    if (byId("others").querySelector("button")) announce(WHICH_PLAYER);
  }

  /** All that depends on which cards are lifted. */
  #showChoices() {
    const view = this.#view;
    const lifted = choosing(view) ? [] : this.#hand.lifted;
    if (this.#picked?.pile === view.you && this.#picked.position !== lifted[0]?.position) {
      this.#picked = null;
    }
    this.#showBlocks();
    const toPlayers = toSeats(view, fromHand(view, lifted)).filter(
      ({ target }) => this.#picked?.targets.includes(target) ?? true,
    );
    const forLifted = lifted.length && !toPlayers.length ? this.#buttonsFor(lifted) : [];
    /** @type {Control[]} */
    const pressed = view.for_chips
      ? wagerButtons(view, this.#hint, this.#send, this.#hand.lifted)
      : [...outOfReach(view), ...view.buttons].map((offer) => this.#buttonFor(offer));
    if (view.dealing.includes("takeback") && !lifted.length) {
      const act = () => this.#send({ type: "takeback" });
      pressed.push({ id: "takeback", label: say("Take back"), act });
    }
    const aim = (/** @type {Offer} */ offer) => {
      this.#take(offer, this.#hand.lifted);
      this.#putDown();
    };
    showPlates(view, toPlayers, aim, (pile) => this.#tapOnPile(pile));
    this.#layout.show(view.felt, this.#picked, isPairing(view));
    showChoices(view, this.#advised, (offer, key) => this.#take(offer, [], [key]));
    this.#showOrder();
    showBanner({
      headline: view.headline,
      prompt: this.#prompt(),
      yours: seatOf(view, view.you).turn,
      advice: this.#hand.strays ? "" : (this.#hint?.text ?? ""),
      buttons: [...forLifted, ...this.#blocks.buttons, ...pressed],
    });
    const playable = forLifted.some(({ id, primary }) => id === "play" && primary);
    byId("table").classList.toggle("ready", playable && view.refereed);
    byId("discard").toggleAttribute("disabled", !playable && !fromTop(view, view.felt.discard));
    pointAt(view, this.#hint);
  }

  #showBlocks() {
    this.#blocks.show(this.#view, choosing(this.#view) ? [] : this.#hand.leaving, this.#hint);
  }

  /** Where nothing is highlighted, nor are the cards that may follow. */
  #showOrder() {
    const [view, lifted] = [this.#view, this.#positions];
    const lit = view.hand?.some(({ playable }) => playable !== null);
    this.#hand.showOrder(inOrder(view, lifted), lit ? following(view, lifted) : []);
    showStack(view, inOrder(view, lifted));
  }

  #prompt() {
    const { headline, prompt, hand, refereed } = this.#view;
    const ordering = aboutTheOrder(this.#view, this.#positions);
    if (ordering || this.#blocks.prompt) return ordering || this.#blocks.prompt;
    if (this.#picked?.targets.length && isPairing(this.#view)) return WHICH_PARTNER;
    if (this.#picked && this.#picked.targets.length > 1) return WHERE_TO;
    const lifted = choosing(this.#view) ? [] : fromHand(this.#view, this.#hand.lifted);
    if (prompt && lifted.length) return toSeats(this.#view, lifted).length ? WHICH_PLAYER : NOW_PLAY;
    if (prompt || (headline && refereed) || this.#view.race) return prompt;
    if (this.#view.dealing.includes("takeback")) return say("You are showing cards.");
    if (isBetting(this.#view)) return aboutTheBets(this.#view);
    if (!hand) return say("Tap a pile to see what can be done with it.");
    if (headline && !seatOf(this.#view, this.#view.you).turn) return "";
    if (hand.some(({ card }) => designOf(card))) return HOW_TO_READ;
    return hand.length ? HOW_TO_PLAY : say("No cards in your hand.");
  }

  /** @param {Offer} offer */
  #buttonFor(offer) {
    const chooses = offer.id === choosing(this.#view)?.id;
    const act = () => this.#take(offer, chooses ? this.#hand.lifted : []);
    const disabled = chooses && this.#hand.lifted.length < (offer.fewest || offer.count);
    const { offers, you } = this.#view;
    const primary = chooses || !(this.#hand.lifted.length || offers.some(({ pile }) => pile === you));
    return { id: offer.id, label: offer.label || offer.id, act, primary, disabled };
  }

  /** @param {Chosen[]} lifted */
  #buttonsFor(lifted) {
    const { can, dealing, hand } = this.#view;
    const lay = (/** @type {boolean} */ up) => () => {
      this.#send({ type: "lay", ...withCards(this.#hand.lifted), up });
    };
    const give = () => this.#panels.give(this.#hand.lifted);
    const show = () => this.#panels.show(this.#hand.lifted);
    const primary = inOrder(this.#view, this.#positions).length
      ? isAnOrder(this.#view, this.#positions)
      : lifted.every(({ position }) => hand?.[position].playable !== false);
    const label = lifted.length > 1 ? say("Play {count}", { count: lifted.length }) : say("Play");
    /** @type {(Control & {needs: Verb | Dealing})[]} */
    const all = [
      { id: "play", needs: "play", label, act: () => this.#play(this.#hand.lifted), primary },
      { id: "lay up", needs: "lay", label: say("Lay face up"), act: lay(true) },
      { id: "lay down", needs: "lay", label: say("Lay face down"), act: lay(false) },
      { id: "give", needs: "give", label: say("Give to…"), act: give },
      { id: "show", needs: "show", label: say("Show…"), act: show },
    ];
    return all.filter(({ needs }) => [...can, ...dealing].includes(needs));
  }

  /** These never come and go, or somebody else's move could slide one under a thumb. */
  #showActions() {
    const { actions, can, felt, offers } = this.#view;
    const worthwhile = offers.filter(({ idle, positions }) => !idle && positions.length);
    const mustDraw = Boolean(felt.deck?.cards[0]?.playable) && !worthwhile.length;
    /** @type {Record<string, Omit<Control, "id">>} */
    const all = {
      sort: { label: say("Sort"), act: () => this.#send({ type: "sort" }) },
      draw: { label: say("Draw"), act: () => this.#draw(), primary: mustDraw },
      take: { label: say("Take…"), act: () => this.#panels.take() },
      hint: { label: say("Hint"), act: () => hintAtTheAnswer() || this.#send({ type: "hint" }) },
      rules: { label: say("Rules"), act: () => this.#send({ type: "rules" }) },
    };
    const decks = decksOf(this.#view);
    const possible = (/** @type {Verb} */ verb) =>
      can.includes(verb) ||
      (verb === "draw" && canBeRemade(this.#view)) ||
      (verb === "take" && (can.includes("unseen") || decks.length > 0));
    const buttons = actions.map((verb) => ({ ...all[verb], id: verb, disabled: !possible(verb) }));
    this.#usual = buttons;
    const open = { bet: () => this.#panels.bet(), more: () => this.#panels.more(this.#usual) };
    const bar = isBetting(this.#view) ? bettingBar(this.#view, this.#send, open) : buttons;
    showButtons(byId("actions"), bar);
  }

  #putDown() {
    this.#picked = null;
    this.#blocks.putDown();
    this.#hand.lift([]);
  }

  /** @param {Offer | undefined} offer @param {Chosen[]} cards @param {string[]} answers */
  #take(offer, cards = [], answers = []) {
    const { decision } = this.#view;
    if (offer) this.#send({ type: "offer", id: offer.id, decision, cards, answers });
  }

  /**
   * Where it is not one offer, the table asks which is meant or says why it cannot be.
   * @param {Chosen[]} cards
   */
  #play(cards) {
    const offers = fromHand(this.#view, cards);
    if (offers.length === 1) this.#take(offers[0], cards);
    else if (cards.length) this.#send({ type: "play", ...withCards(cards) });
  }

  /** @param {number} pile @param {Chosen} chosen */
  #tapOnFelt(pile, { position, card }) {
    const picked = this.#picked;
    if (picked?.pile === pile && picked.position === position && picked.targets.length) {
      return this.#aim(picked.targets[0]);
    }
    const offers = fromFelt(this.#view, pile, position);
    const targets = offers.map(({ target }) => target);
    this.#picked = leaveAChoice(this.#view, offers) ? { pile, position, targets } : null;
    this.#lifted();
    if (this.#picked) announce(this.#prompt() || WHERE_TO);
    else this.#send({ type: "play", pile, position, card });
  }

  /** @param {number} id */
  #tapOnPile(id) {
    const { lifted } = this.#hand;
    const pile = this.#view.felt.piles?.find((each) => each.id === id);
    const draws = pile?.stock && (pile.count > 0 || pile.turns) && !lifted.length;
    // Where there is betting, a deck that turns cards up is the dealer's, and too easy to brush.
    if (draws && !(pile.turns && hasChips(this.#view))) this.#send({ type: "draw", pile: id });
    else this.#panels.pile(id, lifted);
  }

  /** @param {number | null} target */
  #aim(target) {
    if (!this.#picked) return;
    const { pile, position } = this.#picked;
    this.#take(fromFelt(this.#view, pile, position).find((offer) => offer.target === target));
    this.#putDown();
  }

  #draw() {
    const { deck, blocks } = this.#view.felt;
    const offer = blocks && fromTop(this.#view, deck);
    if (offer) this.#take(offer);
    else if (deck && canBeRemade(this.#view)) this.#panels.pile(deck.id, []);
    else this.#send({ type: "draw" });
  }
}

/** @param {number} count */
const tooMany = (count) =>
  sayCount(
    "You have chosen {count} card. Tap one to put it back.",
    "You have chosen {count} cards. Tap one to put it back.",
    count,
  );

/**
 * Under the referee any card may be tried, to hear why it cannot go. Where there is betting and
 * nothing has been played, the cards may be a poker hand, which a slip must not expose.
 * @param {View} view
 */
function waysToPlay(view) {
  const bySlide = view.refereed ? !choosing(view) : view.can.includes("play");
  const byDoubleTap = bySlide && !(isBetting(view) && !view.felt.discard?.id);
  return { bySlide, byDoubleTap, toPiles: Boolean(view.felt.blocks) };
}
