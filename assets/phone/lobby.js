// Choosing a seat.

import { cardArt } from "./art.js";
import { button, byId, fill, setText } from "./dom.js";
import { nameplate } from "./seats.js";

const EMBLEM = ["QH", null, "AS"];

export function showLobby({ seats, can_add, note }, sit) {
  const choice = (seat, detail) =>
    button("plate", () => sit(seat.id, byId("name").value), ...nameplate(seat, detail));

  fill(byId("emblem"), EMBLEM, () => EMBLEM.map(cardArt));
  fill(byId("free-seats"), [seats, can_add], () => {
    const choices = seats.map((seat) => {
      const made = choice(seat, seat.free ? "Sit here" : "Taken");
      made.disabled = !seat.free;
      return made;
    });
    if (can_add) choices.push(choice({ id: null, number: "+", name: "Add a seat" }, ""));
    return choices;
  });
  showNote(note);
}

export const showNote = (note) => setText(byId("note"), note);
