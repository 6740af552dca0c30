// The player's own cards: showing them, and lifting, choosing, playing and reordering them.

import { childrenOf, element, fill, spokenAs, withAttributes } from "../dom.js";
import { commaList, say } from "../words.js";
import { cardArt, compactArt } from "./art.js";
import { fan, nearestSlot } from "./fan.js";
import { watchCard } from "./gestures.js";
import { marksArt } from "./marks.js";
import { described } from "./owncards.js";

// To be played, a card is carried at least this far, and this far above the top row.
const TRAVEL = 56;
const CLEAR = 32;
// Narrower cards than this are drawn with a larger index and no picture.
const COMPACT = 64;

/**
 * @typedef {HTMLButtonElement} Card
 * @typedef {object} HandListener
 * @property {(cards: Chosen[], at?: Point) => void} play `at` is where they were let go.
 * @property {(card: Chosen, to: number) => void} reorder
 * @property {() => void} lifted
 * @property {() => void} carried A card has left the hand under a finger, or come back.
 * @property {(most: number) => void} tooMany
 * @property {(lifted: number[], touched: number) => number[] | null} joined Null leaves it to the hand.
 * @property {(lifted: number[], touched: number) => number[]} parted Those that stay lifted.
 */

export class Hand {
  /** @type {Card[]} */
  #cards = [];
  /** @type {Set<Card>} */
  #lifted = new Set();
  /** @type {Card | null} The card that the last tap lifted, if it is the only one. */
  #justLifted = null;
  #most = 1;
  #choosing = false;
  #plays = { bySlide: true, byDoubleTap: true, toPiles: false };
  /** @type {number[]} */
  #groups = [];
  /** @type {{button: Card, dx: number, dy: number, finger: Point, out: boolean} | null} */
  #carry = null;
  /** @type {import("./fan.js").Slot[]} */
  #slots = [];
  #root;
  #listener;

  /** @param {HTMLElement} root @param {HandListener} listener */
  constructor(root, listener) {
    this.#root = root;
    this.#listener = listener;
    new ResizeObserver(() => this.#arrange()).observe(root);
  }

  get lifted() {
    return [...this.#lifted].map((button) => this.#chosen(button));
  }

  /** Those that letting go would play or, with none carried out of the hand, those that are lifted. */
  get leaving() {
    const cards = this.#carry?.out ? this.#along(this.#carry.button) : this.#lifted;
    return [...cards].map((button) => this.#chosen(button));
  }

  /** Whether a card is lifted other than those that a hint points at. */
  get strays() {
    return [...this.#lifted].some((button) => !button.matches(".pointed"));
  }

  /** Points at these cards, wherever they are then moved to. @param {number[]} positions */
  point(positions) {
    this.#cards.forEach((button, n) => button.classList.toggle("pointed", positions.includes(n)));
  }

  /**
   * How many cards may be lifted, whether they are being chosen for a button, and what plays them.
   * @param {number} most @param {boolean} choosing
   * @param {{bySlide: boolean, byDoubleTap: boolean, toPiles: boolean}} plays With `toPiles`, a slide may go sideways too.
   */
  allow(most, choosing, plays) {
    if (choosing !== this.#choosing || this.#lifted.size > most) this.#lifted.clear();
    [this.#most, this.#choosing, this.#plays] = [most, choosing, plays];
  }

  /**
   * A card that stays keeps its button, and so glides to its new place.
   * @param {Face[]} hand @param {number[]} groups How many cards lie in each.
   */
  show(hand, groups) {
    const departed = this.#departed(hand);
    const spare = this.#cards.filter((button) => !departed.includes(button));
    const numbers = groups.length > 1 ? groups.flatMap((size, n) => Array(size).fill(n + 1)) : [];
    const held = [...spare];
    this.#groups = groups;
    this.#cards = hand.map((face, position) => {
      const { card, playable, marked, special } = face;
      const found = spare.findIndex((button) => button.dataset.card === card);
      const button = found < 0 ? this.#make(card ?? "") : spare.splice(found, 1)[0];
      button.classList.toggle("marked", marked);
      button.classList.toggle("playable", playable === true);
      button.classList.toggle("dimmed", playable === false);
      fill(childrenOf(button)[1], special?.marks ?? [], () => marksArt(special?.marks ?? []));
      const group = numbers[position] && say("group {number}", { number: numbers[position] });
      const notes = [special?.meaning, group, marked && say("marked"), playable && say("playable")];
      return spokenAs(button, commaList([described(face), ...notes.filter(Boolean)]));
    });
    if (departed.length || hand.length > held.length) this.#markNew(departed.length ? [] : held);
    for (const gone of departed) {
      gone.remove();
      this.#lifted.delete(gone);
    }
    if (this.#carry && departed.includes(this.#carry.button)) this.#carry = null;
    this.#cards.forEach((button, position) => {
      const there = this.#root.children[position];
      if (there !== button) this.#root.insertBefore(button, there ?? null);
    });
    this.#arrange();
  }

  /** Cards that have joined those `held` stand out until the hand next changes. @param {Card[]} held */
  #markNew(held) {
    for (const button of this.#cards) {
      button.classList.toggle("new", held.length > 0 && !held.includes(button));
    }
  }

  /** Of two like cards, it is the lifted one that has left. @param {Face[]} hand */
  #departed(hand) {
    const unclaimed = hand.map(({ card }) => card);
    const lying = this.#cards.filter((button) => !this.#lifted.has(button));
    return [...lying, ...this.#lifted].filter((button) => {
      const found = unclaimed.indexOf(button.dataset.card ?? "");
      if (found >= 0) unclaimed.splice(found, 1);
      return found < 0;
    });
  }

