"""Says what was understood of a rulebook, so that its writer can see whether that was meant."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from cardtable.cards import Pack, count_cards, count_of
from cardtable.engine.presentation import Passage
from cardtable.rulebooks.layout import FACES, KINDS, LIES
from cardtable.rulebooks.rulebook import Rulebook
from cardtable.table.plans import PlacePlan, Plan

_KINDS = {kind: word.replace("-", " ").capitalize() for word, kind in KINDS.items()}
_LIES = {lie: word for word, lie in LIES.items()}
_FACES = {face: word for word, face in FACES.items()}


def description(book: Rulebook) -> Iterator[str]:
    yield f"{book.name} ({book.slug}), for {book.for_whom}"
    yield book.summary
    if book.referee:
        rules = ", ".join(f"{key} = {text}" for key, text in book.referee.changed_options.items())
        yield f"Referee: {book.referee.title}"
        yield f"Rules: {rules or 'standard'}"
    else:
        plan = book.plans[book.players[0]]
        yield "Referee: none"
        yield f"Cards: {_pack(plan.pack)}"
        yield f"Hand: {'; '.join(_hands(book.plans))}"
        draws = f', draws {plan.draws} to "{plan.draws_to}"' if plan.draws_to else ""
        yield f"Deck: at {list(plan.deck_at)}{draws}"
        yield from map(_place, plan.places)
    yield from map(_passage, book.passages)


def _pack(pack: Pack) -> str:
    return _commas(
        f"{len(pack.cards)} from {count_of(pack.decks, 'deck')}",
        f"{pack.lowest.singular} to ace",
        "with jokers" if pack.jokers else "",
        f"without {' '.join(pack.without)}" if pack.without else "",
    )


def _hands(plans: Mapping[int, Plan]) -> Iterator[str]:
    for hand, group in groupby(plans, key=lambda players: plans[players].hand):
        counts = list(group)
        dealt = "all the cards, shared out" if hand is None else count_cards(hand)
        whom = f"{counts[0]} to {counts[-1]}" if counts[1:] else counts[0]
        yield dealt if len(counts) == len(plans) else f"{dealt} at a table of {whom}"


def _place(place: PlacePlan) -> str:
    label = f' "{place.label}"' if place.label else ""
    details = _commas(
        f"one for each seat at height {place.y}" if place.each_seat else f"at {[place.x, place.y]}",
        _LIES[place.lie],
        f"cards land face {_FACES[place.lands_up]}" if place.lands_up is not None else "",
        f"{place.down or 'a share of the rest'} face down" if place.down != 0 else "",
        f"{place.up} face up" if place.up else "",
        f'draws to "{place.draws_to}"' if place.draws_to else "",
    )
    return f"{_KINDS[place.kind]}{label}: {details}"


def _passage(passage: Passage) -> str:
    heading = f' "{passage.heading}"' if passage.heading else ""
    details = _commas(
        count_of(len(passage.text.split()), "word"),
        f"a list of {len(passage.items)}" if passage.items else "",
        f"showing {' '.join(passage.cards)}" if passage.cards else "",
    )
    return f"Section{heading}: {details}"


def _commas(*parts: str) -> str:
    return ", ".join(filter(None, parts))
