// Players' names in any script: each keeps its start, and what tells it from the others.

import { element, unspoken } from "../../dom.js";

const ALIKE = 4;
const TAIL = 3;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202a-\u202e\u2066-\u2069]/;

/** @type {string[]} */
let names = [];

/** @param {Named[]} seats */
export function knowNames(seats) {
  names = seats.map(({ name }) => name);
}

/** @param {string} name */
const start = (name) => [...name].slice(0, ALIKE).join("").toLowerCase();

/** What is never cut off a name that starts like another. @param {string} name */
function tailOf(name) {
  if (!names.some((other) => other !== name && start(other) === start(name))) return "";
  const letters = Array.from(name.matchAll(/\P{M}\p{M}*/gu), ([letter]) => letter);
  const lastWord = letters.slice(Math.max(0, letters.lastIndexOf(" ")));
  if (lastWord.length <= TAIL + 1 && lastWord[0] === " ") return lastWord.join("");
  // Arabic letters join, so a word cannot be set in two parts.
  if (RIGHT_TO_LEFT.test(name)) return lastWord[0] === " " ? lastWord.join("") : "";
  return letters.length > 2 * TAIL ? letters.slice(-TAIL).join("") : "";
}

/** @param {string} name */
export function nameElement(name) {
  const tail = tailOf(name);
  const head = element("span", "head", name.slice(0, name.length - tail.length));
  const made = element("b", "name", head);
  made.dir = "auto";
  if (!tail) return made;
  // A screen reader would make two words of the two parts.
  const parts = [head, element("span", "tail", tail)].map(unspoken);
  made.append(...parts, element("span", "unseen", name));
  return made;
}

/** A sentence in which no name can turn the words around it. @param {string} sentence */
export const isolated = (sentence) =>
  names
    .filter((name) => RIGHT_TO_LEFT.test(name))
    .reduce((text, name) => text.split(name).join(`\u2068${name}\u2069`), sentence);
