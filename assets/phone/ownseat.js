// The player's own seat: its name, and leaving it.

import { button, element } from "./dom.js";
import { askToType, ask, choice, closer, closeSheet, openSheet } from "./sheet.js";

const LONGEST_NAME = 40;
const LEAVING = "Your cards stay at the table, and any phone can then take the seat and see them.";

/** @param {Plate} seat @param {Send} send @param {() => void} leave */
export function askAboutSeat({ name }, send, leave) {
  const confirm = () => {
    const footer = [choice("", leave, "Yes, leave"), closer("Stay")];
    openSheet("seat", "Leave this seat?", [element("p", "", LEAVING)], footer);
  };
  ask("seat", name, [
    button("wide", () => rename(name, send), "Change your name"),
    button("wide", confirm, "Leave this seat"),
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
  askToType("Your name", field, [], { label: "Save", entered, cancelled: closeSheet });
}
