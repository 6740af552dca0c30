// Joins the line to the lobby and the table.

import { isDrawnFor, loadArt } from "./cards/art.js";
import { watchLongPresses } from "./cards/magnifier.js";
import { byId, setText } from "./dom.js";
import { keepWordsFitted } from "./fit.js";
import { Acts } from "./link/acts.js";
import { Line } from "./link/line.js";
import { forgetToken, savedToken, saveToken, TAB, watchToken } from "./link/token.js";
import { showLobby, showNote } from "./lobby.js";
import { showMisgiving } from "./sheets/coach.js";
import { Past } from "./sheets/past.js";
import { showRules } from "./sheets/rules.js";
import { dropSheet } from "./sheets/sheet.js";
import { notify } from "./table/buttons/banner.js";
import { Racing } from "./table/race/race.js";
import { Table } from "./table/table.js";
import { acted, guardTaps } from "./table/taps.js";
import { LANGUAGE, say } from "./words.js";

const LOST = say("Connection lost. Trying again…");
const STILL_LOST = say("Cannot reach the table. Check your Wi-Fi, or scan the table’s code again.");
const CLOSED = say("Waiting for the table to open again…");
const DISMISSED = say("The table has stopped using phones. Your hand is back on its screen.");
const NO_ART = say("The cards did not load. Check your Wi-Fi, then reload this page.");
const MOVE_LOST = say("Your last move did not reach the table.");
const TRIES_BEFORE_ADVICE = 4;

const hello = () => line.send({ type: "hello", token: savedToken(), tab: TAB, language: LANGUAGE });
const line = new Line({
  opened: hello,
  heard,
  lost(failures, tableClosed) {
    effects = [];
    dropSheet();
    showConnection(tableClosed ? CLOSED : failures > TRIES_BEFORE_ADVICE ? STILL_LOST : LOST);
  },
});
const acts = new Acts((act) => line.send(act));
const racing = new Racing(send, (message) => line.send(message));
/** @type {Table | undefined} */
let table;
/** @type {Past | undefined} */
let past;
/** @type {Effect[]} They wait for the view that follows them. */
let effects = [];

/** @type {Send} */
function send(act) {
  notify("");
  acted(act);
  acts.send(act);
}

/** @param {Packet} message */
function heard(message) {
  const replies = message.type !== "seated" && "seq" in message;
  const act = replies && message.seq !== null ? acts.answered(message.seq) : undefined;
  switch (message.type) {
    case "lobby":
      forgetToken();
      acts.forget();
      dropSheet();
      showScreen("lobby");
      return showLobby(message, (wish) => line.send(wish));
    case "seated":
      saveToken(message.token);
      past?.forget();
      racing.relinked();
      if (acts.resume(message.seq)) notify(MOVE_LOST, true);
      return;
    case "effects":
      effects = message.effects;
      return;
    case "view":
      return showTable(message);
    case "story":
      return past?.told(message);
    case "ending":
      return past?.ended(message.result);
    case "judging":
    case "review":
    case "tried":
      return past?.reviewed(message);
    case "misgiving":
      return act && showMisgiving(message, () => send({ ...act, sure: true }));
    case "refused":
      racing.dropped(act);
      return byId("table").hidden ? showNote(message.reason) : table?.refused(message.reason);
    case "late":
      racing.dropped(act);
      // A race has pictures to say who was quicker, and is over before a notice would be.
      return act?.type === "enter" ? undefined : notify(message.text);
    case "question":
      return act && table?.question(message, act);
    case "hint":
      return table?.hint(message);
    case "rules":
      return showRules(message);
    case "dismissed":
      line.stop();
      dropSheet();
      showScreen(null);
      return showConnection(DISMISSED);
  }
}

/** @param {View} view */
function showTable(view) {
  if (!isDrawnFor(view)) return location.reload();
  const fresh = Boolean(byId("table").hidden);
  showScreen("table");
  table ??= new Table(view, send, () => line.send({ type: "leave" }));
  table.show(view, fresh, effects.splice(0));
  racing.show(view);
  past ??= new Past(view, send, (message) => line.send(message));
  past.follow(view);
}

/** @param {string | null} id */
function showScreen(id) {
  for (const screen of document.querySelectorAll("main")) screen.hidden = screen.id !== id;
  showConnection("");
}

/** @param {string} trouble */
function showConnection(trouble) {
  setText(byId("connection"), trouble);
  for (const screen of document.querySelectorAll("main")) screen.inert = Boolean(trouble);
}

document.addEventListener("contextmenu", (event) => {
  if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
});
byId("name").addEventListener("keydown", (event) => event.key === "Enter" && byId("name").blur());
watchLongPresses();
guardTaps();
keepWordsFitted();
watchToken(hello);

const layoutReady =
  CSS.supports("width: 1cqw") || import("./older.js").then((older) => older.doWithoutContainers());

Promise.all([loadArt(), layoutReady]).then(
  () => line.start(),
  () => showConnection(NO_ART),
);
