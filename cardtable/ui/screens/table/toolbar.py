"""The bar along the top: a labelled button for everything that players need often."""

from functools import partial

from pygame import FRect

from cardtable.referee.guidance import Offer
from cardtable.refusal import Refusal
from cardtable.session.snapshot import ChangeRules, SwitchReferee
from cardtable.ui import theme
from cardtable.ui.screens.host import Host
from cardtable.ui.screens.library import LibraryPanel
from cardtable.ui.screens.preferences import SettingsPanel
from cardtable.ui.screens.set_up import HouseRulesPanel
from cardtable.ui.screens.table.controller import TableController
from cardtable.ui.screens.table.dealing import DealPanel, PackPanel
from cardtable.ui.screens.table.joining import PhonesPanel
from cardtable.ui.screens.table.phones import PhoneDesk
from cardtable.ui.screens.table.players import PlayersPanel, may_change_players
from cardtable.ui.screens.table.scores import MatchSheet, ScorePad
from cardtable.ui.screens.table.text_panels import HelpPanel, LogPanel, RulesBeside, RulesPanel
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.widgets.controls import Button, Switch
from cardtable.ui.widgets.menu import Item, Menu
from cardtable.ui.widgets.panel import Message

_BUTTON = 74
_SWITCH = 136
_LEAST_TITLE = 90


class Toolbar:
    def __init__(self, controller: TableController, host: Host, phones: PhoneDesk) -> None:
        self._phones = phones
        self._controller, self._stage, self._host = controller, controller.stage, host

    def place(self, sheet: Sheet) -> None:
        controller, session = self._controller, self._controller.session
        bar = FRect(0, 0, self._stage.area.w, theme.TOOLBAR)
        sheet.wash(bar, theme.PANEL)
        sheet.solid(bar)
        left = [
            Button("Menu", self.menu),
            Button("Undo", controller.undo if session.can_undo else None),
            Button("Redo", controller.redo if session.can_redo else None),
            Button("Deal", self._deal),
        ]
        right = [
            Button("Rules", self.rules),
            Button("Scores", self._scores),
            Button("Log", self._log),
        ]
        gap = theme.GAP if bar.w >= 800 else 4
        width = min(_BUTTON if bar.w >= 1000 else _BUTTON - 10, (bar.w - _SWITCH - 9 * gap) / 7)
        cell = FRect(gap, theme.GAP, width, theme.TOUCH)
        for button in left:
            button.place(sheet, cell.copy())
            cell.x += width + gap
        switch = FRect(bar.w - 3 * (width + gap) - gap - _SWITCH, cell.y, _SWITCH, cell.h)
        turn = Switch(
            "Referee",
            session.refereed,
            lambda on: controller.act(SwitchReferee(on)),
            theme.LABEL,
            8,
        )
        if session.laid_out:
            switch.x, switch.w = switch.right, 0
        else:
            turn.place(sheet, switch)

        guidance = controller.guidance
        stage_of_play, goal = (guidance.stage, guidance.goal) if guidance else ("", "")
        title = " · ".join(filter(None, (session.title, stage_of_play, goal)))
        room = FRect(cell.x, 0, switch.x - cell.x - gap, bar.h)
        centred = bar.inflate(-2 * (bar.w - switch.x + theme.PADDING), 0)
        needed = sheet.text_width(title, theme.HEADING)
        if needed > room.w * 1.2:
            title = stage_of_play.capitalize() or title
        if room.w >= _LEAST_TITLE:
            sheet.text(
                title, centred if needed <= centred.w else room, theme.HEADING, align=Align.CENTRE
            )
        cell.x = switch.right + gap
        for button in right:
            button.place(sheet, cell.copy())
            cell.x += width + gap

    def menu(self) -> None:
        controller, stage, host = self._controller, self._stage, self._host
        flat = controller.privacy.flat
        items = [] if controller.session.laid_out else [Item("House rules…", self._house_rules)]
        if may_change_players(controller):
            items.append(Item("Players…", lambda: stage.open(PlayersPanel(controller))))
        if not controller.guidance:
            items.append(Item("Cards in use…", lambda: stage.open(PackPanel(controller))))
        if controller.privacy.several or flat:
            label = "Pass the screen around" if flat else "Lay the screen flat"
            items.append(Item(label, partial(controller.agree, flat=not flat)))
        items += [
            Item("Phones…" if controller.session.phones else "Use phones", self.use_phones),
            Item("Gestures and keys", self.help),
            Item("Settings…", lambda: stage.open(SettingsPanel(stage))),
            Item("Full screen", host.toggle_fullscreen),
            Item("Game library", lambda: stage.open(LibraryPanel(stage, host))),
            Item("Start screen", host.open_start),
            Item("Quit", host.quit),
        ]
        self._drop_down("Menu", items)

    def rules(self) -> None:
        """A game's instructions stay beside the table, if there is room for both."""
        stage, session = self._stage, self._controller.session
        if stage.side_width:
            stage.side = None
        elif session.book and RulesBeside.fits(stage, session):
            stage.side = RulesBeside(stage, session)
        else:
            stage.open(RulesPanel(stage, session))

    def use_phones(self) -> None:
        if self._phones.hub is None:
            self._phones.start()
        self._stage.open(PhonesPanel(self._controller, self._phones))

    def help(self) -> None:
        self._stage.open(HelpPanel(self._stage))

    def _drop_down(self, button: str, items: list[Item]) -> None:
        control = self._stage.screen.control(button)
        x = control.rect.x if control else 0
        self._stage.open(Menu(self._stage, items, (x - 12, theme.TOOLBAR + 10)))

    def _deal(self) -> None:
        controller = self._controller

        def by_hand() -> None:
            self._stage.open(DealPanel(controller, controller.view.deck.id))

        if controller.guidance is None and controller.session.arrangement.homes:
            self._drop_down(
                "Deal", [Item("Deal again", self._set_out), Item("Deal from the deck…", by_hand)]
            )
        elif controller.guidance is None:
            by_hand()
        else:
            offers = controller.guidance.deals
            self._drop_down("Deal", [Item(o.label, partial(self._redeal, o)) for o in offers])

    def _set_out(self) -> None:
        layout = self._controller.session.fresh_layout()
        if isinstance(layout, Refusal):
            self._controller.say("", layout.reason, warning=True)
        else:
            self._controller.act(layout)

    def _redeal(self, offer: Offer) -> None:
        """The one thing that asks twice, and only when it cannot be undone."""
        controller, stage = self._controller, self._stage

        def go_ahead() -> None:
            stage.close(stage.top)
            controller.act(offer.request)

        if controller.session.options.undo or (controller.guidance and controller.guidance.result):
            controller.act(offer.request)
        else:
            sure = Button(offer.label, go_ahead, primary=True)
            stage.open(Message(stage, "Undo is off", "This round will be gone for good.", sure))

    def _scores(self) -> None:
        controller = self._controller
        self._stage.open(MatchSheet(controller) if controller.guidance else ScorePad(controller))

    def _log(self) -> None:
        self._stage.open(LogPanel(self._stage, self._controller.session))

    def _house_rules(self) -> None:
        controller = self._controller
        label = "Use these rules"
        if controller.guidance:
            label = "Start a new match" if controller.guidance.goal else "Deal again"
        panel = HouseRulesPanel(
            self._stage,
            self._host,
            controller.session.snapshot.referee,
            controller.session.book,
            len(controller.view.seats),
            label,
            lambda options: controller.act(ChangeRules(options)),
        )
        self._stage.open(panel)
