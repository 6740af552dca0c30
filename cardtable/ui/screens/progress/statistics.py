"""One person's statistics, and what can be done with them."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial

from cardtable.rulebooks.built_in import game_called
from cardtable.rulebooks.names import in_order
from cardtable.session.people.household import first_id
from cardtable.session.played import Played
from cardtable.session.puzzles import schedule
from cardtable.storage.bundles import BundleError
from cardtable.storage.statistics import rounds
from cardtable.storage.statistics.export import as_csv, export
from cardtable.storage.statistics.tally import TREND_ROUNDS, Count, Tallies, Tally
from cardtable.table.model.names import clean_name
from cardtable.table.model.seats import LEVEL_NAMES, Player
from cardtable.text import (
    YOU,
    Message,
    Unit,
    Words,
    capitalised,
    joined,
    numeral,
    seat_name,
    sentences,
    words_of,
)
from cardtable.ui import theme
from cardtable.ui.geometry import Edge
from cardtable.ui.screens import dates
from cardtable.ui.screens.host import Host
from cardtable.ui.screens.people.household_panel import ask_for_a_name
from cardtable.ui.screens.progress import round_text
from cardtable.ui.screens.progress.charts import MistakesPlot, Tile
from cardtable.ui.screens.progress.leaderboard import LeaderboardPanel, game_picker
from cardtable.ui.screens.progress.panel import WAIT, ProgressPanel
from cardtable.ui.screens.progress.puzzles import pose
from cardtable.ui.sheet import Align
from cardtable.ui.stage import Stage
from cardtable.ui.widgets.basics import Bar, Column, Label, Row, Widget, heading
from cardtable.ui.widgets.controls import CANCEL, Button
from cardtable.ui.widgets.menu import Picker
from cardtable.ui.widgets.panel import MessagePanel, Panel

_YOU = first_id(YOU)
_LEVELS = {level: capitalised(name) for level, name in LEVEL_NAMES.items()}
_LEVELS[Player.PERSON] = Message("People")
_READING = Message("Adding up the rounds…")
_NOTHING_YET = Message(
    "Finish a round with the referee and it is counted here: wins, streaks, best scores, and "
    "whether you are making fewer mistakes. Lessons and practice do not count."
)


class StatisticsPanel(ProgressPanel):
    width = 720

    def __init__(self, stage: Stage, host: Host, edge: Edge, game: str, locked: bool) -> None:
        super().__init__(stage, host, edge)
        self._person, self._game, self._locked = "", game or None, locked
        self.focus = "person"
        self._puzzles = host.progress.puzzles
        self._puzzles.look()
        self._puzzles.wait(WAIT)
        self._puzzles_shown = kept = self._puzzles.kept
        if not game:
            due = [each.person for each in kept if each.due <= date.today()]
            self._person = next((each for each in reversed(self.summary.people) if each in due), "")

    def tick(self) -> None:
        super().tick()
        if self._puzzles_shown is not self._puzzles.kept:
            self._puzzles_shown = self._puzzles.kept
            self.refresh()

    def title(self) -> Words:
        return Message("Statistics")

    def body(self) -> Sequence[Widget]:
        people, names = self.summary.people, self.summary.names
        if not people:
            words = _READING if self.statistics.busy else self.statistics.trouble or _NOTHING_YET
            return [Label(words, colour=theme.INK_SOFT), self._way_back()]
        self._person = self._person if self._person in people else next(reversed(people))
        theirs = people[self._person]
        if self._game not in theirs.games:
            self._game = None if len(theirs.games) > 1 else next(iter(theirs.games))
        tally, choose = theirs.at(self._game), partial(setattr, self, "_person")
        by_name = [(each, seat_name(names[each])) for each in sorted(names, key=names.__getitem__)]
        pickers = [
            Picker(self.stage, "person", self._person, by_name, choose),
            game_picker(self.stage, theirs.games, self._game, partial(setattr, self, "_game")),
        ]
        return [
            Row(pickers),
            self._puzzles_due(),
            _tiles(tally),
            *_mistakes(tally),
            *_levels(tally),
            *(_bests(tally) if self._game else _games(theirs)),
            heading(Message("Latest rounds")),
            *(_latest(each, not self._game) for each in reversed(tally.latest)),
            self._naming(),
            self._way_back(),
        ]

    def footer(self) -> Sequence[Widget]:
        if not self.summary.people:
            return ()
        board = partial(LeaderboardPanel, self.stage, self.host, self.edge, self._game)
        buttons = [Button(Message("Leaderboard"), lambda: self.stage.open(board()))]
        if self.host.keeps and not self._locked:
            buttons += (
                Button(Message("Export"), self._export),
                Button(Message("Reset…"), self._ask_to_reset),
            )
        return [Row(buttons)]

    def _puzzles_due(self) -> Widget:
        kept, person = self._puzzles.kept, self._person
        if self._locked or not (own := [each for each in kept if each.person == person]):
            return Column([])
        if not (due := schedule.due(kept, person, date.today())):
            day = dates.long_day(min(each.due for each in own))
            return _small(
                Message("Your next puzzle, from a past mistake, comes on {day}.", day=day)
            )
        words = Message(
            "One of your past mistakes is back as a puzzle.",
            "{count} of your past mistakes are back as puzzles.",
            count=len(due),
        )
        begin = Button(Message("Solve puzzles"), partial(pose, self.stage, self.host, due), True)
        return Row([Label(words), begin], (0, 190))

    def _naming(self) -> Widget:
        if self._person != _YOU or self._locked:
            return Column([])
        ask = partial(
            ask_for_a_name, self.stage, Message("Whose rounds are these?"), "", self._name
        )
        return _offer(
            Message("“You” is whoever plays alone without a name."),
            Button(Message("Add a name…"), ask),
        )

    def _name(self, typed: str) -> None:
        household = self.stage.settings.household.adding(typed)
        person = household.find(clean_name(typed))
        assert person, "they have just been added"
        self.stage.change_settings(household=household)
        self.change(partial(rounds.hand_over, giver=_YOU, taker=person.id, name=person.name))
        self._puzzles.change(partial(schedule.handed_over, giver=_YOU, taker=person.id))
        self._person = person.id

    def _way_back(self) -> Widget:
        if not self.summary.can_bring_back or self._locked:
            return Column([])
        words = Message("The rounds that were last reset can be brought back.")
        return _offer(words, Button(Message("Bring back"), partial(self.change, rounds.bring_back)))

    def _ask_to_reset(self) -> None:
        self.stage.open(_ResetPanel(self, self._person))

    def reset(self, person: str | None) -> None:
        self.change(partial(rounds.reset, person=person))
        self.scroll = 0

    def _export(self) -> None:
        try:
            if (sheet := self.statistics.read(as_csv)) is None:
                raise BundleError(Message("the statistics cannot be read just now"))
            file = export(self.host.home, sheet)
        except BundleError as error:
            title = Message("Nothing was exported")
            words = Message("The file was not made, as {why}.", why=words_of(error))
        else:
            title = Message("Exported")
            words = Message(
                "It has a row for each of everybody’s rounds, for a spreadsheet.\n{file}",
                file=str(file),
            )
        message = MessagePanel(self.stage, title, words)
        message.edge = self.edge
        self.stage.open(message)


class _ResetPanel(Panel):
    def __init__(self, statistics: StatisticsPanel, person: str) -> None:
        super().__init__(statistics.stage, statistics.edge)
        self._statistics, self._person, self.focus = statistics, person, CANCEL

    def title(self) -> Words:
        return Message("Reset the statistics?")

    def body(self) -> Sequence[Widget]:
        summary = self._statistics.summary
        who = YOU if self._person == _YOU else summary.names.get(self._person, "")
        played = summary.people.get(self._person, Tallies()).overall.every.played
        words = Message(
            "{Who:possessive} {count} round will be put away. Bring back undoes this.",
            "{Who:possessive} {count} rounds will be put away. Bring back undoes this.",
            who=who,
            count=played,
        )
        buttons = [Button(Message("Reset these"), partial(self._reset, self._person))]
        if len(summary.people) > 1:
            buttons.append(Button(Message("Reset everybody’s"), partial(self._reset, None)))
        return [Label(words), Row(buttons)]

    def footer(self) -> Sequence[Widget]:
        return [Button(CANCEL, self.close, primary=True)]

    def _reset(self, person: str | None) -> None:
        self.close()
        self._statistics.reset(person)


def _small(words: Words, align: Align = Align.LEFT) -> Label:
    return Label(words, theme.SMALL, theme.INK_SOFT, align)


def _offer(words: Words, button: Button) -> Widget:
    return Row([_small(words), button], (0, 160))


def _tiles(tally: Tally) -> Widget:
    count, notes = tally.every, []
    tiles = [
        Tile(numeral(count.played), Message("played")),
        Tile(numeral(count.won), Message("won · {share:.0%}", share=count.share)),
        Tile(str(count.streak), Message("winning streak")),
        Tile(str(count.best_streak), Message("best streak")),
    ]
    if tally.matches:
        notes.append(
            Message(
                "Matches won: {won:,} of {played:,}.", won=tally.matches_won, played=tally.matches
            )
        )
    if tally.chips:
        chips = Unit.CHIP.counted(abs(tally.chips))
        up, down = Message("Up {n} in all.", n=chips), Message("Down {n} in all.", n=chips)
        notes.append(up if tally.chips > 0 else down)
    if tally.marked:
        notes.append(
            Message(
                "Marked for undo, open hands or other help: {count} round.",
                "Marked for undo, open hands or other help: {count} rounds.",
                count=tally.marked,
            )
        )
    return Column([Row(tiles), _small(sentences(*notes))])


def _mistakes(tally: Tally) -> Iterator[Widget]:
    yield heading(Message("Mistakes a round"))
    if tally.reviewed:
        yield MistakesPlot(tally.reviewed)
        key = Message("A dot is a round.")
        if any(each.marked for each in tally.reviewed):
            key = Message("A dot is a round, and a ring a marked one.")
        line = Message("The line is the average of the last {count}.", count=TREND_ROUNDS)
        yield _small(sentences(key, line))
    if waiting := tally.waiting_for_review:
        yield _small(
            Message(
                "Still counting the mistakes in {count} round.",
                "Still counting the mistakes in {count} rounds.",
                count=waiting,
            )
        )
    elif not tally.reviewed:
        yield _small(
            Message("Mistakes are counted in rounds that the referee saw from start to finish.")
        )


def _share(label: Words, count: Count, width: float) -> Widget:
    won = _small(
        Message("won {won:,} of {played:,}", won=count.won, played=count.played), Align.RIGHT
    )
    return Row([Label(label), Bar(count.share), won], (width, 0, 150))


def _levels(tally: Tally) -> Iterator[Widget]:
    if tally.against:
        yield heading(Message("Against"))
    for level, label in _LEVELS.items():
        if level in tally.against:
            yield _share(label, tally.against[level], 90)


def _games(theirs: Tallies) -> Iterator[Widget]:
    yield heading(Message("Games"))
    yield from (
        _share(game_called(game), theirs.games[game].every, 240)
        for game in sorted(theirs.games, key=lambda game: in_order(game_called(game)))
    )


def _bests(tally: Tally) -> Iterator[Widget]:
    bests = [(Message("Best score"), round_text.score(r), r) for r in tally.best_scores]
    if quickest := tally.quickest_win:
        bests.append((Message("Quickest win"), round_text.moves(quickest), quickest))
    if bests:
        yield heading(Message("Best rounds"))
    for label, figure, round in bests:
        when = joined([round_text.marks(round), dates.short_day(round.finished)], " · ")
        yield Row([Label(label), Label(figure, theme.LABEL), _small(when, Align.RIGHT)], (140, 130))


def _latest(round: Played, with_its_game: bool) -> Widget:
    ink = theme.ACCENT if round.won else theme.INK
    details = joined([game_called(round.game * with_its_game), round_text.details(round)], " · ")
    cells = [
        Label(round_text.ENDINGS[round.ending], theme.LABEL, ink),
        _small(details),
        _small(dates.short_day(round.finished), Align.RIGHT),
    ]
    return Row(cells, (90, 0, 104))
