// A round's result, with the cards that counted and the score, and a recap of what has just passed.

import { rowArt } from "../cards/art.js";
import { element, unspoken } from "../dom.js";
import { isolated } from "../table/seats/names.js";
import { pegTracks } from "../table/seats/pegs.js";
import { disc, nameAbove, seatOf } from "../table/seats/seats.js";
import { say } from "../words.js";
import { podium } from "./podium.js";
import { signed } from "./scores.js";
import { closer, cross, openSheet } from "./sheet.js";

// In milliseconds, as in results.css.
const BEFORE_COUNTING = 900;
const COUNTING = 700;

/**
 * @param {View} view @param {Result} result @param {Node[]} buttons
 * @param {boolean} celebrate Whether it is being seen for the first time.
 */
export function showResult(view, result, buttons, celebrate) {
  const moves = celebrate && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const here = (/** @type {number} */ id) => view.seats.some((seat) => seat.id === id);
  const sides = sidesOf(result).filter(({ seats }) => seats.every(here));
  const body = [
    element("p", "", isolated(result.detail)),
    element("div", "rows", ...sides.map((each) => side(view, result, each, moves))),
  ];
  if (result.pegs?.tracks.every(([seats]) => seats.every(here))) {
    body.splice(1, 0, element("div", "pegs", ...pegTracks(view, result.pegs)));
  }
  const winners = result.winners.filter(here).map((id) => seatOf(view, id));
  const above = [podium(winners, result.fortune), cross()];
  const look = [result.fortune, moves ? "celebrating" : "", sides.length > 4 || result.hands.some(({ items }) => items.length) ? "crowded" : ""];
  openSheet("result", result.title, body, buttons, { above, look: look.join(" ") });
}

/** @typedef {{seats: number[], tally?: Tally}} Side */

/** The winners come first, and then the best score. @param {Result} result @returns {Side[]} */
function sidesOf({ tallies, hands, winners, lowest_wins }) {
  const lost = (/** @type {Side} */ { seats }) => Number(!winners.includes(seats[0]));
  const alone = [...new Set(hands.map(({ seat }) => seat))].map((seat) => ({ seats: [seat] }));
  const scored = [...tallies]
    .sort((one, other) => (after(other) - after(one)) * (lowest_wins ? -1 : 1))
    .map((tally) => ({ seats: tally.seats, tally }));
  return (scored.length ? scored : alone).sort((one, other) => lost(one) - lost(other));
}

/** @param {Tally} tally */
const after = ({ before, gain, bonus }) => before + gain + bonus;

/** @param {View} view @param {Result} result @param {Side} side @param {boolean} moves */
function side(view, { hands, winners, target, fortune }, { seats, tally }, moves) {
  const won = winners.includes(seats[0]);
  const mood = fortune === "drawn" ? "calm" : won ? "pleased" : "sad";
  const rows = seats.flatMap((seat) => {
    const own = hands.filter((hand) => hand.seat === seat);
    const bare = { seat, cards: [], sum: "", won: false, groups: [], items: [] };
    return (own.length ? own : [bare]).map((hand) => shownHand(hand, view, mood));
  });
  const made = element("div", "side", element("div", "", ...rows));
  made.classList.toggle("winning", won);
  if (!tally) return made;
  if (tally.bonus) {
    rows.at(-1)?.after(element("small", "bonus", say("Bonus: {points}", { points: tally.bonus })));
  }
  made.append(total(tally, moves));
  if (target) made.append(progress(tally, target));
  return made;
}

/** What the round brought drops into the total, which counts up. @param {Tally} tally @param {boolean} moves */
function total(tally, moves) {
  const [from, to] = [tally.before, after(tally)];
  const change = to === from ? "" : `${to > from ? "+" : ""}${signed(to - from)}`;
  const figure = element("b", "", signed(moves ? from : to) ?? "");
  const start = performance.now() + BEFORE_COUNTING;
  const count = () => {
    const share = Math.min(1, Math.max(0, (performance.now() - start) / COUNTING));
    figure.textContent = signed(Math.round(from + (to - from) * share)) ?? "";
    if (share < 1) requestAnimationFrame(count);
  };
  if (moves && change) count();
  const gain = element("span", "gain", change);
  gain.dataset.points = change;
  const spoken = say("{change} Total: {total}", { change, total: to });
  return element("div", "total", unspoken(gain), unspoken(figure), element("span", "unseen", spoken));
}

/** How far a side is on the way to the target. @param {Tally} tally @param {number} target */
function progress(tally, target) {
  const bar = element("i", "progress");
  const share = (/** @type {number} */ score) => `${Math.min(100, Math.max(0, (100 * score) / target))}%`;
  bar.style.setProperty("--from", share(tally.before));
  bar.style.setProperty("--to", share(after(tally)));
  return bar;
}

/** @param {View} view @param {Recap} recap */
export function showRecap(view, { title, rows }) {
  const shown = element("div", "rows", ...rows.map((row) => shownHand(row, view)));
  openSheet("recap", title, [shown], [closer()]);
}

/** @param {Shown} shown @param {View} view @param {Mood} [mood] */
function shownHand({ seat, cards, sum, won, groups, items }, view, mood) {
  const holder = seatOf(view, seat);
  const made = element("div", won ? "shown won" : "shown", disc(holder, mood), nameAbove(holder.name, sum));
  if (groups.length > 1 || items.length) {
    const rest = [...cards];
    const sets = [...groups.map((size) => rest.splice(0, size)), rest].filter((set) => set.length);
    made.append(element("div", "groups", ...sets.map(rowArt)));
    made.append(element("small", "items", isolated(items.join(" · "))));
  } else if (cards.length) {
    const row = rowArt(cards);
    row.style.setProperty("--covered", String(cards.length - 1));
    made.append(row);
  }
  return made;
}
