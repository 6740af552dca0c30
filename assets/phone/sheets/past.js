// The sheets that look back: the result, its review, the scores and the history.

import { button, byId, differ } from "../dom.js";
import { surprise } from "../table/taps.js";
import { say } from "../words.js";
import { showHistory, showLatest } from "./history.js";
import { showResult } from "./results.js";
import { showJudging, showReview } from "./review.js";
import { askForScore, showScores } from "./scores.js";
import { choice, closer, closeSheet, dropSheet, setFooter, sheetTopic, whenClosed } from "./sheet.js";

const OF_THE_RESULT = ["result", "review"];

export class Past {
  #view;
  /** @type {Result | null} */
  #result = null;
  #wantsHistory = false;
  /** @type {(tried: Tried) => void} */
  #hearTry = () => {};
  #send;
  #tell;

  /** @param {View} view @param {Send} send @param {Send} tell For a message that is no act. */
  constructor(view, send, tell) {
    this.#view = view;
    this.#send = send;
    this.#tell = tell;
    byId("scores").addEventListener("click", () => {
      if (this.#view.over) this.#showResult();
      else this.#showScores();
    });
    byId("latest").addEventListener("click", () => this.#askForHistory());
    addEventListener("resize", () => {
      showLatest(this.#view);
      if (sheetTopic() === "scores") this.#showScores();
    });
    document.fonts.ready.then(() => showLatest(this.#view));
    // The strip cannot be measured while a notice or a question has its room.
    new ResizeObserver(() => requestAnimationFrame(() => showLatest(this.#view))).observe(byId("banner"));
    whenClosed(() => {
      if (this.#result?.unread) tell({ type: "read", result: this.#result.number });
    });
  }

  /** @param {View} view */
  follow(view) {
    const [before, topic] = [this.#view, sheetTopic()];
    this.#view = view;
    showLatest(view);
    if (topic === "history" && differ(before.log, view.log)) this.#tell({ type: "history" });
    if (topic === "scores" && differ(before.scores, view.scores)) this.#showScores();
    if (topic === "result" && differ(onward(before), onward(view))) setFooter(this.#resultButtons());
  }

  /** The table sends the result again on each connection. */
  forget() {
    this.#result = null;
  }

  /** @param {Result | null} result */
  ended(result) {
    const isNew = result?.number !== this.#result?.number;
    this.#result = result;
    if (isNew && result?.unread) {
      this.#wantsHistory = false;
      this.#showResult(true);
      surprise();
    } else if (isNew && OF_THE_RESULT.includes(sheetTopic())) {
      dropSheet();
    }
  }

  /** @param {Judging | Review | Tried} news */
  reviewed(news) {
    if (sheetTopic() !== "review" || news.result !== this.#result?.number) return;
    if (news.type === "judging") showJudging(news, this.#back());
    else if (news.type === "tried") this.#hearTry(news);
    else this.#hearTry = showReview(this.#view, news, this.#back(), this.#tell);
  }

  /** @param {Story} story */
  told(story) {
    if (this.#wantsHistory || sheetTopic() === "history") showHistory(this.#view, story, this.#ways());
    this.#wantsHistory = false;
  }

  #askForHistory() {
    this.#wantsHistory = true;
    this.#tell({ type: "history" });
  }

  /** The ways out of a sheet from which the result can be opened again. */
  #ways() {
    return [...(this.#result ? [this.#back()] : []), closer()];
  }

  #showResult(celebrate = false) {
    if (this.#result) showResult(this.#view, this.#result, this.#resultButtons(), celebrate);
  }

  /** Once somebody else has dealt, there is nothing left to do but go back. */
  #resultButtons() {
    const view = this.#view;
    const offer = onward(view);
    const goOn = () => this.#send({ type: "offer", id: offer?.id, decision: this.#view.decision });
    return [
      ...(view.scores && view.over ? [button("", () => this.#showScores(), say("Scores"))] : []),
      ...(this.#result?.reviewable ? [button("", () => this.#review(), say("Review"))] : []),
      offer ? choice("primary", goOn, offer.label) : button("primary", closeSheet, say("Play on")),
    ];
  }

  #review() {
    showJudging({ judged: 0, moves: 1 }, this.#back());
    this.#tell({ type: "review", result: this.#result?.number });
  }

  #back() {
    return button("", () => this.#showResult(), this.#view.over ? say("Result") : say("Last result"));
  }

  #showScores() {
    const view = this.#view;
    if (!view.scores) return closeSheet();
    /** @type {import("./scores.js").Write} */
    const write = (seat, row, score) => askForScore(seat, row, score, this.#send, () => this.#showScores());
    const history = button("", () => this.#askForHistory(), say("History"));
    showScores(view, view.scores, write, [history, ...this.#ways()]);
  }
}

/** The offer of the next deal, while a round is over. @param {View} view */
const onward = ({ over, buttons }) => (over ? buttons.at(-1) : undefined);
