// A question from one seat to another, and its answer, in pictures for those who cannot yet read.

import { rankArt } from "./art.js";
import { byId, element, fill } from "./dom.js";
import { disc, seatOf } from "./seats.js";

export function showExchange(view) {
  const { exchange } = view.felt;
  const root = byId("exchange");
  fill(root, Boolean(exchange), () => (exchange ? [element("p"), element("p")] : []));
  if (!exchange) return;
  const { asker, asked, rank, question, answer, granted } = exchange;
  const [first, second] = root.children;
  say(first, seatOf(view, asker), question, () => rankArt(rank));
  const sign = answer ? (granted ? "yes" : "no") : "waiting";
  say(second, seatOf(view, asked), answer, () => element("span", `sign ${sign}`));
}

function say(line, { number, name }, words, picture) {
  fill(line, [number, name, words], () => {
    const said = element("span", "said", element("small", "", name), " ", element("b", "", words));
    return [element("span", "bubble", disc({ number }), said, picture())];
  });
}
