// Every pile on a table that has no referee: tricks, melds, books and all.

import { cardArt, compactArt, faceArt, nameCards } from "../../cards/art.js";
import { button, byId, childrenOf, element, fill, sameAs, spokenAs } from "../../dom.js";
import { commaList, countCards, say } from "../../words.js";
import { hasChips } from "../betting/chips.js";
import { isolated } from "../seats/names.js";
import { disc, seatOf } from "../seats/seats.js";

// With no more piles than this, they are drawn large.
const FEW = 3;
// With more than this, they take some of the hand's room.
const MANY = 6;
const WIDTHS = [56, 50, 44, 40, 36, 32, 28];
const MOST_SPREAD = 8;
const MOST_IN_A_ROW = 5;

/** @param {View} view @param {Pile} pile */
export function pileName(view, { label, owner, count, shown_by }) {
  if (shown_by === view.you) return say("You are showing");
  if (shown_by !== null) return say("Shown by {name}", { name: seatOf(view, shown_by).name });
  if (owner === null) return label || (count === 1 ? say("Card") : say("Pile"));
  if (owner === view.you) return label ? say("Your {pile}", { pile: label }) : say("Your place");
  const values = { name: seatOf(view, owner).name, pile: label };
  return label ? say("{name}’s {pile}", values) : say("{name}’s place", values);
}

/** The deck that turns up a board, where there is betting. @param {View} view */
export const boardDeck = (view) =>
  hasChips(view) ? view.felt.piles?.find(({ burns }) => burns) : undefined;

/** Whether the deck is empty, and there are discards to make it of. @param {View} view */
export const canBeRemade = ({ felt: { deck, discard, piles } }) =>
  Boolean(piles) && deck?.count === 0 && !deck.turns && (discard?.count ?? 0) > 1;

/**
 * An empty deck that cannot be remade, or another seat's empty place, is only in the way. So are
 * the deck and the muck beside a board. What a seat shows lies by that seat.
 */
function worthShowing(/** @type {View} */ view, /** @type {Pile} */ pile) {
  if (pile.shown_by !== null) return false;
  if (boardDeck(view) && (pile.burns || pile.muck)) return false;
  if (pile.count || pile.turns) return true;
  if (pile.id === view.felt.deck?.id) return canBeRemade(view);
  return (pile.owner ?? view.you) === view.you;
}

/** @param {View} view @param {(pile: number) => void} tapped */
export function showPiles(view, tapped) {
  const root = byId("free-piles");
  const piles = view.felt.piles?.filter((pile) => worthShowing(view, pile)) ?? [];
  const few = piles.length <= FEW;
  root.hidden = !piles.length;
  root.classList.toggle("few", few);
  byId("table").classList.toggle("many-piles", piles.length > MANY);
  const [list] = childrenOf(root);
  fill(list, piles.length, () => piles.map(() => element("li")));
  childrenOf(list).forEach((place, order) => {
    const pile = piles[order];
    const name = pileName(view, pile);
    const build = () => [pileButton(view, pile, few, () => tapped(pile.id))];
    fill(place, [pile, name, few, view.backs, pile.owner && seatOf(view, pile.owner).portrait], build);
  });
  fitPiles();
}

/** Makes the cards smaller until every pile is in sight. Past the smallest, the piles scroll. */
function fitPiles() {
  const root = byId("free-piles");
  for (const width of WIDTHS) {
    root.style.setProperty("--fitted", `${width}px`);
    if (root.scrollHeight <= root.clientHeight) return;
  }
}

new ResizeObserver(fitPiles).observe(byId("free-piles"));

/** @param {View} view @param {Pile} pile @param {boolean} large @param {() => void} tapped */
function pileButton(view, pile, large, tapped) {
  const { id, count, owner, label } = pile;
  const faces = pile.cards.filter(({ card }) => card);
  const withBacks = pile.row || hasChips(view);
  const spread = pile.spread ? (withBacks ? pile.cards : faces) : [];
  const shown = spread.length ? spread.slice(-MOST_SPREAD) : pile.cards.slice(-1);
  const inARow = pile.row && shown.length <= MOST_IN_A_ROW;
  const art = large && (shown.length === 1 || inARow) ? cardArt : compactArt;
  const cards = element("span", "row-of-cards", ...shown.map((face) => faceArt(face, art)));
  cards.classList.toggle("in-a-row", inARow);
  cards.style.setProperty("--covered", String(Math.max(0, shown.length - 1)));
  if (count > shown.length) cards.append(element("span", "count", count));
  const name = pileName(view, pile);
  // Beside its owner's face, a small pile needs only its label.
  const brief = owner !== null && large ? name : label;
  const caption = element("small", "", ...(brief ? [element("span", "", isolated(brief))] : []));
  if (owner !== null) caption.prepend(disc(seatOf(view, owner)));
  const named = nameCards(shown.filter(({ card }) => card));
  const counted = commaList([name, countCards(count)]);
  const spoken = named ? say("{pile}: {cards}", { pile: counted, cards: named }) : counted;
  return sameAs(spokenAs(button("heap", tapped, cards, caption), spoken), `pile ${id}`);
}
