"""Checks a table that came from outside, such as from a save."""

from collections import Counter

from cardtable.table.names import one_line
from cardtable.table.piles import Pile, PileKind
from cardtable.table.seats import MAX_SCORE, MAX_SCORE_ROWS, MAX_SEATS
from cardtable.table.setting import MAX_PLAY_POINTS
from cardtable.table.table import Table


def validate(table: Table) -> str | None:
    """The first thing that no run of actions could have led to, or None."""
    return _validate_cards(table) or _validate_piles(table) or _validate_seats(table)


def _validate_cards(table: Table) -> str | None:
    found = Counter(placed.card for pile in table.piles for placed in pile.cards)
    found.update(table.box)
    wanted = Counter(table.pack.cards)
    for card in found - wanted:
        if not wanted[card]:
            return f"the {card.name} is not part of its pack"
        return f"the {card.name} is in it {'twice' if found[card] == 2 else 'too many times'}"
    for card in wanted - found:
        return f"the {card.name} is missing"
    return None


def _validate_piles(table: Table) -> str | None:
    ids = [pile.id for pile in table.piles]
    points = [pile.id for pile in table.of_kind(PileKind.PLAY_POINT)]
    if len(table.of_kind(PileKind.DECK)) != 1:
        return "it does not have exactly one main deck"
    if len(set(ids)) != len(ids) or max(ids) >= table.next_id:
        return "its piles are numbered wrongly"
    if len(points) > MAX_PLAY_POINTS or table.last_play_point not in (None, *points):
        return "its play points are not in order"
    for pile in table.piles:
        if not (pile == pile.at(pile.x, pile.y) and abs(pile.angle) <= 360):
            return "a pile is off the table"
        if pile.kind is PileKind.PILE and not pile.cards:
            return "a pile has no cards"
        if pile.kind in (PileKind.HAND, PileKind.DECK) and any(placed.up for placed in pile.cards):
            return f"a card is face up in a {pile.kind}"
        if (pile.place or pile.kind is PileKind.PLACE) and not _is_sound_place(table, pile):
            return "one of its places is not in order"
    return None


def _is_sound_place(table: Table, pile: Pile) -> bool:
    targets = [
        p.id
        for p in table.piles
        if p.kind in (PileKind.PLACE, PileKind.PLAY_POINT) and p is not pile
    ]
    return (
        pile.place is not None
        and pile.kind not in (PileKind.HAND, PileKind.PILE)
        and pile.place.label == one_line(pile.place.label)
        and pile.place.seat in (None, *(seat.id for seat in table.seats))
        and pile.place.draws_to in (None, *targets)
        and pile.place.draws >= 1
    )


def _validate_seats(table: Table) -> str | None:
    seats = table.seats
    numbers = {seat.number for seat in seats} & set(range(1, MAX_SEATS + 1))
    if not seats or len(numbers) != len(seats):
        return f"it does not have 1 to {MAX_SEATS} numbered seats"
    if sorted(seat.id for seat in seats) != sorted(
        hand.id for hand in table.of_kind(PileKind.HAND)
    ):
        return "its hands do not match its seats"
    for seat in seats:
        if not seat.name or seat.name != one_line(seat.name):
            return f"the name of player {seat.number} is blank, too long or not plain text"
        if len(seat.scores) > MAX_SCORE_ROWS or any(abs(s or 0) > MAX_SCORE for s in seat.scores):
            return "its score pad is too large"
    return None
