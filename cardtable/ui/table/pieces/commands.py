"""What can be done with chips and pieces, whether it is asked for by gesture, menu or key."""

from msgspec.structs import replace

from cardtable.referee.moves.wagers import HANDS_OFF, NOT_YOUR_CHIPS
from cardtable.refusal import Refusal
from cardtable.session.lock import LOCKED
from cardtable.table.actions.piece_actions import (
    AddPiece,
    Count,
    MovePiece,
    PassButton,
    Relabel,
    Roll,
)
from cardtable.table.chips.bet_actions import (
    FOLDED,
    BuyIn,
    CallBet,
    Check,
    GivePot,
    PayBet,
    PayChips,
    ReturnBet,
    TakeBet,
)
from cardtable.table.chips.chip_moves import name_pot
from cardtable.table.model.action import Action
from cardtable.table.model.pieces import Counter, Die, Note, Piece, Pieces, Pot
from cardtable.text import Message, render
from cardtable.ui.geometry import Edge, Point
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.pieces.panels import AmountEntry, BetEntry, NoteEntry
from cardtable.ui.table.pieces.places import Kind, Places, Token
from cardtable.ui.table.pieces.wagers import ask_how_much
from cardtable.ui.widgets.entry import NameEntry, NumberEntry

USUAL_STAKE = 1000


