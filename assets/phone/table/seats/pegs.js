// A peg board: a track for each seat or side, with its back peg and its front peg.

import { element, pictureOf, unspoken } from "../../dom.js";
import { andList, say } from "../../words.js";
import { disc, seatOf } from "./seats.js";

const STREET = 30;

/** @param {View} view @param {Pegs} pegs */
export function pegTracks(view, { target, tracks, skunk }) {
  return tracks.map(([ids, back, front], order) => {
    const seats = ids.map((id) => seatOf(view, id));
    const holes = element("span", "holes", element("i", "behind"), element("i", "ahead"));
    if (order === tracks.length - 1) holes.append(...holeNumbers(target));
    holes.style.setProperty("--target", String(target));
    holes.style.setProperty("--skunk", String(skunk));
    holes.style.setProperty("--back", String(Math.min(back, target)));
    holes.style.setProperty("--front", String(Math.min(front, target)));
    const parts = [...seats.map((seat) => disc(seat)), holes, element("b", "", front)];
    const track = element("div", `track seat-${seats[0].number}`, ...parts);
    const names = andList(seats.map(({ name }) => name));
    return pictureOf(track, say("{names}: {score} of {target}", { names, score: front, target }));
  });
}

/** One at the end of each street but the last. @param {number} target */
function holeNumbers(target) {
  return Array.from({ length: Math.ceil((target - 1) / STREET) - 1 }, (_, n) => {
    const made = unspoken(element("small", "", (n + 1) * STREET));
    made.style.setProperty("--hole", String((n + 1) * STREET));
    return made;
  });
}
