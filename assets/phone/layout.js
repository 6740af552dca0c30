// Piles that lie as a game sets them out: showing them, and which of them are picked or lit.

import { compactArt } from "./art.js";
import { button, element, fill } from "./dom.js";
import { grid } from "./grid.js";
import { countCards } from "./seats.js";

export class Layout {
  #layout = null;
  #deck = null;
  #root;
  #listener;

  /** `listener` has draw(), tapped({pile, position, card}) and aimed(pile). */
  constructor(root, listener) {
    this.#root = root;
    this.#listener = listener;
    new ResizeObserver(() => this.#arrange()).observe(root);
  }

  /** `picked` is null, or {pile, position, targets}: a run, and the piles lit to take it. */
  show({ layout, deck }, picked) {
    [this.#layout, this.#deck] = [layout, deck];
    const piles = layout?.piles ?? [];
    this.#root.hidden = !layout;
    fill(this.#root, piles.length, () => piles.map(() => element("div", "place")));
    piles.forEach((pile, order) => {
      const place = this.#root.children[order];
      const lit = Boolean(picked?.targets.includes(pile.id));
      const from = picked?.pile === pile.id ? picked.position : null;
      const name = this.#name(pile);
      place.dataset.pile = pile.id;
      place.classList.toggle("lit", lit);
      place.classList.toggle("column", pile.column);
      place.setAttribute("role", "group");
      place.setAttribute("aria-label", name);
      fill(place, [pile, from, lit], () => this.#parts(pile, name, from, lit));
    });
    this.#arrange();
  }

  #name(pile) {
    const alike = this.#layout.piles.filter(({ label }) => label === pile.label);
    const label = pile.label || (pile.column ? "Column" : "Pile");
    return alike.length > 1 ? `${label} ${alike.indexOf(pile) + 1}` : label;
  }

  #parts(pile, name, from, lit) {
    if (pile.id === this.#deck?.id) return [this.#deckButton(pile, from !== null)];
    const first = pile.count - pile.cards.length;
    const cards = pile.cards.map((face, order) => {
      const position = first + order;
      return this.#card(face, { pile: pile.id, position, card: face.card }, from ?? Infinity);
    });
    if (!lit) return cards;
    const target = button("target", () => this.#listener.aimed(pile.id));
    target.setAttribute("aria-label", `Move to ${name}`);
    return [...cards, target];
  }

  #card({ card, name, playable }, pick, from) {
    if (!card) return element("span", "laid", compactArt(null));
    const made = button("laid", () => this.#listener.tapped(pick), compactArt(card));
    made.dataset.card = card;
    made.classList.toggle("playable", Boolean(playable));
    made.setAttribute("aria-label", playable ? `${name}, playable` : name);
    made.setAttribute("aria-pressed", pick.position >= from);
    return made;
  }

  #deckButton({ count, cards }, picked) {
    const parts = count ? [compactArt(null), element("span", "count", count)] : [];
    const made = button(count ? "laid" : "laid spent", () => this.#listener.draw(), ...parts);
    made.classList.toggle("playable", Boolean(cards[0]?.playable));
    made.setAttribute("aria-label", `Deck, ${countCards(count)}`);
    made.setAttribute("aria-pressed", picked);
    return made;
  }

  #arrange() {
    if (!this.#layout) return;
    const { card, places } = grid(this.#layout, this.#root.clientWidth, this.#root.clientHeight);
    this.#root.style.setProperty("--card", `${card}px`);
    places.forEach(({ x, y, cards }, order) => {
      const place = this.#root.children[order];
      place.style.translate = `${x}px ${y}px`;
      place.style.setProperty("--depth", `${cards.at(-1)?.y ?? 0}px`);
      cards.forEach((slot, n) => (place.children[n].style.translate = `${slot.x}px ${slot.y}px`));
    });
  }
}
