// The strip between the felt and the hand. All that is said or asked is here, and covers no card.

import { announce } from "./announcer.js";
import { suitArt } from "./art.js";
import { showButtons } from "./controls.js";
import { button, byId, element, labelled, setText } from "./dom.js";
import { isolated } from "./names.js";
import { countCards, nameplate, seatOf } from "./seats.js";

// More letters than this are set smaller, so that the banner keeps its height.
const MOST_LETTERS = 60;
const LETTERS_A_BUTTON = 20;
const NOTICE = 4000;
const NOTICE_PER_LETTER = 40;

let fading = 0;

/** @param {{headline: string, prompt: string, yours: boolean, buttons: Control[]}} parts */
export function showBanner({ headline, prompt, yours, buttons }) {
  const letters = headline.length + prompt.length + LETTERS_A_BUTTON * buttons.length;
  setText(byId("headline"), isolated(headline));
  setText(byId("prompt"), isolated(prompt));
  byId("banner").classList.toggle("yours", yours);
  byId("banner").classList.toggle("long", letters > MOST_LETTERS);
  byId("banner").classList.toggle("full", buttons.length > 2);
  showButtons(byId("banner-actions"), buttons);
}

/** A refusal or a hint, which stays long enough to be read. @param {string} text */
export function notify(text, warning = false) {
  const notice = byId("notice");
  notice.textContent = isolated(text);
  notice.classList.toggle("warning", warning);
  announce(text, warning ? "warnings" : "news");
  clearTimeout(fading);
  fading = setTimeout(() => notice.replaceChildren(), NOTICE + NOTICE_PER_LETTER * text.length);
}

export const dropQuestion = () => byId("question").replaceChildren();

/** @param {View} view @param {Question} question @param {(key: string | null) => void} reply */
export function showQuestion(view, { text, detail, answers }, reply) {
  const buttons = answers.map(({ key, label, suit, seat }) => {
    const answer = () => reply(key);
    if (suit) return button("suit", answer, suitArt(suit), element("span", "", label));
    if (seat === null) return button("", answer, label);
    const asked = seatOf(view, seat);
    return button("plate", answer, ...nameplate(asked, countCards(asked.cards)));
  });
  const cancel = labelled(button("cancel", () => reply(null)), "Cancel");
  const words = element("p", "", element("b", "", isolated(text)), " ", isolated(detail));
  labelled(byId("question"), `${text} ${detail}`.trim());
  byId("question").replaceChildren(words, element("div", "", ...buttons, cancel));
  buttons[0]?.focus();
}
