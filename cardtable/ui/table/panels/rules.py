"""A game's rules and instructions, over the table or docked beside it."""

from collections.abc import Sequence

from pygame import FRect

from cardtable.session.session import Session
from cardtable.text import Message, language_in_use
from cardtable.ui import theme
from cardtable.ui.scene.seats.zones import NARROW
from cardtable.ui.screens.library.rules_page import RulesPage
from cardtable.ui.sheet import Sheet
from cardtable.ui.stage import Stage
from cardtable.ui.table.panels.gestures import GESTURES_AND_KEYS, GesturesPanel
from cardtable.ui.widgets.basics import Label, Widget
from cardtable.ui.widgets.controls import Button

_OWN_CARDS = Message(
    "The rules are yours. Menu › Save as a game lets you write them, and they show here."
)


class RulesPanel(RulesPage):
    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage, *session.rules_page())
        self._session = session
        self._summary = session.book.shown_summary if session.book else ""
        self._refereed = session.refereed or session.book is not None
        if session.view().pack.own and not session.laid_out:
            self._title, self._passages, self._refereed = Message("Your own cards"), (), True
            self._summary = _OWN_CARDS

    def body(self) -> Sequence[Widget]:
        free = Message(
            "Free play has no rules. These are the ones the referee holds, if you switch it on."
        )
        return [
            Label(self._summary, colour=theme.INK_SOFT),
            Label("" if self._refereed else free, colour=theme.INK_SOFT),
            *super().body(),
        ]

    def footer(self) -> Sequence[Widget]:
        return [
            Button(
                GESTURES_AND_KEYS, lambda: self.stage.open(GesturesPanel(self.stage, self._session))
            )
        ]


class RulesBeside(RulesPanel):
    """The same page, docked at the side so that play goes on while it is read."""

    dims = False
    _built_for: object = None

    def refresh(self) -> None:
        """The page is long and no move changes it, so it is rebuilt only when it must be."""
        stage, attention = self.stage, self.stage.attention
        pointed_at, language = (attention.hot, tuple(attention.pressed)), language_in_use()
        wanted = stage.area.size, stage.scale, stage.settings, self.scroll, pointed_at, language
        if wanted != self._built_for:
            self._built_for = wanted
            super().refresh()

    @staticmethod
    def fits(stage: Stage, session: Session) -> bool:
        """A hand needs most of a small window's width; free play without hands can make do."""
        left_over = stage.area.w - stage.room_at_the_side
        if session.options.flat:
            return False  # That side is somebody's seat.
        return bool(stage.room_at_the_side) and (
            left_over >= NARROW
            or not (session.uses_hands or session.refereed or session.arrangement.fitted)
        )

    def position(self, rect: FRect, room: FRect) -> None:
        rect.topleft = room.topleft

    def room(self, sheet: Sheet) -> FRect:
        area, width = self.stage.area, self.stage.side_width
        side = FRect(area.w - width, theme.TOOLBAR, width, area.h - theme.TOOLBAR)
        return side.inflate(-theme.GAP, -2 * theme.GAP).move(-theme.GAP / 2, 0)

    def footer(self) -> Sequence[Widget]:
        return ()

    def close(self) -> None:
        self.stage.side = None


def toggle_rules(stage: Stage, session: Session) -> None:
    """A game's instructions stay beside the table, if there is room for both."""
    if stage.side_width:
        stage.side = None
    elif session.book and RulesBeside.fits(stage, session):
        stage.side = RulesBeside(stage, session)
    else:
        stage.open(RulesPanel(stage, session))
