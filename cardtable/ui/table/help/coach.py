"""Asks whether the player is sure, before a clear blunder."""

from collections.abc import Iterator, Sequence
from itertools import product

from pygame import FRect

from cardtable.session.background.adviser import Misgiving
from cardtable.session.snapshot import Command
from cardtable.text import Message, Words, sentences
from cardtable.ui import theme
from cardtable.ui.geometry import Edge, Frame, around
from cardtable.ui.scene.free_spots import clear_of
from cardtable.ui.sheet import Sheet
from cardtable.ui.table.clear_felt import in_view
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.widgets.basics import Row, fitted
from cardtable.ui.widgets.controls import Button, Press, TwoLineButton
from cardtable.ui.widgets.panel import Panel

_THINK = Message("Think again")
_IN_PUBLIC = Message("There may be a better move. Hint, beside your cards, can help.")
_WIDEST, _ROOMY, _NARROWEST = 760, 700, 280
_HEIGHTS = (96, 128)
# Where the toolbar is folded, any clear felt will do: a block, or else a low band.
_ANYWHERE = ((260, 170), (200, 150), (170, 140), (560, 60), (440, 60), (380, 60))
_GAP, _INDENT, _NARROW_BUTTON, _LEAST_FOR_WORDS = 6, 16, 68, 120


class CoachCheck:
    def __init__(self, display: TableDisplay) -> None:
        self._display = display

    def holds_back(
        self, command: Command, seat: int | None, answers: Sequence[str], go_ahead: Press
    ) -> bool:
        """Return whether this is a blunder. If it is, ask before calling `go_ahead`."""
        display = self._display
        session, layout = display.session, display.layout
        seat = display.acting if seat is None else seat
        if seat is None or not (misgiving := display.adviser.misgiving(command, seat, answers)):
            return False
        decision, edge = session.decision(seat), layout.edge_of(seat)
        public = layout.hands and seat != display.privacy.open
        panel = CoachPanel(display, edge, misgiving, go_ahead, public=public)
        display.questions.ask(panel, seat, lambda: session.decision(seat) == decision)
        return True


class CoachPanel(Panel):
    """It takes the banner's place, the toolbar's or a corner. In `public` it names no card."""

    needs_the_hand = True
    dims = closes_outside = False

    def __init__(
        self,
        display: TableDisplay,
        edge: Edge,
        misgiving: Misgiving,
        go_ahead: Press,
        *,
        public: bool,
    ) -> None:
        super().__init__(display.stage, edge)
        self._display, self._go_ahead = display, go_ahead
        self._words = _IN_PUBLIC if public else sentences(*misgiving)
        self.focus = _THINK

    def title(self) -> Words:
        return Message("Are you sure?")

    def build(self, sheet: Sheet) -> None:
        for frame, room in self._rooms():
            if room.w < _NARROWEST:
                self._stack(sheet, frame, room)
                return
            kind = Button if room.w >= _ROOMY else TwoLineButton
            buttons = [kind(Message("Play it anyway"), self._play), kind(_THINK, self.close, True)]
            widths = [each.width(sheet) if kind is Button else _NARROW_BUTTON for each in buttons]
            inner = room.w - sum(widths) - 2 * _GAP - _INDENT - theme.GAP
            words = fitted(
                sheet, self.title(), self._words, theme.ACCENT, max(inner, 1), room.h - 6
            )
            height = words.height(sheet, max(inner, 1)) + 6
            if inner >= _LEAST_FOR_WORDS and height <= room.h:
                place = frame, room
                break
        else:
            place = frame, FRect(room.topleft, (room.w, height))
        frame, rect = place
        with sheet.facing(frame):
            sheet.panel(rect, theme.CALLOUT_RADIUS)
            sheet.box(rect, None, theme.CALLOUT_RADIUS, theme.ACCENT, 2)
            row = FRect(rect.x + _INDENT, rect.y, rect.w - _INDENT - theme.GAP, rect.h)
            Row([words, *buttons], [inner, *widths], _GAP).place(sheet, row)

    def _stack(self, sheet: Sheet, frame: Frame, room: FRect) -> None:
        """Where there is no room for a row, the words go above the buttons."""
        inner = room.inflate(-2 * theme.GAP, -2 * _GAP)
        buttons = [
            TwoLineButton(Message("Play it anyway"), self._play),
            TwoLineButton(_THINK, self.close, True),
        ]
        above = inner.h - theme.TOUCH - _GAP
        words = fitted(sheet, self.title(), self._words, theme.ACCENT, inner.w, above)
        with sheet.facing(frame):
            sheet.panel(room, theme.CALLOUT_RADIUS)
            sheet.box(room, None, theme.CALLOUT_RADIUS, theme.ACCENT, 2)
            words.place(sheet, FRect(inner.topleft, (inner.w, above)))
            Row(buttons, gap=_GAP).place(
                sheet, FRect(inner.bottomleft, (inner.w, theme.TOUCH)).move(0, -theme.TOUCH)
            )

    def _rooms(self) -> Iterator[tuple[Frame, FRect]]:
        """Ever taller bands of clear felt in front of the seat, and last the toolbar."""
        layout, taken = self._display.layout, in_view(self._display)
        zones = layout.zones(self.edge)
        frame = zones.frame
        row = (
            layout.banner_at(frame).move(0, -_GAP)
            if layout.flat and not layout.held
            else zones.banner
        )
        for height in (row.h, *_HEIGHTS):
            for width in range(int(min(_WIDEST, frame.rect.w - 2 * theme.GAP)), _NARROWEST, -40):
                band = around(row.center, width, height).move_to(bottom=row.bottom)
                if frame.rect_to_screen(band).collidelist(taken) < 0:
                    yield frame, band
                    break
        bare = in_view(self._display, with_places=False)
        for things, size in product((taken, bare), _ANYWHERE if layout.folded_bar else ()):
            wanted = frame.rect_to_screen(around(row.center, *size))
            if clear := clear_of(wanted, things, layout.area):
                yield Frame(clear, self.edge), Frame(clear, self.edge).rect
        bar = FRect(0, 0, self.stage.area.w, theme.TOOLBAR)
        frame = Frame(bar, Edge.TOP if self.edge is Edge.TOP else Edge.BOTTOM)
        yield frame, frame.rect

    def _play(self) -> None:
        self.close()
        self._go_ahead()
