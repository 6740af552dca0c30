"""Asking for an amount of chips, a note, or the seats that share a pot."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from cardtable.table.chips.bet_actions import AllIn, Bet, CallBet, GivePot
from cardtable.table.chips.stakes import usual_bets
from cardtable.table.model.piece_limits import MAX_CHIPS, MAX_NOTE
from cardtable.table.model.pieces import Pot
from cardtable.text import Message, Words, seat_name
from cardtable.ui import theme
from cardtable.ui.geometry import Edge, Point
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.stage import Stage
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.pieces import painter
from cardtable.ui.widgets.basics import Label, Row, Widget, grid
from cardtable.ui.widgets.chips import NameChip
from cardtable.ui.widgets.controls import CANCEL, DONE, Button
from cardtable.ui.widgets.entry import NameEntry, NumberEntry
from cardtable.ui.widgets.panel import Panel

_QUICK = (5, 25, 100, 500)
_QUICK_FOR_FEW = (1, 5, 25, 100)
_FEW = 2000
_ROOMY = 76


class BetButton(Button):
    """Its amount goes under its name."""

    amount: int = 0
    fill: str = theme.PANEL
    radius: float = 14

    def _content(self, sheet: Sheet, rect: FRect, ink: str) -> None:
        inside, style = rect.inflate(-4, 0), theme.LABEL if rect.w > _ROOMY else theme.SMALL_BOLD
        sheet.text(self.label, inside.move(0, -9 * bool(self.amount)), style, ink, Align.CENTRE)
        if self.amount:
            figure = painter.figure(sheet, self.amount, inside.w)
            colour = ink if self.primary else theme.ACCENT
            sheet.text(figure, inside.move(0, 10), theme.SMALL_BOLD, colour, Align.CENTRE)


class NoteEntry(NameEntry):
    longest = MAX_NOTE


class AmountEntry(NumberEntry):
    """A whole number from 1 to `most`, typed or built up a chip at a time."""

    needs_the_hand = True

    def __init__(
        self,
        stage: Stage,
        title: Words,
        done: Callable[[int], object],
        edge: Edge,
        most: int = MAX_CHIPS,
        offered: int = 0,
    ) -> None:
        super().__init__(stage, title, str(offered or ""), lambda text: done(int(text)), edge)
        self.most = most

    @property
    def amount(self) -> int:
        return int(self.text or 0)

    def accepts(self, text: str) -> bool:
        return text.isascii() and text.isdigit() and len(text) <= len(str(MAX_CHIPS))

    def keyboard(self) -> Sequence[Widget]:
        return [Row(self.quick_keys(), gap=6), *self.digits(Button("00", partial(self.type, "00")))]

    def quick_keys(self) -> list[Button]:
        return [
            Button(f"+{n}", partial(self._add, n), fill=theme.SUNKEN, radius=22)
            for n in self.quick()
        ]

    def quick(self) -> Sequence[int]:
        """The chips that one tap adds."""
        return _QUICK_FOR_FEW if self.most < _FEW else _QUICK

    def _add(self, chips: int) -> None:
        self.text, self.selected = str(min(self.most, self.amount + chips)), False

    def verb(self) -> Words:
        return DONE

    def footer(self) -> Sequence[Widget]:
        if self.amount > self.most:
            return [Row([Button(Message("At most {chips:,}", chips=self.most), None)])]
        finish = self.finish if self.amount else None
        return [Row([Button(self.verb(), finish, bool(self.amount), DONE)])]


class ChipsEntry(AmountEntry):
    """It opens by the seat's chips, and leaves the table in view."""

    dims = False

    def __init__(
        self,
        controller: TableController,
        seat: int,
        near: Point,
        done: Callable[[int], object],
        most: int,
        offered: int,
    ) -> None:
        self._controller, self._near = controller, near
        who, chips = controller.view.seat(seat), controller.view.pieces.stack(seat).chips
        title = Message("{Who} · {chips:,}", who=who.name if who else "", chips=chips)
        edge = controller.layout.edge_of(seat)
        super().__init__(controller.stage, title, done, edge, most, offered)

    def type(self, text: str) -> None:
        super().type(text)
        self.focus = DONE

    def position(self, rect: FRect, room: FRect) -> None:
        rect.center = self.stage.frame(self.edge).to_local(self._near)
        rect.clamp_ip(room)


class BetEntry(ChipsEntry):
    """With no referee, any amount may be pushed forward."""

    def __init__(self, controller: TableController, seat: int, near: Point, last: int) -> None:
        pieces = controller.view.pieces
        self._stack, self._call = pieces.stack(seat), 0 if pieces.bank else pieces.to_call(seat)
        self._highest = 0 if pieces.bank else max(stack.bet for stack in pieces.stacks)
        self._usual = usual_bets(pieces, seat)
        chips = self._stack.chips
        again = min(last, chips) if pieces.bank and not self._stack.bet else 0
        super().__init__(controller, seat, near, self._bet, chips, again)

    def _bet(self, amount: int) -> None:
        self._controller.act(Bet(self._stack.seat, amount), self._stack.seat)

    def _instead(self, action: type[CallBet | AllIn]) -> None:
        self.close()
        self._controller.act(action(self._stack.seat), self._stack.seat)

    def verb(self) -> Words:
        total = self._stack.bet + self.amount
        if self._highest and total > self._highest:
            return Message("Raise to {chips:,}", chips=total)
        return Message("Bet {chips:,}", chips=self.amount) if self.amount else Message("Bet")

    def footer(self) -> Sequence[Widget]:
        call = Button(
            Message("Call {chips:,}", chips=self._call), partial(self._instead, CallBet), key="call"
        )
        all_in = Button(Message("All in"), partial(self._instead, AllIn))
        usual = [
            BetButton(word, partial(self._bet_to, total), True, ("to", total), amount=total)
            for total, word in self._usual
        ]
        first = [Row(usual, gap=6)] if usual and not self.amount else super().footer()
        return [*first, Row([call, all_in] if self._call else [all_in])]

    def _bet_to(self, total: int) -> None:
        self.close()
        self._bet(total - self._stack.bet)


class SplitPanel(Panel):
    needs_the_hand = True
    width = 520

    def __init__(self, controller: TableController, pot: Pot, edge: Edge) -> None:
        super().__init__(controller.stage, edge)
        self._controller, self._pot = controller, pot
        self._chosen: set[int] = set()
        self.focus = ("seat", controller.view.seats[0].id)

    def title(self) -> Words:
        return Message("Split between")

    def body(self) -> Sequence[Widget]:
        seats = [
            NameChip(
                seat_name(seat.name),
                partial(self._chosen.symmetric_difference_update, {seat.id}),
                key=("seat", seat.id),
                portrait=seat.portrait,
                on=seat.id in self._chosen,
            )
            for seat in self._controller.view.seats
        ]
        rule = Message("Odd chips go one each, clockwise from the left of the dealer’s button.")
        return [grid(seats, 2), Label(rule, theme.SMALL, theme.INK_SOFT)]

    def footer(self) -> Sequence[Widget]:
        ready = bool(self._chosen)
        split = Button(Message("Split"), self._split if ready else None, ready)
        return [Row([Button(CANCEL, self.close), split])]

    def _split(self) -> None:
        self.close()
        if self._controller.act(GivePot(self._pot.id, tuple(sorted(self._chosen)))):
            self._controller.say("", self._controller.session.log[-1])
