// The player's own cards: showing them, and lifting, playing and reordering one.

import { cardArt } from "./art.js";
import { element } from "./dom.js";
import { fan, nearestSlot } from "./fan.js";
import { watchCard } from "./gestures.js";

const LIFT = 24;

export class Hand {
  #cards = [];
  #lifted = null;
  #carry = null;
  #slots = [];
  #root;
  #listener;

  /** `listener` has play(pick), reorder(pick, to) and lifted(). A pick is {position, card}. */
  constructor(root, listener) {
    this.#root = root;
    this.#listener = listener;
    new ResizeObserver(() => this.#arrange()).observe(root);
  }

  get lifted() {
    return this.#lifted && this.#pick(this.#lifted);
  }

  /** A card that stays in the hand keeps its button, and so glides to its new place. */
  show(hand) {
    const spare = [...this.#cards];
    this.#cards = hand.map(({ card, name, playable }) => {
      const found = spare.findIndex((button) => button.dataset.card === card);
      const button = found < 0 ? this.#make(card) : spare.splice(found, 1)[0];
      button.setAttribute("aria-label", playable ? `${name}, playable` : name);
      button.classList.toggle("playable", playable === true);
      button.classList.toggle("dimmed", playable === false);
      return button;
    });
    for (const gone of spare) gone.remove();
    if (spare.includes(this.#lifted)) this.#lifted = null;
    if (spare.includes(this.#carry?.button)) this.#carry = null;
    this.#cards.forEach((button, position) => {
      const there = this.#root.children[position];
      if (there !== button) this.#root.insertBefore(button, there ?? null);
    });
    this.#arrange();
  }

  /** Lifts the card at `position`, or none. */
  lift(position) {
    this.#lifted = this.#cards[position] ?? null;
    this.#arrange();
    this.#listener.lifted();
  }

  #make(card) {
    const button = element("button", "card", cardArt(card));
    button.dataset.card = card;
    const position = () => this.#cards.indexOf(button);
    const putDown = () => {
      this.#carry = null;
      this.lift(null);
    };
    const play = () => {
      putDown();
      this.#listener.play(this.#pick(button));
    };
    watchCard(button, {
      tapped: () => (button === this.#lifted ? play() : this.lift(position())),
      flicked: play,
      dropped: putDown,
      carried: (carry) => {
        this.#carry = { button, ...carry };
        this.#arrange();
      },
      slid: () => {
        this.#move(button, this.#landing());
        putDown();
      },
    });
    return button;
  }

  #pick(button) {
    return { position: this.#cards.indexOf(button), card: button.dataset.card };
  }

  /** Shown at once, or the card would spring back until the table's answer came. */
  #move(button, to) {
    const pick = this.#pick(button);
    if (to === pick.position) return;
    this.#cards = this.#orderWith(button, to);
    this.#listener.reorder(pick, to);
  }

  #orderWith(button, position) {
    const order = this.#cards.filter((other) => other !== button);
    order.splice(position, 0, button);
    return order;
  }

  #underFinger() {
    const { button, dx, dy } = this.#carry;
    const from = this.#slots[this.#cards.indexOf(button)];
    return { x: from.x + dx, y: from.y + dy, angle: 0 };
  }

  #landing() {
    return nearestSlot(this.#slots, this.#underFinger());
  }

  #arrange() {
    const { clientWidth, clientHeight } = this.#root;
    const { card, slots } = fan(this.#cards.length, clientWidth, clientHeight);
    const carry = this.#carry;
    this.#slots = slots;
    const order = carry?.sliding ? this.#orderWith(carry.button, this.#landing()) : this.#cards;
    order.forEach((button, position) => {
      const carried = button === carry?.button;
      const lifted = button === this.#lifted;
      const { x, y, angle } = carried ? this.#underFinger() : slots[position];
      button.setAttribute("aria-pressed", lifted);
      button.classList.toggle("carried", carried);
      button.style.width = `${card}px`;
      button.style.zIndex = position;
      button.style.transform = `translate(${x}px, ${lifted ? y - LIFT : y}px) rotate(${angle}deg)`;
    });
  }
}