class PieceCommands:
    def __init__(self, controller: TableController) -> None:
        self.controller, self._stage = controller, controller.stage
        # What each seat last bet, which it is offered again against a bank.
        self.last_bets: dict[int | None, int] = {}

    @property
    def pieces(self) -> Pieces:
        return self.controller.view.pieces

    @property
    def refereed(self) -> bool:
        """Whether the chips are a refereed game's, and move only as its rules say."""
        return bool(self.controller.guidance and self.controller.guidance.for_chips)

    def announce(self, action: Action) -> None:
        """Act, and show the log's line for it, which has the amounts."""
        if self.controller.act(action):
            self.controller.say("", self.controller.session.log[-1])

    def _unlocked(self) -> bool:
        if locked := self.controller.session.options.locked:
            self.controller.refuse(LOCKED)
        return not locked

    def bet(self, seat: int, near: Point) -> None:
        stack = self.pieces.stack(seat)
        if self.refereed:
            self._wager(seat)
        elif stack.chips and not self.controller.view.may_bet(seat):
            self.controller.refuse(FOLDED)
        elif stack.chips:
            last = self.last_bets.get(seat, 0)
            self._stage.open(BetEntry(self.controller, seat, near, last))
        elif stack.bet:
            self.controller.say(
                Message("All in"), Message("There are no more chips to bet."), seat=seat
            )
        else:
            self.buy_in((seat,), self.controller.layout.edge_of(seat))

    def _wager(self, seat: int) -> None:
        controller, own = self.controller, self.controller.session.guidance(seat)
        if not self._may_bet_for(seat):
            return
        if own and own.wager:
            ask_how_much(controller, own.wager, seat)
        else:
            controller.refuse(Refusal("No amount can be bet just now."), seat)

    def stake(self, action: Action, seat: int) -> None:
        if not self.refereed or self._may_bet_for(seat):
            self.controller.act(action, seat)

    def _may_bet_for(self, seat: int) -> bool:
        """Not for the computer or a phone, nor for whoever has just been passed the screen."""
        controller, layout = self.controller, self.controller.layout
        if not controller.privacy.may_open(seat):
            controller.refuse(NOT_YOUR_CHIPS)
        elif layout.hands and not layout.flat and layout.open != seat:
            controller.refuse(Refusal("That hand is covered", "open it before you bet"))
        else:
            return True
        return False

    def call_or_check(self, seat: int) -> None:
        checks = self.controller.session.may_check(seat)
        checks |= self.refereed and not self.pieces.to_call(seat)
        self.stake(Check(seat) if checks else CallBet(seat), seat)

    def buy_in(self, holders: tuple[int, ...], edge: Edge, pot_at: Point | None = None) -> None:
        def buy(amount: int) -> None:
            action = BuyIn(holders, amount)
            if pot_at:
                action = replace(action, pot_at=self._clear(Pot(-1, 0, 0), pot_at))
            self.controller.act(action)

        usual = min((stack.bought for stack in self.pieces.stacks if stack.bought), default=0)
        title = Message("Chips for each") if holders[1:] else Message("Buy in for")
        if self._unlocked():
            self._stage.open(
                AmountEntry(self._stage, title, buy, edge, offered=usual or USUAL_STAKE)
            )

    def pay(self, source: int, target: int, edge: Edge) -> None:
        def pay(amount: int) -> None:
            self.announce(PayChips(source, target, amount))

        pot, seat = self.pieces.find(source), self.controller.view.seat(target)
        most = pot.chips if isinstance(pot, Pot) else self.pieces.stack(source).chips
        payee = self.pieces.find(target)
        if isinstance(payee, Pot):
            title = Message("Pay {pot}", pot=name_pot(payee))
        else:
            title = Message("Pay {who}", who=seat.name if seat else "")
        if most:
            self._stage.open(AmountEntry(self._stage, title, pay, edge, most))
        else:
            self.controller.say("", Message("There are no chips there to pay with."))

    def hand_over(self, token: Token, target: int, edge: Edge) -> None:
        """Something has been dropped on a seat or a pot."""
        pot, to_a_seat = self.pieces.find(token.id), target in self.controller.layout.seats
        if self.refereed and token.kind is Kind.STACK and not to_a_seat:
            self._wager(token.id)
        elif self.refereed:
            self.controller.refuse(HANDS_OFF)
        elif token.kind is Kind.BUTTON:
            self.controller.act(PassButton(target))
        elif token.kind is Kind.BET:
            self.announce(ReturnBet(target) if target == token.id else TakeBet(token.id, target))
        elif not isinstance(pot, Pot) or not to_a_seat:
            self.pay(token.id, target, edge)
        elif not pot.bank:
            self.announce(GivePot(pot.id, (target,)))
        elif self.pieces.stack(target).bet:
            self.announce(PayBet(target, pot.id))
        else:
            self.pay(pot.id, target, edge)

    def add(self, piece: Piece, at: Point) -> None:
        x, y = self._clear(piece, at)
        self.controller.act(AddPiece(replace(piece, x=x, y=y)))

    def move(self, piece: Piece, to: Point) -> None:
        self.controller.act(MovePiece(piece.id, *self._clear(piece, to)))

    def _clear(self, piece: Piece, at: Point) -> tuple[float, float]:
        """The nearest place on the felt where it would cover nothing."""
        spot = self.controller.layout.spot(at)
        others = (other for other in self.pieces.felt if other.id != piece.id)
        felt = (*others, replace(piece, x=spot.x, y=spot.y))
        places = Places(self.controller, replace(self.pieces, felt=felt))
        spot = self.controller.layout.spot(places.cells[Token(Kind.PIECE, piece.id)].rect.center)
        return spot.x, spot.y

    def roll_together(self, die: Die, places: Places) -> None:
        """Dice that lie close are rolled as one, so a die is held by moving it aside."""
        dice = (each.id for each in self.pieces.felt if isinstance(each, Die))
        rects = {each: places.cells[Token(Kind.PIECE, each)].rect for each in dice}
        together = [die.id]
        for member in together:
            reach = rects[member].scale_by(3)
            together += [n for n in rects if n not in together and reach.colliderect(rects[n])]
        self.controller.act(Roll(tuple(sorted(together, key=lambda each: rects[each].x))))

    def set_counter(self, counter: Counter, edge: Edge) -> None:
        def done(text: str) -> None:
            if text.strip("-"):
                self.controller.act(Count(counter.id, int(text), afresh=True))

        title = counter.title or Message("Counter")
        self._stage.open(NumberEntry(self._stage, title, str(counter.value), done, edge))

    def relabel(self, piece: Pot | Counter | Note, edge: Edge) -> None:
        def done(text: str) -> None:
            # An unnamed pot's title is translated, and must not become its name.
            if text != old:
                self.controller.act(Relabel(piece.id, text))

        if not self._unlocked():
            return
        if isinstance(piece, Note):
            old = piece.text
            self._stage.open(NoteEntry(self._stage, Message("Note"), old, done, edge))
        else:
            old = piece.label if isinstance(piece, Counter) else render(piece.title)
            self._stage.open(NameEntry(self._stage, Message("Name"), old, done, edge))

    def write_note(self, at: Point, edge: Edge) -> None:
        def done(text: str) -> None:
            self.add(Note(-1, 0, 0, text, own=()), at)

        self._stage.open(NoteEntry(self._stage, Message("Note"), "", done, edge))
