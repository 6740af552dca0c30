// What a seat does with chips: the betting bar, and the sheets for its stack, a pot and the bank.

import { button, element, withAttributes } from "../dom.js";
import { atStake, hasChips, highestBet, stackOf } from "../table/betting/chips.js";
import { nameplate, others, seatOf } from "../table/seats/seats.js";
import { numeral, say, sentences } from "../words.js";
import { ask, askForNumber, choice, closer, openSheet } from "./sheet.js";

const ROUND_BETS = [5, 10, 25, 50, 100];
const MOST_OFFERED = 6;
const ODDS = [[1, 1], [3, 2], [2, 1]];

/** @param {number} bet */
const yourBet = (bet) => say("Your bet is {amount}.", { amount: numeral(bet) });

/** @param {View} view @param {Send} send @returns {Control} */
export function callControl(view, send) {
  if (view.pieces?.may_check) {
    const check = () => send({ type: "check" });
    return { id: "check", label: say("Check"), act: check, primary: seatOf(view, view.you).turn };
  }
  const amount = view.pieces?.to_call ?? 0;
  const label = amount ? say("Call {amount}", { amount: numeral(amount) }) : say("Call");
  const act = () => send({ type: "call", amount });
  return { id: "call", label, act, primary: amount > 0, disabled: !amount };
}

/** The likeliest sizes for the seat's whole bet, each with a word about it. @param {View} view */
function usualBets(view) {
  const { chips, bet } = stackOf(view);
  const [highest, pot] = [highestBet(view), atStake(view)];
  const sizes = new Map(ROUND_BETS.map((amount) => [bet + amount, ""]));
  if (highest) {
    sizes.clear();
    for (const times of [2, 3, 4]) sizes.set(highest * times, "");
    sizes.set(2 * highest + pot - bet, say("the pot"));
  } else if (pot && view.pieces?.bank === null) {
    sizes.delete(ROUND_BETS[0]);
    sizes.set(Math.ceil(pot / 2), say("half the pot")).set(pot, say("the pot"));
  }
  const possible = [...sizes].filter(([total]) => total > bet && total < bet + chips);
  return possible.sort(([one], [other]) => one - other).slice(0, MOST_OFFERED);
}

/** @param {View} view @param {Send} send */
export function askForBet(view, send) {
  const { chips, bet } = stackOf(view);
  if (!chips && !bet && !view.locked) return askToBuyIn(view, send);
  const betTo = (/** @type {number} */ total) => send({ type: "bet", amount: total - bet });
  const amounts = { least: bet + 1, most: bet + chips, step: 1, usual: usualBets(view), all_in: true };
  const choices = chips ? betChoices(view, amounts, betTo, () => send({ type: "allin" })) : [];
  // Under the referee the bar is the game's, so the rest of the chips' acts are here.
  if (view.refereed) {
    const call = callControl(view, send);
    if (!call.disabled) choices.unshift(choice("wide primary", call.act, call.label));
    choices.push(...stackChoices(view, send));
  }
  openBets(view, choices);
}

/**
 * The same sheet for the amounts that a referee offers, with any that was `advised` in gold.
 * @param {View} view @param {Amounts} amounts @param {number | null} advised
 * @param {(total: number) => void} betTo
 */
export function askForWager(view, amounts, advised, betTo) {
  const { most, all_in } = amounts;
  const sizes = new Map(amounts.usual);
  if (advised && !sizes.has(advised)) sizes.set(advised, "");
  if (all_in) sizes.delete(most);
  const usual = [...sizes].sort(([one], [other]) => one - other);
  openBets(view, betChoices(view, { ...amounts, usual }, betTo, () => betTo(most), advised));
}

/** @param {View} view */
const isRaising = (view) => Boolean(highestBet(view) || stackOf(view).bet);

/**
 * @param {View} view @param {Amounts} amounts @param {(total: number) => void} betTo
 * @param {() => void} allIn @param {number | null} advised
 * @returns {HTMLElement[]}
 */
function betChoices(view, amounts, betTo, allIn, advised = null) {
  const { least, most, usual, all_in } = amounts;
  const label = (/** @type {string} */ amount) =>
    isRaising(view) ? say("Raise to {amount}", { amount }) : say("Bet {amount}", { amount });
  const sums = usual.map(([total, note]) => {
    const words = [label(numeral(total)), " ", element("small", "", note)];
    return choice(total === advised ? "sum primary" : "sum", () => betTo(total), ...words);
  });
  const other = button("", () => askForAmount(view, amounts, betTo), say("Other amount…"));
  const everything = say("All in, {amount}", { amount: numeral(stackOf(view).chips) });
  const last = [
    ...(least < most ? [other] : []),
    ...(all_in ? [choice(most === advised ? "primary" : "all-in", allIn, everything)] : []),
  ];
  return [...sums, element("div", "wide choices", ...last)];
}

/** @param {View} view @param {Amounts} amounts @param {(total: number) => void} betTo */
export function askForAmount(view, { least, most }, betTo) {
  askForNumber(isRaising(view) ? say("Raise to…") : say("Bet…"), { least, most }, say("Bet"), betTo);
}

/** @param {View} view @param {HTMLElement[]} choices */
function openBets(view, choices) {
  const owed = view.pieces?.to_call;
  const detail = sentences([
    say("You have {amount}.", { amount: numeral(stackOf(view).chips) }),
    owed ? say("It takes {amount} to call.", { amount: numeral(owed) }) : "",
  ]);
  ask("bet", say("Bet"), choices, detail);
}

