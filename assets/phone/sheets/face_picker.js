// Choosing one's own face: a head, a skin and a colour of hair.

import { button, element, labelled, sameAs, withAttributes } from "../dom.js";
import { portraitArt } from "../table/seats/seats.js";
import { say } from "../words.js";
import { choice, closer, openSheet } from "./sheet.js";

/** @type {{heads: string[], skins: string[], hairs: string[]} | undefined} */
let features;

/** @param {Plate} seat @param {Send} send */
export async function askForAFace({ portrait: [face, number] }, send) {
  features ??= await (await fetch("features.json")).json();
  if (!features) return;
  const { heads, skins, hairs } = features;
  const parts = face.split("-");
  const chosen = [parts.slice(0, -2).join("-"), ...parts.slice(-2)];
  const faceWith = (/** @type {string} */ head) => [head, ...chosen.slice(1)].join("-");
  const pictures = heads.map((head) => portraitArt([faceWith(head), number, false]));

  /** @param {number} part @param {string} value @param {string} label @param {Node[]} shown */
  function option(part, value, label, ...shown) {
    const choose = () => {
      chosen[part] = value;
      for (const each of made.parentElement?.children ?? []) each.setAttribute("aria-pressed", String(each === made));
      heads.forEach((head, n) => (pictures[n].src = portraitArt([faceWith(head), number, false]).src));
    };
    const made = sameAs(labelled(button("", choose, ...shown), label), `face ${part} ${value}`);
    return withAttributes(made, { "aria-pressed": chosen[part] === value });
  }

  /** @param {number} part @param {string[]} colours @param {(number: number) => string} label */
  function swatches(part, colours, label) {
    const all = colours.map((colour, n) => {
      const swatch = element("i");
      swatch.style.background = colour;
      return option(part, String(n), label(n + 1), swatch);
    });
    return element("div", "swatches", ...all);
  }

  const faces = heads.map((head, n) => option(0, head, say("Face {number}", { number: n + 1 }), pictures[n]));
  const body = [
    element("small", "", say("Skin")),
    swatches(1, skins, (number) => say("Skin {number}", { number })),
    element("small", "", say("Hair")),
    swatches(2, hairs, (number) => say("Hair {number}", { number })),
    element("div", "heads", ...faces),
  ];
  const save = choice("primary", () => send({ type: "face", face: chosen.join("-") }), say("Save"));
  openSheet("face", say("Your face"), body, [closer(say("Cancel")), save]);
}
