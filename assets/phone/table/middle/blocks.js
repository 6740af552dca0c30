// The shared blocks and the player's own places: which piles are lit, and what a tap on one means.

import { compactArt } from "../../cards/art.js";
import { button, childrenOf, element, fill, labelled, pictureOf, sameAs, spokenAs } from "../../dom.js";
import { withAttributes } from "../../dom.js";
import { withCards } from "../../sheets/freeplay.js";
import { commaList, say, sayCount } from "../../words.js";
import { choosing, fromHand } from "../offers.js";
import { blockArt, blockOf, describe, placeArt, placeName } from "./block_art.js";
import { markerParts } from "./felt.js";

// How wide a card may be. Melds begin small, so that the first few move nothing, and they have rows
// apart from the deck's until that makes them too small. After that they are cut down to their corners.
const WIDTH = { least: 22, among_melds: 62, apart: 36, whole: 32, most: 96 };
const MARGIN = 8;

/**
 * @typedef {object} BlocksListener
 * @property {(offer: Offer, cards: Chosen[]) => void} take
 * @property {Send} send
 * @property {() => void} picked
 * @typedef {Chosen & {pile: number}} Taken A card on the felt, with whatever goes along with it.
 */

export class Blocks {
  /** @type {View} */
  #view;
  /** @type {Chosen[]} */
  #lifted = [];
  /** @type {Taken | null} */
  #picked = null;
  #root;
  #listener;