/** @param {View} view @param {Send} send */
function askToBuyIn(view, send) {
  const value = Math.min(...(view.pieces?.stacks.map(({ bought }) => bought).filter(Boolean) ?? []));
  const limits = { least: 1, value: Number.isFinite(value) ? value : undefined };
  const buy = (/** @type {number} */ amount) => send({ type: "buyin", amount });
  askForNumber(say("Buy in for…"), limits, say("Buy in"), buy);
}

/** @param {View} view @param {number} to @param {string} title @param {Send} send */
function askToPay(view, to, title, send) {
  const limits = { least: 1, most: stackOf(view).chips };
  askForNumber(title, limits, say("Pay"), (amount) => send({ type: "pay", to, amount }));
}

/** The rarer acts with one's own chips. @param {View} view @param {Send} send */
export function stackChoices(view, send) {
  const { chips, bet } = stackOf(view);
  const payee = (/** @type {Plate} */ seat) => {
    const title = say("Pay {name}…", { name: seat.name });
    return button("plate", () => askToPay(view, seat.id, title, send), ...nameplate(seat));
  };
  const pay = () => ask("pay", say("Pay whom?"), others(view).map(payee));
  return [
    ...(bet ? [choice("", () => send({ type: "returnbet" }), say("Take back your bet"))] : []),
    ...(chips && view.seats.length > 1 ? [button("", pay, say("Pay somebody…"))] : []),
    ...(view.locked ? [] : [button("", () => askToBuyIn(view, send), say("Buy in…"))]),
  ];
}

/** @param {View} view @param {Pot} pot @param {Send} send */
export function askAboutPot(view, pot, send) {
  const title = say("{pot}: {amount}", { pot: pot.label, amount: numeral(pot.chips) });
  if (pot.id === view.pieces?.bank) return askAboutBank(view, title, send);
  const bets = view.pieces?.stacks.some(({ bet }) => bet);
  const award = (/** @type {number[]} */ seats) => send({ type: "award", pot: pot.id, seats });
  const choices = [];
  if (pot.chips || bets) {
    const winner = (/** @type {Plate} */ seat) =>
      choice("plate", () => award([seat.id]), ...nameplate(seat, say("takes it")));
    const split = button("wide", () => askWhoShares(view, award), say("Split…"));
    choices.push(...view.seats.map(winner), split);
  }
  if (bets) {
    const collect = () => send({ type: "collect", pot: pot.id });
    choices.push(choice("wide", collect, say("Collect the bets")));
  }
  if (stackOf(view).chips) {
    const putIn = () => askToPay(view, pot.id, say("Put in…"), send);
    choices.push(button("wide", putIn, say("Put chips in…")));
  }
  ask("pot", title, choices, bets ? say("Bets still lying out go in first.") : "");
}

/** @param {View} view @param {string} title @param {Send} send */
function askAboutBank(view, title, send) {
  const { bet } = stackOf(view);
  const settle = (/** @type {number[] | null} */ odds) => () => send({ type: "settle", odds });
  const choices = [
    ...ODDS.map(([won, staked]) =>
      choice("", settle([won, staked]), say("Win {won} to {staked}", { won, staked })),
    ),
    choice("", settle(null), say("Lose it")),
    choice("wide", () => send({ type: "returnbet" }), say("Take it back")),
  ];
  const detail = bet ? yourBet(bet) : say("You have no bet to settle.");
  ask("bet", title, bet ? choices : [], detail);
}

/** @param {View} view @param {(seats: number[]) => void} award */
function askWhoShares(view, award) {
  /** @type {Set<number>} */
  const winners = new Set();
  const split = Object.assign(choice("primary", () => award([...winners]), say("Split")), {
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
  openSheet("pot", say("Who shares it?"), body, [closer(say("Cancel")), split]);
}

/** @param {View} view */
export const isBetting = (view) => hasChips(view) && !view.refereed;

/**
 * Against a bank there is nobody to call, and no hand to fold.
 * @param {View} view @param {Send} send @param {{bet: () => void, more: () => void}} open
 * @returns {Control[]}
 */
export function bettingBar(view, send, open) {
  const { chips, bet } = stackOf(view);
  const broke = !chips && !bet && !view.locked;
  const stillIn = !view.pieces?.folded;
  const fold = () => send({ type: "fold" });
  const pile = view.felt.deck?.id;
  const take = () => send({ type: "takeseveral", pile, count: 1, to: "place" });
  const hit = { id: `hit ${pile}`, label: say("Take a card"), act: take };
  const againstOthers = [
    { id: "fold", label: say("Fold"), act: fold, disabled: !view.dealing.includes("fold") },
    callControl(view, send),
  ];
  return [
    ...(view.pieces?.bank === null ? againstOthers : []),
    ...(view.dealing.includes("hit") ? [hit] : []),
    broke
      ? { id: "buyin", label: say("Buy in…"), act: open.bet }
      : { id: "bet", label: say("Bet…"), act: open.bet, disabled: !(chips && stillIn) },
    { id: "more", label: say("More…"), act: open.more },
  ];
}

/** @param {View} view */
export function aboutTheBets(view) {
  const { chips, bet } = stackOf(view);
  const owed = view.pieces?.to_call;
  if (view.pieces?.folded) return say("You have folded.");
  if (owed) {
    const amount = numeral(owed);
    if (owed === chips) return say("{amount} to call, which is all you have.", { amount });
    return say("{amount} to call.", { amount });
  }
  if (bet) return chips ? yourBet(bet) : say("You are all in.");
  if (!chips) return say("You have no chips.");
  return view.pieces?.bank === null ? say("Nothing to call.") : say("Place a bet.");
}
