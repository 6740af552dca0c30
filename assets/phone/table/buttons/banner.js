// The strip between the felt and the hand. All that is said or asked is here, and covers no card.

import { suitArt } from "../../cards/art.js";
import { button, byId, element, labelled, setText, spokenAs } from "../../dom.js";
import { countCards, say, sentences } from "../../words.js";
import { announce } from "../announcer.js";
import { isolated } from "../seats/names.js";
import { nameplate, seatOf } from "../seats/seats.js";
import { showButtons } from "./controls.js";

// More letters than this are set smaller, so that the banner keeps its height.
const MOST_LETTERS = 60;
const LETTERS_A_BUTTON = 20;
const NOTICE = 4000;
const NOTICE_PER_LETTER = 40;

let fading = 0;
/** @type {(() => void) | null} */
let showAdvice = null;

/**
 * A hint's `advice` is shown in place of the headline and the prompt.
 * @param {{headline: string, prompt: string, advice: string, yours: boolean, buttons: Control[]}} parts
 */
export function showBanner({ headline, prompt, advice, yours, buttons }) {
  const letters = headline.length + prompt.length + LETTERS_A_BUTTON * buttons.length;
  setText(byId("headline"), isolated(headline));
  setText(byId("prompt"), isolated(prompt));
  setText(byId("advice"), isolated(advice));
  byId("banner").classList.toggle("yours", yours);
  byId("banner").classList.toggle("long", letters > MOST_LETTERS);
  byId("banner").classList.toggle("full", buttons.length > 2);
  showButtons(byId("banner-actions"), buttons);
}

/** A refusal or the like, which stays long enough to be read. @param {string} text */
export function notify(text, warning = false) {
  const notice = byId("notice");
  notice.textContent = isolated(text);
  notice.classList.toggle("warning", warning);
  announce(text, warning ? "warnings" : "news");
  clearTimeout(fading);
  fading = setTimeout(() => notice.replaceChildren(), NOTICE + NOTICE_PER_LETTER * text.length);
}

export const dropQuestion = () => byId("question").replaceChildren();

/**
 * @param {View} view @param {Question} question
 * @param {string} advised The key of the answer that a hint has meant.
 * @param {(key: string | null) => void} reply
 */
export function showQuestion(view, { text, detail, answers }, advised, reply) {
  const buttons = answers.map((answer) => {
    const made = answerButton(view, answer, () => reply(answer.key));
    made.dataset.same = made.dataset.answer = answer.key;
    made.classList.toggle("primary", answer.key === advised);
    return made;
  });
  const cancel = labelled(button("cancel", () => reply(null)), say("Cancel"));
  const words = element("p", "", element("b", "", isolated(text)), " ", isolated(detail));
  const best = answers.findIndex(({ hint }) => hint);
  const advise = () => {
    words.replaceChildren(isolated(answers[best].hint));
    buttons.forEach((made, order) => made.classList.toggle("primary", order === best));
    announce(answers[best].hint);
  };
  showAdvice = best < 0 ? null : advise;
  labelled(byId("question"), sentences([text, detail]));
  byId("question").replaceChildren(words, element("div", "", ...buttons, cancel));
  buttons[0]?.focus();
}

/** Gives the hint that came with the question that is open, and says whether there was one. */
export function hintAtTheAnswer() {
  const open = byId("question").hasChildNodes() ? showAdvice : null;
  open?.();
  return Boolean(open);
}

/** @param {View} view @param {Answer} answer @param {() => void} chosen */
function answerButton(view, { label, suit, seat, held }, chosen) {
  if (suit && held !== null) {
    const pictured = element("span", "with-count", suitArt(suit), element("b", "", held));
    const made = button("suit", chosen, pictured, element("span", "", label));
    return spokenAs(made, say("{suit}, you hold {count}", { suit: label, count: held }));
  }
  if (suit) return button("suit", chosen, suitArt(suit), element("span", "", label));
  if (seat === null) return button("", chosen, label);
  const asked = seatOf(view, seat);
  return button("plate", chosen, ...nameplate(asked, countCards(asked.cards)));
}
