// A game of speed: what the player's fingers do. Each acts as it lands, whatever the others do.

import { byId } from "../../dom.js";
import { showRace } from "./race_art.js";
import { Stopwatch } from "./stopwatch.js";

// In milliseconds: how long a try waits to be decided before it may be made again,
const UNDECIDED = 3000;
// how long a pile shows who took it from the player,
const BEATEN = 1200;
// how long a card that does not fit is marked,
const MISFIT = 500;
// how often a miss is reported, so that drumming fingers keep within the link's limit,
const BETWEEN_MISSES = 200;
// how long a card that has just come ignores a finger that bounced,
const BOUNCE = 250;
// and how long a card that fits may be overlooked before it is lit.
const OVERLOOKED = 4000;
const BUZZ = 120;

export class Racing {
  /** @type {View | null} */
  #view = null;
  /** @type {Map<number, {offer: Offer, chance: number, card: string | null}>} By the pile tried for. */
  #tries = new Map();
  /** @type {Set<number>} Places whose cards were touched while another was still on its way. */
  #next = new Set();
  /** @type {Map<number, number[]>} The seat that was quicker to a pile, or those that tied. */
  #beaten = new Map();
  /** @type {Set<number>} */
  #misfits = new Set();
  /** @type {Map<number, number>} When each place was refilled. */
  #refilled = new Map();
  /** @type {Map<string, number>} */
  #timers = new Map();
  #overlooked = false;
  #missed = -Infinity;
  #send;
  #tell;
  #watch;

  /** @param {Send} send @param {Send} tell For a message that is no act. */
  constructor(send, tell) {
    this.#send = send;
    this.#tell = tell;
    this.#watch = new Stopwatch(tell);
    onTouch(byId("pad"), (at) => this.#slap(at));
    onTouch(byId("prizes"), (at) => this.#slap(at));
    onTouch(byId("stock"), () => this.#turn());
    onTouch(byId("rack"), (at, on) => {
      if (on.dataset.place) this.#play(Number(on.dataset.place), at);
    });
  }

  /** @param {View} view */
  show(view) {
    const [before, race] = [this.#view?.race, view.race];
    this.#view = view;
    if (race) {
      this.#settle(view, race);
      for (const { id } of race.rack) {
        if (before && topOf(before, id) !== topOf(race, id)) this.#refilled.set(id, performance.now());
      }
      if (idsOf(before) !== idsOf(race)) {
        this.#overlooked = false;
        this.#after("overlooked", OVERLOOKED, () => (this.#overlooked = true));
      }
      if (race.first.includes(view.you) && !before?.first.length) navigator.vibrate?.(BUZZ);
      this.#watch.follow(race, () => this.#playNext());
    }
    this.#draw();
  }

  relinked() {
    this.#watch.relinked();
  }

  /** The table has not entered this act. @param {Act | undefined} act */
  dropped(act) {
    for (const [pile, { offer }] of this.#tries) if (offer.id === act?.id) this.#tries.delete(pile);
    this.#playNext();
    this.#draw();
  }

  /** A new chance on a pile ends the race for the last. @param {View} view @param {Race} race */
  #settle({ you, seats }, race) {
    for (const [pile, { offer, chance, card }] of this.#tries) {
      const prize = race.prizes.find((each) => each.pile === pile);
      if (prize?.chance === chance && race.ready && race.offers.some(({ id }) => id === offer.id)) continue;
      this.#tries.delete(pile);
      if (!prize || prize.chance === chance || offer.pile === null || !race.ready) continue;
      const tied = topOf(race, pile) === card;
      const first = tied ? seats.map(({ id }) => id) : [prize.laid_by ?? you];
      if (!tied && first[0] === you) continue;
      this.#beaten.set(pile, first);
      this.#after(`beaten ${pile}`, BEATEN, () => this.#beaten.delete(pile));
    }
  }

  /** @param {number} at */
  #slap(at) {
    const race = this.#view?.race;
    const slap = race?.offers.find(({ raced, pile }) => raced && pile === null);
    if (race && slap) this.#enter(race, slap, at);
  }

  #turn() {
    const view = this.#view;
    const offer = view?.race?.ready && view.race.offers.find(({ raced }) => !raced);
    if (offer) this.#send({ type: "offer", id: offer.id, decision: view.decision });
  }

  /** @param {number} place @param {number} at */
  #play(place, at) {
    const race = this.#view?.race;
    const tried = [...this.#tries.values()].some(({ offer }) => offer.pile === place);
    if (!race?.ready || tried || at - (this.#refilled.get(place) ?? -BOUNCE) < BOUNCE) return;
    const fitting = race.offers.filter(({ pile }) => pile === place);
    if (race.resting && fitting.length) return;
    if (fitting.some((offer) => this.#enter(race, offer, at))) return;
    // It may fit on the card that is on its way.
    if (this.#tries.size) this.#next.add(place);
    else {
      if (at - this.#missed >= BETWEEN_MISSES) {
        this.#missed = at;
        this.#tell({ type: "miss", place });
      }
      this.#misfits.add(place);
      this.#after(`misfit ${place}`, MISFIT, () => this.#misfits.delete(place));
    }
    this.#draw();
  }

  #playNext() {
    const places = [...this.#next];
    this.#next.clear();
    for (const place of places) this.#play(place, performance.now());
  }

  /** Returns whether it was sent. @param {Race} race @param {Offer} offer @param {number} at */
  #enter(race, offer, at) {
    const prize = race.prizes.find(({ pile }) => pile === offer.target);
    const reaction = prize ? this.#watch.reaction(prize, at) : null;
    if (!prize || reaction === null || !race.ready || this.#tries.has(prize.pile)) return false;
    const { pile, chance } = prize;
    this.#send({ type: "enter", id: offer.id, chance, reaction });
    this.#tries.set(pile, { offer, chance, card: topOf(race, pile) });
    this.#after(`try ${pile}`, UNDECIDED, () => {
      if (this.#tries.delete(pile)) this.#next.clear();
    });
    this.#draw();
    return true;
  }

  /** @param {string} name @param {number} delay @param {() => void} change */
  #after(name, delay, change) {
    const then = () => {
      change();
      this.#draw();
    };
    clearTimeout(this.#timers.get(name));
    this.#timers.set(name, setTimeout(then, delay));
  }

  #draw() {
    if (!this.#view) return;
    const tried = [...this.#tries.values()].map(({ offer }) => offer.pile);
    showRace(this.#view, {
      tried: [...tried, ...this.#next],
      beaten: this.#beaten,
      misfits: this.#misfits,
      lit: this.#overlooked,
    });
  }
}

/** @param {Race} race @param {number} id */
const topOf = ({ row, rack }, id) =>
  [...row, ...rack].find((pile) => pile.id === id)?.cards.at(-1)?.card ?? null;

/** @param {Race | null | undefined} race */
const idsOf = (race) => String(race?.offers.map(({ id }) => id));

/**
 * A key or a screen reader only clicks, so a click counts if no finger came before it.
 * @param {HTMLElement} root @param {(at: number, on: HTMLElement) => void} act
 */
function onTouch(root, act) {
  let touched = false;
  const pass = (/** @type {Event} */ { target, timeStamp }) =>
    act(timeStamp, (target instanceof Element && target.closest("button")) || root);
  root.addEventListener("pointerdown", (event) => {
    touched = true;
    pass(event);
  });
  root.addEventListener("click", (event) => {
    if (!touched || event.detail === 0) pass(event);
    touched = false;
  });
}
