"""The deals of the day, and playing a deal from its code."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from pygame import FRect

from cardtable.engine.presentation import YOU
from cardtable.referee.referee import PRACTICE
from cardtable.rulebooks.library import Library
from cardtable.session import deal_codes, saves
from cardtable.session.deal_codes import Deal
from cardtable.session.progress import played
from cardtable.session.progress.played import Ending, Played
from cardtable.session.round_marks import deal_of
from cardtable.table.seats import Guest, is_chosen
from cardtable.ui import theme
from cardtable.ui.geometry import Edge
from cardtable.ui.screens import recent
from cardtable.ui.screens.host import Host
from cardtable.ui.screens.progress import wording
from cardtable.ui.screens.progress.code_entry import CodeEntry
from cardtable.ui.screens.progress.panel import ProgressPanel
from cardtable.ui.screens.progress.shuffle import ShufflePanel
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.stage import Stage
from cardtable.ui.widgets.basics import Column, Row, Text, Widget
from cardtable.ui.widgets.controls import Button
from cardtable.ui.widgets.menu import Picker

_TABLES_SEARCHED = 30


class _DealButton(Button):
    before: Played | None = None

    def height(self, sheet: Sheet, width: float) -> float:
        return max(52, self._inside().height(sheet, width - 36) + 14)

    def _content(self, sheet: Sheet, rect: FRect, ink: str) -> None:
        self._inside().place(sheet, rect.inflate(-36, 0))

    def _inside(self) -> Widget:
        before = self.before
        details = wording.details(before) if before and before.counts else ""
        words = [Text(self.label, theme.LARGE_BOLD), Text(details, theme.SMALL, theme.INK_SOFT)]
        status = Text("Not played", theme.SMALL, theme.INK_SOFT, Align.RIGHT)
        if before:
            ink = theme.ACCENT if before.won else theme.INK
            status = Text(wording.ENDINGS[before.ending], theme.LABEL, ink, Align.RIGHT)
        return Row([Column(words, 0), status], (0, 100))


class DealsPanel(ProgressPanel):
    width = 600

    def __init__(self, stage: Stage, host: Host, edge: Edge) -> None:
        super().__init__(stage, host, edge)
        self._day = date.today()
        books = (book for book in Library(host.home).shelf().books if book.referee)
        deals = (deal_codes.of_the_day(book, self._day) for book in books)
        self._deals = [(deal, deal_of(deal.record)) for deal in deals]
        here = stage.settings.household.here
        self._people = [guest for guest in here if is_chosen(guest.name)] or [Guest(YOU)]
        self._person, self.focus = self._people[0], self._deals[0][0].book.slug

    def title(self) -> str:
        return "Deal of the day"

    @property
    def choices(self) -> object:
        return self._person

    def page(self) -> Sequence[Widget]:
        day = f"{self._day:%A} {self._day.day} {self._day:%B}"
        words = (
            f"{day}. Everybody gets the same cards today, and your first go is the one that counts."
        )
        rows: list[Widget] = [Text(words, colour=theme.INK_SOFT)]
        if self._people[1:]:
            people = [(guest, guest.name) for guest in self._people]
            choose = partial(setattr, self, "_person")
            who = Picker(self.stage, "Who is playing", self._person, people, choose)
            rows.append(Row([Text("Who is playing"), who], (150,)))
        for deal, cards in self._deals:
            play = partial(self._play, deal, deal_codes.OF_THE_DAY)
            before = played.find(self.rounds, self._person.name, cards)
            rows.append(_DealButton(deal.book.name, play, key=deal.book.slug, before=before))
        return rows

    def footer(self) -> Sequence[Widget]:
        stage, play = self.stage, partial(self._play, title=deal_codes.FROM_A_CODE)
        buttons = [
            Button("Play a deal’s code", lambda: stage.open(CodeEntry(stage, play, self.edge))),
            Button("How the shuffle works", lambda: stage.open(ShufflePanel(stage, self.edge))),
        ]
        return [Row(buttons)]

    def _play(self, deal: Deal, title: str) -> None:
        """A deal that was begun is taken up at its table, and one that was played is practice."""
        before = played.find(self.rounds, self._person.name, deal_of(deal.record))
        if not (before and before.ending is Ending.UNFINISHED and self._resume(before)):
            self.host.open_table(deal.table([self._person], PRACTICE if before else title))

    def _resume(self, begun: Played) -> bool:
        for table in saves.recent_tables(self.host.home)[:_TABLES_SEARCHED]:
            session = recent.peek(table)
            round = session.marks.current if session else None
            if session and round and (round.deal, round.go) == (begun.deal, begun.go):
                self.host.open_table(session, table.path)
                return True
        return False
