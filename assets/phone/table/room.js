// Sets the classes that divide the screen between the hand and the felt.

import { byId } from "../dom.js";
import { isBetting } from "../sheets/bets.js";
import { choosing } from "./offers.js";

const LARGE_HAND = 18;
const LONG_HAND = 12;
const FEW_CARDS = 7;
const SHORT_HAND = 5;
const FEW_SEATS = 5;
// These blocks take some of the hand's room.
const ROOMY = ["melds", "cross", "places"];

/** @param {View} view */
export function shareTheRoom(view) {
  const { classList } = byId("table");
  const held = view.hand?.length ?? 0;
  classList.toggle("handless", !view.hand && !view.race);
  classList.toggle("racing", Boolean(view.race));
  classList.toggle("large-hand", held > LARGE_HAND);
  classList.toggle("short-hand", Boolean(view.pieces) && held <= SHORT_HAND);
  const betting = isBetting(view) || (view.for_chips && Boolean(view.hand));
  classList.toggle("for-chips", view.for_chips);
  classList.toggle("pair", betting && held <= 2);
  classList.toggle("no-hand", betting && !held);
  classList.toggle("long-hand", held > LONG_HAND);
  classList.toggle("few-cards", held <= FEW_CARDS);
  classList.toggle("throng", view.seats.length > FEW_SEATS);
  classList.toggle("in-blocks", Boolean(view.felt.blocks?.some(({ kind }) => ROOMY.includes(kind))));
  classList.toggle("pegged", Boolean(view.felt.pegs));
  classList.toggle("choosing", Boolean(choosing(view)));
  byId("hand").hidden = !view.hand;
}
