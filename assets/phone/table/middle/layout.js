// Piles that lie as a game sets them out: showing them, and which of them are picked or lit.

import { compactArt } from "../../cards/art.js";
import { button, childrenOf, element, fill, labelled, pictureOf, spokenAs } from "../../dom.js";
import { withAttributes } from "../../dom.js";
import { commaList, say } from "../../words.js";
import { deckName } from "./felt.js";
import { grid } from "./grid.js";

// An empty place shows a longer label as its first letter.
const SHORT_LABEL = 4;

/**
 * @typedef {object} LayoutListener
 * @property {() => void} draw
 * @property {(pile: number, card: Chosen) => void} tapped
 * @property {(pile: number) => void} aimed
 */

export class LaidOut {
  /** @type {Layout | null} */
  #layout = null;
  /** @type {Pile | null} */
  #deck = null;
  #pairing = false;
  #root;
  #listener;

  /** @param {HTMLElement} root @param {LayoutListener} listener */
  constructor(root, listener) {
    this.#root = root;
    this.#listener = listener;
    new ResizeObserver(() => this.#arrange()).observe(root);
  }

  /** @param {Felt} felt @param {Picked | null} picked @param {boolean} pairing */
  show({ layout, deck }, picked, pairing) {
    [this.#layout, this.#deck, this.#pairing] = [layout, deck, pairing];
    const piles = layout?.piles ?? [];
    this.#root.hidden = !layout;
    fill(this.#root, piles.length, () => piles.map(() => element("div", "place")));
    piles.forEach((pile, order) => {
      const place = childrenOf(this.#root)[order];
      const lit = Boolean(picked?.targets.includes(pile.id));
      const from = picked?.pile === pile.id ? picked.position : null;
      const name = this.#name(pile);
      place.dataset.pile = String(pile.id);
      place.classList.toggle("lit", lit);
      place.classList.toggle("column", pile.column);
      place.hidden = pile.gone;
      const word = pile.label.length > SHORT_LABEL ? [...pile.label][0] : pile.label;
      place.dataset.word = pile.count || pile.id === deck?.id ? "" : word;
      const empty = say("{pile}, empty", { pile: name });
      withAttributes(labelled(place, pile.count ? name : empty), { role: "group" });
      fill(place, [pile, from, lit], () => this.#parts(pile, name, from, lit));
    });
    this.#arrange();
  }

  /** @param {Pile} pile */
  #name(pile) {
    const alike = this.#layout?.piles.filter(({ zone }) => zone === pile.zone) ?? [];
    const shape = pile.column ? say("Column") : pile.overlaps ? say("Pyramid") : say("Pile");
    const label = pile.label || shape;
    if (alike.length < 2) return label;
    return say("{pile} {number}", { pile: label, number: alike.indexOf(pile) + 1 });
  }

  /** @param {Pile} pile @param {string} name @param {number | null} from @param {boolean} lit */
  #parts(pile, name, from, lit) {
    if (pile.id === this.#deck?.id) return [this.#deckButton(pile, from !== null)];
    const first = pile.count - pile.cards.length;
    const cards = pile.cards.map((face, order) => {
      const position = first + order;
      return this.#card(face, pile.id, position, position >= (from ?? Infinity));
    });
    if (!lit) return cards;
    const target = button("target", () => this.#listener.aimed(pile.id));
    const top = pile.cards.at(-1);
    const label =
      this.#pairing && top?.card
        ? say("Pair with {card}", { card: top })
        : say("Move to {pile}", { pile: name });
    return [...cards, labelled(target, label)];
  }

  /** @param {Face} face @param {number} pile @param {number} position @param {boolean} picked */
  #card({ card, name, playable }, pile, position, picked) {
    if (!card) return pictureOf(element("span", "laid", compactArt(null)), name);
    const tapped = () => this.#listener.tapped(pile, { position, card });
    const made = button("laid", tapped, compactArt(card));
    made.dataset.card = made.dataset.same = card;
    made.classList.toggle("playable", Boolean(playable));
    spokenAs(made, playable ? commaList([name, say("playable")]) : name);
    return withAttributes(made, { "aria-pressed": picked });
  }

  /** @param {Pile} deck @param {boolean} picked */
  #deckButton({ count, cards }, picked) {
    const parts = count ? [compactArt(null), element("span", "count", count)] : [];
    const made = button(count ? "laid" : "laid spent", () => this.#listener.draw(), ...parts);
    made.dataset.same = "deck";
    made.classList.toggle("playable", Boolean(cards[0]?.playable));
    return withAttributes(spokenAs(made, deckName(count)), { "aria-pressed": picked });
  }

  #arrange() {
    if (!this.#layout) return;
    const { card, places } = grid(this.#layout, this.#root.clientWidth, this.#root.clientHeight);
    this.#root.style.setProperty("--card", `${card}px`);
    places.forEach(({ x, y, cards }, order) => {
      const place = childrenOf(this.#root)[order];
      place.style.translate = `${x}px ${y}px`;
      place.style.setProperty("--depth", `${cards.at(-1)?.y ?? 0}px`);
      const laid = childrenOf(place);
      cards.forEach((slot, n) => (laid[n].style.translate = `${slot.x}px ${slot.y}px`));
    });
  }
}
