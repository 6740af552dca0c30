// The strip of all that lies on the felt besides cards: pots, dice, counters and notes.

import { askAboutPot, askForBet } from "./betting.js";
import { chipsArt, figure, hasChips } from "./chips.js";
import { button, byId, childrenOf, element, fill, labelled, spokenAs } from "./dom.js";
import { withAttributes } from "./dom.js";
import { lookTitle, showLook } from "./looks.js";
import { askForNumber, askToType, closer, closeSheet, openSheet, sheetTopic } from "./sheet.js";

// Which of nine places, row by row, have a pip.
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];
const LONGEST_NOTE = 200;

/** @typedef {[data: unknown, build: () => Node[]]} Item */

/** @type {Set<number>} The dice that this phone is keeping out of its rolls. */
const held = new Set();

/**
 * Each item is rebuilt alone, and its buttons act on the view as it is when they are pressed.
 * @param {() => View} now @param {Send} send
 */
export function showPieces(now, send) {
  const view = now();
  const { pots = [], dice = [], counters = [], notes = [] } = view.pieces ?? {};
  /** @type {Item[]} */
  const items = [
    ...pots.map((pot) => item(pot, () => [potButton(pot, () => askAboutPot(now(), pot, send))])),
    ...(dice.length ? [item(dice, () => diceButtons(dice, send))] : []),
    ...counters.map((counter) => item(counter, () => counterButtons(counter, send))),
    ...notes.map((note) => item(note, () => [noteButton(note, () => readNote(now(), note, send))])),
    ...view.looks.map((look) => {
      const title = lookTitle(view, look);
      return item([look, title], () => [button("look", () => showLook(now(), look, send), title)]);
    }),
  ];
  if (view.refereed && hasChips(view)) {
    items.unshift(item("bet", () => [button("", () => askForBet(now(), send), "Bet…")]));
  }
  const root = byId("pieces");
  root.hidden = !items.length;
  fill(root, items.length, () => items.map(() => element("li")));
  childrenOf(root).forEach((place, order) => fill(place, ...items[order]));
}

/** @param {unknown} data @param {() => Node[]} build @returns {Item} */
const item = (data, build) => [data, build];

/** @param {HTMLElement} made @param {string} name */
function sameAs(made, name) {
  made.dataset.same = name;
  return made;
}

/** @param {Pot} pot @param {() => void} tapped */
function potButton({ id, label, chips }, tapped) {
  const parts = [element("span", "label", label), " ", element("b", "", ...chipsArt(chips))];
  return sameAs(button("pot", tapped, ...parts), `pot ${id}`);
}

/** @param {Die} die */
function dieArt({ sides, value }) {
  if (sides !== PIPS.length) return element("span", "die", value);
  const pips = Array.from({ length: 9 }, (_, place) =>
    element("span", PIPS[value - 1].includes(String(place)) ? "spot" : ""),
  );
  return element("span", "die pips", ...pips);
}

/** @param {Die[]} dice @param {Send} send */
function diceButtons(dice, send) {
  const roll = () => send({ type: "roll", dice: dice.map(({ id }) => id) });
  const values = dice.map(({ value }) => value).join(", ");
  const label = `Roll the ${dice.length > 1 ? "dice" : "die"}, showing ${values}`;
  const all = sameAs(spokenAs(button("dice", roll, ...dice.map(dieArt)), label), "dice");
  const some = () => {
    held.clear();
    askWhichToRoll(dice, send);
  };
  return dice.length > 1 ? [all, button("", some, "Hold…")] : [all];
}

/** It stays open from roll to roll. @param {Die[]} dice @param {Send} send */
export function askWhichToRoll(dice, send) {
  const rolling = sheetTopic() === "dice";
  const toggles = dice.map((die) => {
    const toggle = () => {
      if (!held.delete(die.id)) held.add(die.id);
      withAttributes(made, { "aria-pressed": held.has(die.id) });
    };
    const made = spokenAs(button("dice", toggle, dieArt(die)), `Hold the ${die.value}`);
    return withAttributes(made, { "aria-pressed": held.has(die.id) });
  });
  const loose = () => dice.map(({ id }) => id).filter((id) => !held.has(id));
  const roll = button("primary", () => send({ type: "roll", dice: loose() }), "Roll the rest");
  const body = [element("p", "", "Tap a die to hold it."), element("div", "tray", ...toggles)];
  openSheet("dice", "Dice", body, [closer(), roll]);
  if (rolling) roll.focus();
}

/** @param {Counter} counter @param {Send} send */
function counterButtons({ id, label, value }, send) {
  const name = label || "Counter";
  const tally = (/** @type {number} */ by, afresh = false) =>
    send({ type: "tally", counter: id, by, afresh });
  const set = () => askForNumber(name, { value }, "Set", (to) => tally(to, true));
  const parts = [element("small", "label", name), " ", element("b", "", figure(value))];
  return [
    sameAs(labelled(button("step less", () => tally(-1)), `${name}: one less`), `less ${id}`),
    sameAs(button("counter", set, ...parts), `counter ${id}`),
    sameAs(labelled(button("step more", () => tally(1)), `${name}: one more`), `more ${id}`),
  ];
}

/** @param {Note} note @param {() => void} tapped */
function noteButton({ id, text }, tapped) {
  const parts = [element("span", "unseen", "Note: "), element("span", "label", text || "blank")];
  return sameAs(button("note", tapped, ...parts), `note ${id}`);
}

/** @param {View} view @param {Note} note @param {Send} send */
function readNote({ locked }, note, send) {
  const edit = locked ? [] : [button("", () => editNote(note, send), "Edit")];
  openSheet("note", "Note", [element("p", "", note.text)], [closer(), ...edit]);
}

/** @param {Note} note @param {Send} send */
function editNote({ id, text }, send) {
  const field = Object.assign(element("input"), { value: text, maxLength: LONGEST_NOTE });
  const entered = () => {
    closeSheet();
    send({ type: "write", note: id, text: field.value });
  };
  askToType("Note", field, [], { label: "Write", entered, cancelled: closeSheet });
}
