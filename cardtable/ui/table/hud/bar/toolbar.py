"""The bar along the top: what players need often at each end, and the score between.

Lying flat, it would come between the top seat and its cards, so it is folded into the corners.
"""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from pygame import FRect

from cardtable.referee.guidance import NEW_MATCH, Offer
from cardtable.referee.match import next_round
from cardtable.refusal import Refusal
from cardtable.session.snapshot import SwitchReferee
from cardtable.table.actions.deals import NextDeal
from cardtable.text import Message, Words
from cardtable.ui import theme
from cardtable.ui.geometry import Edge, clamp
from cardtable.ui.screens.host import Host
from cardtable.ui.sheet import Sheet
from cardtable.ui.table.commands import hints, piles
from cardtable.ui.table.commands.undo import UndoRedo
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.help.card_tracker import HISTORY
from cardtable.ui.table.help.review_opener import ReviewOpener
from cardtable.ui.table.help.solver_menu import SolverMenu
from cardtable.ui.table.hud import figures
from cardtable.ui.table.hud.bar import bar_buttons
from cardtable.ui.table.hud.bar.bar_buttons import BarButton, BarSwitch
from cardtable.ui.table.hud.bar.title import place_title
from cardtable.ui.table.panels.rules import toggle_rules
from cardtable.ui.table.phones.phone_link import PhoneLink
from cardtable.ui.table.state.confirmation import LOCK, confirm, offer_to_unlock
from cardtable.ui.table.state.occasion import is_a_lesson, is_an_exercise
from cardtable.ui.widgets.controls import Button
from cardtable.ui.widgets.menu import Entry, Item, Menu

if TYPE_CHECKING:
    from cardtable.ui.table.commands.main_menu import MainMenu

_INSET, _TARGET = 4, 21
# Seconds for which an unfolded bar stays with nobody touching anything.
_STAYS_OUT = 6
_MORE = Message("More")
_MENU, _UNDO, _REDO = Message("Menu"), Message("Undo"), Message("Redo")
_DEAL, _NEXT_DEAL = Message("Deal"), Message("Next deal")
_SCORES, _RULES, _REFEREE = Message("Scores"), Message("Rules"), Message("Referee")
_HOLD_IT = Message("While the race is on, hold a button to use it.")
_LOCK, _LOCKED = Message("Lock"), Message("Locked")


