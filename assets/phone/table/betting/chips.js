// Chips as a seat's plate shows them, and the sums that the betting sheets need.

import { aroundSlot, element, SLOT, unspoken } from "../../dom.js";
import { numeral, say } from "../../words.js";

const NOTHING = { chips: 0, bet: 0, bought: 0, spent: false };

export const chipArt = () => unspoken(element("span", "chip"));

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
    const said = element("span", "unseen", say("Dealer’s button."), " ");
    parts.push(element("b", "dealer", unspoken(element("span", "", say("D"))), said));
  }
  if (!bet) return parts;
  const words =
    bought && !chips
      ? [say("All in {amount}", { amount: numeral(bet) })]
      : aroundSlot(say("Bet {amount}", { amount: SLOT }), numeral(bet), "unseen");
  return [...parts, element("b", "bet", ...words)];
}
