// The banner's buttons in a game for chips: only the acts on offer, and the way to any amount.

import { askForAmount, askForWager } from "../sheets/bets.js";
import { say } from "../words.js";

/**
 * Only a hinted act is gold, since folding is not the way onward.
 * @param {View} view @param {Hint | null} hint @param {Send} send @param {Chosen[]} lifted
 * @returns {Control[]}
 */
export function wagerButtons(view, hint, send, lifted) {
  const { buttons, offers, decision } = view;
  const fits = (/** @type {Offer} */ { fewest, count, positions }) =>
    (fewest || count) <= lifted.length &&
    lifted.length <= count &&
    lifted.every(({ position }) => positions.includes(position));
  // Those that take cards share one button, which waits until the cards are chosen.
  const withCards = buttons.filter(({ positions }) => positions.length);
  const forCards = withCards.find(fits) ?? withCards[0];
  const shown = buttons.filter((offer) => offer === forCards || !offer.positions.length);
  return shown.map((offer) => {
    const { id, label, amounts } = offer;
    const take = (/** @type {object} */ more) => send({ type: "offer", id, decision, ...more });
    if (offer === forCards) {
      return { id, label, act: () => take({ cards: lifted }), primary: fits(offer), disabled: !fits(offer) };
    }
    const hinted = hint !== null && [hint.id, `${hint.id} ${hint.answer}`].includes(id);
    if (!amounts) return { id, label, act: () => take({}), primary: hinted || shown.length === 1 };
    const stake = (/** @type {number} */ amount) => take({ amount });
    // Where the usual amounts have buttons of their own, this one is for any other.
    if (shown.length > offers.length) return { id, label, act: () => askForAmount(view, amounts, stake) };
    const act = () => askForWager(view, amounts, hinted ? Number(hint.answer) : null, stake);
    return { id, label: say("{label}…", { label }), act, primary: hinted };
  });
}
