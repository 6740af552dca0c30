// The header: the score and what ends the match or, in a game that keeps none, its name.

import { buttonById, byId, element, fill, setText, spokenAs } from "../../dom.js";
import { andList, commaList, say, sentences } from "../../words.js";
import { disc, figureArt, seatOf } from "./seats.js";

// So many sides face each other across the target, and so many more stand in one row.
const [DUEL, ONE_ROW] = [2, 4];

/** @param {Figure} figure */
const inWords = ({ value, label }) => `${value} ${label}`;

/** Whether the scoreboard has room for the figures that go with each score. @param {View} view */
export const isADuel = ({ scoreboard }) => scoreboard?.sides.length === DUEL;

/** @param {View} view */
export function showHeader(view) {
  const { title, scores, over, recap, scoreboard, seats } = view;
  const [button, sides] = [buttonById("scores"), fromYourOwn(view)];
  const figures = scoreboard?.figures ?? [];
  const label = over ? say("Result") : say("Scores");
  setText(byId("title"), title);
  fill(byId("figures"), figures, () => figures.map(figureArt));
  byId("heading").classList.toggle("unseen", sides.length > 0);
  button.className = sides.length ? `scoreboard ${shapeFor(sides.length)}` : "";
  button.disabled = !scores && !over;
  const faces = seats.map(({ portrait }) => portrait);
  fill(button, [label, sides, scoreboard?.target, faces], () => {
    if (!sides.length) return [label];
    const ended = { value: "", label, tone: /** @type {Tone} */ ("good") };
    const target = over ? ended : scoreboard?.target;
    const middle = element("span", "goal", target ? figureArt(target) : "");
    return [middle, ...sides.flatMap((side) => sideArt(view, side))];
  });
  if (sides.length) spokenAs(button, sentences([label, spoken(view, sides)]));
  byId("recap").hidden = !recap;
  setText(byId("recap"), recap?.title ?? "");
}

/** @param {number} sides */
const shapeFor = (sides) => (sides <= DUEL ? "duel" : sides <= ONE_ROW ? "one-row" : "two-rows");

/** The sides in the order of the plates, after the player's own. @param {View} view */
function fromYourOwn({ scoreboard, you }) {
  const sides = scoreboard?.sides ?? [];
  const own = Math.max(0, sides.findIndex(({ seats }) => seats.includes(you)));
  return [...sides.slice(own), ...sides.slice(0, own)];
}

/** @param {View} view @param {Side} side */
function sideArt(view, { seats, score, figures }) {
  const faces = element("span", "faces", ...seats.map((id) => disc(seatOf(view, id))));
  const points = element("b", "", String(score).replace("-", "−"));
  const side = element("span", "standing", faces, points);
  if (!isADuel(view) || !figures.length) return [side];
  return [side, element("span", "beneath", ...figures.map(figureArt))];
}

/** @param {View} view @param {Side[]} sides */
function spoken(view, sides) {
  const each = sides.map(({ seats, score, figures }) => {
    const names = andList(seats.map((id) => seatOf(view, id).name));
    return commaList([say("{names}: {score}", { names, score }), ...figures.map(inWords)]);
  });
  const target = view.scoreboard?.target;
  return sentences([...each, target ? inWords(target) : ""]);
}
