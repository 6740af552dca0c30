// One's own review of a round: each judged move, on the table as it then lay.

import { compactArt, nameCards, rowArt } from "../cards/art.js";
import { button, element, labelled, pictureOf, withAttributes } from "../dom.js";
import { isolated, nameElement } from "../table/seats/names.js";
import { disc } from "../table/seats/seats.js";
import { commaList, countCards, say } from "../words.js";
import { Search } from "./better_move.js";
import { closer, cross, openSheet } from "./sheet.js";

/** @param {{judged: number, moves: number}} progress @param {Node} back */
export function showJudging({ judged, moves }, back) {
  const waiting = /** @type {HTMLElement | null} */ (document.querySelector("#sheet[open] .judging"));
  const [bar, done] = [waiting ?? element("div", "judging"), Math.round((100 * judged) / moves)];
  withAttributes(bar, { role: "progressbar", "aria-valuenow": done }).style.setProperty("--done", `${done}%`);
  if (waiting) return;
  const words = say("Looking over your moves…");
  openSheet("review", say("Your review"), [element("p", "", words), labelled(bar, words)], [back, closer()]);
}

/**
 * It returns what hears the answer to a try.
 * @param {View} view @param {Review} review @param {Node} back @param {Send} tell
 */
export function showReview(view, { result, summary, moments, first }, back, tell) {
  const shown = withAttributes(element("div", "moment"), { "aria-live": "polite" });
  let at = first;
  const searches = moments.map((moment, place) => {
    const send = (/** @type {object} */ tried) => tell({ type: "try", result, moment: place, ...tried });
    return new Search(moment, send, () => go(at));
  });
  /** @param {number} place */
  const go = (place) => {
    at = (place + moments.length) % moments.length;
    shown.replaceChildren(board(view, moments[at], searches[at]), comment(moments[at], searches[at]));
    dots.forEach((dot, order) => dot.classList.toggle("current", order === at));
  };
  const dots = moments.map((moment) => element("i", kindOf(moment)));
  const steps = [
    labelled(button("earlier", () => go(at - 1)), say("Earlier move")),
    button("primary", () => go(at + 1), say("Next move")),
  ];
  const body = [element("p", "", summary), element("div", "verdicts", ...dots), shown];
  if (moments.length) go(first);
  const look = moments.length ? "judged" : "";
  openSheet("review", say("Your review"), body, [back, ...(moments[1] ? steps : [])], { above: [cross()], look });
  return (/** @type {Tried} */ tried) => searches[tried.moment]?.hear(tried);
}

/** A fine move with a better one beside it is a tip. @param {Moment} moment */
const kindOf = ({ verdict, compared }) => (verdict === "fine" && compared ? "tip" : verdict);

/** @param {Moment} moment @param {Search} search */
function comment(moment, search) {
  const { number, title, played, compared, why } = moment;
  const heading = element("h3", kindOf(moment), say("Move {number}: {title}", { number, title }));
  const chose = element("p", "", isolated(say("You chose to {move}.", { move: played })));
  const answer = search.open ? [] : [compared, why].map((line) => element("p", "", isolated(line)));
  return element("div", "comment", heading, chose, ...search.parts(), ...answer);
}

/** @param {View} view @param {Moment} judged @param {Search} search */
function board(view, judged, search) {
  const moment = search.open ? { ...judged, better: [], better_answer: "" } : judged;
  const own = moment.hands.find(({ seat, cards }) => seat === view.you && cards.some(({ card }) => card));
  const others = moment.hands.filter((hand) => hand !== own).map((hand) => held(view, hand));
  const heaps = moment.heaps.map(({ caption, seat, cards, column }) => {
    const by = view.seats.find(({ id }) => id === seat);
    const pile = element("span", column ? "downward" : "", ...tagged(cards, own ? null : moment));
    const made = element("span", "lying", pile, element("small", "", by ? nameElement(by.name) : caption));
    const picture = pictureOf(made, commaList([by?.name ?? caption, nameCards(cards)]));
    return search.open && !own && cards.some(({ card }) => card) ? search.pile(picture, cards) : picture;
  });
  const parts = [element("div", "hands", ...others), element("div", "heaps", ...heaps)];
  if (own && search.open) {
    parts.push(search.hand(own.cards, tagged(own.cards, moment)));
  } else if (own) {
    const hand = element("div", "own-hand", ...tagged(own.cards, moment));
    // In cards: half of each shows, and all of one that stands out.
    const wide = (own.cards.length + 1) / 2 + 0.65 * hand.querySelectorAll(".meant").length;
    hand.style.setProperty("--wide", String(wide));
    parts.push(pictureOf(hand, nameCards(own.cards)));
  }
  parts.push(element("div", "facts", ...moment.facts.map((fact) => element("small", "", isolated(fact)))));
  return element("div", own ? "board" : "board handless", ...parts);
}

/** @param {View} view @param {Held} hand */
function held(view, { seat, count, cards }) {
  const holder = view.seats.find(({ id }) => id === seat);
  if (!holder) return "";
  if (cards.some(({ card }) => card)) return labelledBy(holder, rowArt(cards));
  return labelledBy(holder, element("small", "", countCards(count)));
}

/** @param {Plate} seat @param {Node} cards */
const labelledBy = (seat, cards) =>
  element("span", "", disc(seat), element("span", "unseen", seat.name), cards);

/**
 * Cards, of which those of the move and of a better one stand out.
 * @param {Face[]} cards @param {Moment | null} moment
 */
function tagged(cards, moment) {
  const answer = moment?.better_answer;
  const chosen = answer ? [] : [...(moment?.chosen ?? [])];
  const better = (moment?.better ?? []).slice(answer ? -1 : 0);
  /** Of two like cards, only as many stand out as were meant. @type {(from: string[], card: string | null) => boolean} */
  const taken = (from, card) => from.includes(card ?? "") && Boolean(from.splice(from.indexOf(card ?? ""), 1));
  return cards.map(({ card }) => {
    const made = element("span", "judged-card", compactArt(card));
    const [mine, wiser] = [taken(chosen, card), taken(better, card)];
    if (!moment || !(mine || wiser)) return made;
    made.classList.add("meant", mine ? kindOf(moment) : "good");
    const tag = mine ? say("You") : moment.verdict === "mistake" ? say("Better") : say("Hint");
    made.dataset.tag = answer ? say("{tag}: {answer}", { tag, answer }) : tag;
    return made;
  });
}
