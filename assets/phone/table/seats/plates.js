// The seats' name plates, and what lies beside them: sets, bets and shown hands.

import { corner, nameCards, rowArt } from "../../cards/art.js";
import { aroundSlot, button, byId, element, fill, pictureOf, sameAs, SLOT, spokenAs, unspoken } from "../../dom.js";
import { commaList, numeral, say, sayCount } from "../../words.js";
import { chipArt, hasChips, stackOf, stakeParts } from "../betting/chips.js";
import { fanArt, fansOf } from "../betting/fans.js";
import { placesOf } from "../middle/block_art.js";
import { isADuel } from "./scoreboard.js";
import { figureArt, others, plate, seatOf } from "./seats.js";

/**
 * The plate of each offer's target is a button, which takes that offer.
 * @param {View} view @param {Offer[]} offers @param {(offer: Offer) => void} take
 * @param {(pile: number) => void} tapped
 */
export function showPlates(view, offers, take, tapped) {
  const you = seatOf(view, view.you);
  const rivals = others(view);
  const hands = Boolean(view.hand ?? view.felt.row);
  const names = view.seats.map(({ name }) => name);
  const sides = view.scoreboard?.sides;
  const chips = [view.pieces?.stacks, view.pieces?.button, view.felt.fans];
  const places = view.felt.blocks?.filter(({ seat }) => seat !== null);
  const shown = view.felt.piles?.filter(({ shown_by }) => shown_by !== null) ?? [];
  const shownBy = (/** @type {Plate} */ seat) =>
    shown
      .filter(({ shown_by }) => shown_by === seat.id)
      .map((pile) => shownHand(seat, pile, () => tapped(pile.id)));
  fill(byId("own-stake"), [you, chips, shown], () => [...stake(view, you), ...shownBy(you)]);
  fill(byId("you"), [you, hands, names, chips, sides], () => {
    const own = plate("span", you, figures(view, you, hands));
    return aroundSlot(say("Your seat: {seat}", { seat: SLOT }), own, "unseen");
  });
  fill(byId("own-sets"), [you.name, you.sets], () => sets(you));
  byId("others").dataset.seats = String(rivals.length);
  byId("others").classList.toggle("crowded", rivals.length > 2);
  byId("others").classList.toggle("clockwise", view.clockwise === true);
  byId("others").classList.toggle("anticlockwise", view.clockwise === false);
  // Room is kept for tags all through a game that may have any, so that none moves the felt.
  byId("others").classList.toggle("tagged", view.refereed && !view.for_chips && !you.sets && !view.felt.pegs);
  byId("others").hidden = !rivals.length;
  fill(byId("others"), [view.seats, view.you, offers, chips, shown, sides, places], () =>
    rivals.map((seat) => {
      const offer = offers.find(({ target }) => target === seat.id);
      const made = plate(offer ? "button" : "div", seat, figures(view, seat, hands));
      if (offer) sameAs(made, `seat ${seat.id}`).addEventListener("click", () => take(offer));
      const laid = [...shownBy(seat), ...fans(view, seat), ...placesOf(view, seat)];
      const dealt = view.seats.some(({ cards }) => cards) || shown.length > 0;
      const out = hasChips(view) && dealt && !seat.cards && !laid.length;
      return element("li", out ? "out" : "", made, ...sets(seat), ...stake(view, seat), ...laid);
    }),
  );
}

/** @param {View} view @param {Plate} seat */
function stack(view, { id }) {
  const { chips } = stackOf(view, id);
  const phrase = sayCount("{count} chip", "{count} chips", chips, { count: SLOT });
  return element("span", "stack", chipArt(), ...aroundSlot(phrase, numeral(chips), "unseen"));
}

/**
 * The game's own figures or, if it has none, the seat's chips or its cards. Then come any of its
 * side's that the scoreboard has no room for.
 * @param {View} view @param {Plate} seat @param {boolean} counted
 */
function figures(view, seat, counted) {
  const side = view.scoreboard?.sides.find(({ seats }) => seats.includes(seat.id));
  const own = view.for_chips ? [] : seat.figures.map(figureArt);
  if (!own.length && hasChips(view)) own.push(stack(view, seat));
  if (!own.length && counted) own.push(held(seat));
  const partner = seat.id !== view.you && side?.seats.includes(view.you) && own.length < 2;
  const more = isADuel(view) ? [] : (side?.figures ?? []).map(figureArt);
  return [...own, ...(partner ? [unspoken(element("span", "figure", say("Partner")))] : more)];
}

/** @param {Plate} seat */
function held({ cards }) {
  const phrase = sayCount("{count} card", "{count} cards", cards, { count: SLOT });
  return element("span", "figure", ...aroundSlot(phrase, element("b", "", cards), ""));
}

/** It keeps its room while empty, so that a bet moves nothing. @param {View} view @param {Plate} seat */
function stake(view, seat) {
  if (!hasChips(view) && typeof view.pieces?.button !== "number") return [];
  if (view.for_chips) {
    // A rival's bet says more than the word for it.
    const told = seat.figures.slice(seat.id !== view.you && stackOf(view, seat.id).bet ? 1 : 0);
    return [element("div", "stake", ...told.map(figureArt), ...stakeParts(view, seat.id))];
  }
  const crowdedOut = hasChips(view) && seat.figures.length ? [stack(view, seat)] : [];
  return [element("div", "stake", ...crowdedOut, ...stakeParts(view, seat.id))];
}

/** @param {View} view @param {Plate} seat */
function fans(view, { id, name }) {
  const own = fansOf(view, id).map((fan) => fanArt(fan, name));
  return own.length ? [element("div", "fans", ...own)] : [];
}

/** @param {Plate} seat @param {Pile} pile @param {() => void} tapped */
function shownHand({ name }, { id, cards }, tapped) {
  const spoken = say("{name} shows {cards}", { name, cards: nameCards(cards) });
  return sameAs(spokenAs(button("shown-hand", tapped, rowArt(cards)), spoken), `pile ${id}`);
}

/** @param {Plate} seat */
function sets({ name, sets: ranks }) {
  if (!ranks) return [];
  const row = element("div", "sets", ...ranks.map((rank) => element("b", "", corner(rank))));
  const spoken = ranks.length
    ? say("Laid down by {name}: {ranks}", { name, ranks: commaList(ranks.map(corner)) })
    : say("Laid down by {name}: nothing", { name });
  return [pictureOf(row, spoken)];
}
