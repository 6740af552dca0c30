// A choice that takes no card, such as a bid: buttons on the felt, with the hand in view.

import { cardArt, compactArt, suitArt } from "../../cards/art.js";
import { button, byId, element, fill, labelled, pictureOf, spokenAs, unspoken } from "../../dom.js";
import { say, sentences } from "../../words.js";
import { asking } from "../offers.js";
import { isolated } from "../seats/names.js";
import { surprise } from "../taps.js";

// So many fingertips fit across the narrowest phone, and half as many words. One word among
// many figures, such as a bid of nil, goes as a figure.
const ACROSS = { figures: 7, words: 4 };
const FIGURE = 3;
const MANY = 3 * ACROSS.figures;

/**
 * @param {View} view @param {string} advised The key of the answer that a hint means.
 * @param {(offer: Offer, key: string) => void} choose
 */
export function showChoices(view, advised, choose) {
  const [root, offer, { marker, turned }] = [byId("choices"), asking(view), view.felt];
  if (offer && root.hidden) surprise();
  root.hidden = !offer;
  byId("table").classList.toggle("asking", Boolean(offer));
  byId("table").classList.toggle("many-answers", (offer?.choices.length ?? 0) > MANY);
  fill(root, [offer, advised, marker], () => {
    if (!offer) return [];
    const { choices, question } = offer;
    const buttons = choices.map((answer) => {
      const made = answerButton(answer, () => choose(offer, answer.key));
      made.classList.toggle("primary", answer.key === advised);
      made.dataset.same = made.dataset.answer = answer.key;
      return made;
    });
    const words = choices.filter(({ label, back }) => !back && label.length > FIGURE);
    const short = !words.length || (words.length === 1 && choices.length > 2 * ACROSS.words);
    const rows = Math.ceil(choices.length / ACROSS[short ? "figures" : "words"]);
    const grid = element("div", "", ...buttons);
    grid.style.setProperty("--across", String(Math.ceil(choices.length / rows)));
    labelled(root, question);
    return [element("p", "", ...subject(marker, turned), element("b", "", isolated(question))), grid];
  });
}

/** @param {Answer} answer @param {() => void} chosen */
function answerButton({ label, suit, back }, chosen) {
  if (back) return spokenAs(button("back", chosen, cardArt(null)), label);
  return suit ? button("suit", chosen, suitArt(suit), label) : button("", chosen, label);
}

/**
 * The card or the suit that the choice is about.
 * @param {Marker | null} marker @param {Face | null} turned
 */
function subject(marker, turned) {
  if (!marker) return [];
  const { card, suit, title, caption } = marker;
  const words = sentences([title, caption]);
  if (!card && !suit) return [element("small", "", words)];
  const art = card ? compactArt(card) : unspoken(element("span", "token", suitArt(suit ?? "")));
  const spoken = turned ? say("{card}. {caption}", { card: turned, caption: words }) : words;
  return [pictureOf(element("span", "turned", art), spoken)];
}
