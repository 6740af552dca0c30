// What a seat does with chips: its own stack, a pot, and the bank.

import { atStake, figure, highestBet, stackOf } from "./chips.js";
import { button, element, withAttributes } from "./dom.js";
import { nameplate, others } from "./seats.js";
import { ask, askForNumber, choice, closer, openSheet } from "./sheet.js";

const ROUND_BETS = [5, 10, 25, 50, 100];
const MOST_OFFERED = 6;
const ODDS = [[1, 1], [3, 2], [2, 1]];

/** @param {View} view @param {Send} send @returns {Control} */
export function callControl(view, send) {
  const amount = view.pieces?.to_call ?? 0;
  const label = amount ? `Call ${figure(amount)}` : "Call";
  const act = () => send({ type: "call", amount });
  return { label, act, primary: amount > 0, disabled: !amount };
}

/** The likeliest sizes for the seat's whole bet, each with a word about it. @param {View} view */
function usualBets(view) {
  const { chips, bet } = stackOf(view);
  const [highest, pot] = [highestBet(view), atStake(view)];
  const sizes = new Map(ROUND_BETS.map((amount) => [bet + amount, ""]));
  if (highest) {
    sizes.clear();
    for (const times of [2, 3, 4]) sizes.set(highest * times, "");
    sizes.set(2 * highest + pot - bet, "the pot");
  } else if (pot && view.pieces?.bank === null) {
    sizes.delete(ROUND_BETS[0]);
    sizes.set(Math.ceil(pot / 2), "half the pot").set(pot, "the pot");
  }
  const possible = [...sizes].filter(([total]) => total > bet && total < bet + chips);
  return possible.sort(([one], [other]) => one - other).slice(0, MOST_OFFERED);
}

/** @param {View} view @param {Send} send */
export function askForBet(view, send) {
  const { chips, bet } = stackOf(view);
  if (!chips && !bet && !view.locked) return askToBuyIn(view, send);
  const highest = highestBet(view);
  const verb = highest || bet ? "Raise to" : "Bet";
  const betTo = (/** @type {number} */ total) => send({ type: "bet", amount: total - bet });
  /** @type {HTMLElement[]} */
  const choices = usualBets(view).map(([total, note]) =>
    choice("sum", () => betTo(total), `${verb} ${figure(total)}`, " ", element("small", "", note)),
  );
  const limits = { least: bet + 1, most: bet + chips };
  const other = () => askForNumber(`${verb}…`, limits, "Bet", betTo);
  const last = [
    button("", other, "Other amount…"),
    choice("all-in", () => send({ type: "allin" }), `All in, ${figure(chips)}`),
  ];
  if (chips) choices.push(element("div", "wide choices", ...last));
  // Under the referee the bar is the game's, so the rest of the chips' acts are here.
  if (view.refereed) {
    const { label, act, disabled } = callControl(view, send);
    if (!disabled) choices.unshift(choice("wide primary", act, label));
    choices.push(...stackChoices(view, send));
  }
  const toCall = view.pieces?.to_call ? ` It takes ${figure(view.pieces.to_call)} to call.` : "";
  ask("bet", "Bet", choices, `You have ${figure(chips)}.${toCall}`);
}

/** @param {View} view @param {Send} send */
function askToBuyIn(view, send) {
  const value = Math.min(...(view.pieces?.stacks.map(({ bought }) => bought).filter(Boolean) ?? []));
  const limits = { least: 1, value: Number.isFinite(value) ? value : undefined };
  askForNumber("Buy in for…", limits, "Buy in", (amount) => send({ type: "buyin", amount }));
}

/** @param {View} view @param {number} to @param {string} title @param {Send} send */
function askToPay(view, to, title, send) {
  const limits = { least: 1, most: stackOf(view).chips };
  askForNumber(title, limits, "Pay", (amount) => send({ type: "pay", to, amount }));
}

/** The rarer acts with one's own chips. @param {View} view @param {Send} send */
export function stackChoices(view, send) {
  const { chips, bet } = stackOf(view);
  const payee = (/** @type {Plate} */ seat) =>
    button("plate", () => askToPay(view, seat.id, `Pay ${seat.name}…`, send), ...nameplate(seat));
  const pay = () => ask("pay", "Pay whom?", others(view).map(payee));
  return [
    ...(bet ? [choice("", () => send({ type: "returnbet" }), "Take back your bet")] : []),
    ...(chips && view.seats.length > 1 ? [button("", pay, "Pay somebody…")] : []),
    ...(view.locked ? [] : [button("", () => askToBuyIn(view, send), "Buy in…")]),
  ];
}

/** @param {View} view @param {Pot} pot @param {Send} send */
export function askAboutPot(view, pot, send) {
  const title = `${pot.label}: ${figure(pot.chips)}`;
  if (pot.id === view.pieces?.bank) return askAboutBank(view, title, send);
  const bets = view.pieces?.stacks.some(({ bet }) => bet);
  const award = (/** @type {number[]} */ seats) => send({ type: "award", pot: pot.id, seats });
  const choices = [];
  if (pot.chips || bets) {
    const winner = (/** @type {Plate} */ seat) =>
      choice("plate", () => award([seat.id]), ...nameplate(seat, "takes it"));
    const split = button("wide", () => askWhoShares(view, award), "Split…");
    choices.push(...view.seats.map(winner), split);
  }
  if (bets) {
    choices.push(choice("wide", () => send({ type: "collect", pot: pot.id }), "Collect the bets"));
  }
  if (stackOf(view).chips) {
    choices.push(button("wide", () => askToPay(view, pot.id, "Put in…", send), "Put chips in…"));
  }
  ask("pot", title, choices, bets ? "Bets still lying out go in first." : "");
}

/** @param {View} view @param {string} title @param {Send} send */
function askAboutBank(view, title, send) {
  const { bet } = stackOf(view);
  const settle = (/** @type {number[] | null} */ odds) => () => send({ type: "settle", odds });
  const choices = [
    ...ODDS.map((odds) => choice("", settle(odds), `Win ${odds.join(" to ")}`)),
    choice("", settle(null), "Lose it"),
    choice("wide", () => send({ type: "returnbet" }), "Take it back"),
  ];
  const detail = bet ? `Your bet is ${figure(bet)}.` : "You have no bet to settle.";
  ask("bet", title, bet ? choices : [], detail);
}

/** @param {View} view @param {(seats: number[]) => void} award */
function askWhoShares(view, award) {
  /** @type {Set<number>} */
  const winners = new Set();
  const split = Object.assign(choice("primary", () => award([...winners]), "Split"), {
    disabled: true,
  });
  const plates = view.seats.map((seat) => {
    const toggle = () => {
      if (!winners.delete(seat.id)) winners.add(seat.id);
      withAttributes(made, { "aria-pressed": winners.has(seat.id) });
      split.disabled = winners.size < 2;
    };
    const made = button("plate", toggle, ...nameplate(seat));
    return withAttributes(made, { "aria-pressed": false });
  });
  const body = [element("div", "choices", ...plates)];
  openSheet("pot", "Who shares it?", body, [closer("Cancel"), split]);
}
