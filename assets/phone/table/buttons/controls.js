// Rows of buttons.

import { button, fill, sameAs } from "../../dom.js";

/** @param {Element} bar @param {Control[]} controls */
export function showButtons(bar, controls) {
  /** @param {Control} control */
  const make = ({ id, label, act, primary, disabled = false }) =>
    sameAs(Object.assign(button(primary ? "primary" : "", act, label), { disabled }), id);
  fill(bar, controls, () => controls.map(make));
}
