"""The table screen's layer of chips and pieces: it follows the view, and shows it."""

import math
from functools import partial

from pygame import FRect

from cardtable.referee.guidance import Offer
from cardtable.table.actions.shows_and_looks import Fold
from cardtable.table.chips.bet_actions import AllIn, CallBet, Check
from cardtable.table.model.action import Action
from cardtable.table.model.pieces import Die
from cardtable.text import Message
from cardtable.ui import theme
from cardtable.ui.geometry import around
from cardtable.ui.input.gestures import TAP_RUN
from cardtable.ui.sheet import Sheet
from cardtable.ui.sound import Sound
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.pieces import motion, painter, wagers
from cardtable.ui.table.pieces.commands import PieceCommands
from cardtable.ui.table.pieces.gestures import PieceGestures
from cardtable.ui.table.pieces.panels import BetButton
from cardtable.ui.table.pieces.places import BUTTON, Kind, Places, Token, marked_piles, shown_cards
from cardtable.ui.widgets.basics import Row
from cardtable.ui.widgets.controls import Button


class PieceLayer:
    def __init__(self, controller: TableController) -> None:
        self._controller, self._commands = controller, PieceCommands(controller)
        self._pieces = controller.view.pieces
        self._places = Places(controller, self._pieces)
        self.gestures = PieceGestures(self._commands, lambda: self.places)
        self.motion = motion.Motion()
        self._seen: object = None
        self._facts: object = None
        self._passed_at = -math.inf

    @property
    def places(self) -> Places:
        self._follow()
        return self._places

    def _follow(self) -> None:
        controller, stage = self._controller, self._controller.stage
        if controller.view is self._seen:
            return
        before, was, self._seen = self._pieces, self._places, controller.view
        pieces = self._pieces = controller.view.pieces
        if pieces.turn != before.turn:
            self._passed_at = stage.now
        recap = bool(controller.guidance and controller.guidance.recap)
        layout = controller.layout
        held = len(controller.view.by_id[layout.front].cards) * (layout.flat or layout.refereed)
        cards = marked_piles(controller), shown_cards(controller)
        facts = pieces, layout, cards, stage.settings, recap, held
        if facts != self._facts:
            self._facts, self._places = facts, Places(controller, pieces)
        for stack in pieces.stacks:
            # Under the referee, what is added to a bet is a double or a split.
            if stack.bet and not (self._commands.refereed and before.stack(stack.seat).bet):
                self._commands.last_bets[stack.seat] = stack.bet
        dice = motion.rolled(before, pieces)
        if dice or motion.gains(before, pieces):
            stage.play(Sound.DICE if dice else Sound.CHIPS)
        if not stage.settings.reduced_motion:
            self.motion.begin(before, was, pieces, self._places, stage.now)
        else:
            self._tell([die.id for die in dice])

    def tick(self) -> None:
        self._follow()
        if landed := self.motion.advance(self._controller.stage.now):
            self._controller.stage.refresh()
            self._tell(landed)

    def _tell(self, dice: list[int]) -> None:
        values = [die.value for die in map(self._pieces.find, dice) if isinstance(die, Die)]
        if values[1:]:
            self._controller.say(
                Message("Rolled {total}", total=sum(values)), " + ".join(map(str, values))
            )

    def last_bet(self, seat: int | None) -> int:
        return self._commands.last_bets.get(seat, 0)

    @property
    def on_the_rail(self) -> list[Offer]:
        return wagers.on_the_rail(self._controller)

    @property
    def aimed_at(self) -> set[int]:
        """The seats and pots that something is being held over."""
        self._follow()
        carried = (hold for hold in self.gestures.holds.values() if hold.carrying)
        return {target for hold in carried if (target := self.gestures.target(hold)) is not None}

    @property
    def taken(self) -> list[FRect]:
        places = self.places
        cells = (
            *places.cells.values(),
            *places.calls.values(),
            *filter(None, [places.rail, places.fold]),
        )
        return [cell.on_screen for cell in cells]

    @property
    def rail(self) -> list[FRect]:
        """The front seat's buttons and the chips over them, if it has those."""
        if (rail := self.places.rail) is None:
            return []
        row = rail.rect.union((self.places.fold or rail).rect)
        return [
            rail.frame.rect_to_screen(row.union(rail.rect.move(0, rail.rect.h - theme.RAIL[1])))
        ]

    def place(self, sheet: Sheet) -> None:
        """All that is at rest, and not under a Peek strip."""
        places, aimed_at = self.places, self.aimed_at
        away = {hold.token for hold in self.gestures.holds.values() if hold.carrying}
        away |= {Token(Kind.PIECE, die) for die in self.motion.tumbles}
        strips = [strip.on_screen for strip in self._controller.strips.values()]
        taught = filter(self._controller.teaches_peeking, self._controller.strips)
        strips += (places.layout.stations[seat].on_screen for seat in taught)
        for token, (frame, rect) in places.cells.items():
            if frame.rect_to_screen(rect).collidelist(strips) >= 0:
                continue
            with sheet.facing(frame):
                if token.kind is Kind.PIECE and token.id in aimed_at:
                    sheet.box(rect.inflate(8, 8), theme.SELECTION, 24, theme.ACCENT, 3.5)
                if token not in away or token.kind is Kind.STACK:
                    painter.token(sheet, self._pieces, token, rect)
                if token not in away:
                    sheet.focus_ring(token, rect.inflate(-8, -8) if token == BUTTON else rect, 14)
        if self._controller.covered:
            strips.append(places.layout.near.frame.rect_to_screen(places.layout.near.cover))
        if self._commands.refereed:
            if places.rail:
                with sheet.facing(places.rail.frame):
                    wagers.rail(self._controller).place(sheet, places.rail.rect)
            return
        for seat, (frame, rect) in places.calls.items():
            playing = self._controller.view.by_id[seat].cards or not places.layout.hands
            in_view = frame.rect_to_screen(rect).collidelist(strips) < 0
            checks = seat == places.layout.front and self._controller.session.may_check(seat)
            if playing and in_view and (checks or self._pieces.to_call(seat)):
                with sheet.facing(frame):
                    self._call(seat).place(sheet, rect)
        if places.rail:
            with sheet.facing(places.rail.frame):
                self._rail(places.layout.front).place(sheet, places.rail.rect)
                if places.fold:
                    self._fold(places.layout.front).place(sheet, places.fold.rect)

    def _act(self, action: Action, seat: int) -> None:
        """The buttons go to the next seat with the turn, and a double-click must not follow."""
        if self._controller.stage.now - self._passed_at > TAP_RUN:
            self._controller.act(action, seat)

    def _call(self, seat: int) -> Button:
        if self._controller.session.may_check(seat):
            return BetButton(
                Message("Check"), partial(self._act, Check(seat), seat), key=("call", seat)
            )
        amount = self._pieces.to_call(seat) * self._controller.view.may_bet(seat)
        call = partial(self._act, CallBet(seat), seat) if amount else None
        return BetButton(Message("Call"), call, key=("call", seat), amount=amount)

    def _fold(self, seat: int) -> Button:
        able = self._controller.view.by_id[seat].cards
        return BetButton(Message("Fold"), partial(self._act, Fold(seat), seat) if able else None)

    def _rail(self, seat: int) -> Row:
        near = self.places.cells[Token(Kind.STACK, seat)].on_screen.center
        able = self._pieces.stack(seat).chips and self._controller.view.may_bet(seat)
        bet = BetButton(Message("Bet"), partial(self._commands.bet, seat, near) if able else None)
        all_in = partial(self._act, AllIn(seat), seat) if able else None
        buttons = [self._call(seat), bet, BetButton(Message("All in"), all_in)]
        return Row(buttons[bool(self._pieces.bank) :], gap=5)

    def show_moving(self, sheet: Sheet) -> None:
        places, now = self.places, self._controller.stage.now
        self.motion.show(sheet, self._pieces, places, now)
        for hold in self.gestures.holds.values():
            if not (hold.carrying and self.gestures.there(hold.token)):
                continue
            frame, rect = places.cells[hold.token]
            with sheet.facing(frame):
                moved = around(frame.to_local(hold.centre), *rect.size)
                painter.token(sheet, self._pieces, hold.token, moved)
