"""The panel that shows what a seat knows of where the cards are."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from cardtable.art import suit_colour
from cardtable.cards import RANKS, Card, Suit
from cardtable.portraits import Portrait
from cardtable.referee.guidance import Knowledge
from cardtable.table.model.views import View
from cardtable.text import Message, Words, corner
from cardtable.ui import theme
from cardtable.ui.geometry import around
from cardtable.ui.paint.emblems import emblem
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.widgets.basics import Column, Label, Row, Widget, heading
from cardtable.ui.widgets.controls import Button, Press
from cardtable.ui.widgets.panel import Panel

KNOW, HISTORY = Message("What do I know?"), Message("History")
_CELL, _GAP, _SUIT, _DISC = 36, 3, 30, 26


class _Shade(NamedTuple):
    """With no `ink`, the suit's colour is used. `holder` is the seat known to hold the card."""

    fill: str
    ink: str | None
    edge: str | None = None
    holder: Portrait | None = None


_OWN = _Shade(theme.PAPER, None)
_SEEN = _Shade(theme.SUNKEN, theme.INK_GONE)
_UNSEEN = _Shade(theme.RAISED_HOT, theme.INK, theme.INK_OFF)


def _held_by(holder: Portrait) -> _Shade:
    return _Shade(theme.SEAT_COLOURS[holder.number - 1], theme.INK_ON_ACCENT, holder=holder)


def _cell(sheet: Sheet, rect: FRect, card: Card | None, shade: _Shade) -> None:
    sheet.box(rect, shade.fill, 6, shade.edge)
    if shade is _SEEN:
        sheet.box(around(rect.center, rect.w * 0.6, 1.5), theme.INK_GONE, 0)
    larger, words = sheet.settings.text_size, rect.inflate(-2, 0)
    if shade.holder:
        sheet.portrait(shade.holder, (rect.centerx, rect.bottom - 9), 16)
        words.h -= 14
    if card:
        ink = shade.ink or suit_colour(card.suit, sheet.settings.deck)
        sheet.text(
            corner(card.rank),
            words,
            theme.Type(theme.Typeface.BOLD, 17 / larger),
            ink,
            Align.CENTRE,
        )


class _Grid(Widget):
    """A row for each suit, and another for each further copy of it."""

    shades: Mapping[Card, Sequence[_Shade]]

    @property
    def _copies(self) -> int:
        return max(map(len, self.shades.values()))

    def height(self, sheet: Sheet, width: float) -> float:
        return len(Suit) * self._copies * (_CELL + _GAP) - _GAP

    def place(self, sheet: Sheet, rect: FRect) -> None:
        ranks = [rank for rank in RANKS if any(card.rank is rank for card in self.shades)]
        step, block = (rect.w - _SUIT - 5) / len(ranks), self._copies * (_CELL + _GAP)
        for row, suit in enumerate(Suit):
            top = rect.y + row * block
            disc = around((rect.x + _SUIT / 2, top + (block - _GAP) / 2), _SUIT, _SUIT)
            sheet.box(disc, theme.PAPER, _SUIT)
            sheet.suit(suit, disc.center, _SUIT * 0.62)
            for column, rank in enumerate(ranks):
                card, left = Card(rank + suit), rect.x + _SUIT + 5 + _GAP + column * step
                for copy, shade in enumerate(self.shades.get(card, ())):
                    cell = FRect(left, top + copy * (_CELL + _GAP), step - _GAP, _CELL)
                    _cell(sheet, cell, card, shade)


class _Key(Widget):
    """What each shade means, running on to further lines if it must."""

    entries: Sequence[tuple[_Shade, Words]]

    def height(self, sheet: Sheet, width: float) -> float:
        return self._places(sheet, width)[-1].bottom

    def place(self, sheet: Sheet, rect: FRect) -> None:
        for (shade, words), place in zip(self.entries, self._places(sheet, rect.w), strict=True):
            entry = place.move(rect.topleft)
            _cell(sheet, around((entry.x + 9, entry.centery), 18, 18), None, shade)
            label = FRect(entry.x + 24, entry.y, entry.w - 24, entry.h)
            sheet.text(words, label, theme.SMALL, theme.INK_SOFT)

    def _places(self, sheet: Sheet, width: float) -> list[FRect]:
        places, x, y = [], 0.0, 0.0
        for _, words in self.entries:
            wide = min(width, 26 + sheet.text_width(words, theme.SMALL))
            if x + wide > width:
                x, y = 0, y + 26
            places.append(FRect(x, y, wide, 26))
            x += wide + 16
        return places


class _Token(Widget):
    """Beside a sentence: a seat's face, a card's mark, or else a dot."""

    portrait: Portrait | None = None
    mark: str = ""

    def height(self, sheet: Sheet, width: float) -> float:
        return _DISC

    def place(self, sheet: Sheet, rect: FRect) -> None:
        if self.portrait:
            sheet.portrait(self.portrait, rect.center, _DISC)
        elif self.mark:
            sheet.picture(emblem(self.mark, sheet.pixels(_DISC)), rect.center)
        else:
            sheet.box(around(rect.center, 6, 6), theme.INK_OFF)


def seat_line(view: View, seat: int | None, words: Words, ink: str = theme.INK) -> Widget:
    found = view.seat(seat)
    return Row([_Token(found.portrait if found else None), Label(words, colour=ink)], (_DISC,), 10)


class CardTracker(Panel):
    width = 640
    needs_the_hand = True

    def __init__(self, display: TableDisplay, seat: int, known: Knowledge, catch_up: Press) -> None:
        super().__init__(display.stage, display.layout.edge_of(seat))
        self._view, self._special = display.view, display.layout.arrangement.special_for(seat)
        self._seat, self._known, self._catch_up = seat, known, catch_up

    def title(self) -> Words:
        return KNOW

    def body(self) -> Sequence[Widget]:
        known, view = self._known, self._view
        groups = [(_OWN, Message("In your hand"), known.hands.get(self._seat, ()))]
        for seat in (seat for seat in view.seats if seat.id != self._seat):
            held = known.hands.get(seat.id, ())
            where = Message("In {who:possessive} hand", who=seat.name)
            groups.append((_held_by(seat.portrait), where, held))
        groups += (_UNSEEN, Message("Unseen"), known.unseen), (_SEEN, Message("Seen"), known.seen)
        shades: dict[Card, list[_Shade]] = {}
        for shade, _, cards in groups:
            for card in cards:
                shades.setdefault(card, []).append(shade)
        key = _Key(
            [
                (shade, Message("{where}: {count}", where=where, count=len(cards)))
                for shade, where, cards in groups
                if cards
            ]
        )
        told = [seat_line(view, each.seat, each.words) for each in known.revealed]
        nothing = Label(Message("Nothing has been given away so far."), colour=theme.INK_SOFT)
        marks = [Row([_Token(mark=s.mark), Label(s.meaning)], (_DISC,), 10) for s in self._special]
        return [
            _Grid(shades),
            key,
            heading(Message("What the play has shown")),
            Column(told or [nothing], 6),
            *([heading(Message("Special cards")), Column(marks, 6)] if marks else []),
        ]

    def footer(self) -> Sequence[Widget]:
        return [Button(HISTORY, self._catch_up)]
