// The coach's warning. It hangs from the top, so that the hand stays in view.

import { button, element } from "../dom.js";
import { isolated } from "../table/seats/names.js";
import { surprise } from "../table/taps.js";
import { say } from "../words.js";
import { choice, closeSheet, openSheet } from "./sheet.js";

/** @param {Misgiving} misgiving @param {() => void} goAhead */
export function showMisgiving({ move, why }, goAhead) {
  const body = [move, why].map((words) => element("p", "", isolated(words)));
  const footer = [choice("", goAhead, say("Play it anyway")), button("primary", closeSheet, say("Think again"))];
  openSheet("coach", say("Are you sure?"), body, footer);
  surprise();
}
