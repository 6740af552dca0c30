// The seats' name plates, and the sets that lie beside them.

import { byId, element, fill } from "./dom.js";
import { others, plate, seatOf } from "./seats.js";

/** The plate of each offer's target is a button, which calls `take(offer)`. */
export function showPlates(view, offers, take) {
  const you = seatOf(view, view.you);
  const rivals = others(view);
  const hands = Boolean(view.hand);
  fill(byId("you"), [you, hands], () => [plate("span", you, hands && !you.facts)]);
  fill(byId("own-sets"), [you.name, you.sets], () => sets(you));
  byId("others").classList.toggle("crowded", rivals.length > 2);
  fill(byId("others"), [rivals, offers], () =>
    rivals.map((seat) => {
      const offer = offers.find(({ target }) => target === seat.id);
      const made = plate(offer ? "button" : "div", seat, hands);
      if (offer) made.addEventListener("click", () => take(offer));
      return element("li", "", made, ...sets(seat));
    }),
  );
}

function sets({ name, sets: ranks }) {
  if (!ranks) return [];
  const row = element("div", "sets", ...ranks.map((rank) => element("b", "", rank)));
  row.setAttribute("role", "img");
  row.setAttribute("aria-label", `Laid down by ${name}: ${ranks.join(", ") || "nothing"}`);
  return [row];
}
