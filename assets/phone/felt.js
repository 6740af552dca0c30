// What everybody can see in the middle of the table, and the latest move.

import { cardArt, suitArt } from "./art.js";
import { byId, element, fill, setText } from "./dom.js";
import { showExchange } from "./exchange.js";
import { countCards, disc, seatOf } from "./seats.js";

export function showFelt(view) {
  const { layout, marker } = view.felt;
  setText(byId("latest"), view.latest);
  byId("piles").hidden = Boolean(layout);
  showDeck(view);
  showDiscard(view);
  showTrick(view);
  showExchange(view);
  fill(byId("marker"), marker, () => (marker ? markerParts(marker) : []));
}

function showDeck({ felt: { deck }, can }) {
  const pile = byId("deck");
  pile.hidden = !deck;
  if (!deck) return;
  const { count } = deck;
  pile.setAttribute("aria-label", `Deck, ${countCards(count)}`);
  pile.disabled = !can.includes("draw");
  fill(pile, count, () => [count ? cardArt(null) : "", element("span", "count", count)]);
}

function showDiscard({ felt: { discard }, can }) {
  const pile = byId("discard");
  const top = discard?.cards.at(-1);
  pile.hidden = !discard;
  pile.setAttribute("aria-label", top ? `Top discard, ${top.name}` : "No discards");
  pile.disabled = !can.includes("take");
  fill(pile, top?.name ?? null, () => (top ? [cardArt(top.card)] : []));
}

/** A place for each card, in the order of play. Each is filled alone, so only a new one lands. */
function showTrick(view) {
  const { size, played } = view.felt.trick ?? { size: 0, played: [] };
  const list = byId("trick");
  list.style.setProperty("--places", size);
  fill(list, size, () => Array.from({ length: size }, () => element("li")));
  [...list.children].forEach((place, order) => {
    const { card, seat } = played[order] ?? {};
    const { number, name } = seatOf(view, seat) ?? {};
    fill(place, [card, number, name], () => {
      if (!card) return [element("span", "pile")];
      const face = element("span", "pile", cardArt(card.card));
      face.setAttribute("role", "img");
      face.setAttribute("aria-label", card.name);
      return [face, element("span", "by", disc({ number }), element("b", "", name))];
    });
  });
}

function markerParts({ suit, title, caption, figure }) {
  return [
    element("span", "token", figure || (suit ? suitArt(suit) : "")),
    element("b", "", title),
    element("small", "", caption),
  ];
}
