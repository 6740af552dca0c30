// The piles that share the middle of a refereed table, side by side.

import { compactArt, nameCards } from "../../cards/art.js";
import { button, byId, childrenOf, element, fill, pictureOf, sameAs, spokenAs } from "../../dom.js";
import { commaList, countCards, say } from "../../words.js";
import { fromTop } from "../offers.js";

/** One that an offer starts from is a button. @param {View} view @param {(offer: Offer) => void} take */
export function showRow(view, take) {
  const piles = view.felt.row ?? [];
  const root = byId("row");
  byId("piles").style.setProperty("--piles", String(piles.length + piles.filter((p) => p.spread).length));
  fill(root, piles.length, () => piles.map(() => element("li")));
  childrenOf(root).forEach((place, order) => {
    const pile = piles[order];
    const offer = fromTop(view, pile);
    const label = pile.owner === null ? pile.label : say("Your {pile}", { pile: pile.label });
    place.classList.toggle("spread", pile.spread);
    fill(place, [pile, offer], () => {
      const faces = nameCards(pile.cards.filter(({ card }) => card));
      const said = commaList([label || say("Played"), faces || countCards(pile.count)]);
      if (!offer) return [pictureOf(element("span", "heap", ...parts(pile, label)), said)];
      const made = button("heap", () => take(offer), ...parts(pile, label));
      return [sameAs(spokenAs(made, said), `pile ${pile.id}`)];
    });
  });
}

/** @param {Pile} pile @param {string} label */
function parts({ cards, count }, label) {
  const row = element("span", "row-of-cards", ...cards.map(({ card }) => compactArt(card)));
  if (count > cards.length) row.append(element("span", "count", count));
  return [row, element("small", "", element("span", "", label))];
}
