// A seat as the table shows it: a coloured number, a name and a line beneath.

import { element } from "./dom.js";

export const countCards = (count) => (count === 1 ? "1 card" : `${count} cards`);

export function disc(seat) {
  const made = element("span", `disc seat-${seat.number}`, seat.number);
  made.setAttribute("aria-hidden", "true");
  return made;
}

export function nameplate(seat, detail) {
  const words = element("span", "words", element("b", "", seat.name), " ");
  words.append(element("small", "", detail));
  return [disc(seat), words];
}

export function plate(tag, seat) {
  const detail = [countCards(seat.cards), seat.standing].filter(Boolean).join(" · ");
  const made = element(tag, seat.turn ? "plate turn" : "plate", ...nameplate(seat, detail));
  made.setAttribute("aria-current", seat.turn);
  return made;
}

/** Everybody else, clockwise from the player's left. */
export function others({ seats, you }) {
  const own = seats.findIndex((seat) => seat.id === you);
  return [...seats.slice(own + 1), ...seats.slice(0, own)];
}
