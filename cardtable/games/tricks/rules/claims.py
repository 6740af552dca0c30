"""Proves, from one seat's view, that no way of playing the last tricks can change a score.

It works out who could take a trick if each hand held every card that it might hold. That allows
more than can really happen, so it may miss a settled round, but never calls an open one settled.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations_with_replacement

from cardtable.cards import Card
from cardtable.engine.rules.state import UNSEEN
from cardtable.games.tricks.notes import TRICK, Phase, Round
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.rules import play
from cardtable.games.tricks.rules.card_order import CardOrder
from cardtable.games.tricks.rules.contract import Contract

# Every card that each seat in play might hold.
_Hands = Mapping[int, set[Card]]


def settled(options: TricksOptions, known: Round, seat: int, pack: Sequence[Card]) -> bool:
    if known.notes.stage is not Phase.PLAYING:
        return False
    left = play.size(known) - sum(play.tricks(known))
    if left < 2:
        return False
    hidden = set(pack).difference(card for _, pile in known.every_pile() for card in pile)
    takers = _takers(options, known, seat, _might_hold(options, known, seat, hidden))
    if options.avoiding:
        return _points_are_placed(options, known, seat, hidden, takers, left)
    contract, scores = Contract.of(options, known), set()
    for first, later in takers:
        for taker in first:
            for rest in combinations_with_replacement(later, left - 1):
                tricks = play.tricks(known)
                for each in (taker, *rest):
                    tricks[each] += 1
                scores.add(contract.scores(tricks))
                if len(scores) > 1:
                    return False
    return bool(scores)


def _points_are_placed(
    options: TricksOptions,
    known: Round,
    seat: int,
    hidden: set[Card],
    takers: Iterator[tuple[set[int], set[int]]],
    left: int,
) -> bool:
    """No card that counts is still to be taken, or one seat must take every one of them."""
    live = [*hidden, *known.hands[seat], *known.piles[TRICK][0]]
    if not any(options.points[card] for card in live):
        return True
    # A card that counts may be among those that are never played.
    if len(live) != left * play.width(known):
        return False
    found: set[int] = set()
    for first, later in takers:
        if len(found := found | first | later) > 1:
            return False
    return bool(found)


def _might_hold(options: TricksOptions, known: Round, seat: int, hidden: set[Card]) -> _Hands:
    notes, suit = known.notes, play.order(options, known).suit
    aside = {notes.discarded, notes.turned if play.stays_in_deck(options, known) else None}
    passed = {card: given.receiver for given in notes.passes for card in given.cards}
    hands = {seat: set(known.hands[seat])}
    for other in play.turns(known, seat):
        if UNSEEN in known.hands[other]:
            hands[other] = {
                card
                for card in hidden - aside
                if (other, suit[card]) not in notes.voids and passed.get(card, other) == other
            }
    return hands


def _takers(
    options: TricksOptions, known: Round, seat: int, hands: _Hands
) -> Iterator[tuple[set[int], set[int]]]:
    """For each card that the seat may play: who could take this trick, and who a later one."""
    order, trick = play.order(options, known), known.piles[TRICK][0]
    seats = play.turns(known, known.notes.leader)
    for card in play.playable(options, known, seat):
        played, rest = [*trick, card], {**hands, seat: hands[seat] - {card}}
        best = order.winning(played)
        to_come = {each: rest[each] for each in seats[len(played) :]}
        first = _winners(order, seats[played.index(best)], best, to_come)
        later, leaders, tried = set[int](), set(first), set[int]()
        while leaders and len(later) < len(seats):
            tried.add(leader := leaders.pop())
            others = {each: cards for each, cards in rest.items() if each != leader}
            for lead in rest[leader]:
                later |= _winners(order, leader, lead, others)
            leaders = (first | later) - tried
        yield first, later


def _winners(order: CardOrder, ahead: int, best: Card, to_come: _Hands) -> set[int]:
    """Who could take a trick in which one seat is `ahead` with the `best` card so far."""

    def may_stand(seat: int, card: Card) -> bool:
        others = (cards for each, cards in to_come.items() if each != seat)
        return all(any(not order.beats(each, card) for each in cards) for cards in others)

    found = {
        seat
        for seat, cards in to_come.items()
        if any(order.beats(card, best) and may_stand(seat, card) for card in cards)
    }
    return found | {ahead} if may_stand(ahead, best) else found
