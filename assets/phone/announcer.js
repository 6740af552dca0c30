// What a screen reader is told as it happens.

import { byId, element } from "./dom.js";

const KEPT = 12;

/** @param {string} text @param {"news" | "warnings"} [region] */
export function announce(text, region = "news") {
  if (!text) return;
  const lines = byId(region);
  lines.append(element("p", "", text));
  if (lines.children.length > KEPT) lines.firstElementChild?.remove();
}

/** Every move since the last view, the cards gained, and what is wanted now. */
export function announceChanges(/** @type {View | null} */ before, /** @type {View} */ view) {
  if (before) {
    for (const line of newLines(before.log, view.log)) announce(line);
    const got = gained(before.hand ?? [], view.hand ?? []);
    if (got.length) announce(`New in your hand: ${got.join(", ")}.`);
  }
  const again = before?.decision !== view.decision && view.offers.length > 0;
  if (again || !before || status(before) !== status(view)) announce(status(view));
}

/** @param {View} view */
const status = ({ headline, prompt }) => `${headline} ${prompt}`.trim();

/** @param {string[]} before @param {string[]} now */
function newLines(before, now) {
  for (let kept = Math.min(before.length, now.length); kept > 0; kept--) {
    if (before.slice(-kept).every((line, n) => line === now[n])) return now.slice(kept);
  }
  return now;
}

/** @param {Face[]} before @param {Face[]} now */
function gained(before, now) {
  const names = now.map(({ name }) => name);
  for (const { name } of before) {
    if (names.includes(name)) names.splice(names.indexOf(name), 1);
  }
  return names;
}
