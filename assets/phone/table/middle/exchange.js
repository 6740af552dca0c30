// A question from one seat to another, and its answer, in pictures for those who cannot yet read.

import { rankArt } from "../../cards/art.js";
import { byId, element, fill } from "../../dom.js";
import { nameElement } from "../seats/names.js";
import { disc, seatOf } from "../seats/seats.js";

/** @param {View} view */
export function showExchange(view) {
  const { exchange } = view.felt;
  const root = byId("exchange");
  fill(root, Boolean(exchange), () => (exchange ? [element("p"), element("p")] : []));
  if (!exchange) return;
  const { asker, asked, rank, question, answer, granted } = exchange;
  const [first, second] = root.children;
  showBubble(first, seatOf(view, asker), question, () => rankArt(rank));
  const sign = answer ? (granted ? "yes" : "no") : "waiting";
  showBubble(second, seatOf(view, asked), answer, () => element("span", `sign ${sign}`));
}

/** @param {Element} line @param {Plate} seat @param {string} words @param {() => Node} picture */
function showBubble(line, seat, words, picture) {
  fill(line, [seat.portrait, seat.name, words], () => {
    const who = element("small", "", nameElement(seat.name));
    const said = element("span", "said", who, " ", element("b", "", words));
    return [element("span", "bubble", disc(seat), said, picture())];
  });
}
