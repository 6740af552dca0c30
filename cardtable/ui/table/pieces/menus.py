"""The menu of each piece, and the one that brings pieces out. A locked table offers less."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from cardtable.referee.moves.wagers import HANDS_OFF
from cardtable.session.lock import LOCKED
from cardtable.table.actions.piece_actions import (
    Count,
    PassButton,
    RemovePiece,
    Roll,
    SetSides,
    UseButton,
)
from cardtable.table.chips.bet_actions import (
    AllIn,
    CallBet,
    Check,
    CollectBets,
    GivePot,
    PayBet,
    PutChipsAway,
    ReturnBet,
    TakeBet,
)
from cardtable.table.chips.chip_moves import name_pot
from cardtable.table.model.action import Action
from cardtable.table.model.piece_limits import SIDES
from cardtable.table.model.pieces import Counter, Die, Note, Piece, Pot
from cardtable.text import Message, Words, seat_name
from cardtable.ui.geometry import Edge, Point
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.pieces.commands import PieceCommands
from cardtable.ui.table.pieces.panels import AmountEntry, SplitPanel
from cardtable.ui.table.pieces.places import Kind, Token
from cardtable.ui.table.state.confirmation import confirm
from cardtable.ui.widgets.entry import NumberEntry
from cardtable.ui.widgets.menu import Entry, Group, Item, Menu
from cardtable.ui.widgets.menu_groups import paged, shortened, under

Items = Iterator[Entry | None]

_CHIPS, _GIVE = Message("Pots and chips"), Message("Give to a player")
_USUAL_SIDES = (4, 6, 8, 10, 12, 20)
_USUAL_BANK = 100_000


def bring_out(controller: TableController, at: Point, edge: Edge) -> None:
    menus = PieceMenus(PieceCommands(controller), at, edge)
    menus.show(menus.new_pieces())


class PieceMenus:
    """For one place on the screen, and facing one edge."""

    def __init__(self, commands: PieceCommands, at: Point, edge: Edge) -> None:
        self._commands, self._controller = commands, commands.controller
        self._pieces, self._seats = commands.pieces, commands.controller.view.seats
        self._at, self._edge = at, edge

    def open(self, token: Token) -> None:
        piece = self._pieces.find(token.id)
        if self._commands.refereed and isinstance(piece, Pot | None):
            self._controller.refuse(HANDS_OFF)
        elif token.kind is Kind.BUTTON:
            self.show(self._button())
        elif token.kind is Kind.STACK:
            self.show(self._stack(token.id))
        elif token.kind is Kind.BET:
            self.show(self._bet(token.id))
        elif piece:
            self.show([*self._piece(piece), self._set_up(Message("Remove"), RemovePiece(piece.id))])

    def show(self, items: Iterable[Entry | None]) -> None:
        stage, offered = self._controller.stage, shortened(items)
        for panel in stage.panels[:1]:
            stage.close(panel)
        if offered:
            stage.open(Menu(stage, offered, self._at, self._edge, needs_the_hand=True, shared=True))
        else:
            self._controller.refuse(LOCKED)

    def _item(self, label: Words, action: Action, *, aloud: bool = False) -> Item | None:
        if not self._controller.session.allows(action, None):
            return None
        return Item(
            label, partial(self._commands.announce if aloud else self._controller.act, action)
        )

    def _set_up(self, label: Words, what: Action | Callable[[], object]) -> Item | None:
        """It is offered even if it would be refused, so that the reason can be read."""
        if self._controller.session.options.locked:
            return None
        return Item(
            label, partial(self._controller.act, what) if isinstance(what, Action) else what
        )

    def new_pieces(self) -> Items:
        commands, pieces, at, edge = self._commands, self._pieces, self._at, self._edge

        def new(label: Words, piece: Piece) -> Item:
            return Item(label, partial(commands.add, piece, at))

        def bank(chips: int) -> None:
            commands.add(Pot(-1, 0, 0, chips=chips, role="bank"), at)

        everyone, stage = tuple(seat.id for seat in self._seats), self._controller.stage
        free = not commands.refereed
        if free:
            yield Item(Message("Chips for everyone…"), partial(commands.buy_in, everyone, edge, at))
        if free and pieces.stacks:
            yield from under(_CHIPS, new(Message("Pot"), pieces.another_pot()))
        if free and pieces.stacks and not pieces.bank:
            entry = partial(
                AmountEntry, stage, Message("Chips in the bank"), bank, edge, offered=_USUAL_BANK
            )
            yield Item(Message("Bank…"), lambda: stage.open(entry()), group=_CHIPS)
        if free and pieces.button is None:
            yield self._set_up(
                Message("Dealer’s button"), UseButton(self._controller.privacy.front)
            )
        yield new(Message("Die"), Die(-1, 0, 0, value=5))
        yield new(Message("Counter"), Counter(-1, 0, 0))
        yield Item(Message("Note…"), partial(commands.write_note, at, edge))
        if free and (pieces.stacks or pieces.pots):
            label, loss = Message("Put all chips away"), Message("Every stack and pot goes.")
            options, go = (
                self._controller.session.options,
                partial(commands.announce, PutChipsAway()),
            )
            yield Item(label, partial(confirm, stage, options, label, loss, go), group=_CHIPS)

    def _stack(self, seat: int) -> Items:
        commands, stack = self._commands, self._pieces.stack(seat)
        if stack.chips and self._controller.view.may_bet(seat):
            yield Item(Message("Bet…"), partial(commands.bet, seat, self._at))
        yield self._item(Message("Call {chips:,}", chips=self._pieces.to_call(seat)), CallBet(seat))
        if self._controller.session.may_check(seat):
            yield self._item(Message("Check"), Check(seat))
        yield self._item(Message("All in"), AllIn(seat))
        yield self._item(Message("Take the bet back"), ReturnBet(seat))
        yield self._pay(seat) if stack.chips else None
        yield self._set_up(Message("Buy in…"), partial(commands.buy_in, (seat,), self._edge))

    def _pay(self, source: int) -> Group | None:
        payees: dict[int, Words] = {seat.id: seat_name(seat.name) for seat in self._seats}
        payees |= {pot.id: pot.title for pot in self._pieces.pots}
        items = [
            Item(name, partial(self._commands.pay, source, payee, self._edge))
            for payee, name in payees.items()
            if payee != source
        ]
        return Group(Message("Pay an amount to…"), paged(items)) if items else None

    def _bet(self, seat: int) -> Items:
        if bank := self._pieces.bank:
            for won, staked in (1, 1), (3, 2), (2, 1):
                pay = partial(self._commands.announce, PayBet(seat, bank.id, (won, staked)))
                yield Item(Message("Pay {won} to {staked}", won=won, staked=staked), pay)
        for pot in self._pieces.pots:
            if pot.role != "left":
                label = Message("Take for {pot}", pot=name_pot(pot))
                take = self._item(label, TakeBet(seat, pot.id), aloud=True)
                yield from under(Message("Take for a pot"), take)
        yield self._item(Message("Return the bet"), ReturnBet(seat), aloud=True)
        if self._pieces.stack(seat).chips and self._controller.view.may_bet(seat):
            yield Item(Message("Bet more…"), partial(self._commands.bet, seat, self._at))

    def _button(self) -> Items:
        if self._seats[1:]:
            yield self._item(Message("Pass to the left"), PassButton())
        for seat in self._seats:
            if seat.id != self._pieces.button:
                label = Message("Give to {who}", who=seat.name)
                yield from under(_GIVE, self._item(label, PassButton(seat.id)))
        yield self._set_up(Message("Remove"), UseButton(None))

    def _piece(self, piece: Piece) -> Items:
        commands, edge = self._commands, self._edge
        match piece:
            case Pot():
                yield from self._pot(piece)
            case Die():
                dice = tuple(die.id for die in self._pieces.felt if isinstance(die, Die))
                yield self._item(Message("Roll this die"), Roll((piece.id,)))
                yield self._item(Message("Roll all dice"), Roll(dice)) if dice[1:] else None
                twin = Die(-1, 0, 0, piece.sides, piece.value)
                yield self._set_up(Message("Add another"), partial(commands.add, twin, self._at))
                if not self._controller.session.options.locked:
                    yield Group(Message("Sides…"), list(self._sides(piece)))
            case Counter():
                yield self._item(Message("Add one"), Count(piece.id, 1))
                yield self._item(Message("Take one away"), Count(piece.id, -1))
                yield Item(Message("Set to…"), partial(commands.set_counter, piece, edge))
                yield self._set_up(Message("Rename"), partial(commands.relabel, piece, edge))
            case Note():
                yield self._set_up(Message("Edit"), partial(commands.relabel, piece, edge))

    def _pot(self, pot: Pot) -> Items:
        controller, commands, edge = self._controller, self._commands, self._edge
        gifts = [
            self._item(
                Message("Give to {who}", who=seat.name), GivePot(pot.id, (seat.id,)), aloud=True
            )
            for seat in (() if pot.bank else self._seats)
        ]
        yield from under(_GIVE, *gifts)
        if any(gifts[1:]):
            yield Item(
                Message("Split…"), lambda: controller.stage.open(SplitPanel(controller, pot, edge))
            )
        collect = Message("Take all the bets") if pot.bank else Message("Collect the bets")
        yield self._item(collect, CollectBets(pot.id))
        yield self._pay(pot.id) if pot.chips else None
        if pot.bank:
            yield self._set_up(Message("Buy in…"), partial(commands.buy_in, (pot.id,), edge))
        yield self._set_up(Message("Rename"), partial(commands.relabel, pot, edge))

    def _sides(self, die: Die) -> Iterator[Item]:
        controller, stage = self._controller, self._controller.stage

        def done(text: str) -> None:
            if text.strip("-"):
                controller.act(SetSides(die.id, int(text)))

        for sides in _USUAL_SIDES:
            choose = partial(controller.act, SetSides(die.id, sides))
            yield Item(
                Message("{count} side", "{count} sides", count=sides), choose, sides == die.sides
            )
        title = Message("Sides, {least} to {most}", least=SIDES[0], most=SIDES[-1])
        entry = partial(NumberEntry, stage, title, str(die.sides), done, self._edge)
        yield Item(Message("Another number…"), lambda: stage.open(entry()))
