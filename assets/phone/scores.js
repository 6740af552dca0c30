// Sheets that look back: the scores, a round's result, and a recap of what has just passed.

import { cardArt, compactArt } from "./art.js";
import { button, element } from "./dom.js";
import { disc, nameplate, seatOf } from "./seats.js";
import { choice, closeSheet, openSheet } from "./sheet.js";

const TRIUMPH = ["AC", "AD", "AS", "AH"];

export function showScores(view, take) {
  const { result, scores, seats, buttons } = view;
  const body = scores ? [element("p", "", scores.goal), scoreTable(scores, seats)] : [];
  const footer = [button("", closeSheet, "Close")];
  if (result) {
    const hands = result.hands.map((hand) => shownHand(hand, view));
    body.unshift(element("p", "", result.detail), ...hands);
    if (result.triumph) body.unshift(element("div", "triumph", ...TRIUMPH.map(cardArt)));
    footer.push(...buttons.map((offer) => choice("primary", () => take(offer), offer.label)));
  }
  openSheet("scores", (result ?? scores).title, body, footer);
}

export function showRecap(view) {
  const rows = view.recap.rows.map((row) => shownHand(row, view));
  openSheet("recap", view.recap.title, rows, [button("", closeSheet, "Close")]);
}

function shownHand({ seat, cards, sum, won }, view) {
  const holder = seatOf(view, seat);
  const art = cards.length === 1 ? compactArt : cardArt;
  const fan = element("span", "left-over", ...cards.map(({ card }) => art(card)));
  fan.setAttribute("role", "img");
  fan.setAttribute("aria-label", cards.map(({ name }) => name).join(", ") || "No cards");
  return element("div", won ? "shown won" : "shown", ...nameplate(holder, sum), fan);
}

function scoreTable({ rows, totals }, seats) {
  const line = (label, cells) => element("tr", "", element("th", "", label), ...cells);
  const figures = (numbers) => numbers.map((number) => element("td", "", number ?? "–"));
  const names = seats.map((seat) => element("th", "", disc(seat), element("b", "", seat.name)));
  return element(
    "table",
    "",
    element("thead", "", line("", names)),
    element("tbody", "", ...rows.map((row, index) => line(index + 1, figures(row)))),
    element("tfoot", "", line("Total", figures(totals))),
  );
}
