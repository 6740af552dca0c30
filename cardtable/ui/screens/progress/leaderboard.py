"""The household's leaderboard."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from cardtable.rulebooks.built_in import game_called
from cardtable.rulebooks.names import in_order
from cardtable.storage.statistics.summary import Leader
from cardtable.text import Message, Words, numeral, seat_name
from cardtable.ui import theme
from cardtable.ui.geometry import Edge
from cardtable.ui.screens.host import Host
from cardtable.ui.screens.progress.panel import ProgressPanel
from cardtable.ui.sheet import Align
from cardtable.ui.stage import Stage
from cardtable.ui.widgets.basics import Bar, Column, Label, Row, Rule, Widget
from cardtable.ui.widgets.controls import Switch
from cardtable.ui.widgets.menu import Picker

_WIDTHS = (30, 0, 72, 68, 62, 76)
_HEADS = (
    Message("Won", context="number of rounds"),
    Message("Played"),
    Message("Best streak"),
    Message("Mistakes a round"),
)


def game_picker(
    stage: Stage, played: Iterable[str], game: str | None, choose: Callable[[str | None], object]
) -> Widget:
    games: list[tuple[str | None, Words]] = [
        (each, game_called(each))
        for each in sorted(played, key=lambda game: in_order(game_called(game)))
    ]
    if games[1:]:
        games.insert(0, (None, Message("All games")))
    return Picker(stage, "game", game, games, choose)


class LeaderboardPanel(ProgressPanel):
    width = 660

    def __init__(self, stage: Stage, host: Host, edge: Edge, game: str | None) -> None:
        super().__init__(stage, host, edge)
        self._game, self._with_marked, self.focus = game, True, "game"

    def title(self) -> Words:
        return Message("Leaderboard")

    def body(self) -> Sequence[Widget]:
        leaders = self.summary.leaders(self._game, with_marked=self._with_marked)
        heads = (Label(head, theme.SMALL, theme.INK_SOFT, Align.RIGHT) for head in _HEADS)
        rows: list[Widget] = [Row([Widget(), Widget(), *heads], _WIDTHS)]
        for leader in leaders:
            rows += Rule(), _row(leader, leaders[0].figures.won)
        return [
            game_picker(
                self.stage, self.summary.games, self._game, partial(setattr, self, "_game")
            ),
            *(
                rows
                if leaders
                else [Label(Message("No round is left to count."), colour=theme.INK_SOFT)]
            ),
        ]

    def footer(self) -> Sequence[Widget]:
        change = partial(setattr, self, "_with_marked")
        return [Switch(Message("Count rounds with undo or other help"), self._with_marked, change)]


def _row(leader: Leader, most_wins: int) -> Widget:
    place, person, tally = leader
    ink = theme.ACCENT if place == 1 and tally.won else theme.INK
    mistakes = tally.mistakes_a_round
    average = "–" if mistakes is None else numeral(mistakes, ".1f")
    figures = numeral(tally.played), numeral(tally.best_streak), average
    cells = [
        Label(str(place), theme.HEADING, ink, most=1),
        Column(
            [Label(seat_name(person), theme.LARGE_BOLD, ink), Bar(tally.won / max(1, most_wins))], 4
        ),
        Label(numeral(tally.won), theme.LARGE_BOLD, ink, Align.RIGHT, most=1),
        *(Label(each, align=Align.RIGHT, most=1) for each in figures),
    ]
    return Row(cells, _WIDTHS)
