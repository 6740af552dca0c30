// The picture at the head of a result: the winners' faces and, for a match, a crown and confetti.

import { element, unspoken } from "../dom.js";
import { nameElement } from "../table/seats/names.js";
import { disc } from "../table/seats/seats.js";

const CONFETTI = 36;
const MOST_FACES = 4;
// Steps that scatter evenly, and alike on every phone.
const [ACROSS, DOWN] = [0.618, 0.2755];

/** @param {Plate[]} winners @param {Fortune} fortune */
export function podium(winners, fortune) {
  const crowned = fortune.startsWith("match");
  const faces = winners
    .slice(0, MOST_FACES)
    .map((seat) => {
      const face = element("span", crowned ? "winner crowned" : "winner", disc(seat, crowned ? "joyful" : "pleased"));
      // The title calls the reader "you".
      return fortune === "match_won" ? element("span", "named", face, nameElement(seat.name)) : face;
    });
  const confetti = fortune === "match_won" ? Array.from({ length: CONFETTI }, (_, n) => fleck(n)) : [];
  return unspoken(element("div", "podium", ...confetti, ...faces));
}

/** @param {number} number */
function fleck(number) {
  const made = element("i", `fleck seat-${(number % 7) + 1}`);
  made.style.setProperty("--x", String((number * ACROSS) % 1));
  made.style.setProperty("--y", String((number * DOWN) % 1));
  made.style.setProperty("--turn", `${number * 67}deg`);
  return made;
}
