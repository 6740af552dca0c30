// The score sheet, under the round's result when there is one.

import { cardArt } from "./art.js";
import { button, element } from "./dom.js";
import { disc, nameplate } from "./seats.js";
import { choice, closeSheet, openSheet } from "./sheet.js";

export function showScores({ result, scores, seats, buttons }, press) {
  const body = [element("p", "", scores.goal), scoreTable(scores, seats)];
  const footer = [button("", closeSheet, "Close")];
  if (result) {
    const hands = result.hands.map((hand) => shownHand(hand, seats));
    body.unshift(element("p", "", result.detail), ...hands);
    footer.push(...buttons.map((label) => choice("primary", () => press(label), label)));
  }
  openSheet("scores", (result ?? scores).title, body, footer);
}

function shownHand({ seat, cards, sum, won }, seats) {
  const holder = seats.find(({ id }) => id === seat);
  const fan = element("span", "left-over", ...cards.map(({ card }) => cardArt(card)));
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
