// The player's own seat: its hand as a whole, its name, and leaving it.

import { button, element } from "../dom.js";
import { seatOf } from "../table/seats/seats.js";
import { say } from "../words.js";
import { askForAFace } from "./face_picker.js";
import { dealingChoices } from "./hand_acts.js";
import { askToType, ask, choice, closer, closeSheet, openSheet } from "./sheet.js";

const LONGEST_NAME = 40;
const LEAVING = say("Your cards stay at the table, and any phone can then take the seat and see them.");
const LOCKED = say("The table is locked, so your name and your seat stay as they are.");

/** @param {View} view @param {Chosen[]} lifted @param {Send} send @param {() => void} leave */
export function askAboutSeat(view, lifted, send, leave) {
  const { name } = seatOf(view, view.you);
  const acts = dealingChoices(view, lifted, send);
  acts.push(button("wide", () => askForAFace(seatOf(view, view.you), send), say("Choose your face")));
  if (view.locked) return ask("seat", name, acts, LOCKED);
  const confirm = () => {
    const footer = [choice("", leave, say("Yes, leave")), closer(say("Stay"))];
    openSheet("seat", say("Leave this seat?"), [element("p", "", LEAVING)], footer);
  };
  ask("seat", name, [
    ...acts,
    button("wide", () => rename(name, send), say("Change your name")),
    button("wide", confirm, say("Leave this seat")),
  ]);
}

/** @param {string} value @param {Send} send */
function rename(value, send) {
  const field = element("input");
  Object.assign(field, { value, maxLength: LONGEST_NAME, dir: "auto", required: true });
  const entered = () => {
    closeSheet();
    if (field.value !== value) send({ type: "rename", name: field.value });
  };
  askToType(say("Your name"), field, [], { label: say("Save"), entered, cancelled: closeSheet });
}
