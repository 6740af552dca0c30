// A seat as the table shows it: a face, a name and the figure that decides the game.

import { element, unspoken } from "../../dom.js";
import { say } from "../../words.js";
import { isolated, nameElement } from "./names.js";

const STILL = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Map<number, HTMLImageElement>} The face on each seat's plate. */
const living = new Map();

/** @param {Portrait} portrait @param {Mood} mood */
const pictureAt = ([face, number, computer], mood) =>
  `face/${face}/${number}/${Number(computer)}/${mood}.svg`;

/** @param {Portrait} portrait @param {Mood} mood */
export const portraitArt = (portrait, mood = "calm") =>
  Object.assign(element("img", "disc"), { src: pictureAt(portrait, mood), alt: "" });

/** A seat's face. The style sheets size it as a `.disc`. @param {Named} seat @param {Mood} [mood] */
export const disc = ({ portrait }, mood) => portraitArt(portrait, mood);

/**
 * The one face that shows a seat's moods. It keeps its last picture until the next has loaded.
 * @param {Plate} seat
 */
export function livingFace({ id, portrait, mood }) {
  const felt = STILL.matches ? "calm" : mood;
  const face = living.get(id) ?? portraitArt(portrait, felt);
  living.set(id, face);
  if (face.getAttribute("src") !== pictureAt(portrait, felt)) face.src = pictureAt(portrait, felt);
  face.dataset.mood = felt;
  return face;
}

/** @param {string} name @param {(Node | string)[]} detail */
export const nameAbove = (name, ...detail) =>
  element("span", "words", nameElement(name), " ", element("small", "", ...detail));

/** @param {Named} seat @param {(Node | string)[]} detail */
export const nameplate = (seat, ...detail) => [disc(seat), nameAbove(seat.name, ...detail)];

/** @param {Figure} figure */
export const figureArt = ({ value, label, tone }) =>
  element("span", `figure ${tone}`, ...(value ? [element("b", "", value), " "] : []), label);

/**
 * The first of the `figures` is set large, and the rest hang beneath as tags.
 * @param {"button" | "div" | "span"} tag @param {Plate} seat @param {HTMLElement[]} figures
 */
export function plate(tag, seat, [first, ...more]) {
  const [, , computer] = seat.portrait;
  const made = element(tag, seat.turn ? "plate turn" : "plate", livingFace(seat));
  made.append(nameAbove(seat.name, first ?? ""));
  made.classList.toggle("last-card", seat.last_card);
  if (seat.dealer) made.append(unspoken(element("b", "deals", say("D"))));
  if (more.length) made.append(" ", element("span", "tags", ...more));
  const unseen = [computer && say("computer"), isolated(seat.role), seat.turn && say("to play")];
  for (const words of unseen) if (words) made.append(element("span", "unseen", ", ", words));
  return made;
}

/** @param {View} view @param {number | null} id */
export const seatOf = ({ seats }, id) =>
  /** @type {Plate} */ (seats.find((seat) => seat.id === id));

/** Everybody else, clockwise from the player's left. @param {View} view */
export function others({ seats, you }) {
  const own = seats.findIndex((seat) => seat.id === you);
  return [...seats.slice(own + 1), ...seats.slice(0, own)];
}
