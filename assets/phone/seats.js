// A seat as the table shows it: a coloured number, a name and a line beneath.

import { element } from "./dom.js";

export const countCards = (count) => (count === 1 ? "1 card" : `${count} cards`);

export function disc(seat) {
  const made = element("span", `disc seat-${seat.number}`, seat.number);
  made.setAttribute("aria-hidden", "true");
  return made;
}

export function nameplate(seat, ...detail) {
  const words = element("span", "words", element("b", "", seat.name), " ");
  words.append(element("small", "", ...detail));
  return [disc(seat), words];
}

/** Beside facts, a narrow plate draws the count as a little card and leaves out its word. */
export function plate(tag, seat, hands = true) {
  const word = element("span", "word", seat.cards === 1 ? " card" : " cards", " · ");
  const count = seat.facts ? [element("span", "held", seat.cards), word] : [countCards(seat.cards)];
  const detail = [...(hands ? count : []), seat.facts];
  const made = element(tag, seat.turn ? "plate turn" : "plate", ...nameplate(seat, ...detail));
  made.setAttribute("aria-current", seat.turn);
  return made;
}

export const seatOf = ({ seats }, id) => seats.find((seat) => seat.id === id);

/** Everybody else, clockwise from the player's left. */
export function others({ seats, you }) {
  const own = seats.findIndex((seat) => seat.id === you);
  return [...seats.slice(own + 1), ...seats.slice(0, own)];
}