  /** Lifts the cards at these positions, in this order, and no others. @param {number[]} positions */
  lift(positions) {
    this.#lifted = this.#at(positions);
    this.#changed();
  }

  /**
   * Numbers the cards that are to be played in order, and points out those that may follow.
   * @param {number[]} order @param {number[]} following
   */
  showOrder(order, following) {
    this.#cards.forEach((button, position) => {
      const place = order.indexOf(position) + 1;
      const follows = following.includes(position);
      button.classList.toggle("follows", follows);
      button.classList.toggle("in-order", place > 0);
      button.classList.toggle("on-top", place > 0 && place === order.length);
      childrenOf(button)[2].textContent = place ? String(place) : follows ? "+" : "";
    });
  }

  /** @param {number[]} positions */
  #at(positions) {
    return new Set(positions.flatMap((position) => this.#cards[position] ?? []));
  }

  #changed() {
    this.#carry = null;
    this.#arrange();
    this.#listener.lifted();
  }

  /** @param {Card} button */
  #toggle(button) {
    const joined = this.#joined(button);
    if (this.#lifted.has(button)) this.#lifted = this.#parted(button);
    else if (joined) this.#lifted = joined;
    else if (this.#most === 1) this.#lifted = new Set([button]);
    else if (this.#lifted.size < this.#most) this.#lifted.add(button);
    else return this.#listener.tooMany(this.#most);
    this.#changed();
  }

  /** @param {Card} button */
  #joined(button) {
    const lifted = this.lifted.map(({ position }) => position);
    const positions = this.#listener.joined(lifted, this.#cards.indexOf(button));
    return positions && this.#at(positions);
  }

  /** @param {Card} button */
  #parted(button) {
    const lifted = this.lifted.map(({ position }) => position);
    return this.#at(this.#listener.parted(lifted, this.#cards.indexOf(button)));
  }

  /** A double tap plays only what its first tap lifted, and only if nothing else is. */
  #tap(/** @type {Card} */ button, /** @type {boolean} */ twice) {
    const plays = twice && button === this.#justLifted && this.#plays.byDoubleTap;
    const before = new Set(this.#lifted);
    if (plays) this.#listener.play(this.lifted);
    else this.#toggle(button);
    const afresh = [...this.#lifted].every((each) => !before.has(each));
    this.#justLifted = !plays && afresh && this.#lifted.has(button) ? button : null;
  }

  /** The cards that go when this one is slid out. @param {Card} button */
  #along(button) {
    return this.#lifted.has(button) ? this.#lifted : (this.#joined(button) ?? new Set([button]));
  }

  /** @param {Card} button */
  #release(button) {
    if (!this.#carry) return;
    const { out, finger } = this.#carry;
    const plays = out && this.#plays.bySlide;
    if (!out) this.#move(button, this.#landing(this.#carry));
    else if (plays) this.#lifted = this.#along(button);
    this.#changed();
    if (plays) this.#listener.play(this.lifted, finger);
    else if (out && !this.#lifted.has(button)) this.#toggle(button);
  }

  /** @param {string} card */
  #make(card) {
    const button = element("button", "card", cardArt(card));
    button.append(element("span", "marks"), element("b", "place-in-order"), element("i", "sign-on-card"));
    button.dataset.card = card;
    childrenOf(button)[3].dataset.prompt = say("New");
    button.dataset.prompt = say("Let go to play");
    watchCard(button, {
      tapped: (twice) => this.#tap(button, twice),
      carried: ({ dx, dy, finger }) => {
        const topRow = this.#root.getBoundingClientRect().top + (this.#slots[0]?.y ?? 0);
        const beside = finger.x <= this.#root.getBoundingClientRect().left - CLEAR && this.#plays.toPiles;
        const [was, out] = [Boolean(this.#carry?.out), beside || (-dy >= TRAVEL && finger.y <= topRow - CLEAR)];
        this.#carry = { button, dx, dy, finger, out };
        this.#arrange();
        if (out !== was) this.#listener.carried();
      },
      released: () => this.#release(button),
      cancelled: () => this.#changed(),
    });
    return button;
  }

  /** @param {Card} button */
  #chosen(button) {
    return { position: this.#cards.indexOf(button), card: button.dataset.card ?? "" };
  }

  /**
   * Shown at once, or the card would spring back until the table's answer came.
   * @param {Card} button @param {number} to
   */
  #move(button, to) {
    const chosen = this.#chosen(button);
    if (to === chosen.position) return;
    this.#cards = this.#orderWith(button, to);
    this.#listener.reorder(chosen, to);
  }

  /** @param {Card} button @param {number} position */
  #orderWith(button, position) {
    const order = this.#cards.filter((other) => other !== button);
    order.splice(position, 0, button);
    return order;
  }

  /** @param {{button: Card, dx: number, dy: number}} carry */
  #underFinger({ button, dx, dy }) {
    const from = this.#slots[this.#cards.indexOf(button)];
    return { x: from.x + dx, y: from.y + dy, angle: 0 };
  }

  /** @param {{button: Card, dx: number, dy: number}} carry */
  #landing(carry) {
    return nearestSlot(this.#slots, this.#underFinger(carry));
  }

  /** A lifted card's picture rises, but its button stays put, and so never covers another's. */
  #arrange() {
    const root = this.#root;
    const { clientWidth: width, clientHeight: height } = root;
    const { card, rows, slots, across, down } = fan(this.#cards.length, width, height, this.#groups);
    const carry = this.#carry;
    this.#slots = slots;
    root.classList.toggle("one-row", rows === 1);
    // The name on a card of one's own is set in the part of it that shows.
    root.classList.toggle("tiled", rows > 1);
    root.classList.toggle("deep", down > across);
    root.style.setProperty("--across", `${across}px`);
    root.style.setProperty("--down", `${down}px`);
    root.classList.toggle("playing", Boolean(carry?.out) && this.#plays.bySlide);
    const sliding = carry && !carry.out;
    const order = sliding ? this.#orderWith(carry.button, this.#landing(carry)) : this.#cards;
    order.forEach((button, position) => {
      const carried = button === carry?.button;
      const { x, y, angle } = carried ? this.#underFinger(carry) : slots[position];
      withAttributes(button, { "aria-pressed": this.#lifted.has(button) });
      button.classList.toggle("carried", carried);
      if (card < COMPACT !== button.classList.contains("small")) {
        const art = button.classList.toggle("small") ? compactArt : cardArt;
        button.firstElementChild?.replaceWith(art(button.dataset.card ?? null));
      }
      button.style.setProperty("--card", `${card}px`);
      button.style.zIndex = String(carried ? order.length : position);
      button.style.transform = `translate(${x}px, ${y}px) rotate(${angle}deg)`;
    });
  }
}
