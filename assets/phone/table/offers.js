// Narrowing a view's offers by the cards that were touched. The best comes first.

import { placesIn } from "./middle/block_art.js";
import { following } from "./orders.js";

/**
 * The offer whose cards are tapped one by one before its button is pressed, if there is one.
 * @param {View} view
 */
export const choosing = ({ offers, you }) =>
  offers.find(({ label, pile, positions }) => label && pile === you && positions.length);

/** The one that is only a question, as a bid is. @param {View} view */
export const asking = ({ offers }) => offers.find(({ pile, choices }) => pile === null && choices.length);

/**
 * Where cards are played several at a time, those to lift once another is touched. It is the
 * window's `Guidance.joined`.
 * @param {View} view @param {number[]} lifted @param {number} position
 */
export function joined(view, lifted, position) {
  const { offers, you } = view;
  const own = offers.filter(({ pile, positions }) => pile === you && positions.includes(position));
  const together = [...lifted, position];
  const fits = (/** @type {Offer} */ { positions, count }) =>
    together.length <= count && together.every((each) => positions.includes(each));
  if (lifted.length && own.some(fits)) return together;
  if (following(view, lifted).includes(position)) return together;
  return own.length === 1 && own[0].count === own[0].positions.length ? own[0].positions : [position];
}

/** Whether cards on the felt are taken off two at a time. @param {View} view */
export const isPairing = ({ offers }) => offers.some(({ paired }) => paired);

/** How many cards of the hand may be lifted at once. @param {View} view */
export function mostLifted({ refereed, offers, orders, you }) {
  if (!refereed) return Infinity;
  const most = Math.max(1, ...offers.map(({ pile, count }) => (pile === you ? count : 1)));
  return orders.reduce((longest, order) => Math.max(longest, order.length), most);
}

/** Those that play just these cards of the hand. @param {View} view @param {Chosen[]} cards */
export const fromHand = ({ offers, you }, cards) =>
  offers.filter(
    ({ pile, count, label, positions }) =>
      pile === you &&
      count === cards.length &&
      !label &&
      cards.every(({ position }) => positions.includes(position)),
  );

/**
 * Those that move this card on the felt, with whatever lies on it.
 * @param {View} view @param {number | null} pile @param {number} position
 */
export const fromFelt = ({ offers }, pile, position) =>
  offers.filter((offer) => offer.pile === pile && offer.positions[0] === position);

/** The one that takes from the top of a pile. @param {View} view @param {Pile | null} pile */
export const fromTop = ({ offers }, pile) => offers.find((offer) => offer.pile === pile?.id);

/**
 * Those that start from no pile that the page shows, and so need a button though they have no label.
 * @param {View} view
 */
export function outOfReach(view) {
  const { offers, you, felt: { deck, discard, layout, grid, row } } = view;
  const piles = (layout ?? grid)?.piles ?? row ?? placesIn(view);
  const shown = [you, deck?.id, discard?.id, ...piles.map(({ id }) => id)];
  return offers.filter(({ label, pile }) => !label && (pile === null || !shown.includes(pile)));
}

/**
 * Whether there is anything to ask: one space is as good as another, and an idle one no good.
 * @param {View} view @param {Offer[]} offers
 */
export function leaveAChoice({ felt }, offers) {
  if (offers.some(({ paired }) => paired)) return true;
  const places = offers.flatMap(({ target, idle }, order) => {
    const pile = felt.layout?.piles.find(({ id }) => id === target);
    if (pile?.count !== 0) return [String(target)];
    return idle && order > 0 ? [] : [`zone ${pile.zone}`];
  });
  return new Set(places).size > 1;
}

/** Those made by taking a card to another player. @param {View} view @param {Offer[]} offers */
export const toSeats = ({ seats }, offers) =>
  offers.filter(({ target }) => seats.some(({ id }) => id === target));
