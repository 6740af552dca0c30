// Acts out what a move did, in pictures that need no reading. They cover no card and take no tap.

import { cardArt } from "../../cards/art.js";
import { symbolArt } from "../../cards/marks.js";
import { byId, element } from "../../dom.js";
import { say, sayCount } from "../../words.js";
import { isolated } from "../seats/names.js";
import { disc, seatOf } from "../seats/seats.js";

const SCENE = { alone: 2400, among_others: 1400, count_down: 4000 };
const MOST_WAITING = 3;
const MOST_CARDS = 8;
const BUZZ = [90, 60, 90];

/** @typedef {{kind: EffectKind, seat: number, words: string, caption: string, picture: HTMLElement[], yours: boolean}} Scene */

/** @type {Scene[]} */
let waiting = [];
/** @type {Scene | undefined} */
let showing;
let timer = 0;

/**
 * Returns what a screen reader is to be told of them.
 * @param {View} view @param {Effect[]} effects
 */
export function actOut(view, effects) {
  const seated = (/** @type {number | null} */ id) => id === null || seatOf(view, id);
  const stillTrue = (/** @type {{kind: EffectKind, seat: number}} */ { kind, seat }) =>
    kind !== "last_card" || seatOf(view, seat)?.last_card;
  const scenes = effects
    .filter((effect) => seated(effect.seat) && seated(effect.other) && stillTrue(effect))
    .map((effect) => sceneOf(view, effect));
  if (scenes.some(({ kind }) => kind === "last_card")) navigator.vibrate?.(BUZZ);
  // The table has moved on, so what is left of the last move is dropped. A new count is not.
  const counts = waiting.filter(({ kind }) => kind === "count_down");
  waiting = scenes.length ? [...counts, ...scenes.slice(-MOST_WAITING)] : waiting.filter(stillTrue);
  if (scenes.length ? showing?.kind !== "count_down" : showing && !stillTrue(showing)) showNext();
  return scenes.flatMap(({ words, caption }) => (caption ? [words, caption] : [words]));
}

function showNext() {
  const scene = (showing = waiting.shift());
  clearTimeout(timer);
  byId("effect").replaceChildren();
  if (!scene) return;
  const picture = element("span", "picture", ...scene.picture);
  const words = element("b", "", isolated(scene.words));
  if (scene.caption) words.append(element("small", "", isolated(scene.caption)));
  const made = element("div", scene.kind, picture, words);
  made.classList.toggle("yours", scene.yours);
  byId("effect").append(made);
  const usual = waiting.length ? SCENE.among_others : SCENE.alone;
  timer = setTimeout(showNext, scene.kind === "count_down" ? SCENE.count_down : usual);
}

/** @param {View} view @param {Effect} effect @returns {Scene} */
function sceneOf(view, effect) {
  const { kind, seat, other, caption } = effect;
  const yours = seat === view.you || (kind === "swap" && other === view.you);
  return { kind, seat, caption, yours, words: wordsFor(view, effect), picture: pictureFor(view, effect) };
}

/** @param {View} view @param {Effect} effect */
function wordsFor(view, { kind, seat, other, count }) {
  const you = seat === view.you;
  const { name } = seatOf(view, seat);
  switch (kind) {
    case "skip":
      return you ? say("You miss a turn") : say("{name} misses a turn", { name });
    case "reverse":
      return say("Play turns round");
    case "swap": {
      const partner = seatOf(view, other ?? seat).name;
      if (!you && other !== view.you) return say("{name} and {partner} swap hands", { name, partner });
      return say("You swap hands with {name}", { name: you ? partner : name });
    }
    case "debt":
      return you
        ? sayCount("{count} card is coming to you", "{count} cards are coming to you", count)
        : sayCount("{count} card is coming to {name}", "{count} cards are coming to {name}", count, { name });
    case "last_card":
      return you ? say("You have one card left!") : say("{name} has one card left!", { name });
    case "caught": {
      const catcher = seatOf(view, other ?? seat).name;
      if (other === view.you) return say("You caught {name}!", { name });
      return you ? say("{catcher} caught you!", { catcher }) : say("{catcher} caught {name}!", { catcher, name });
    }
    case "count_down":
      return say("Down to {count}!", { count: String(count) });
  }
}

/** @param {View} view @param {Effect} effect */
function pictureFor(view, { kind, seat, other, count }) {
  const who = disc(seatOf(view, seat));
  switch (kind) {
    case "skip":
      return [who, symbolArt("skip")];
    case "reverse":
      return [element("span", count > 0 ? "round" : "round back", symbolArt("again"))];
    case "swap":
      return [who, backs(1), symbolArt("swap"), backs(1), disc(seatOf(view, other ?? seat))];
    case "last_card":
      return [backs(1, "1")];
    case "count_down":
      return [symbolArt("wild")];
    case "debt":
      return [backs(count, `+${count}`), who];
    case "caught":
      return [backs(count, `+${count}`)];
  }
}

/** So many cards, face down, which arrive one after another. @param {number} count */
function backs(count, figure = "") {
  const cards = Array.from({ length: Math.min(count, MOST_CARDS) }, () => cardArt(null));
  cards.forEach((card, order) => card.style.setProperty("--order", String(order)));
  return element("span", "backs", ...cards, element("b", "", figure));
}
