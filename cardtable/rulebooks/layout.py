"""Reads [cards], [deal], [deck] and [[place]] into a plan for each number of players."""

import re
from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from cardtable.cards import DECK, JOKERS, LOWEST_RANKS, MAX_DECKS, Pack, Rank, count_cards
from cardtable.rulebooks.fields import (
    Fields,
    cards,
    choice,
    flag,
    line,
    listed,
    number,
    shown,
    span,
    spelt,
    word,
    wrong,
)
from cardtable.rulebooks.names import nearest
from cardtable.table.piles import Lie, PileKind
from cardtable.table.plans import MAX_DRAW, MAX_PLACES, PlacePlan, Plan
from cardtable.table.seats import MAX_SEATS
from cardtable.table.setting import MAX_PLAY_POINTS
from cardtable.table.table import DECK_HOME

MAX_LABEL = 24
MAX_CARDS = MAX_DECKS * (len(DECK) + len(JOKERS))
KINDS = {"place": PileKind.PLACE, "play-point": PileKind.PLAY_POINT, "pile": PileKind.PILE}
LIES = {"stack": Lie.SQUARED, "fan": Lie.FANNED, "column": Lie.COLUMN, "loose": Lie.LOOSE}
FACES = {"up": True, "down": False, "any": None}


def read_plans(top: Fields, players: range) -> dict[int, Plan]:
    noted = len(top.mistakes)
    pack = _pack(top.table("cards"))
    hands = _hands(top.table("deal"), players)
    entries = top.tables("place", MAX_PLACES, known_by="label")
    places = [_place(entry) for entry in entries]
    places = [
        replace(place, draws_to=_target(entry, places, place))
        for entry, place in zip(entries, places, strict=True)
    ]
    for entry, place in zip(entries, places, strict=True):
        if place.down is None and None in hands.values():
            entry.note('down = "all" cannot go with hand = "all": give one of them a number.')

    deck = top.table("deck")
    deck.allow("at", "draws_to", "draws")
    if "draws" in deck:
        deck.require("draws_to", '"Waste"')
    plan = Plan(
        pack,
        places=tuple(places),
        deck_at=deck.get("at", _spot, DECK_HOME),
        draws_to=_target(deck, places, None),
        draws=deck.get("draws", number(1, MAX_DRAW), 1),
    )
    plans = {count: replace(plan, hand=hand) for count, hand in hands.items()}
    # Sums over the stand-ins for mistaken values would only mislead.
    if len(top.mistakes) == noted:
        top.mistakes.extend(_overreaching(plans))
    return plans


def _pack(fields: Fields) -> Pack:
    fields.allow("decks", "jokers", "lowest_rank", "without")
    noted = len(fields.mistakes)
    decks = fields.get("decks", number(1, MAX_DECKS), 1)
    jokers = fields.get("jokers", flag, False)
    lowest = fields.get("lowest_rank", _lowest_rank, Rank.TWO)
    without = fields.get("without", cards(MAX_CARDS), ())
    pack = Pack(decks, jokers, lowest, without)
    if without and len(fields.mistakes) == noted:
        there = Counter(Pack(decks, jokers, lowest).cards)
        for card in Counter(without) - there:
            why = "more often than the pack has it" if there[card] else "but the pack has none"
            fields.note(f"without lists the {card.name}, {why}.")
        if not pack.cards:
            fields.note("without leaves no cards to play with.")
    return pack


def _lowest_rank(value: object) -> Rank:
    try:
        return LOWEST_RANKS[LOWEST_RANKS.index(Rank.parse(word(value)))]
    except ValueError:
        raise wrong(value, f"a rank from {LOWEST_RANKS[0]} to {LOWEST_RANKS[-1]}") from None


def _hands(fields: Fields, players: range) -> dict[int, int | None]:
    def read(value: object) -> dict[int, int | None]:
        if not isinstance(value, dict):
            return dict.fromkeys(players, _count(value))
        hands: dict[int, int | None] = {}
        for whom, hand in value.items():
            try:
                counts = span(1, MAX_SEATS)(whom)
            except ValueError as error:
                raise ValueError(f"is given by numbers of players, which {error}") from None
            if twice := hands.keys() & counts:
                raise ValueError(f"is given twice for a table of {min(twice)}")
            hands |= dict.fromkeys(counts, _count(hand))
        if missing := set(players) - hands.keys():
            raise ValueError(f"is not given for a table of {min(missing)}")
        return {count: hands[count] for count in players}

    fields.allow("hand")
    return fields.get("hand", read, dict.fromkeys(players, 0))


