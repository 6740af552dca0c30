// The one panel that rises over the table.

import { button, byId, element, labelled, withAttributes } from "../dom.js";
import { isolated } from "../table/seats/names.js";
import { say } from "../words.js";

const LARGEST = 99_999_999;

const sheet = /** @type {HTMLDialogElement} */ (byId("sheet"));
let topic = "";
let closed = () => {};

sheet.addEventListener("click", (event) => event.target === sheet && closeSheet());
sheet.addEventListener("cancel", () => closed());

/** What the open sheet is about, if one is open. */
export const sheetTopic = () => (sheet.open ? topic : "");

/** Takes the sheet away, though its reader had not finished with it. */
export const dropSheet = () => sheet.close();

export function closeSheet() {
  if (sheet.open) closed();
  sheet.close();
}

/** @param {() => void} listener */
export function whenClosed(listener) {
  closed = listener;
}

/** @param {Node[]} buttons */
export function setFooter(buttons) {
  const footer = sheet.querySelector("footer");
  if (footer?.contains(document.activeElement)) byId("sheet-title").focus();
  footer?.replaceChildren(...buttons);
}

/**
 * @param {string} about @param {string} title @param {Node[]} body @param {Node[]} footer
 * @param {{above?: Node[], look?: string}} [more] What goes above the title, and the sheet's classes.
 */
export function openSheet(about, title, body, footer, { above = [], look = "" } = {}) {
  const heading = element("h2", "", isolated(title));
  const middle = element("div", "body", ...body);
  const scrolled = sheetTopic() === about ? sheet.querySelector(".body")?.scrollTop : 0;
  topic = sheet.dataset.topic = about;
  sheet.className = look;
  sheet.replaceChildren(element("div", "", ...above, heading, middle, element("footer", "", ...footer)));
  withAttributes(heading, { id: "sheet-title", tabindex: -1 });
  withAttributes(middle, { role: "group", "aria-labelledby": "sheet-title", tabindex: 0 });
  if (!sheet.open) sheet.showModal();
  middle.scrollTop = scrolled ?? 0;
  heading.focus();
}

/**
 * A button that closes the sheet before it acts.
 * @param {string} className @param {() => void} chosen @param {(Node | string)[]} children
 */
export function choice(className, chosen, ...children) {
  const choose = () => {
    closeSheet();
    chosen();
  };
  return button(className, choose, ...children);
}

export const closer = (label = say("Close")) => button("", closeSheet, label);

export const cross = () => labelled(button("cancel", closeSheet), say("Close"));

/** @param {string} about @param {string} question @param {Node[]} choices */
export function ask(about, question, choices, detail = "") {
  const body = [element("p", "", detail), element("div", "choices", ...choices)];
  openSheet(about, question, body, [closer(say("Cancel"))]);
}

/**
 * A sheet with one field, which is `entered` by its button or by the keyboard's.
 * @param {string} title @param {HTMLInputElement} field @param {Node[]} beside
 * @param {{label: string, entered: () => void, cancelled: () => void}} handling
 */
export function askToType(title, field, beside, { label, entered, cancelled }) {
  const form = element("form", "entry", field, ...beside);
  withAttributes(field, { "aria-labelledby": "sheet-title", enterkeyhint: "done" });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    entered();
  });
  const enter = () => form.reportValidity() && entered();
  const footer = [button("", cancelled, say("Cancel")), button("primary", enter, label)];
  openSheet("entry", title, [form], footer);
  field.focus();
  field.select();
}

/**
 * Asks for a whole number. One with no `least` may be negative.
 * @param {string} title @param {{least?: number, most?: number, value?: number}} limits
 * @param {string} label @param {(number: number) => void} given
 */
export function askForNumber(title, { least, most, value }, label, given) {
  const field = element("input");
  Object.assign(field, { type: "number", inputMode: "numeric", required: true, value: value ?? "" });
  Object.assign(field, { min: least ?? -LARGEST, max: most ?? LARGEST });
  if (least !== undefined && most !== undefined) {
    field.placeholder = say("{least} to {most}", { least, most });
  }
  // A phone's number pad may have no minus key.
  const minus = button("", () => (field.value = String(-Number(field.value))), say("Minus"));
  const entered = () => {
    closeSheet();
    given(Number(field.value));
  };
  const beside = least === undefined ? [minus] : [];
  askToType(title, field, beside, { label, entered, cancelled: closeSheet });
}
