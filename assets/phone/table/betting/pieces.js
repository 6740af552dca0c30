// The strip of all that lies on the felt besides cards: pots, dice, counters and notes.

import { button, byId, childrenOf, element, fill, labelled, spokenAs } from "../../dom.js";
import { aroundSlot, sameAs, SLOT, withAttributes } from "../../dom.js";
import { askAboutPot, askForBet } from "../../sheets/bets.js";
import { lookTitle, showLook } from "../../sheets/looks.js";
import { askForNumber, askToType, closer, closeSheet, openSheet, sheetTopic } from "../../sheets/sheet.js";
import { commaList, numeral, say, sayCount } from "../../words.js";
import { chipArt, hasChips } from "./chips.js";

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
  const { pots = [], bank = null, dice = [], counters = [], notes = [] } = view.pieces ?? {};
  /** @type {Item[]} */
  const items = [
    ...(view.for_chips
      ? pots.filter(({ id }) => id !== bank).map((pot) => item([pot], () => [potArt(pot)]))
      : pots.map((pot) => item(pot, () => [potButton(pot, () => askAboutPot(now(), pot, send))]))),
    ...(dice.length ? [item(dice, () => diceButtons(dice, send))] : []),
    ...counters.map((counter) => item(counter, () => counterButtons(counter, send))),
    ...notes.map((note) => item(note, () => [noteButton(note, () => readNote(now(), note, send))])),
    ...view.looks.map((look) => {
      const title = lookTitle(view, look);
      const open = () => showLook(now(), look, send);
      return item([look, title], () => [sameAs(button("look", open, title), `look ${look.pile}`)]);
    }),
  ];
  if (view.refereed && hasChips(view) && !view.for_chips) {
    const open = () => askForBet(now(), send);
    items.unshift(item("bet", () => [sameAs(button("", open, say("Bet…")), "bet")]));
  }
  const root = byId("pieces");
  root.hidden = !items.length;
  fill(root, items.length, () => items.map(() => element("li")));
  childrenOf(root).forEach((place, order) => fill(place, ...items[order]));
}

/** @param {unknown} data @param {() => Node[]} build @returns {Item} */
const item = (data, build) => [data, build];

/** @param {Pot} pot */
const potParts = ({ label, chips }) => [
  element("span", "label", label),
  " ",
  element("b", "", chipArt(), numeral(chips)),
];

/** One that only the referee handles. @param {Pot} pot */
const potArt = (pot) => element("div", pot.chips ? "pot" : "pot empty", ...potParts(pot));

/** @param {Pot} pot @param {() => void} tapped */
const potButton = (pot, tapped) => sameAs(button("pot", tapped, ...potParts(pot)), `pot ${pot.id}`);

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
  const values = commaList(dice.map(({ value }) => value));
  const label = sayCount(
    "Roll the die, showing {values}",
    "Roll the dice, showing {values}",
    dice.length,
    { values },
  );
  const all = sameAs(spokenAs(button("dice", roll, ...dice.map(dieArt)), label), "dice");
  const some = () => {
    held.clear();
    askWhichToRoll(dice, send);
  };
  return dice.length > 1 ? [all, sameAs(button("", some, say("Hold…")), "hold")] : [all];
}

/** It stays open from roll to roll. @param {Die[]} dice @param {Send} send */
export function askWhichToRoll(dice, send) {
  const rolling = sheetTopic() === "dice";
  const toggles = dice.map((die) => {
    const toggle = () => {
      if (!held.delete(die.id)) held.add(die.id);
      withAttributes(made, { "aria-pressed": held.has(die.id) });
    };
    const label = say("Hold the {value}", { value: die.value });
    const made = spokenAs(button("dice", toggle, dieArt(die)), label);
    return withAttributes(made, { "aria-pressed": held.has(die.id) });
  });
  const loose = () => dice.map(({ id }) => id).filter((id) => !held.has(id));
  const roll = button("primary", () => send({ type: "roll", dice: loose() }), say("Roll the rest"));
  const body = [element("p", "", say("Tap a die to hold it.")), element("div", "tray", ...toggles)];
  openSheet("dice", say("Dice"), body, [closer(), roll]);
  if (rolling) roll.focus();
}

/** @param {Counter} counter @param {Send} send */
function counterButtons({ id, label, value }, send) {
  const name = label || say("Counter");
  const tally = (/** @type {number} */ by, afresh = false) =>
    send({ type: "tally", counter: id, by, afresh });
  const set = () => askForNumber(name, { value }, say("Set"), (to) => tally(to, true));
  const parts = [element("small", "label", name), " ", element("b", "", numeral(value))];
  const less = say("{counter}: one less", { counter: name });
  const more = say("{counter}: one more", { counter: name });
  return [
    sameAs(labelled(button("step less", () => tally(-1)), less), `less ${id}`),
    sameAs(button("counter", set, ...parts), `counter ${id}`),
    sameAs(labelled(button("step more", () => tally(1)), more), `more ${id}`),
  ];
}

/** @param {Note} note @param {() => void} tapped */
function noteButton({ id, text }, tapped) {
  const shown = element("span", "label", text || say("blank"));
  const parts = aroundSlot(say("Note: {text}", { text: SLOT }), shown, "unseen");
  return sameAs(button("note", tapped, ...parts), `note ${id}`);
}

/** @param {View} view @param {Note} note @param {Send} send */
function readNote({ locked }, note, send) {
  const edit = locked ? [] : [button("", () => editNote(note, send), say("Edit"))];
  openSheet("note", say("Note"), [element("p", "", note.text)], [closer(), ...edit]);
}

/** @param {Note} note @param {Send} send */
function editNote({ id, text }, send) {
  const field = Object.assign(element("input"), { value: text, maxLength: LONGEST_NOTE });
  const entered = () => {
    closeSheet();
    send({ type: "write", note: id, text: field.value });
  };
  askToType(say("Note"), field, [], { label: say("Write"), entered, cancelled: closeSheet });
}