def _count(value: object) -> int | None:
    return None if word(value) == "all" else number(0, MAX_CARDS, ', or "all"')(value)


def _spot(value: object) -> tuple[float, float]:
    try:
        x, y = map(float, re.findall(r"[^\s,;]+", " ".join(map(spelt, listed(value)))))
    except ValueError:
        raise ValueError("must be two numbers, across and then down, like [0.5, 0.4]") from None
    if not (0 <= x <= 1 and 0 <= y <= 1):
        raise ValueError(f"cannot be [{x:g}, {y:g}]: use fractions of the table, from 0 to 1")
    return x, y


def _place(fields: Fields) -> PlacePlan:
    fields.allow("kind", "label", "at", "lie", "face", "down", "up", "each_seat", "draws_to")
    fields.require("at", "[0.5, 0.4]")
    noted = len(fields.mistakes)
    kind = fields.get("kind", choice(KINDS), PileKind.PLACE)
    usual_lie = Lie.LOOSE if kind is PileKind.PLAY_POINT else Lie.SQUARED
    place = PlacePlan(
        kind,
        *fields.get("at", _spot, (0.5, 0.5)),
        label=fields.get("label", line(MAX_LABEL), ""),
        lie=fields.get("lie", choice(LIES), usual_lie),
        lands_up=fields.get("face", choice(FACES), None),
        down=fields.get("down", _count, 0),
        up=fields.get("up", number(0, MAX_CARDS), 0),
        each_seat=fields.get("each_seat", flag, False),
    )
    if len(fields.mistakes) == noted:
        _check_kind(fields, place)
    return place


def _check_kind(fields: Fields, place: PlacePlan) -> None:
    if place.lie is Lie.LOOSE and place.kind is not PileKind.PLAY_POINT:
        fields.note('lie = "loose" is only for kind = "play-point".')
    if place.each_seat and place.kind is not PileKind.PLACE:
        fields.note('each_seat is only for kind = "place".')
    if place.kind is not PileKind.PILE:
        return
    for key in ("label", "face", "draws_to"):
        if key in fields:
            fields.note(f'a plain pile has no {key}: leave it out, or use kind = "place".')
    if place.down is None:
        fields.note('a plain pile cannot have down = "all": use a number, or kind = "place".')
    elif not place.down + place.up:
        fields.note('a plain pile needs cards: give it down or up, or use kind = "place".')


def _target(fields: Fields, places: Sequence[PlacePlan], source: PlacePlan | None) -> str:
    """The label that `draws_to` names, spelt as its own place spells it."""
    label = fields.get("draws_to", line(MAX_LABEL), "")
    if not label:
        return ""
    named = [place for place in places if word(place.label) == word(label)]
    if not named:
        others = [place.label for place in places if place.label and place is not source]
        advice = f"the nearest is {shown(nearest(label, others))}" if others else "add one"
        fault = f"which is no place's label: {advice}"
    elif len(named) > 1:
        fault = f"the label of {len(named)} places: give one a label of its own"
    elif named[0] is source:
        fault = "this very place: name another"
    elif named[0].each_seat:
        fault = "of which each seat has one: name a single place"
    else:
        return named[0].label
    fields.note(f"draws_to is {shown(label)}, {fault}.")
    return ""


def _overreaching(plans: dict[int, Plan]) -> list[str]:
    if not plans:
        return []
    most = max(plans)
    places, there = plans[most].places, len(plans[most].pack.cards)
    mistakes = []
    if (piles := sum(most if place.each_seat else 1 for place in places)) > MAX_PLACES:
        mistakes.append(
            f"With each_seat, [[place]] makes {piles} places for a table of {most}, "
            f"and the most is {MAX_PLACES}."
        )
    if (points := sum(place.kind is PileKind.PLAY_POINT for place in places)) > MAX_PLAY_POINTS:
        mistakes.append(f"[[place]] makes {points} play points, and the most is {MAX_PLAY_POINTS}.")
    for players, plan in plans.items():
        if (needed := plan.cards_needed(players)) > there:
            mistakes.append(
                f"[deal] and [[place]] need {count_cards(needed)} for a table of {players}, and "
                f"the pack has {there}: use fewer cards, fewer players or more decks."
            )
            break
    return mistakes
