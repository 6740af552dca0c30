// Joins the line to the lobby and the table.

import { Acts } from "./acts.js";
import { loadArt } from "./art.js";
import { byId, setText } from "./dom.js";
import { Line } from "./line.js";
import { showLobby, showNote } from "./lobby.js";
import { notify } from "./notice.js";
import { closeSheet } from "./sheet.js";
import { Table } from "./table.js";
import { savedToken, saveToken } from "./token.js";

const LOST = "Connection lost. Trying again…";
const STILL_LOST = "Cannot reach the table. Check your Wi-Fi, or scan the table’s code again.";
const CLOSED = "Waiting for the table to open again…";
const DISMISSED = "The table has stopped using phones. Your hand is back on its screen.";
const NO_ART = "The cards did not load. Check your Wi-Fi, then reload this page.";
const TRIES_BEFORE_ADVICE = 4;

const line = new Line({
  opened: () => line.send({ type: "hello", token: savedToken() }),
  heard,
  lost(failures, tableClosed) {
    closeSheet();
    showConnection(tableClosed ? CLOSED : failures > TRIES_BEFORE_ADVICE ? STILL_LOST : LOST);
  },
});
const acts = new Acts(line);
const table = new Table({
  send(act) {
    notify("");
    acts.send(act);
  },
  leave: () => line.send({ type: "leave" }),
});

function heard(message) {
  const act = acts.answered(message.type === "seated" ? null : message.seq);
  switch (message.type) {
    case "lobby":
      saveToken(null);
      acts.forget();
      closeSheet();
      showScreen("lobby");
      return showLobby(message, (seat, name) => line.send({ type: "sit", seat, name }));
    case "seated":
      saveToken(message.token);
      if (acts.resume(message.seq)) notify("Your last move did not reach the table.", "warning");
      return;
    case "view":
      showScreen("table");
      return table.show(message);
    case "refused":
      return act ? table.refused(message.reason) : showNote(message.reason);
    case "question":
      return act && table.question(message, act);
    case "hint":
      return table.hint(message);
    case "dismissed":
      line.stop();
      closeSheet();
      showScreen(null);
      return showConnection(DISMISSED);
  }
}

function showScreen(id) {
  for (const screen of document.querySelectorAll("main")) screen.hidden = screen.id !== id;
  showConnection("");
}

function showConnection(trouble) {
  setText(byId("connection"), trouble);
  for (const screen of document.querySelectorAll("main")) screen.inert = Boolean(trouble);
}

document.addEventListener("contextmenu", (event) => {
  if (event.target !== byId("name")) event.preventDefault();
});
byId("name").addEventListener("keydown", (event) => event.key === "Enter" && event.target.blur());

loadArt().then(
  () => line.start(),
  () => showConnection(NO_ART),
);
