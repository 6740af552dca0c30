"""Setting up a match, and choosing the house rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from cardtable.engine.options import RulesError
from cardtable.referee.referee import Referee
from cardtable.rulebooks.rulebook import Rulebook
from cardtable.session import starts
from cardtable.session.household import Household
from cardtable.session.lineup import Lineup
from cardtable.session.settings import LastMatch, Settings
from cardtable.table.seats import Guest
from cardtable.ui import theme
from cardtable.ui.screens.host import Host
from cardtable.ui.screens.who_is_here import CONTROL_WIDTH, WhoIsHere
from cardtable.ui.screens.who_is_here import seat_row as seat_row
from cardtable.ui.stage import Stage
from cardtable.ui.widgets.basics import Row, Text, Widget, heading
from cardtable.ui.widgets.controls import Button, Switch
from cardtable.ui.widgets.entry import NameEntry
from cardtable.ui.widgets.menu import Picker
from cardtable.ui.widgets.panel import Message, Panel


def remembered_referee(
    settings: Settings, referee: Referee, players: int, book: Rulebook | None = None
) -> Referee:
    """The referee under the house rules last chosen for this game, if they suit so many players."""
    last = settings.last_match.get(_remembered_as(referee, book))
    if last is None or not last.options:
        return referee
    options = {**referee.chosen, **last.options}
    return referee if referee.conflict(options, players) else referee.with_options(options)


def _remembered_as(referee: Referee, book: Rulebook | None) -> str:
    return book.slug if book else referee.game


class _HouseRules(Panel):
    width = 700
    closes_outside = False

    def __init__(self, stage: Stage, host: Host, referee: Referee, book: Rulebook | None) -> None:
        super().__init__(stage)
        self._host, self._book = host, book
        self._referee, self._options = referee, referee.options
        self._standard = (book and book.referee) or Referee(referee.game)
        self._last_changed = ""
        remembered = stage.settings.last_match
        usual = book.usual_players if book else referee.kind.usual_players
        self._last = (
            remembered.get(_remembered_as(referee, book))
            or remembered.get(referee.game)
            or LastMatch(starts.you_and_the_computer(usual), {})
        )

    def _conflict(self) -> RulesError | None:
        raise NotImplementedError

    def _rules(self) -> list[Widget]:
        rules, conflict = self._referee.kind.house_rules(self._options), self._conflict()
        at_fault = [rule.key for rule in rules if conflict and rule.key in conflict.options]
        explain_at = self._last_changed if self._last_changed in at_fault else "".join(at_fault[:1])
        rows: list[Widget] = []
        for index, rule in enumerate(rules):
            if index == 0 or rule.group != rules[index - 1].group:
                rows.append(heading(rule.group))
            choose = partial(self._choose, rule.key)
            picker = Picker(self.stage, rule.key, self._options[rule.key], rule.values, choose)
            colour = theme.WARNING if rule.key in at_fault else theme.INK
            rows.append(Row([Text(rule.sentence, colour=colour), picker], (0, CONTROL_WIDTH)))
            if conflict and rule.key == explain_at:
                rows.append(Text(conflict.plain, theme.LABEL, theme.WARNING))
        return rows

    def _buttons(self, label: str, press: Callable[[], object], crowd: str = "") -> list[Widget]:
        conflict = self._conflict()
        usual = self._standard.options
        reset = partial(self._options.update, usual) if self._options != usual else None
        go = Button(label, None if conflict or crowd else press, primary=True, key="go")
        reason = Text(conflict.plain if conflict else "", theme.SMALL, theme.WARNING)
        name = partial(NameEntry, self.stage, "Name this game", "", self._save, self.edge)
        save = Button("Save as a game", None if conflict else lambda: self.stage.open(name()))
        return [
            Text(crowd, theme.LABEL, theme.WARNING),
            reason,
            Row([Button("Standard rules", reset), save, go]),
        ]

    def _save(self, name: str) -> None:
        from cardtable.rulebooks.writing import house_rules
        from cardtable.ui.screens.saving_games import NOT_SAVED, save_game

        if not name.strip():
            self.stage.open(Message(self.stage, NOT_SAVED, "It needs a name."))
            return
        referee = self._referee.with_options(self._options)
        save_game(self.stage, self._host, house_rules(name, referee, self._book))

    def _choose(self, key: str, value: str) -> None:
        self._options[key], self._last_changed = value, key

    def _remember(self) -> None:
        """Only what differs is kept, so that a later edit of the rulebook still shows."""
        usual, key = self._standard.options, _remembered_as(self._referee, self._book)
        changed = {name: text for name, text in self._options.items() if text != usual[name]}
        last = replace(self._last, options=changed)
        self.stage.change_settings(last_match={**self.stage.settings.last_match, key: last})


class HouseRulesPanel(_HouseRules):
    """Other rules for the people already at a table."""

    def __init__(
        self,
        stage: Stage,
        host: Host,
        referee: Referee,
        book: Rulebook | None,
        players: int,
        label: str,
        use: Callable[[Mapping[str, str]], object],
    ) -> None:
        super().__init__(stage, host, referee, book)
        self._players, self._label, self._use = players, label, use

    def title(self) -> str:
        return "House rules"

    def body(self) -> Sequence[Widget]:
        return self._rules()

    def footer(self) -> Sequence[Widget]:
        return self._buttons(self._label, self._finish)

    def _conflict(self) -> RulesError | None:
        return self._referee.conflict(self._options, self._referee.nearest_players(self._players))

    def _finish(self) -> None:
        self._remember()
        self.close()
        self._use(self._options)


class SetUpPanel(_HouseRules):
    """A new match: by a rulebook's rules or, without one, by those last chosen."""

    def __init__(
        self, stage: Stage, host: Host, referee: Referee, book: Rulebook | None = None
    ) -> None:
        players = book.players if book else referee.kind.player_counts
        chosen = remembered_referee(stage.settings, referee, players[0], book)
        super().__init__(stage, host, chosen, book)
        usual = book.usual_players if book else referee.kind.usual_players
        self._lineup = Lineup(self.title(), players, usual, self._last.guests)
        self._who = WhoIsHere(self, host, self._lineup) if players[-1] > 1 else None
        self.focus = "go"

    @property
    def _household(self) -> Household:
        """A game for one is played by whoever is at the screen."""
        return self.stage.settings.household if self._who else Household()

    def title(self) -> str:
        return self._book.name if self._book else self._referee.title

    def body(self) -> Sequence[Widget]:
        return [
            *([heading("Who is here?"), *self._who.rows()] if self._who else ()),
            Switch("Moves can be undone", self._last.undo, self._allow_undo),
            *self._rules(),
        ]

    def footer(self) -> Sequence[Widget]:
        return self._buttons("Deal", self._deal, self._lineup.too_many(self._household))

    def _allow_undo(self, undo: bool) -> None:
        self._last = replace(self._last, undo=undo)

    def _conflict(self) -> RulesError | None:
        players = min(len(self._lineup.listed(self._household)), self._lineup.players[-1])
        return self._referee.conflict(self._options, players)

    def _deal(self) -> None:
        lineup, household = self._lineup, self._household
        guests, options = lineup.seats(household), lineup.options(household)
        unnamed = [Guest()] * len(lineup.people(household))
        self._last = replace(self._last, guests=(*unnamed, *lineup.computers(household)))
        self._remember()
        options = replace(options, undo=self._last.undo)
        referee = self._referee.with_options(self._options)
        self._host.open_table(starts.dealt_game(guests, referee, options=options, book=self._book))
