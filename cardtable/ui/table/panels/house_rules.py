"""The panel that changes a table's house rules, from the next round or at once."""

from collections.abc import Sequence
from functools import partial

from cardtable.engine.rules.options import RulesError
from cardtable.referee.match import next_round
from cardtable.session.snapshot import ChangeRules, ChangeRulesLater
from cardtable.text import Message, Words, capitalised, sentences
from cardtable.ui import theme
from cardtable.ui.screens.host import Host
from cardtable.ui.screens.library.rules_editor import RulesEditor
from cardtable.ui.table.controller import TableController
from cardtable.ui.widgets.basics import Label, Row, Widget
from cardtable.ui.widgets.controls import Button
from cardtable.ui.widgets.panel import MessagePanel


class HouseRulesPanel(RulesEditor):
    """It opens on the rules that are waiting, if any are."""

    def __init__(self, controller: TableController, host: Host) -> None:
        session, self._controller = controller.session, controller
        super().__init__(controller.stage, host, session.snapshot.referee, session.book)
        self._options.update(self._referee.waiting.options)
        self._agreed = dict(self._options)

    def title(self) -> Words:
        return Message("House rules")

    def body(self) -> Sequence[Widget]:
        referee = self._controller.session.snapshot.referee
        if not (referee.waiting.options and self._controller.session.refereed):
            return self._rules()
        when = next_round.when(referee, referee.waiting.next_match)
        waiting = Message("A change is waiting: these are the rules {when}.", when=when)
        words = Label(waiting, colour=theme.ACCENT)
        return [Row([words, Button(Message("Withdraw"), self._withdraw)], (0, 151)), *self._rules()]

    def footer(self) -> Sequence[Widget]:
        return self._buttons(self._ways_on(), Label(self._caveat(), theme.SMALL, theme.ACCENT))

    def close(self) -> None:
        if self._options == self._agreed:
            super().close()
            return
        conflict = self._conflict()
        keep = None if conflict else self._ways_on()[-1]
        text = (
            conflict.plain
            if conflict
            else sentences(Message("They are not in use yet."), self._caveat())
        )
        self.stage.open(_Unsaved(self, text, keep))

    def _players(self) -> int:
        return self._referee.nearest_players(len(self._controller.view.seats))

    def _conflict(self) -> RulesError | None:
        now = self._controller.session.round
        return super()._conflict() or (
            self._referee.conflict(self._options, len(now.seats)) if now else None
        )

    def _obstacle(self) -> Words:
        now = self._controller.session.round
        if now is None or self._conflict() or self._options == now.referee.options:
            return ""
        return next_round.needs_a_new_match(now, self._options)

    def _caveat(self) -> Words:
        obstacle = "" if self._options == self._agreed else self._obstacle()
        return obstacle and sentences(
            obstacle, Message("The change can wait for the next match, or start one.")
        )

    def _ways_on(self) -> list[Button]:
        """The buttons that adopt the rules. The last is the preferred one."""
        now, at_once = self._controller.session.round, partial(self._use, ChangeRules)
        if now is None:
            return [Button(Message("Use these rules"), at_once, True, "go")]
        label = (
            Message("Start a new match")
            if now.game.rules.goal.makes_a_match
            else Message("Deal again")
        )
        if now.referee.lesson:
            return [Button(label, at_once, True, "go")]
        when = capitalised(next_round.when(now.referee, bool(self._obstacle())))
        later = partial(self._use, ChangeRulesLater) if self._options != self._agreed else None
        return [Button(label, at_once), Button(when, later, True, "go")]

    def _withdraw(self) -> None:
        self._options.update(self._controller.session.snapshot.referee.options)
        self._use(ChangeRulesLater)

    def _use(self, command: type[ChangeRules | ChangeRulesLater]) -> None:
        controller = self._controller
        self.stage.close(self)
        if controller.act(command(self._options)):
            self._remember()
            if command is ChangeRulesLater:
                controller.say("", controller.session.history.current.words)


class _Unsaved(MessagePanel):
    def __init__(self, rules: HouseRulesPanel, text: Words, keep: Button | None) -> None:
        super().__init__(rules.stage, Message("Keep your changes?"), text, keep)
        self._rules, self.focus = rules, keep.key if keep else Message("Go back")

    def footer(self) -> Sequence[Widget]:
        discard = Button(Message("Discard them"), partial(self.stage.close, self._rules))
        row = Row([discard, Button(Message("Go back"), self.close, primary=not self._action)])
        return [self._action, row] if self._action else [row]
