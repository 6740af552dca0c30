"""What the cards cannot show, the piles, and where the piles lie."""

from collections.abc import Iterator

from cardtable.cards import Card
from cardtable.engine.rules import Notes, State
from cardtable.engine.rules.zones import DECK, At, Seen, Shape, Zone
from cardtable.games.patience.options import Home, Layout, Lift, PatienceOptions
from cardtable.text import Message, one_of

WASTE, FOUNDATIONS, COLUMNS, CELLS = "waste", "foundations", "columns", "cells"
THE_DECK, THE_WASTE = At(DECK), At(WASTE)
LONGEST_RUN = 13
# Where cards can pile up out of order, room is kept for this many. More are squeezed in.
_LONGEST_HEAP = 19

Places = tuple[tuple[float, float], ...]


class PatienceNotes(Notes):
    """All of it is known to the player.

    moves, redeals: how many have been made.
    deck: its cards from bottom to top, once the player has seen them all go by.
    taken_down: cards off the foundations since one last left the waste or was uncovered.
    cleared: how many cards have gone from the columns, where nothing is built.
    points: the standard score, where it is kept move by move.
    best: for `lookahead`, the most cards home and the best worth since a card came into play.
    trail: the keys of the positions since the last move that nothing can reverse.
    """

    moves: int = 0
    redeals: int = 0
    deck: tuple[Card, ...] = ()
    taken_down: tuple[Card, ...] = ()
    cleared: int = 0
    points: int = 0
    best: tuple[int, int] = (0, 0)
    trail: tuple[int, ...] = ()


Round = State[PatienceNotes]


def zones(options: PatienceOptions) -> tuple[Zone, ...]:
    return tuple(zone for zone in _every_zone(options, _places(options)) if zone.at)


def _every_zone(options: PatienceOptions, places: dict[str, Places]) -> Iterator[Zone]:
    rule, onto = Message("The deck stays in order, and is dealt onto the columns."), ""
    if options.has_waste:
        rule, onto = Message("The deck stays in order, and is turned onto the waste."), WASTE
    yield Zone(DECK, Seen.NOBODY, rule, at=places[DECK], draws_to=onto, draws=options.draw)

    rule, alias = Message("The waste stays in order, and only its top card is played."), ""
    if options.home is Home.WASTE:
        rule = Message("The waste stays in order, and only its top card is played on.")
        alias = FOUNDATIONS
    label = Message("Waste")
    yield Zone(WASTE, Seen.EVERYONE, rule, label, at=places[WASTE], shows=options.draw, alias=alias)

    rule = Message("A cell holds one card.")
    yield Zone(CELLS, Seen.EVERYONE, rule, Message("Cell"), at=places[CELLS])
    rule, label = _home_rule_and_label(options)
    ace = Message("A") if options.home is Home.FOUNDATIONS else ""
    yield Zone(FOUNDATIONS, Seen.EVERYONE, rule, label, at=places[FOUNDATIONS], sign=ace)

    shape = Shape.OVERLAPPING if options.layout is Layout.PYRAMID else Shape.COLUMN
    rule, longest = _column_rule(options), _longest(options)
    yield Zone(COLUMNS, Seen.EVERYONE, rule, shape=shape, at=places[COLUMNS], longest=longest)


def _home_rule_and_label(options: PatienceOptions) -> tuple[Message, Message]:
    if options.home is Home.RUNS:
        return Message("A finished run stays where it is."), Message("Run")
    if options.home is Home.PAIRS:
        return Message("Cards that have been removed stay where they are."), Message("Pairs")
    # The longer word fits only on the larger cards of a game with few piles.
    roomy = options.has_waste and options.decks == 1 and not options.cells
    label = Message("Foundation") if roomy else Message("Home")
    return Message("A foundation holds one suit, in order from the ace."), label


def _column_rule(options: PatienceOptions) -> Message:
    if options.home is Home.WASTE:
        return Message("A free card goes only to the waste.")
    if options.home is Home.PAIRS:
        return Message("A free card leaves only with its partner.")
    places = [Message("a cell")] if options.cells else []
    places += [Message("another column")]
    places += [Message("a foundation")] if options.home is Home.FOUNDATIONS else []
    return Message("Cards leave a column only for {places}.", places=one_of(places))


def _longest(options: PatienceOptions) -> tuple[int, int]:
    up = max(depth - down for depth, down in zip(options.depths, options.hidden, strict=True))
    if not options.builds:
        return max(options.hidden), up
    heaped = options.lift is Lift.ANY_CARDS or (options.has_deck and not options.has_waste)
    return max(options.hidden), _LONGEST_HEAP if heaped else min(
        _LONGEST_HEAP, up - 1 + LONGEST_RUN
    )


def _across(count: int, y: float) -> Places:
    margin = 0.05 if count <= 10 else 0.0
    return tuple((round(margin + (1 - 2 * margin) * n / (count - 1), 4), y) for n in range(count))


def _places(options: PatienceOptions) -> dict[str, Places]:
    """Along the top: the deck, the waste and the cells from the left, and the foundations."""
    homes = {Home.WASTE: 0, Home.PAIRS: 1}.get(options.home, options.sequences)
    deck, waste = int(options.has_deck), int(options.has_waste)
    left = deck + waste + (options.draw > 1)
    # A waste and four foundations lie the same whatever the number of columns.
    fewest = 7 if waste and homes <= 4 else options.columns
    gap = bool(options.cells and homes == options.cells <= 4)
    row = _across(max(fewest, left + options.cells + gap + homes), 0.0)
    top = 0.215 if _longest(options)[1] > LONGEST_RUN else 0.27 if options.builds else 0.36
    first = 2 * (options.home is Home.WASTE and options.layout is Layout.COLUMNS)
    return {
        DECK: row[first : first + deck],
        WASTE: row[first + deck + first // 2 :][:waste],
        CELLS: row[left : left + options.cells],
        FOUNDATIONS: row[len(row) - homes :],
        COLUMNS: _pyramid(options)
        if options.layout is Layout.PYRAMID
        else _across(options.columns, top),
    }


def _pyramid(options: PatienceOptions) -> Places:
    rows = options.columns
    return tuple(
        (round(0.5 + 0.125 * (n - row / 2), 4), round(0.8 * row / (rows - 1), 4))
        for row in range(rows)
        for n in range(row + 1)
    )
