// The score sheet, which in free play is a pad that anybody may write on.

import { button, element, labelled, withAttributes } from "../dom.js";
import { nameElement } from "../table/seats/names.js";
import { disc } from "../table/seats/seats.js";
import { say } from "../words.js";
import { askToType, openSheet } from "./sheet.js";

/** @typedef {(seat: Plate, row: number, score: number | null) => void} Write */

const MOST_COLUMNS_UPRIGHT = 5;

/** With a true minus sign. @param {number | null | undefined} score */
export const signed = (score) => score?.toString().replace("-", "−");

/** @param {Plate} seat @param {number} row */
const boxName = ({ name }, row) => say("{name}, row {number}", { name, number: row + 1 });

/** @param {View} view @param {ScoreSheet} scores @param {Write} write @param {Node[]} footer */
export function showScores({ seats, can }, { title, goal, rows, totals, bonuses }, write, footer) {
  const writable = can.includes("score");
  /** @type {(score: number | null, row: number, seat: Plate) => Node} */
  const cell = (score, row, seat) => {
    if (!writable) return figure(score);
    const made = button("", () => write(seat, row, score), signed(score) ?? "");
    const box = boxName(seat, row);
    const spoken =
      score === null ? say("{box}: empty", { box }) : say("{box}: {score}", { box, score });
    return element("td", "", labelled(made, spoken));
  };
  /** @type {Round[]} */
  const rounds = [...rows, ...(writable ? [seats.map(() => null)] : [])].map((scores, row) => ({
    label: row + 1,
    cells: scores.map((score, column) => cell(score, row, seats[column])),
  }));
  if (bonuses.length) rounds.push({ label: say("Bonus"), cells: bonuses.map(figure) });
  const sums = { label: say("Total"), cells: totals.map(figure) };
  const crowded = seats.length > MOST_COLUMNS_UPRIGHT && innerHeight > innerWidth;
  const table = crowded ? bySeat(seats, [...rounds, sums]) : byRound(seats, rounds, sums);
  const scroller = withAttributes(element("div", "rounds", table), { tabindex: 0 });
  const advice = writable ? say("Tap a box to write in it.") : goal;
  openSheet("scores", title, [element("p", "", advice), scroller], footer);
  scroller.scrollLeft = scroller.scrollWidth;
}

/** @typedef {{label: string | number, cells: Node[]}} Round */

/** @param {number | null} score */
const figure = (score) => element("td", "", signed(score) ?? "–");

/** @param {"row" | "col"} scope @param {(Node | string | number)[]} children */
const header = (scope, ...children) => withAttributes(element("th", "", ...children), { scope });

/** @param {Node[]} headers */
const head = (headers) => element("thead", "", element("tr", "", element("td"), ...headers));

/** @param {Plate[]} seats @param {Round[]} rounds @param {Round} sums */
function byRound(seats, rounds, sums) {
  const line = (/** @type {Round} */ { label, cells }) => element("tr", "", header("row", label), ...cells);
  const names = head(seats.map((seat) => header("col", disc(seat), nameElement(seat.name))));
  return element("table", "", names, element("tbody", "", ...rounds.map(line)), element("tfoot", "", line(sums)));
}

/** @param {Plate[]} seats @param {Round[]} rounds */
function bySeat(seats, rounds) {
  const lines = seats.map((seat, column) => {
    const name = header("row", element("span", "", disc(seat), nameElement(seat.name)));
    return element("tr", "", name, ...rounds.map(({ cells }) => cells[column]));
  });
  const labels = head(rounds.map(({ label }) => header("col", label)));
  return element("table", "by-seat", labels, element("tbody", "", ...lines));
}

/**
 * An empty field rubs the score out.
 * @param {Plate} seat @param {number} row @param {number | null} score
 * @param {Send} send @param {() => void} back
 */
export function askForScore(seat, row, score, send, back) {
  const field = element("input");
  Object.assign(field, { value: score ?? "", inputMode: "numeric", pattern: "-?[0-9]{1,6}" });
  // A phone's number pad may have no minus key.
  const negate = () => {
    field.value = field.value.startsWith("-") ? field.value.slice(1) : `-${field.value}`;
    field.focus();
  };
  const entered = () => {
    send({ type: "score", seat: seat.id, row, score: field.value ? Number(field.value) : null });
    back();
  };
  const sign = button("", negate, say("Minus"));
  const handling = { label: say("Write"), entered, cancelled: back };
  askToType(boxName(seat, row), field, [sign], handling);
}
