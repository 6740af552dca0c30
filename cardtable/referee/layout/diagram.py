"""One moment of any game as plain data, for a picture that nobody plays on."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cardtable.cards import Card
from cardtable.engine.game import Game
from cardtable.engine.kit.turns import clockwise
from cardtable.engine.presentation import Figure, Names, Status
from cardtable.engine.rules import rounds
from cardtable.engine.rules.state import UNSEEN, State
from cardtable.engine.rules.zones import HANDS, At, Seen, Shape, Zone
from cardtable.referee.on_table.hand_order import as_it_lay
from cardtable.table.model.piles import Sorting
from cardtable.text import Message, Words, capitalised, count_cards, joined, numeral, seat_name


class Holding(Struct, frozen=True):
    seat: int
    cards: tuple[Card | None, ...]
    fact: Words
    # The seat's own piles on the felt, and how many rows they lie in.
    laid: tuple["Heap", ...] = ()
    rows: int = 1


class Heap(Struct, frozen=True):
    """A pile on the felt or, with a `seat`, that seat's card of a trick."""

    cards: tuple[Card | None, ...]
    x: float
    y: float
    caption: Words = ""
    seat: int | None = None
    column: bool = False
    at: At | None = None
    in_a_grid: bool = False
    fanned: bool = False


class Diagram(Struct, frozen=True):
    """The viewer's hand is first, and the rest follow clockwise.

    facts: what the cards cannot show, such as trumps, a debt and the direction of play.
    """

    hands: tuple[Holding, ...]
    heaps: tuple[Heap, ...]
    facts: tuple[Words, ...] = ()


def diagram_of(
    game: Game,
    states: Sequence[State[Any]],
    seat: int,
    names: Names,
    all_hands: bool,
    sorting: Sorting | None,
) -> Diagram:
    """The last of a round's `states` so far, with the seat's hand as its `sorting` had it.

    With `all_hands` only the piles that nobody may look at stay face down.
    """
    state = states[-1]
    shown = state if all_hands else rounds.known_to(game.rules, state, seat)
    public = rounds.known_to(game.rules, state, None)
    status = Status() if game.rules.over(state) else game.text.status(public, names)
    hands, heaps = [], list[Heap]()
    seats = clockwise(seat, game.players)
    for zone in game.rules.zones:
        if zone.name == HANDS:
            for other in seats:
                hand = shown.hands[other]
                so_far = states if other == seat else [shown]
                cards = hand if UNSEEN in hand else as_it_lay(so_far, other, zone, sorting)
                hands.append(Holding(other, _faces(cards), status.facts.get(other, "")))
        elif not zone.each_seat:
            heaps += () if zone.aside else _heaps(zone, shown, status)
        elif zone.shape is Shape.FAN and zone.places == 1:
            hands = [_with_shown(each, shown.pile(zone.at_seat(each.seat))) for each in hands]
        elif zone.seen is Seen.NOBODY and HANDS not in state.piles:
            for other in seats:
                backs = (None,) * len(state.piles[zone.name][other])
                hands.append(Holding(other, backs, status.facts.get(other, "")))
    if own := next((zone for zone in game.rules.zones if zone.places > 1), None):
        captions = game.text.captions(public)
        hands = hands or [Holding(other, (), status.facts.get(other, "")) for other in seats]
        hands = [_with_places(each, own, public, captions) for each in hands]
    if state.stacks:
        hands = [replace(each, fact=_chips_of(state, each.seat)) for each in hands]
    facts = _facts(game, rounds.known_to(game.rules, state, seat), seat, names, status)
    return Diagram(tuple(hands), tuple(heaps), tuple(map(capitalised, filter(None, facts))))


def _chips_of(state: State[Any], seat: int) -> Words:
    stack, bet = state.stacks[seat], state.bets[seat]
    return Message("{stack:,}, bet {bet:,}", stack=stack, bet=bet) if bet else numeral(stack)


def _with_shown(holding: Holding, cards: Sequence[Card]) -> Holding:
    """Cards that a seat has laid face up, as at a showdown, stay where its hand was."""
    return replace(holding, cards=holding.cards + _faces(cards))


def _with_places(
    holding: Holding,
    zone: Zone,
    public: State[Any],
    captions: Mapping[At, Figure],
) -> Holding:
    """Its face-down cards stay so, since nobody could look at them."""
    laid, fanned = [], zone.shape is Shape.FAN
    for at in (zone.at_seat(holding.seat, place) for place in range(zone.places)):
        if public.pile(at) or not fanned:
            figure = captions.get(at, Figure("", ""))
            words = figure.value or figure.label
            laid.append(Heap(_faces(public.pile(at)), 0, 0, words, at=at, fanned=fanned))
    return replace(holding, laid=tuple(laid), rows=zone.rows)


def _facts(
    game: Game, known: State[Any], seat: int, names: Names, status: Status
) -> Iterator[Words]:
    """The most telling come first, since a small picture leaves out the last."""
    if known.stacks:
        if not game.rules.house and any(known.pots):
            yield Message("pot {chips:,}", chips=sum(known.pots))
        yield joined([seat_name(names[seat]), _chips_of(known, seat)], ": ")
    if game.players == 1 or game.rules.over(known):
        return
    if marker := status.marker:
        if marker.figure and not marker.suit and status.pegs:
            yield joined([marker.title, marker.figure], ": ")
        else:
            yield joined([marker.title, marker.caption], " ")
    if status.clockwise is not None and game.players > 2:
        yield (
            Message("play goes clockwise")
            if status.clockwise
            else Message("play goes anticlockwise")
        )
    if (own := status.facts.get(seat)) and not known.stacks:
        yield joined([seat_name(names[seat]), own], ": ")
    yield status.stage


def _heaps(zone: Zone, state: State[Any], status: Status) -> Iterator[Heap]:
    piles = state.piles[zone.name]
    places = [zone.home] * len(piles) if zone.grows else zone.at
    for number, (pile, (x, y)) in enumerate(zip(piles, places, strict=True)):
        if zone.shape is Shape.TRICK and pile:
            for card, seat in zip(pile, status.played_by, strict=False):
                yield Heap((card,), x, y, seat=seat)
        elif zone.shape in (Shape.OVERLAPPING, Shape.FAN) and not pile:
            continue
        elif zone.shape in (Shape.SPREAD, Shape.FAN, Shape.MELDS, Shape.CROSS):
            ends = pile[:1] + pile[1:][-1:] if zone.shape is Shape.CROSS else pile
            label = "" if zone.grows else zone.label
            yield Heap(_faces(ends), x, y, label, at=At(zone.name, number), fanned=True)
        elif zone.shape is Shape.GRID:
            yield Heap(_faces(pile), x, y, at=At(zone.name, number), in_a_grid=True)
        elif zone.seen is not Seen.EVERYONE:
            yield Heap((None,) * len(pile), x, y, count_cards(len(pile)))
        else:
            yield Heap(
                _faces(pile),
                x,
                y,
                zone.label,
                None,
                zone.shape is Shape.COLUMN,
                At(zone.name, number),
            )


def _faces(cards: Sequence[Card]) -> tuple[Card | None, ...]:
    return tuple(None if card is UNSEEN else card for card in cards)
