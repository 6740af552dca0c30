// The words and buttons around the cards. A button is {label, act, primary, disabled}.

import { button, byId, fill, setText } from "./dom.js";

// More letters than this are set smaller, so that the banner keeps its height.
const MOST_LETTERS = 60;
const LETTERS_A_BUTTON = 20;

export function showHeader({ title, stage, scores, result }) {
  setText(byId("title"), title);
  setText(byId("stage"), stage);
  setText(byId("scores"), scores ? "Scores" : "Result");
  byId("scores").disabled = !scores && !result;
}

export function showBanner({ headline, prompt, yours, buttons }) {
  const letters = headline.length + prompt.length + LETTERS_A_BUTTON * buttons.length;
  setText(byId("headline"), headline);
  setText(byId("prompt"), prompt);
  byId("banner").classList.toggle("yours", yours);
  byId("banner").classList.toggle("long", letters > MOST_LETTERS);
  byId("banner").classList.toggle("full", buttons.length > 2);
  showButtons(byId("banner-actions"), buttons);
}

export function showButtons(bar, buttons) {
  const make = ({ label, act, primary, disabled = false }) =>
    Object.assign(button(primary ? "primary" : "", act, label), { disabled });
  fill(bar, buttons, () => buttons.map(make));
}
