// Choosing a seat, or asking the table for one's old one.

import { cardArt } from "./cards/art.js";
import { button, byId, element, fill, setText, unspoken } from "./dom.js";
import { isolated, knowNames } from "./table/seats/names.js";
import { nameplate } from "./table/seats/seats.js";
import { say } from "./words.js";

const EMBLEM = ["QH", null, "AS"];

/** @param {Lobby} lobby @param {Send} send */
export function showLobby({ seats, can_add, note, claim, locked }, send) {
  knowNames(seats);
  fill(byId("emblem"), EMBLEM, () => EMBLEM.map(cardArt));
  byId("naming").hidden = locked;
  byId("free-seats").hidden = Boolean(claim);
  fill(byId("free-seats"), [seats, can_add, locked], () => {
    const choices = seats.map((seat) => seatButton(seat, locked, send));
    const plus = [unspoken(element("span", "disc plus", "+")), say("Add a seat")];
    return can_add ? [...choices, button("plate", () => sit(null, send), ...plus)] : choices;
  });
  const wanted = seats.find(({ id }) => id === claim?.seat);
  fill(byId("claim"), [claim, wanted], () => (claim && wanted ? asking(wanted, claim, send) : []));
  showNote(note);
}

/** @param {string} note */
export const showNote = (note) => setText(byId("note"), isolated(note));

/** @param {number | null} seat @param {Send} send */
function sit(seat, send) {
  send({ type: "sit", seat, name: /** @type {HTMLInputElement} */ (byId("name")).value });
}

/** @param {LobbySeat} seat @param {boolean} locked @param {Send} send */
function seatButton(seat, locked, send) {
  const open = seat.free && !locked;
  const ifFree = open ? say("Sit here") : say("Ask to sit here");
  const ifHeld = seat.away ? say("Ask for it back") : say("Taken");
  const detail = seat.free ? ifFree : ifHeld;
  const take = () => (open ? sit(seat.id, send) : send({ type: "claim", seat: seat.id }));
  const made = button("plate", take, ...nameplate(seat, detail));
  made.disabled = !seat.free && !seat.away;
  return made;
}

/** @param {LobbySeat} seat @param {Claim} claim @param {Send} send */
function asking({ name }, { code }, send) {
  const words = say("Asking for {name}’s seat. Show the table this number:", { name });
  return [
    element("p", "", isolated(words)),
    element("b", "", code),
    button("", () => send({ type: "claim", seat: null }), say("Cancel")),
  ];
}
