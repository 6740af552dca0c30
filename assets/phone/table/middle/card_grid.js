// A grid of single cards that are turned over where they lie.

import { cardArt, compactArt } from "../../cards/art.js";
import { button, byId, childrenOf, element, fill, labelled, withAttributes } from "../../dom.js";
import { say } from "../../words.js";
import { announce } from "../announcer.js";
import { others } from "../seats/seats.js";

const TALL = 350 / 250;
const GAP = 0.08;
const MARGIN = 10;
// A short last row is worth having only for cards that are larger by this share.
const RAGGED = 0.1;
// A narrower card is too small for its picture.
const PICTURED = 64;
const FLIP = 220;
const FLIGHT = 550;
const STILL = matchMedia("(prefers-reduced-motion: reduce)");

export class CardGrid {
  /** @type {View | null} */
  #view = null;
  #columns = 0;
  #root;
  #take;

  /** @param {HTMLElement} root @param {(offer: Offer | undefined) => void} take */
  constructor(root, take) {
    this.#root = root;
    this.#take = take;
    new ResizeObserver(() => this.#arrange()).observe(root);
  }

  /** @param {View} view */
  show(view) {
    const before = this.#view;
    const piles = view.felt.grid?.piles ?? [];
    const earlier = before?.felt.grid?.piles ?? [];
    this.#view = view;
    this.#root.hidden = !piles.length;
    this.#root.classList.toggle("yours", view.offers.length > 0);
    if (earlier.length !== piles.length) this.#columns = 0;
    fill(this.#root, piles.length, () => piles.map((_, order) => this.#place(order)));
    piles.forEach(({ cards: [face] }, order) => {
      const place = childrenOf(this.#root)[order];
      const was = earlier.at(order)?.cards.at(0);
      const number = order + 1;
      if (before && was && !face) flyToItsOwner(place, before, view);
      if (was && face && was.card !== face.card) flip(place);
      if (was && face?.card && !was.card) announce(face.name);
      const card = face ?? say("gone");
      labelled(place, say("Card {number}, {card}", { number, card }));
      withAttributes(place, { "aria-disabled": !this.#offerAt(order) });
    });
    this.#arrange();
  }

  /** @param {number} order */
  #offerAt(order) {
    const id = this.#view?.felt.grid?.piles[order].id;
    return this.#view?.offers.find(({ pile }) => pile === id);
  }

  /** @param {number} order */
  #place(order) {
    return button("cell", () => this.#take(this.#offerAt(order)));
  }

  /** Once play has begun the rows stay as they are, since places are what is remembered. */
  #arrange() {
    const grid = this.#view?.felt.grid;
    const [width, height] = [this.#root.clientWidth, this.#root.clientHeight];
    if (!grid || !width) return;
    const count = grid.piles.length;
    const cardFor = (/** @type {number} */ across) =>
      Math.min(
        (width - 2 * MARGIN) / (across * (1 + GAP) - GAP),
        (height - 2 * MARGIN) / (Math.ceil(count / across) * (TALL + GAP) - GAP),
      );
    const merit = (/** @type {number} */ across) =>
      cardFor(across) / (count % across ? 1 + RAGGED : 1) - (count % across ? across / 1000 : 0);
    if (!grid.begun || !this.#columns) {
      const all = grid.piles.map((_, order) => order + 1);
      this.#columns = all.reduce((best, each) => (merit(each) > merit(best) ? each : best));
    }
    const card = Math.floor(cardFor(this.#columns));
    this.#root.style.setProperty("--card", `${card}px`);
    this.#root.style.setProperty("--columns", String(this.#columns));
    const art = card < PICTURED ? compactArt : cardArt;
    grid.piles.forEach(({ cards: [face] }, order) => {
      const shown = [face ? face.card : "", card < PICTURED];
      fill(childrenOf(this.#root)[order], shown, () => (face ? [art(face.card)] : []));
    });
  }
}

/** @param {HTMLElement} place */
function flip(place) {
  if (!STILL.matches) place.animate({ scale: ["0 1", "1 1"] }, { duration: FLIP, easing: "ease-out" });
}

/** To the plate of the seat whose sets have grown. @param {HTMLElement} place @param {View} before @param {View} view */
function flyToItsOwner(place, before, view) {
  const had = (/** @type {number} */ seat) => before.seats.find(({ id }) => id === seat)?.sets?.length ?? 0;
  const owner = view.seats.find(({ id, sets }) => (sets?.length ?? 0) > had(id));
  const art = place.firstElementChild;
  if (!owner || !art || STILL.matches) return;
  const rival = others(view).findIndex(({ id }) => id === owner.id);
  const to = (childrenOf(byId("others"))[rival] ?? byId("you")).getBoundingClientRect();
  const from = place.getBoundingClientRect();
  const flying = element("span", "cell flying", art.cloneNode(true));
  flying.style.setProperty("--card", `${from.width}px`);
  document.body.append(flying);
  const end = `${to.x + (to.width - from.width) / 2}px ${to.y + (to.height - from.height) / 2}px`;
  const path = { translate: [`${from.x}px ${from.y}px`, end], scale: [1, 0.3] };
  flying.animate(path, { duration: FLIGHT, easing: "ease-in-out" }).onfinish = () => flying.remove();
}
