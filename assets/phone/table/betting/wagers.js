// The banner's buttons in a game for chips: the acts, each in its place, and the way to any amount.

import { askForAmount, askForWager } from "../../sheets/bets.js";
import { say } from "../../words.js";

/**
 * Only a hinted act is gold, since folding is not the way onward.
 * @param {View} view @param {Hint | null} hint @param {Send} send @param {Chosen[]} lifted
 * @returns {Control[]}
 */
export function wagerButtons(view, hint, send, lifted) {
  const { buttons, greyed, offers, decision } = view;
  const controls = buttons.map(({ id, label, amounts, positions, fewest, count }) => {
    const take = (/** @type {object} */ more) => send({ type: "offer", id, decision, ...more });
    if (greyed.includes(id)) return { id, label, act: () => {}, disabled: true };
    if (positions.length) {
      const ready = lifted.length >= (fewest || count);
      return { id, label, act: () => take({ cards: lifted }), primary: ready, disabled: !ready };
    }
    const hinted = hint !== null && [hint.id, `${hint.id} ${hint.answer}`].includes(id);
    if (!amounts) return { id, label, act: () => take({}), primary: hinted || buttons.length === 1 };
    const stake = (/** @type {number} */ amount) => take({ amount });
    // Where the usual amounts have buttons of their own, this one is for any other.
    if (offers.length === 1 && buttons.length > 1) return { id, label, act: () => askForAmount(view, amounts, stake) };
    const act = () => askForWager(view, amounts, hinted ? Number(hint.answer) : null, stake);
    return { id, label: say("{label}…", { label }), act, primary: hinted };
  });
  // A row is rebuilt only when its data differs, so that includes all that a press depends on.
  return controls.map((control) => ({ ...control, decision, lifted }));
}
