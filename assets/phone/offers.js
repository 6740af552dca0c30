// Narrowing a view's offers by the card that was touched. The best comes first.

/** The offer whose cards are tapped one by one before its button is pressed, if there is one. */
export const choosing = ({ offers, you }) =>
  offers.find(({ label, pile, positions }) => label && pile === you && positions.length);

/** Those that play this card of the hand by itself. */
export const fromHand = ({ offers, you }, position) =>
  offers.filter(
    (offer) =>
      offer.pile === you && offer.count === 1 && !offer.label && offer.positions.includes(position),
  );

/** Those that move this card on the felt, with whatever lies on it. */
export const fromFelt = ({ offers }, pile, position) =>
  offers.filter((offer) => offer.pile === pile && offer.positions[0] === position);

/** Whether there is anything to ask: one space is as good as another, and an idle one no good. */
export function leaveAChoice({ felt }, offers) {
  const places = offers.flatMap(({ target, idle }, order) => {
    const { label, count } = felt.layout.piles.find(({ id }) => id === target) ?? {};
    if (count !== 0) return [target];
    return idle && order > 0 ? [] : [label];
  });
  return new Set(places).size > 1;
}

/** Those that are made by taking a card to another player. */
export const toSeats = ({ seats }, offers) =>
  offers.filter(({ target }) => seats.some(({ id }) => id === target));
