// Sheets that look back: a round's result, and a recap of what has just passed.

import { cardArt, rowArt } from "./art.js";
import { button, element } from "./dom.js";
import { isolated } from "./names.js";
import { nameplate, seatOf } from "./seats.js";
import { choice, closer, openSheet } from "./sheet.js";

const TRIUMPH = ["AC", "AD", "AS", "AH"];

/**
 * @param {View} view @param {Result} result
 * @param {(offer: Offer) => void} take @param {() => void} showScores
 */
export function showResult(view, { title, detail, hands, triumph }, take, showScores) {
  const { scores, seats, buttons } = view;
  const rows = hands.map((hand) => {
    const row = shownHand(hand, view);
    const total = scores?.totals[seats.findIndex(({ id }) => id === hand.seat)];
    if (scores) row.append(element("b", "total", element("small", "", "Total"), " ", total ?? "–"));
    return row;
  });
  const body = [element("p", "", isolated(detail)), element("div", "rows", ...rows)];
  if (triumph) body.unshift(element("div", "triumph", ...TRIUMPH.map(cardArt)));
  openSheet("result", title, body, [
    closer(),
    ...(scores ? [button("", showScores, "Scores")] : []),
    ...buttons.map((offer) => choice("primary", () => take(offer), offer.label)),
  ]);
}

/** @param {View} view @param {Recap} recap */
export function showRecap(view, { title, rows }) {
  const shown = element("div", "rows", ...rows.map((row) => shownHand(row, view)));
  openSheet("recap", title, [shown], [closer()]);
}

/** @param {Shown} shown @param {View} view */
function shownHand({ seat, cards, sum, won }, view) {
  const row = rowArt(cards);
  row.style.setProperty("--covered", String(Math.max(0, cards.length - 1)));
  return element("div", won ? "shown won" : "shown", ...nameplate(seatOf(view, seat), sum), row);
}
