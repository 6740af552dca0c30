// The header, and rows of buttons.

import { button, buttonById, byId, fill, setText } from "./dom.js";

/** @param {View} view */
export function showHeader({ title, stage, scores, result, recap }) {
  setText(byId("title"), title);
  setText(byId("stage"), stage);
  setText(byId("scores"), result ? "Result" : "Scores");
  buttonById("scores").disabled = !scores && !result;
  byId("recap").hidden = !recap;
  setText(byId("recap"), recap?.title ?? "");
}

/** @param {Element} bar @param {Control[]} controls */
export function showButtons(bar, controls) {
  /** @param {Control} control */
  const make = ({ label, act, primary, disabled = false }) => {
    const made = Object.assign(button(primary ? "primary" : "", act, label), { disabled });
    made.dataset.same = label;
    return made;
  };
  fill(bar, controls, () => controls.map(make));
}