  /** @param {HTMLElement} root @param {View} view @param {BlocksListener} listener */
  constructor(root, view, listener) {
    this.#root = root;
    this.#view = view;
    this.#listener = listener;
    new ResizeObserver(() => this.#fit()).observe(root);
  }

  putDown() {
    this.#picked = null;
  }

  /** The offers of the cards that are lifted or picked, or else of the only card that can move. */
  get #aims() {
    const view = this.#view;
    if (this.#lifted.length) return fromHand(view, this.#lifted);
    if (this.#picked) return this.#from(this.#picked);
    const moves = view.offers.filter(({ label }) => !label);
    const alone = moves.every(({ pile, count }) => pile === moves[0].pile && count === 1);
    return alone && blockOf(view, moves[0]?.pile)?.kind === "stack" ? moves : [];
  }

  /** What to say of the cards that are lifted or picked, if anything. */
  get prompt() {
    const targets = new Set(this.#aims.map(({ target }) => target));
    if (!this.#view.felt.blocks || !(this.#picked || targets.size > 1 && this.#lifted.length)) return "";
    return targets.has(this.#view.you) ? say("Tap it again to take these cards.") : say("Tap where it goes.");
  }

  /** The button that takes the picked cards into the hand. @returns {Control[]} */
  get buttons() {
    const offer = this.#picked && this.#aims.find(({ target }) => target === this.#view.you);
    if (!offer) return [];
    const label = sayCount("Take {count} card", "Take {count} cards", offer.count);
    return [{ id: offer.id, label, primary: true, act: () => this.#listener.take(offer, []) }];
  }

  /** @param {View} view @param {Chosen[]} lifted @param {Hint | null} hint */
  show(view, lifted, hint) {
    [this.#view, this.#lifted] = [view, lifted];
    const { blocks, marker } = view.felt;
    this.#root.hidden = !blocks;
    if (!blocks) return;
    if (lifted.length) this.#picked = null;
    const shared = blocks.filter(({ seat }) => seat === null);
    const own = blocks.filter(({ seat }) => seat === view.you);
    const lit = this.#aims.map(({ target }) => target);
    fill(childrenOf(this.#root)[0], [shared, own, marker, lit, this.#picked, view.offers, hint], () => {
      const make = (/** @type {Block} */ block) => this.#block(block, lit, hint);
      const sign = marker ? [element("div", "marker", ...markerParts(marker))] : [];
      const places = (/** @type {Block} */ block) =>
        withAttributes(labelled(make(block), say("Your {pile}", { pile: block.label })), { role: "group" });
      return [element("div", "shared", ...shared.map(make), ...sign), ...own.map(places)];
    });
    this.#fit();
  }

  /** Plays cards that are let go over a pile, and says whether it has. @param {Chosen[]} cards @param {Point} at */
  drop(cards, { x, y }) {
    const under = document.elementsFromPoint(x, y).find((each) => each.matches("#blocks .site"));
    if (!(under instanceof HTMLElement)) return false;
    const pile = Number(under.dataset.pile);
    // A flick ends anywhere, so only a pile that is built on can be meant though it is wrong.
    const meant = under.matches(".lit") || (cards.length === 1 && under.matches(".melds-block *, .cross-block *"));
    if (meant) this.#putOn(pile, cards);
    return meant;
  }

  /** @param {Block} block @param {(number | null)[]} lit @param {Hint | null} hint */
  #block(block, lit, hint) {
    const places = block.places.map((place) => {
      const [name, aimed] = [placeName(this.#view, block, place), lit.includes(place.id)];
      const byCard = block.kind === "spread" && place.count > 0 && !this.#lifted.length;
      const made = byCard ? this.#spread(place, name, hint) : this.#site(block, place, name, aimed);
      made.dataset.pile = String(place.id);
      made.classList.toggle("lit", aimed);
      made.classList.toggle("pointed", !byCard && [hint?.pile, hint?.target].includes(place.id));
      made.style.setProperty("--across", String(place.step[0] + 2));
      made.style.setProperty("--down", String(place.step[1] + 2));
      return made;
    });
    return blockArt(block, places);
  }

  /** @param {Block} block @param {Place} place @param {string} name @param {boolean} lit */
  #site(block, place, name, lit) {
    const { id, label, count, cards } = place;
    const parts = placeArt(block, place);
    const named = label && ["stack", "fan"].includes(block.kind);
    if (named) parts.push(element("small", "", label));
    else if (!count) parts[0].dataset.word = block.kind === "melds" ? "+" : block.kind === "cross" ? label : "";
    const playable = cards.some((face) => face.playable) && !this.#aims.length;
    const said = describe(name, place);
    const top = { pile: id, position: count - 1, card: cards.at(-1)?.card ?? "" };
    const offered = lit || this.#from(top).length > 0;
    if (!offered && !top.card && id !== this.#view.felt.deck?.id && (count || !this.#lifted.length)) {
      return pictureOf(element("span", "site", ...parts), said);
    }
    const made = button(playable ? "site playable" : "site", () => this.#tapped(top), ...parts);
    spokenAs(made, lit ? say("Move to {pile}", { pile: said }) : commaList([said, playable ? say("playable") : ""]));
    if (this.#picked?.pile === id) withAttributes(made, { "aria-pressed": true });
    return sameAs(made, `pile ${id}`);
  }

  /** Each card is a button, which takes it and all above. @param {Place} place @param {string} name @param {Hint | null} hint */
  #spread({ id, cards }, name, hint) {
    const from = this.#picked?.pile === id ? this.#picked.position : Infinity;
    const buttons = cards.map(({ card, name, playable }, position) => {
      const made = button("", () => this.#tapped({ pile: id, position, card: card ?? "" }), compactArt(card));
      made.classList.toggle("playable", Boolean(playable));
      made.classList.toggle("pointed", hint?.pile === id && hint.positions[0] === position);
      spokenAs(made, commaList([name, playable ? say("playable") : ""]));
      return sameAs(withAttributes(made, { "aria-pressed": position >= from }), `pile ${id} ${position}`);
    });
    const made = element("span", "site", element("span", "row-of-cards", ...buttons));
    return withAttributes(labelled(made, name), { role: "group" });
  }

  /** @param {Taken} taken */
  #from({ pile, position }) {
    const spread = blockOf(this.#view, pile)?.kind === "spread";
    return this.#view.offers.filter((offer) => offer.pile === pile && (!spread || offer.positions[0] === position));
  }

  /** What is not on offer is still sent, so that the table says why it cannot be. @param {Taken} taken */
  #tapped(taken) {
    const [{ take, send }, { pile, card }, picked] = [this.#listener, taken, this.#picked];
    if (choosing(this.#view)) return;
    if (this.#lifted.length) return this.#putOn(pile, this.#lifted);
    const offers = this.#from(taken);
    const again = picked?.pile === pile && picked.position === taken.position;
    const aimed = this.#aims.find(({ target }) => target === pile);
    // Several cards, or a whole pile, are shown before they go.
    const plain = offers[0]?.count <= 1 && blockOf(this.#view, pile)?.kind !== "cross";
    if (aimed || (offers.length === 1 && (plain || again))) return take(aimed ?? offers[0], []);
    if (offers.length) {
      this.#picked = again ? null : taken;
      this.#listener.picked();
    } else if (pile === this.#view.felt.deck?.id) send({ type: "draw" });
    else if (picked && picked.pile !== pile) send({ type: "play", ...picked, onto: pile });
    else if (card) send({ type: "play", ...taken });
  }

  /** @param {number} pile @param {Chosen[]} cards */
  #putOn(pile, cards) {
    const offers = fromHand(this.#view, cards).filter(({ target }) => target === pile);
    if (offers.length === 1) this.#listener.take(offers[0], cards);
    else this.#listener.send({ type: "play", ...withCards(cards), onto: pile });
  }

  /** Finds the largest cards that leave every pile in sight. Past the smallest, the piles scroll. */
  #fit() {
    if (this.#root.hidden) return;
    this.#root.classList.remove("packed", "cut");
    if (this.#largest() >= WIDTH.apart) return;
    this.#root.classList.add("packed");
    if (this.#largest() >= WIDTH.whole || !this.#root.querySelector(".melds-block .art")) return;
    this.#root.classList.add("cut");
    this.#largest();
  }

  #largest() {
    const root = this.#root;
    const parts = childrenOf(childrenOf(root)[0]);
    const fits = (/** @type {number} */ width) => {
      root.style.setProperty("--fitted", `${width}px`);
      return root.scrollHeight <= root.clientHeight && parts.every((part) => part.scrollWidth <= root.clientWidth - 2 * MARGIN);
    };
    const melds = this.#view.felt.blocks?.some(({ kind }) => kind === "melds");
    let [least, most] = [WIDTH.least, melds ? WIDTH.among_melds : WIDTH.most];
    while (least < most) {
      const width = Math.ceil((least + most) / 2);
      if (fits(width)) least = width;
      else most = width - 1;
    }
    fits(least);
    return least;
  }
}
