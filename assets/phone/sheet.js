// The one panel that rises over the table, for a question or the scores.

import { button, byId, element } from "./dom.js";

const sheet = byId("sheet");
let topic = null;

sheet.addEventListener("click", (event) => event.target === sheet && closeSheet());

/** What the open sheet is about, or null. */
export const sheetTopic = () => (sheet.open ? topic : null);

export const closeSheet = () => sheet.close();

export function openSheet(about, title, body, footer) {
  const heading = element("h2", "", title);
  heading.id = "sheet-title";
  heading.tabIndex = -1;
  topic = about;
  sheet.replaceChildren(
    element("div", "", heading, element("div", "body", ...body), element("footer", "", ...footer)),
  );
  if (!sheet.open) sheet.showModal();
  heading.focus();
}

/** A button that closes the sheet before it acts. */
export function choice(className, chosen, ...children) {
  const choose = () => {
    closeSheet();
    chosen();
  };
  return button(className, choose, ...children);
}

export function ask(about, question, choices, detail = "") {
  const body = [element("p", "", detail), element("div", "choices", ...choices)];
  openSheet(about, question, body, [button("", closeSheet, "Cancel")]);
}