class Toolbar:
    def __init__(
        self,
        controller: TableController,
        host: Host,
        phones: PhoneLink,
        undo: UndoRedo,
        review: ReviewOpener,
    ) -> None:
        self._controller, self._stage, self._host = controller, controller.stage, host
        self._phones, self._undo, self._review = phones, undo, review
        self._solver = SolverMenu(controller, host.thinker, controller.winnable_deals, undo.undo)
        self._unfolded = False

    def place(self, sheet: Sheet) -> None:
        controller, guidance = self._controller, self._controller.guidance
        others = len(sheet.controls)
        if controller.layout.folded_bar and not self._unfolded:
            self._place_corners(sheet)
        else:
            self._place_bar(sheet)
        racing = guidance and guidance.races and not guidance.result
        if racing and sheet.attention.by_touch and not self._unfolded:  # Hands are flying.
            for control in sheet.controls[others:]:
                bar_buttons.needs_a_hold(sheet, control, partial(controller.say, "", _HOLD_IT))

    def fold(self) -> None:
        if self._unfolded:
            self._unfolded = False
            self._stage.refresh()

    def tick(self) -> None:
        stage = self._stage
        if stage.now - stage.touched_at > _STAYS_OUT and not stage.panels:
            self.fold()

    def _unfold(self) -> None:
        self._unfolded = True
        self._stage.spend_the_click(self._controller.layout.corners.more.center)

    def _place_corners(self, sheet: Sheet) -> None:
        """The scores are on the plates."""
        buttons = {button.label: button for button in (*self._left(), *self._right(sheet))}
        more = BarButton(_MORE, self._unfold, bar_buttons.MORE)
        kept = buttons[_MENU], more, buttons.get(_UNDO) or buttons.get(_LOCKED)
        for button, corner in zip(kept, self._controller.layout.folded_bar, strict=True):
            if button:
                sheet.box(corner, theme.PANEL)
                sheet.solid(corner)
                button.place(sheet, corner)

    def place_target(self, sheet: Sheet) -> None:
        """While folded: in the fourth corner, or beside More once the last trick has that."""
        guidance = self._controller.guidance
        if guidance is None or (target := guidance.scoreboard.target) is None:
            return
        layout = self._controller.layout
        if self._unfolded or not layout.folded_bar:
            return
        more = layout.corners.more
        beside = more.move(-more.w - _INSET, 0), more.move(0, more.h + _INSET)
        width = max(more.w, figures.stack_width(sheet, target, _TARGET) + 2)
        taken = [layout.taken_by(seat) for seat in layout.seats if layout.has_plate(seat)]
        taken += (control.rect for control in sheet.controls)
        if self._controller.covered:
            taken.append(layout.near.frame.rect_to_screen(layout.near.cover))
        tiles = [
            place.inflate(wide - place.w, 0).move_to(right=place.right)
            for wide in (width, min(width, more.w + _INSET))
            for place in (beside if guidance.recap else [layout.corners.scores])
        ]
        tile = min(tiles, key=lambda tile: len(tile.collidelistall(taken)))
        sheet.box(tile, theme.PANEL)
        figures.place_stack(sheet, target, tile, _TARGET)
        bar_buttons.place_control(sheet, _SCORES, tile, self._scores)

    def _place_bar(self, sheet: Sheet) -> None:
        controller, now = self._controller, self._controller.session.snapshot
        bar = FRect(0, 0, self._stage.area.w, theme.TOOLBAR)
        sheet.wash(bar, theme.PANEL)
        sheet.solid(bar)
        row, padding = bar.inflate(-2 * _INSET, -2 * _INSET), clamp((bar.w - 560) / 22, 8, 26)
        left, right = self._left(), self._right(sheet)
        start = _place_row(sheet, left, row.left, padding)
        end = row.right - sum(button.width(sheet, padding) for button in right)
        if back := self._review.way_back:
            way_back = Button(back.label, back.choose, primary=True)
            width = way_back.width(sheet)
            way_back.place(sheet, FRect(row.right - width - _INSET, theme.GAP, width, theme.TOUCH))
            end -= width + theme.GAP + _INSET
        room = FRect(start, 0, end - start, bar.h)
        if now.refereed and room.w >= theme.TOUCH:
            bar_buttons.place_control(sheet, _SCORES, room.clip(row), self._scores)
        change_waits = now.refereed and bool(next_round.summary(now.referee, now.table))
        place_title(sheet, controller, bar, room, change_waits=change_waits)
        _place_row(sheet, right, end, padding)

    def _left(self) -> list[BarButton]:
        session, undo = self._controller.session, self._undo
        locked = session.options.locked
        buttons = [BarButton(_MENU, self.menu, bar_buttons.MENU)]
        if session.options.undo and not locked:
            buttons += (
                BarButton(_UNDO, undo.undo if session.can_undo else None, bar_buttons.UNDO),
                BarButton(_REDO, undo.redo if session.can_redo else None, bar_buttons.REDO),
            )
        nothing_to_deal = (guidance := self._controller.guidance) and not guidance.deals
        if not ((locked and session.refereed) or is_a_lesson(session) or nothing_to_deal):
            buttons.append(BarButton(_DEAL, self._deal, bar_buttons.DEAL))
        if self._controller.view.last_deal and not session.refereed:
            buttons.append(BarButton(_NEXT_DEAL, self._next_deal, bar_buttons.NEXT_DEAL))
        return buttons

    def _right(self, sheet: Sheet) -> list[BarButton]:
        controller, session = self._controller, self._controller.session
        buttons = [] if session.refereed else [BarButton(_SCORES, self._scores, bar_buttons.SCORES)]
        buttons += (
            BarButton(_RULES, partial(toggle_rules, self._stage, session), bar_buttons.RULES),
            BarButton(HISTORY, partial(hints.catch_up, controller), bar_buttons.HISTORY),
        )
        if session.options.locked:
            unlock = partial(offer_to_unlock, self._stage, partial(controller.agree, locked=False))
            return [*buttons, BarButton(_LOCKED, unlock, bar_buttons.PADLOCK, gold=True)]
        if is_an_exercise(session):
            return buttons
        if not session.laid_out:
            buttons.append(self._referee_switch(by_touch=sheet.attention.by_touch))
        if session.options.flat or session.phones:  # Many hands are near the screen.
            lock = partial(controller.agree, locked=True)
            buttons.append(BarButton(LOCK, lock, bar_buttons.OPEN_PADLOCK, _LOCK))
        return buttons

    def _referee_switch(self, *, by_touch: bool) -> BarSwitch:
        controller, on = self._controller, self._controller.session.refereed
        early = partial(
            controller.say, Message("The referee is on"), Message("Hold the switch to stop it.")
        )
        switch = partial(controller.act, SwitchReferee(not on))
        return BarSwitch(_REFEREE, switch, on=on, released_early=early if on and by_touch else None)

    def menu(self) -> None:
        self._drop_down(_MENU, self._main_menu.entries(self._review.way_back))

    @cached_property
    def _main_menu(self) -> "MainMenu":
        # It leads to most of the program's panels, which this keeps out of launch.
        from cardtable.ui.table.commands.main_menu import MainMenu  # Kept out of launch.

        return MainMenu(self._controller, self._host, self._solver, self._phones)

    def _drop_down(self, button: Words, entries: Sequence[Entry]) -> None:
        control = self._stage.screen.control(button)
        x = control.rect.x if control else 0
        at, flat = (x - 12, theme.TOOLBAR + 10), self._controller.privacy.flat
        self._stage.open(Menu(self._stage, entries, at, shared=flat))

    def _deal(self) -> None:
        controller = self._controller
        by_hand = partial(piles.deal, controller, controller.view.deck.id, Edge.BOTTOM)
        if controller.guidance is None and controller.session.arrangement.homes:
            from cardtable.ui.table.commands.dealer import Dealer  # Kept out of launch.

            dealers = filter(None, Dealer(controller).for_the_table())
            own = (
                Item(Message("Deal again"), self._set_out),
                Item(Message("Deal from the deck…"), by_hand),
            )
            self._drop_down(_DEAL, [*dealers, *own])
        elif controller.guidance is None:
            by_hand()
        else:
            offers = controller.guidance.deals
            items = [Item(offer.label, partial(self._redeal, offer)) for offer in offers]
            if controller.guidance.timed:
                items.append(Item(Message("Deal by number…"), self._deal_by_number))
            review = [Item(Message("Review"), self._review.open)] if self._review.allowed else []
            self._drop_down(_DEAL, [*items, *review, *self._solver.items()])

    def _deal_by_number(self) -> None:
        from cardtable.ui.table.panels.deal_number import DealNumberEntry  # Kept out of launch.

        self._stage.open(DealNumberEntry(self._controller))

    def _next_deal(self) -> None:
        self._controller.act(NextDeal())

    def _set_out(self) -> None:
        layout = self._controller.session.fresh_layout()
        if isinstance(layout, Refusal):
            self._controller.say("", layout.words, warning=True)
        else:
            self._controller.act(layout)

    def _redeal(self, offer: Offer) -> None:
        controller = self._controller
        deal = partial(controller.act, offer.request)
        if controller.guidance and controller.guidance.result:
            deal()
        else:
            loss = (
                Message("The scores so far will be given up.")
                if offer.request == NEW_MATCH
                else Message("This round will be given up.")
            )
            confirm(self._stage, controller.session.options, offer.label, loss, deal)

    def _scores(self) -> None:
        from cardtable.ui.table.panels.scores import MatchSheet, ScorePad  # Kept out of launch.

        controller = self._controller
        self._stage.open(
            MatchSheet(controller, self._review) if controller.guidance else ScorePad(controller)
        )


def _place_row(sheet: Sheet, buttons: list[BarButton], x: float, padding: float) -> float:
    """Return where it ends."""
    for button in buttons:
        width = button.width(sheet, padding)
        button.place(sheet, FRect(x, _INSET, width, theme.TOOLBAR - 2 * _INSET))
        x += width
    return x
