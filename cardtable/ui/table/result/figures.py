"""The figures of a game for one: its time, and the player's record at that game."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cardtable.session.session import Session
from cardtable.text import Message, Words, joined
from cardtable.ui import theme
from cardtable.ui.sheet import Align
from cardtable.ui.widgets.basics import Column, Label, ReadAs, Row, Widget

if TYPE_CHECKING:
    from cardtable.storage.statistics.summary import Summary

_LARGE = theme.Type(theme.Typeface.SERIF, 40)


def figures_row(session: Session, summary: "Summary") -> Widget:
    return Row([_captioned(figure, words) for figure, words in _figures(session, summary)])


def _captioned(figure: str, words: Words) -> Widget:
    large = Label(figure, _LARGE, theme.INK, Align.CENTRE, most=1)
    caption = Label(words, theme.BODY, theme.INK_SOFT, Align.CENTRE, most=1)
    return ReadAs(joined([words, figure], " "), Column([large, caption], 0))


def _figures(session: Session, summary: "Summary") -> Iterator[tuple[str, Words]]:
    """The record is told only if this deal is on it, which a practice round never is."""
    yield str(session.clock), Message("Time")
    book, marked = session.book, session.marks.current
    if not (book and marked and summary.people):
        return
    tally = list(summary.people.values())[-1].at(book.name)
    if tally.latest and tally.latest[-1].deal == marked.deal:
        yield f"{tally.every.won} / {tally.every.played}", Message("Games won")
        if tally.every.streak > 1:
            yield str(tally.every.streak), Message("In a row")
        if tally.quickest_win:
            yield str(tally.quickest_win.moves), Message("Fewest moves")
