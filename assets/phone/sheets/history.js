// What has happened: the moves since the player's own, on the felt, and all of them in a sheet.

import { corner, suitArt } from "../cards/art.js";
import { byId, element, onScreen, unspoken } from "../dom.js";
import { isolated } from "../table/seats/names.js";
import { disc, seatOf } from "../table/seats/seats.js";
import { mentionsOf, say, sayCount } from "../words.js";
import { openSheet } from "./sheet.js";

// The height that the piles keep when the moves take some of theirs.
const LEAST_FOR_PILES = 100;

/**
 * Each move has a line if there is room. Otherwise they run on, and on the player's turn, when
 * nothing else is moving, they take room from the piles. Only then are the oldest left out, whole,
 * and last of all those that name the player.
 * @param {View} view
 */
export function showLatest(view) {
  const strip = byId("latest");
  const moves = view.since.map(pictured);
  const text = element("span", "apart", ...moves);
  const overflows = () => text.offsetHeight > strip.clientHeight;
  strip.replaceChildren(text, element("span", "unseen", say("History")));
  strip.style.minHeight = "";
  if (!onScreen(strip) || !overflows()) return;
  text.className = "";
  // A trick shows its own moves.
  const spare = seatOf(view, view.you).turn && !view.felt.trick ? byId("piles").offsetHeight - LEAST_FOR_PILES : 0;
  if (overflows() && spare > 0 && getComputedStyle(strip).position !== "absolute") {
    strip.style.minHeight = `${Math.min(text.offsetHeight + 4, strip.offsetHeight + spare)}px`;
  }
  if (overflows()) text.className = "tight";
  const more = element("b", "more");
  const older = moves.slice(0, -1);
  older.sort((one, other) => Number(one.matches(".yours")) - Number(other.matches(".yours")));
  for (let left = 1; left <= older.length && overflows(); left++) {
    more.textContent = sayCount("{count} more", "{count} more", left);
    older[left - 1].remove();
    text.prepend(more);
  }
}

/** A line in which each card's name has become a little card. @param {Entry} entry */
function pictured({ words, cards, yours }) {
  /** @type {(Node | string)[]} */
  let parts = [isolated(words)];
  for (const { card, name } of cards.flatMap((card) => mentionsOf(card).map((name) => ({ card, name })))) {
    // A name with an ending is another case, which has its own turn.
    const whole = new RegExp(`${name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}(?!\\p{L})`, "u");
    /** @type {(text: string) => (Node | string)[]} */
    const split = (text) => text.split(whole).flatMap((rest, n) => (n ? [tile(card, name), rest] : [rest]));
    parts = parts.flatMap((part) => (typeof part === "string" ? split(part) : part));
  }
  return element("span", yours ? "move yours" : "move", ...parts, " ");
}

/** A joker has no suit, and keeps its name. @param {Face} face @param {string} name */
function tile({ card }, name) {
  const [, rank, suit] = card?.match(/^(\d+|[AJQK])([CDHS])$/) ?? [];
  if (!suit) return name;
  const face = unspoken(element("span", `little suit-${suit}`, corner(rank), suitArt(suit)));
  return element("span", "", face, element("span", "unseen", name));
}

/** @param {View} view @param {Story} story @param {Node[]} footer */
export function showHistory(view, { heading, recent, earlier }, footer) {
  /** @param {Entry} entry */
  const line = (entry) => {
    const mover = view.seats.find(({ id }) => id === entry.seat);
    return element("li", "", mover ? disc(mover) : element("i"), pictured(entry));
  };
  /** @type {(title: string, entries: Entry[], className: string) => Node[]} */
  const part = (title, entries, className) => [
    ...(title && entries.length ? [element("h3", "", isolated(title))] : []),
    ...(entries.length ? [element("ol", className, ...entries.map(line))] : []),
  ];
  const body = recent.length
    ? [...part(heading, recent, "story"), ...part(say("Earlier"), earlier, "story old")]
    : part("", earlier, "story");
  const nothing = [element("p", "", say("Nothing has happened yet."))];
  openSheet("history", say("History"), body.length ? body : nothing, footer);
}
