"""A patience as it is dealt, in cards so small that each shows only its rank and suit."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect, Surface

from cardtable.art import ASPECT, DeckStyle, suit_colour
from cardtable.cards import Card
from cardtable.rulebooks.rulebook import Rulebook
from cardtable.session import starts
from cardtable.table.model.piles import Lie, PileKind
from cardtable.text import Language, corner, language_in_use, render_in
from cardtable.ui import theme
from cardtable.ui.paint import cards, shapes, text
from cardtable.ui.paint.cache import cached
from cardtable.ui.sheet import Sheet

# In card heights: from pile to pile, from row to row, and down a column past a face or a back.
_ACROSS, _DOWN, _OVERLAPPED, _PAST_A_FACE, _PAST_A_BACK = ASPECT * 1.12, 1.16, 0.5, 0.38, 0.2
_EDGE = "#00000070"
_SEED = 11


class _Spot(NamedTuple):
    """The corner of a card, or of an `empty` place. A back is None."""

    x: float
    y: float
    card: Card | None
    empty: bool = False


_dealt: dict[str, tuple[_Spot, ...]] = {}


def place_patience(sheet: Sheet, book: Rulebook, room: FRect) -> None:
    if sheet.out_of_sight(room):
        return
    if book.source not in _dealt:
        _dealt[book.source] = _deal(book)
    spots = _dealt[book.source]
    wide, tall = _extent(spots)
    height = int(min(room.w / wide, room.h / tall) * sheet.scale)
    sheet.picture(_drawn(spots, height, sheet.settings.deck, language_in_use()), room.center)


def _deal(book: Rulebook) -> tuple[_Spot, ...]:
    session = starts.from_book(book, None, seed=_SEED)
    arrangement = session.arrangement
    piles = [
        pile
        for pile in session.view().heaps
        if pile.id not in arrangement.unused and (pile.cards or pile.kind is not PileKind.DECK)
    ]
    rows = sorted({pile.y for pile in piles})
    nearest = min(
        (
            right - left
            for y in rows
            for left, right in pairwise(sorted({pile.x for pile in piles if pile.y == y}))
        ),
        default=1,
    )
    leftmost, spots = min(pile.x for pile in piles), []
    for pile in sorted(piles, key=lambda pile: pile.y):
        x = (pile.x - leftmost) / nearest * _ACROSS
        y = rows.index(pile.y) * (_OVERLAPPED if arrangement.overlapping else _DOWN)
        if not pile.cards:
            spots.append(_Spot(x, y, None, empty=True))
        for card in pile.cards if pile.lie is Lie.COLUMN else pile.cards[-1:]:
            spots.append(_Spot(x, y, card))
            y += _PAST_A_FACE if card else _PAST_A_BACK
    return tuple(spots)


def _extent(spots: Sequence[_Spot]) -> tuple[float, float]:
    return max(spot.x for spot in spots) + ASPECT, max(spot.y for spot in spots) + 1


@cached
def _drawn(
    spots: tuple[_Spot, ...], height: int, style: DeckStyle, language: Language | None
) -> Surface:
    picture = shapes.blank(*(round(side * height) + 1 for side in _extent(spots)))
    width, radius = round(height * ASPECT), height / 10
    place = shapes.box(width, height, radius, theme.FELT_MARK, theme.FELT_LINE, 1)
    paper = shapes.box(width, height, radius, theme.PAPER, _EDGE, 1)
    back = cards.at_rest(cards.Showing(None, style), height, 0)
    for spot in spots:
        at = paper.get_rect(topleft=(round(spot.x * height), round(spot.y * height)))
        parts = [(place if spot.empty else paper if spot.card else back, 0.5, 0.5)]
        if card := spot.card:
            ink, rank = suit_colour(card.suit, style), render_in(language, corner(card.rank))
            parts += (
                (text.line(rank, theme.Typeface.BOLD, round(height * 0.36), ink), 0.3, 0.22),
                (cards.suit(card.suit, round(height * 0.22), ink), 0.76, 0.22),
                (cards.suit(card.suit, round(height * 0.42), ink), 0.5, 0.72),
            )
        for part, across, down in parts:
            centre = at.x + width * across, at.y + height * down
            picture.blit(part, part.get_rect(center=centre), special_flags=shapes.OVER)
    return picture
