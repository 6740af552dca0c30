// What everybody can see: the seats, the deck, the top discard and the latest move.

import { cardArt, suitArt } from "./art.js";
import { byId, element, fill, setText } from "./dom.js";
import { countCards, others, plate } from "./seats.js";

const NOTICE = 4000;
const NOTICE_PER_LETTER = 40;

export function showFelt(view) {
  const you = view.seats.find((seat) => seat.id === view.you);
  setText(byId("title"), view.title);
  setText(byId("latest"), view.latest);
  fill(byId("you"), you, () => [plate("span", you)]);
  // A narrow plate has room for the count alone, and the score sheet has the standings.
  const crowded = others(view).length > 2;
  const rivals = others(view).map((seat) => (crowded ? { ...seat, standing: "" } : seat));
  fill(byId("others"), rivals, () => rivals.map((seat) => plate("li", seat)));
  byId("others").classList.toggle("crowded", crowded);
  showDeck(view);
  showDiscard(view);
  fill(byId("marker"), view.marker, () => (view.marker ? marker(view.marker) : []));
}

function showDeck({ deck, can }) {
  const pile = byId("deck");
  pile.setAttribute("aria-label", `Deck, ${countCards(deck)}`);
  pile.disabled = !can.includes("draw");
  fill(pile, deck, () => [deck ? cardArt(null) : "", element("span", "count", deck)]);
}

function showDiscard({ discard, can }) {
  const pile = byId("discard");
  pile.setAttribute("aria-label", discard ? `Top discard, ${discard.name}` : "No discards");
  pile.disabled = !can.includes("take");
  fill(pile, discard, () => (discard ? [cardArt(discard.card)] : []));
}

function marker({ suit, title, caption, figure }) {
  return [
    element("span", "token", figure || (suit ? suitArt(suit) : "")),
    element("b", "", title),
    element("small", "", caption),
  ];
}

let fading = 0;

/** A refusal or a hint, which stays long enough to be read. */
export function notify(text, tone = "") {
  const notice = byId("notice");
  notice.textContent = text;
  notice.className = tone;
  clearTimeout(fading);
  fading = setTimeout(() => notice.replaceChildren(), NOTICE + NOTICE_PER_LETTER * text.length);
}
