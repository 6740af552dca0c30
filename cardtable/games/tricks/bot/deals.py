"""The deals that are still possible, from what is certain about the other hands."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations
from random import Random

from cardtable.cards import Card
from cardtable.engine.bots import sampling
from cardtable.engine.rules.zones import DECK, HANDS, At
from cardtable.games.tricks.notes import Phase, Round
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.options.choices import Trumps
from cardtable.games.tricks.rules import play
from cardtable.games.tricks.rules.card_order import each_card

_TRIES = 20
_UNDEALT = -1

# Each seat's cards as bits, and last those that are in no hand.
Deal = list[int]


def clues(
    options: TricksOptions, known: Round, seat: int, hidden: Collection[Card]
) -> sampling.Clues:
    """Cards that were seen to go somewhere are there, and nobody holds a suit they lacked."""
    notes, suit = known.notes, play.order(options, known).suit
    if notes.stage is Phase.PASSING:
        return {}
    found: dict[At, list[set[Card]]] = {}
    turned = notes.turned if notes.turned in hidden else None
    aside = (turned if play.stays_in_deck(options, known) else None, notes.discarded)
    if places := [{card} for card in aside if card in hidden and card]:
        found[At(DECK)] = places
    for other, hand in enumerate(known.hands):
        voids = {lacked for lacker, lacked in notes.voids if lacker == other}
        passes = (each.cards for each in notes.passes if each.receiver == other)
        places = [{card} for card in next(passes, ()) if card in hidden]
        if turned and other == known.dealer and options.trumps is Trumps.LAST_CARD:
            places.append({turned})
        # The dealer may have discarded a card that was picked up, but nobody else can have it.
        barred = turned if other != known.dealer and options.trumps is Trumps.CALLED else None
        if voids or barred:
            possible = {card for card in hidden if suit[card] not in voids and card != barred}
            places += [possible] * (len(hand) - len(places))
        if places and other != seat:
            found[At(HANDS, other)] = places
    return found


class Deals:
    """Each holder has its `fixed` cards, and `room` for so many of those that it is `allowed`."""

    def __init__(
        self, options: TricksOptions, pack: Sequence[Card], known: Round, seat: int
    ) -> None:
        self.known, self.order = known, play.order(options, known)
        self.hidden = sampling.unseen(known, pack)
        self.clues = clues(options, known, seat, self.hidden)
        mask = self.order.mask
        room = [len(hand) * (other != seat) for other, hand in enumerate(known.hands)]
        room.append(len(self.hidden) - sum(room))
        loose = mask(self.hidden)
        fixed, allowed = [0] * len(room), [loose] * len(room)
        fixed[seat] = mask(known.hands[seat])
        for at, places in self.clues.items():
            holder = at.number if at.zone == HANDS else _UNDEALT
            for place in places:
                if len(place) > 1:
                    allowed[holder] = mask(place)
                elif room[holder] and (card := mask(place) & loose):
                    loose ^= card
                    fixed[holder] |= card
                    room[holder] -= 1
        turned = self.order.bit[known.notes.turned] if known.notes.turned else 0
        if turned & allowed[known.dealer] and room[known.dealer]:
            allowed[_UNDEALT] &= ~turned
        self.fixed, self.room, self.loose = fixed, room, loose
        self.allowed = [cards & loose if n else 0 for cards, n in zip(allowed, room, strict=True)]
        groups: dict[tuple[int, ...], list[int]] = {}
        for card in each_card(loose):
            holders = tuple(h for h, cards in enumerate(self.allowed) if card & cards)
            groups.setdefault(holders, []).append(card)
        self._hardest_first = sorted(groups.items(), key=lambda g: sum(room[h] for h in g[0]))

    def any(self, chance: Random) -> Deal:
        """A deal at random. If cards were moved by hand, it meets what clues it can."""
        for _ in range(_TRIES):
            if deal := self._attempt(chance):
                return deal
        state = self.known.copy()
        sampling.fill(state, self.hidden, self.clues, chance)
        hands = list(map(self.order.mask, state.hands))
        return [*hands, self.order.mask(self.hidden) & ~sum(hands)]

    def _attempt(self, chance: Random) -> Deal | None:
        deal, left, random = self.fixed[:], self.room[:], chance.random
        for holders, cards in self._hardest_first:
            slots = [holder for holder in holders for _ in range(left[holder])]
            if len(slots) < len(cards):
                return None
            slots.sort(key=lambda _: random())
            for holder, card in zip(slots, cards, strict=False):
                deal[holder] |= card
                left[holder] -= 1
        return deal

    def every(self) -> Iterator[Deal]:
        def fill(deal: Deal, cards: int) -> Iterator[Deal]:
            holder = len(deal)
            if holder == len(self.room):
                yield deal
                return
            later = 0
            for allowed in self.allowed[holder + 1 :]:
                later |= allowed
            must, may = cards & ~later, cards & later & self.allowed[holder]
            more = self.room[holder] - must.bit_count()
            if more >= 0 and not must & ~self.allowed[holder]:
                for chosen in combinations(each_card(may), more):
                    hand = must + sum(chosen)
                    yield from fill([*deal, self.fixed[holder] | hand], cards ^ hand)

        return fill([], self.loose)

    def as_round(self, deal: Deal) -> Round:
        """A turned card is put back on top of the deck."""
        state, turned = self.known.copy(), self.known.notes.turned
        for hand, cards in zip(state.hands, deal, strict=False):
            hand[:] = map(self.order.card.__getitem__, each_card(cards))
        if DECK in state.piles:
            undealt = map(self.order.card.__getitem__, each_card(deal[_UNDEALT]))
            state.deck[:] = sorted(undealt, key=lambda card: card == turned)
        return state
