// Drops a tap that was meant for whatever was there a moment ago.

import { onScreen } from "./dom.js";

const MOMENT = 450;
const SAME_PLACE = 40;

/** @type {{at: number, x: number, y: number, on: HTMLElement, sheet: boolean} | null} */
let last = null;
let surprisedAt = -Infinity;

const sheetIsOpen = () => Boolean(document.querySelector("dialog[open]"));

/** Something has appeared by itself, perhaps under a finger that was already on its way. */
export function surprise() {
  surprisedAt = performance.now();
}

/**
 * Buttons with the same `data-same` count as one, though each tap rebuilds them.
 * @param {MouseEvent} event @param {HTMLElement} on
 */
function isEcho(event, on) {
  if (!last || event.timeStamp - last.at > MOMENT) return false;
  if (Math.hypot(event.clientX - last.x, event.clientY - last.y) > SAME_PLACE) return false;
  // The banner's buttons each make a move, and stay until the table has answered.
  if (last.sheet !== sheetIsOpen() || on.closest("#banner")) return true;
  return !onScreen(last.on) && !(on.dataset.same && on.dataset.same === last.on.dataset.same);
}

/** @param {MouseEvent} event */
function check(event) {
  const byKeys = event.detail === 0;
  if (byKeys || !(event.target instanceof HTMLElement)) return;
  const on = event.target.closest("button") ?? event.target;
  if (isEcho(event, on) || event.timeStamp - surprisedAt < MOMENT) {
    event.stopPropagation();
    event.preventDefault();
  } else {
    last = { at: event.timeStamp, x: event.clientX, y: event.clientY, on, sheet: sheetIsOpen() };
  }
}

export const guardTaps = () => document.addEventListener("click", check, { capture: true });
