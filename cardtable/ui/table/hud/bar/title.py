"""The middle of the toolbar: the scoreboard, and beside it the game and how far it has got."""

from collections.abc import Sequence

from pygame import FRect

from cardtable.referee.guidance import Guidance
from cardtable.rulebooks.best_known import everyday_name
from cardtable.text import Message, Words
from cardtable.ui import theme
from cardtable.ui.geometry import around, clamp
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.hud.bar import scoreboard
from cardtable.ui.table.hud.figures import fixed

_WAITING = Message("change waiting")
# Beside a scoreboard, the least room that is any use to the title, and all that it asks for.
_LEAST, _WANTED = 76, 200
_APART = 14


def place_title(
    sheet: Sheet, display: TableDisplay, bar: FRect, room: FRect, *, change_waits: bool
) -> None:
    """Place as much as fits the `room` that the buttons leave on the bar, the scores first."""
    session, guidance, room = display.session, display.guidance, room.inflate(-4, 0)
    game = everyday_name(session.book.slug, session.title) if session.book else session.title
    name, notes = session.shown_name or game, _notes(guidance)
    if change_waits:
        notes.append(_WAITING)
        sheet.box(around((room.right - 4, 8), 9, 9), theme.ACCENT, 5)
    ways = scoreboard.arrangements(sheet, display, guidance) if guidance else ()
    cells = next((way for way in ways if scoreboard.width_of(way) <= room.w), [])
    if not cells:
        half = min(bar.centerx - room.left, room.right - bar.centerx)
        middle = around(bar.center, max(2 * half, min(room.w, 2 * _WANTED)), bar.h).clamp(room)
        _place_words(sheet, name, notes, middle.inflate(-_APART, 0), Align.CENTRE)
        return
    width = scoreboard.width_of(cells)
    spare = room.w - width
    beside = min(spare, _WANTED) if spare >= _LEAST else 0
    left = clamp(bar.centerx - width / 2, room.left + beside, room.right - width)
    scoreboard.place_cells(cells, left, bar.centery)
    if beside:
        words = FRect(room.x, 0, left - room.x - min(_APART, spare / 12), bar.h)
        _place_words(sheet, name, notes, words, Align.RIGHT)


def _notes(guidance: Guidance | None) -> list[Words]:
    """The last matters most."""
    if guidance is None:
        return []
    if guidance.timed:
        return [Message("deal {number}", number=guidance.deal)] if guidance.deal else []
    notes = dict.fromkeys((guidance.stage, guidance.scoreboard.note))
    return [note for note in notes if note]


def _place_words(
    sheet: Sheet, name: Words, notes: Sequence[Words], room: FRect, align: Align
) -> None:
    """The name over the notes. The first notes go if they must, and the name before the last."""
    small = fixed(sheet, theme.SMALL.size, theme.SMALL.face)
    tails = (" · ".join(map(sheet.rendered, notes[n:])) for n in range(len(notes)))
    texts = [text[:1].upper() + text[1:] for text in tails]
    note = next((text for text in texts if sheet.fits(text, small, room.w)), "")
    heading = fixed(sheet, theme.HEADING.size - 2 * bool(note), theme.HEADING.face)
    wrapped = sheet.lines(texts[-1], small, room.w) if texts and not note else ()
    lines: list[tuple[Words, theme.Type]] = [(note, small)] if note else []
    if len(wrapped) == 2 and all(sheet.fits(line, small, room.w) for line in wrapped):
        lines = [(line, small) for line in wrapped]
    elif sheet.fits(name, heading, room.w):
        lines.insert(0, (name, heading))
    for row, (words, style) in enumerate(lines):
        line = FRect(room.x, room.centery + (row - len(lines) / 2) * 21, room.w, 21)
        sheet.text(words, line, style, theme.INK_SOFT if style is small else theme.INK, align)
