// What everybody can see in the middle of a refereed table.

import { cardArt, compactArt, suitArt } from "../../cards/art.js";
import { symbolArt } from "../../cards/marks.js";
import { buttonById, byId, childrenOf, element, fill, pictureOf } from "../../dom.js";
import { setText, spokenAs, unspoken } from "../../dom.js";
import { commaList, say, sayCount } from "../../words.js";
import { asking } from "../offers.js";
import { isolated, nameElement } from "../seats/names.js";
import { pegTracks } from "../seats/pegs.js";
import { disc, seatOf } from "../seats/seats.js";
import { showExchange } from "./exchange.js";

// In a trick of more cards than this, they are too small for their pictures.
const MOST_PICTURED = 5;
const MOST_NAMED = 4;
const SHORT_SCREEN = 600;

/** @param {View} view */
export function showFelt(view) {
  const { layout, grid, piles, fans, blocks, pegs } = view.felt;
  byId("piles").hidden = Boolean(layout ?? grid ?? piles ?? fans ?? blocks ?? view.race ?? asking(view));
  byId("pegs").hidden = !pegs;
  fill(byId("pegs"), [pegs, view.seats], () => (pegs ? pegTracks(view, pegs) : []));
  showMarker(view);
  setText(byId("aside"), isolated(view.scoreboard?.note ?? ""));
  if (piles) return;
  showDeck(view);
  showDiscard(view);
  showTrick(view);
  showExchange(view);
}

/** A trick takes the whole width, so its trumps go below, and a turned card lies in its place. */
function showMarker(/** @type {View} */ { felt: { marker, trick, turned: card } }) {
  const turned = trick && !trick.played.length ? card : null;
  const [middle, below] = trick && !turned ? [null, marker] : [marker, null];
  byId("trick").hidden = Boolean(turned);
  byId("marker").classList.toggle("with-card", Boolean(turned));
  fill(byId("marker"), [middle, turned], () => (middle ? markerParts(middle, turned) : []));
  fill(byId("trumps"), below, () => (below ? markerParts(below) : []));
}

/** @param {number} count */
export const deckName = (count) => sayCount("Deck, {count} card", "Deck, {count} cards", count);

/** @param {View} view */
function showDeck({ felt: { deck } }) {
  const pile = buttonById("deck");
  pile.hidden = !deck;
  if (!deck) return;
  const { count } = deck;
  fill(pile, count, () => [count ? cardArt(null) : "", element("span", "count", count)]);
  spokenAs(pile, deckName(count));
}

/** @param {View} view */
function showDiscard(view) {
  const { discard } = view.felt;
  const pile = buttonById("discard");
  const top = discard?.cards.at(-1);
  pile.hidden = !discard;
  fill(pile, top ?? null, () => (top ? [cardArt(top.card)] : []));
  spokenAs(pile, top ? say("Top discard, {card}", { card: top }) : say("No discards"));
}

/**
 * A place for each card, in the order of play. Each is filled alone, so only a new one lands.
 * @param {View} view
 */
function showTrick(view) {
  const { size, played, winning } = view.felt.trick ?? { size: 0, played: [], winning: null };
  const list = byId("trick");
  const cramped = innerHeight <= SHORT_SCREEN;
  const art = cramped || size > MOST_PICTURED ? compactArt : cardArt;
  list.classList.toggle("long", size > MOST_NAMED);
  list.style.setProperty("--places", String(size));
  fill(list, size, () => Array.from({ length: size }, () => element("li")));
  childrenOf(list).forEach((place, order) => {
    const card = played.at(order)?.card;
    const seat = card && seatOf(view, played[order].seat);
    place.setAttribute("aria-hidden", String(!card));
    fill(place, [card, seat?.portrait, seat?.name], () => {
      if (!card || !seat) return [element("span", "pile")];
      const face = element("span", "pile", art(card.card), symbolArt("crown"));
      const by = element("span", "by", disc(seat), nameElement(seat.name));
      return [face, unspoken(by)];
    });
    const wins = Boolean(seat) && seat?.id === winning;
    place.classList.toggle("winning", wins);
    if (!card || !seat) return;
    const from = say("{card}, from {name}", { card, name: seat.name });
    pictureOf(place.children[0], commaList([from, wins ? say("winning") : ""]));
  });
}

/** @param {Marker} marker @param {Face | null} [face] */
export function markerParts({ suit, title, caption, figure }, face) {
  return [
    face
      ? pictureOf(element("span", "pile", cardArt(face.card)), face.name)
      : element("span", "token", figure || (suit ? suitArt(suit) : "–")),
    element("b", "", title),
    element("small", "", isolated(caption)),
  ];
}
