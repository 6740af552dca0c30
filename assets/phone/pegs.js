// A peg board: a track for each seat or side, with its back peg and its front peg.

import { element, pictureOf } from "./dom.js";
import { disc, seatOf } from "./seats.js";

/** @param {View} view @param {Pegs} pegs */
export function pegTracks(view, { target, tracks }) {
  return tracks.map(([ids, back, front]) => {
    const seats = ids.map((id) => seatOf(view, id));
    const holes = element("span", "holes", element("i", "behind"), element("i", "ahead"));
    holes.style.setProperty("--target", String(target));
    holes.style.setProperty("--back", String(Math.min(back, target)));
    holes.style.setProperty("--front", String(Math.min(front, target)));
    const parts = [...seats.map(disc), holes, element("b", "", front)];
    const track = element("div", `track seat-${seats[0].number}`, ...parts);
    return pictureOf(track, `${seats.map(({ name }) => name).join(" and ")}: ${front} of ${target}`);
  });
}
