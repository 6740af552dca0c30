// The seats' name plates, and the sets that lie beside them.

import { byId, element, fill, pictureOf } from "./dom.js";
import { others, plate, seatOf } from "./seats.js";

/**
 * The plate of each offer's target is a button, which takes that offer.
 * @param {View} view @param {Offer[]} offers @param {(offer: Offer) => void} take
 */
export function showPlates(view, offers, take) {
  const you = seatOf(view, view.you);
  const rivals = others(view);
  const hands = Boolean(view.hand);
  const names = view.seats.map(({ name }) => name);
  fill(byId("you"), [you, hands, names], () => [
    element("span", "unseen", "Your seat: "),
    plate("span", you, hands && !you.facts),
  ]);
  fill(byId("own-sets"), [you.name, you.sets], () => sets(you));
  byId("others").dataset.seats = String(rivals.length);
  byId("others").classList.toggle("crowded", rivals.length > 2);
  byId("others").hidden = !rivals.length;
  fill(byId("others"), [rivals, offers, names], () =>
    rivals.map((seat) => {
      const offer = offers.find(({ target }) => target === seat.id);
      const made = plate(offer ? "button" : "div", seat, hands);
      if (offer) made.addEventListener("click", () => take(offer));
      return element("li", "", made, ...sets(seat));
    }),
  );
}

/** @param {Plate} seat */
function sets({ name, sets: ranks }) {
  if (!ranks) return [];
  const row = element("div", "sets", ...ranks.map((rank) => element("b", "", rank)));
  return [pictureOf(row, `Laid down by ${name}: ${ranks.join(", ") || "nothing"}`)];
}
