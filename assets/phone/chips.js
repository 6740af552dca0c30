// Chips as a seat's plate shows them, and the sums that the betting sheets need.

import { element, unspoken } from "./dom.js";

const NOTHING = { chips: 0, bet: 0, bought: 0, spent: false };

/** @param {number} amount */
export const figure = (amount) => amount.toLocaleString("en-US");

/** @param {number} amount */
export const chipsArt = (amount) => [unspoken(element("span", "chip")), figure(amount)];

/** @param {View} view */
export const hasChips = ({ pieces }) => Boolean(pieces?.stacks.length);

/** A seat that has not bought in has an empty one. @param {View} view @returns {Stack} */
export const stackOf = (view, seat = view.you) =>
  view.pieces?.stacks.find((stack) => stack.seat === seat) ?? { seat, ...NOTHING };

/** @param {View} view */
export const highestBet = ({ pieces }) =>
  pieces?.bank === null ? Math.max(0, ...pieces.stacks.map(({ bet }) => bet)) : 0;

/** All that is being played for: the pots, and the bets still lying out. @param {View} view */
export function atStake({ pieces }) {
  if (!pieces) return 0;
  const pots = pieces.pots.filter(({ id }) => id !== pieces.bank).map(({ chips }) => chips);
  return [...pots, ...pieces.stacks.map(({ bet }) => bet)].reduce((sum, each) => sum + each, 0);
}

/** What lies before a seat: the dealer's button, and its bet. @param {View} view @param {number} id */
export function stakeParts(view, id) {
  const { chips, bet, bought } = stackOf(view, id);
  const parts = [];
  if (view.pieces?.button === id) {
    const said = element("span", "unseen", "Dealer’s button. ");
    parts.push(element("b", "dealer", unspoken(element("span", "", "D")), said));
  }
  const allIn = bet && bought && !chips;
  const word = allIn ? "All in " : element("span", "unseen", "Bet ");
  if (bet) parts.push(element("b", "bet", word, figure(bet)));
  return parts;
}
