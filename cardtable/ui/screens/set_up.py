"""Choosing the players and the house rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from cardtable.engine.options import RulesError
from cardtable.engine.presentation import YOU
from cardtable.referee.referee import Referee
from cardtable.rulebooks.library import Library
from cardtable.rulebooks.rulebook import Rulebook, RulebookError
from cardtable.rulebooks.writing import house_rules
from cardtable.session import starts
from cardtable.session.session import TableOptions
from cardtable.session.settings import LastMatch, Settings
from cardtable.table.seats import MAX_SEATS, Guest, Player, default_name
from cardtable.ui import theme
from cardtable.ui.screens.host import Host
from cardtable.ui.sheet import Align
from cardtable.ui.stage import Stage
from cardtable.ui.widgets.basics import Row, SeatDisc, Text, Widget, heading
from cardtable.ui.widgets.controls import CROSS, Button, Press, Switch
from cardtable.ui.widgets.entry import NameEntry
from cardtable.ui.widgets.menu import Picker
from cardtable.ui.widgets.panel import Message, Panel

_PLAYERS = [
    (player, "A person" if player is Player.PERSON else f"Computer: {player}") for player in Player
]
SEATINGS = [(False, "is passed around"), (True, "lies flat between us")]
_CONTROL = 310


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


def seat_row(
    panel: Panel,
    number: int,
    guest: Guest,
    rename: Callable[[str], object],
    change: Callable[[Player], object],
    remove: Press | None,
) -> Widget:
    stage, name = panel.stage, guest.name
    entry = partial(NameEntry, stage, "Name", name, rename, panel.edge)
    cells = [
        SeatDisc(number),
        Button(name, lambda: stage.open(entry()), key=("name", number - 1), align=Align.LEFT),
        Picker(stage, f"player {number}", guest.player, _PLAYERS, change),
        Button(f"Remove {name}", remove, key=("remove", number - 1), icon=CROSS),
    ]
    return Row(cells, (36, 0, _CONTROL - theme.TOUCH - theme.GAP, theme.TOUCH))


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
            rows.append(Row([Text(rule.sentence, colour=colour), picker], (0, _CONTROL)))
            if conflict and rule.key == explain_at:
                rows.append(Text(conflict.plain, theme.LABEL, theme.WARNING))
        return rows

    def _buttons(self, label: str, press: Callable[[], object]) -> list[Widget]:
        conflict = self._conflict()
        usual = self._standard.options
        reset = partial(self._options.update, usual) if self._options != usual else None
        go = Button(label, None if conflict else press, primary=True, key="go")
        reason = Text(conflict.plain if conflict else "", theme.SMALL, theme.WARNING)
        name = partial(NameEntry, self.stage, "Name this game", "", self._save, self.edge)
        save = Button("Save as a game", None if conflict else lambda: self.stage.open(name()))
        return [reason, Row([Button("Standard rules", reset), save, go])]

    def _save(self, name: str) -> None:
        library = Library(self._host.home)
        if not name.strip():
            self.stage.open(Message(self.stage, "The game was not saved", "It needs a name."))
            return
        try:
            book = library.add_text(house_rules(name, self._referee.with_options(self._options)))
        except RulebookError as error:
            self.stage.open(Message(self.stage, "The game was not saved", str(error)))
        else:
            where = (
                f"It is in the game library. To share it, send this file:\n{library.path_of(book)}"
            )
            self.stage.open(Message(self.stage, f"Saved {book.name}", where))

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
        self._players = book.players if book else referee.kind.player_counts
        chosen = remembered_referee(stage.settings, referee, self._players[0], book)
        super().__init__(stage, host, chosen, book)
        expected = host.company or self._last.guests
        guests = (*expected, *[Guest(player=Player.NORMAL)] * MAX_SEATS)
        count = max(self._players[0], min(self._players[-1], len(expected)))
        alone = self._players[-1] == 1
        self._set("guests", starts.you_and_the_computer(1) if alone else guests[:count])
        self.focus = "go"

    def title(self) -> str:
        return self._book.name if self._book else self._referee.title

    def body(self) -> Sequence[Widget]:
        last = self._last
        add = partial(self._set, "guests", (*last.guests, Guest()))
        rows = [
            heading("Players"),
            *map(self._seat, range(len(last.guests))),
            Row(
                [
                    Widget(),
                    Button("Add a player", add if len(last.guests) < self._players[-1] else None),
                ],
                (36,),
            ),
        ]
        if self._people > 1:
            seating = Picker(self.stage, "seating", last.flat, SEATINGS, partial(self._set, "flat"))
            rows.append(Row([Text("The screen"), seating], (0, _CONTROL)))
        return [
            *(rows if self._players[-1] > 1 else ()),
            Switch("Moves can be undone", last.undo, partial(self._set, "undo")),
            *self._rules(),
        ]

    def footer(self) -> Sequence[Widget]:
        return self._buttons("Deal", self._deal)

    @property
    def _people(self) -> int:
        return sum(guest.player is Player.PERSON for guest in self._last.guests)

    def _name(self, index: int) -> str:
        """A seat is called "You" only for somebody alone with the computer."""
        guest = self._last.guests[index]
        you = guest.name == YOU and (self._people > 1 or guest.player is not Player.PERSON)
        return ("" if you else guest.name) or default_name(guest.player, index + 1)

    def _seat(self, index: int) -> Widget:
        guests = self._last.guests
        leave = partial(self._set, "guests", guests[:index] + guests[index + 1 :])
        return seat_row(
            self,
            index + 1,
            Guest(self._name(index), guests[index].player),
            partial(self._set_guest, index, "name"),
            partial(self._set_guest, index, "player"),
            leave if len(guests) > self._players[0] else None,
        )

    def _set(self, field: str, value: Any) -> None:
        self._last = replace(self._last, **{field: value})

    def _set_guest(self, index: int, field: str, value: Any) -> None:
        guests = list(self._last.guests)
        guests[index] = replace(guests[index], **{field: value})
        self._set("guests", tuple(guests))

    def _conflict(self) -> RulesError | None:
        return self._referee.conflict(self._options, len(self._last.guests))

    def _deal(self) -> None:
        self._remember()
        last = self._last
        guests = [Guest(self._name(n), guest.player) for n, guest in enumerate(last.guests)]
        options = TableOptions(flat=last.flat and self._people > 1, undo=last.undo)
        referee = self._referee.with_options(self._options)
        self._host.open_table(starts.dealt_game(guests, referee, options=options, book=self._book))
