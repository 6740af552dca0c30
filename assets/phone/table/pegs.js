// A peg board: a track for each seat or side, with its back peg and its front peg.

import { element, pictureOf } from "../dom.js";
import { andList, say } from "../words.js";
import { disc, seatOf } from "./seats.js";

/** @param {View} view @param {Pegs} pegs */
export function pegTracks(view, { target, tracks, skunk }) {
  return tracks.map(([ids, back, front]) => {
    const seats = ids.map((id) => seatOf(view, id));
    const holes = element("span", "holes", element("i", "behind"), element("i", "ahead"));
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
