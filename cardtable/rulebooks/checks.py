"""What `games check` finds in a sound rulebook: piles that overlap, and games with no end."""

# verbatim: only the command line prints these findings.

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from cardtable.engine.game import Game
from cardtable.engine.rules.options import for_whom
from cardtable.engine.rules.zones import Shape
from cardtable.engine.simulation.trial_rounds import Finding, tried
from cardtable.referee.layout.blocks import lies_in_blocks
from cardtable.rulebooks.rulebook import Rulebook
from cardtable.table.actions.plans import Plan
from cardtable.table.model.piles import Lie
from cardtable.table.model.places import piles_for

# Cards shrink to keep piles apart. In an 800 by 600 window, piles any closer touch even so.
_ACROSS, _DOWN = 0.06, 0.13
_MOST_OVERLAPS = 8


class _Spot(NamedTuple):
    """Piles in one `heap` are meant to overlap."""

    name: str
    x: float
    y: float
    column: bool = False
    heap: str = ""


def findings(book: Rulebook) -> list[Finding]:
    """Each fault is named once, for the first number of players that shows it."""
    if book.referee is None:
        overlaps = (each for n, plan in book.plans.items() for each in _overlaps(_places(plan, n)))
        return _first_few([Finding(words) for words in dict(overlaps).values()])
    found: dict[str, Finding] = {}
    for players in book.players:
        if conflict := book.referee.conflict(book.referee.chosen, players):
            whom = str(for_whom(range(players, players + 1)))
            found[whom] = Finding(f"It cannot be dealt to {whom}. {conflict}")
        elif players in (book.players[0], book.usual_players, book.players[-1]):
            game = book.referee.game_for(players)
            for key, words in list(_overlaps(_zones(game)))[:_MOST_OVERLAPS]:
                found.setdefault(key, Finding(words, fatal=True))
            if "play" not in found and (finding := tried(game)):
                found["play"] = finding
    return list(found.values())


def _first_few(found: list[Finding]) -> list[Finding]:
    more = len(found) - _MOST_OVERLAPS
    return found[:_MOST_OVERLAPS] + [Finding(f"Other piles overlap too: {more} more.")] * (more > 0)


def _places(plan: Plan, players: int) -> list[_Spot]:
    spots = [_Spot("the deck", *plan.deck_at)]
    for number, place in enumerate(plan.places, 1):
        name = f"[[place]] {number}" + f' ("{place.label}")' * bool(place.label)

        piles = piles_for(place, tuple(range(players)))
        spots += (_Spot(name, p.x, p.y, place.lie is Lie.COLUMN, name) for p in piles)
    return spots


def _zones(game: Game) -> list[_Spot]:
    return [
        _Spot(
            f"the {zone.name}" + f" (pile {number})" * zone.several,
            *at,
            column=zone.shape is Shape.COLUMN,
            heap=zone.name * (zone.shape is Shape.OVERLAPPING),
        )
        for zone in game.rules.zones
        if not (zone.each_seat or zone.aside or lies_in_blocks(game))
        for number, at in enumerate(zone.at, 1)
    ]


def _overlaps(spots: Sequence[_Spot]) -> Iterator[tuple[str, str]]:
    """A name for each pair of piles that overlap, and a sentence."""
    for pair in combinations(spots, 2):
        upper, lower = sorted(pair, key=lambda spot: spot.y)
        if round(abs(upper.x - lower.x), 4) >= _ACROSS or (upper.heap and upper.heap == lower.heap):
            continue
        if round(lower.y - upper.y, 4) < _DOWN:
            fault, advice = "overlaps", f"put them {_ACROSS} apart across, or {_DOWN} down"
        elif upper.column:
            fault, advice = "is a column, and will grow over", "move one of them to the side"
        else:
            continue
        first, second = (f"{spot.name} at [{spot.x:.2g}, {spot.y:.2g}]" for spot in (upper, lower))
        yield upper.name + lower.name, f"{first[0].upper()}{first[1:]} {fault} {second}: {advice}."
