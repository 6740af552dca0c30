// The player's own cards: showing them, and lifting, choosing, playing and reordering them.

import { cardArt } from "./art.js";
import { element } from "./dom.js";
import { fan, nearestSlot } from "./fan.js";
import { watchCard } from "./gestures.js";

const LIFT = 24;
// Several chosen cards would hide too much of the row above them.
const NUDGE = 7;

export class Hand {
  #cards = [];
  #lifted = new Set();
  #wanted = 0;
  #carry = null;
  #slots = [];
  #root;
  #listener;

  /**
   * `listener` has play(pick), reorder(pick, to), lifted() and tooMany(count).
   * A pick is {position, card}.
   */
  constructor(root, listener) {
    this.#root = root;
    this.#listener = listener;
    new ResizeObserver(() => this.#arrange()).observe(root);
  }

  get lifted() {
    return [...this.#lifted].map((button) => this.#pick(button));
  }

  /** While some cards are wanted, a tap only lifts one or puts it back, and nothing is played. */
  want(count) {
    if (count !== this.#wanted) this.#lifted.clear();
    this.#wanted = count;
    this.#root.classList.toggle("choosing", count > 0);
  }

  /** A card that stays in the hand keeps its button, and so glides to its new place. */
  show(hand) {
    const spare = [...this.#cards];
    this.#cards = hand.map(({ card, name, playable, marked }) => {
      const found = spare.findIndex((button) => button.dataset.card === card);
      const button = found < 0 ? this.#make(card) : spare.splice(found, 1)[0];
      const label = [name, marked && "marked", playable && "playable"];
      button.setAttribute("aria-label", label.filter(Boolean).join(", "));
      button.classList.toggle("marked", marked);
      button.classList.toggle("playable", playable === true);
      button.classList.toggle("dimmed", playable === false);
      return button;
    });
    for (const gone of spare) {
      gone.remove();
      this.#lifted.delete(gone);
    }
    if (spare.includes(this.#carry?.button)) this.#carry = null;
    this.#cards.forEach((button, position) => {
      const there = this.#root.children[position];
      if (there !== button) this.#root.insertBefore(button, there ?? null);
    });
    this.#arrange();
  }

  /** Lifts the cards at these positions, and no others. */
  lift(positions) {
    this.#lifted = new Set(this.#cards.filter((_, position) => positions.includes(position)));
    this.#changed();
  }

  #changed() {
    this.#arrange();
    this.#listener.lifted();
  }

  #toggle(button) {
    if (this.#lifted.has(button)) this.#lifted.delete(button);
    else if (this.#lifted.size < this.#wanted) this.#lifted.add(button);
    else this.#listener.tooMany(this.#wanted);
    this.#changed();
  }

  #make(card) {
    const button = element("button", "card", cardArt(card));
    button.dataset.card = card;
    const position = () => this.#cards.indexOf(button);
    const putDown = () => {
      this.#carry = null;
      if (!this.#wanted) this.#lifted.clear();
      this.#changed();
    };
    const play = () => {
      putDown();
      this.#listener.play(this.#pick(button));
    };
    watchCard(button, {
      tapped: () => {
        if (this.#wanted) this.#toggle(button);
        else if (this.#lifted.has(button)) play();
        else this.lift([position()]);
      },
      flicked: () => {
        if (!this.#wanted) return play();
        putDown();
        if (!this.#lifted.has(button)) this.#toggle(button);
      },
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
    const oneRow = slots.every(({ x }, position) => position === 0 || x > slots[position - 1].x);
    const lift = this.#wanted && !oneRow ? NUDGE : LIFT;
    this.#slots = slots;
    const order = carry?.sliding ? this.#orderWith(carry.button, this.#landing()) : this.#cards;
    order.forEach((button, position) => {
      const carried = button === carry?.button;
      const lifted = this.#lifted.has(button);
      const { x, y, angle } = carried ? this.#underFinger() : slots[position];
      button.setAttribute("aria-pressed", lifted);
      button.classList.toggle("carried", carried);
      button.style.width = `${card}px`;
      button.style.zIndex = position;
      button.style.transform = `translate(${x}px, ${lifted ? y - lift : y}px) rotate(${angle}deg)`;
    });
  }
}
