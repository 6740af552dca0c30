"""Betting under the referee: the buttons by the front seat's chips, and the choice of an amount."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from cardtable.referee.guidance import Offer
from cardtable.text import Message, Words, numeral
from cardtable.ui import theme
from cardtable.ui.geometry import Point
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.hinted_button import is_gold
from cardtable.ui.table.pieces.panels import BetButton, ChipsEntry
from cardtable.ui.widgets.basics import Label, Row, Widget, grid
from cardtable.ui.widgets.controls import DONE, Button

_MOST_ACROSS = 4
# The height of the panel with its keypad.
_TALL = 510


class WagerEntry(ChipsEntry):
    """The amount is the whole bet. A hint's is filled in, if the hint was given in the open."""

    def __init__(self, controller: TableController, offer: Offer, seat: int, near: Point) -> None:
        assert offer.amounts, "it is opened for an offer that takes an amount"
        self._offer, self._amounts, self._seat = offer, offer.amounts, seat
        hinted = None if controller.in_strips else controller.selection.hinted
        advised = int(hinted.answer) if hinted and hinted.id == offer.id and hinted.answer else 0
        super().__init__(controller, seat, near, self._stake, offer.amounts.most, advised)
        self._keypad, self._asked_for_keys = True, False
        self.focus = DONE if advised else ("to", offer.amounts.least)

    def _stake(self, chips: int) -> None:
        self._controller.act(self._offer.staking(chips), self._seat)

    def _choose(self, chips: int) -> None:
        self.close()
        self._stake(chips)

    def _add(self, chips: int) -> None:
        """An amount is built up from the least that is allowed."""
        self.text = self.text or str(self._amounts.least)
        super()._add(chips)

    def room(self, sheet: Sheet) -> FRect:
        """Sooner than cover a card that everybody reads, it folds its keypad away."""
        room, frame = super().room(sheet), self.stage.frame(self.edge)
        self.position(whole := FRect(0, 0, self.width, _TALL), room)
        layout, on_screen = self._controller.layout, frame.rect_to_screen(whole)
        read = (pile for pile in self._controller.view.heaps if any(pile.cards))
        covers = any(on_screen.colliderect(p.bounds()) for pile in read for p in layout.poses(pile))
        self._keypad = self._asked_for_keys or not covers
        return room

    def keyboard(self) -> Sequence[Widget]:
        if self._keypad:
            return super().keyboard()
        return [Row([*self.quick_keys(), Button(numeral(123), self._unfold)], gap=4)]

    def _unfold(self) -> None:
        self._asked_for_keys = True

    def quick(self) -> Sequence[int]:
        step = self._amounts.step
        return super().quick() if step == 1 else [step * times for times in (1, 5, 10, 25)]

    def verb(self) -> Words:
        if self._raises:
            return Message("Raise to {chips:,}", chips=self.amount)
        return Message("Bet {chips:,}", chips=self.amount)

    @property
    def _raises(self) -> bool:
        """The big blind owes nothing, but it too raises a bet that is already made."""
        pieces = self._controller.view.pieces
        return pieces.bank is None and any(stack.bet for stack in pieces.stacks)

    def footer(self) -> Sequence[Widget]:
        amounts = self._amounts
        usual: list[Widget] = [
            BetButton(
                word or numeral(chips),
                partial(self._choose, chips),
                not self.amount,
                ("to", chips),
                fill=theme.RAISED,
                amount=chips if word else 0,
            )
            for chips, word in amounts.choices
        ]
        rows = -(-len(usual) // _MOST_ACROSS)
        return [self._typed(), grid(usual, -(-len(usual) // rows), 6)]

    def _typed(self) -> Widget:
        """The button for the amount in the box or, until that will do, what it may be."""
        least, most, step = self._amounts.least, self._amounts.most, self._amounts.step
        if self._amounts.allows(self.amount):
            return Row([Button(self.verb(), self.finish, True, DONE)])
        words = Message("Bet {least:,}–{most:,}", least=least, most=most)
        if self._raises:
            words = Message("Raise to {least:,}–{most:,}", least=least, most=most)
        if step > 1 and least < self.amount < most:
            words = Message("In steps of {step:,}", step=step)
        return _Limits(words, None)


class _Limits(Button):
    """It keeps the height of the button that takes its place, so that no key moves."""

    def place(self, sheet: Sheet, rect: FRect) -> None:
        Label(self.label, theme.BODY, theme.INK_SOFT, Align.CENTRE).place(sheet, rect)


class _Act(Button):
    """Its words take two lines where one is too short for them."""

    fill: str = theme.RAISED
    radius: float = 14

    def _content(self, sheet: Sheet, rect: FRect, ink: str) -> None:
        inside, words = rect.inflate(-6, 0), sheet.rendered(self.label)
        style = theme.SMALL_BOLD._replace(size=theme.SMALL.size / sheet.settings.text_size)
        long = " " in words and sheet.text_width(words, theme.LABEL) > inside.w
        if long and all(sheet.text_width(word, style) <= inside.w for word in words.split(" ")):
            Label(self.label, style, ink, Align.CENTRE, most=2).place(sheet, inside)
        else:
            sheet.text(self.label, inside, theme.LABEL, ink, Align.CENTRE)


def ask_how_much(controller: TableController, offer: Offer, seat: int) -> None:
    """With only one amount to choose, its button has already said which."""
    assert offer.amounts, "only such an offer asks"
    if offer.amounts.least == offer.amounts.most:
        controller.act(offer.staking(offer.amounts.least), seat)
        return
    layout, decision = controller.layout, controller.session.decision(seat)
    near = layout.stations[seat].on_screen.center
    if layout.rail and seat == layout.front:
        near = layout.near.frame.rect_to_screen(layout.rail).center
    entry = WagerEntry(controller, offer, seat, near)
    controller.questions.ask(entry, seat, lambda: controller.session.decision(seat) == decision)


def on_the_rail(display: TableDisplay) -> list[Offer]:
    """A seat whose chips are in the near corner bets with buttons there, not in the banner."""
    layout, guidance = display.layout, display.guidance
    if not (guidance and guidance.for_chips and layout.rail and display.guided == layout.front):
        return []
    betting = not (guidance.result or any(offer.positions for offer in guidance.offers))
    acts = [offer for offer in guidance.row if offer not in guidance.asides]
    return acts if betting and layout.hands else []


def rail(controller: TableController) -> Widget:
    """The front seat's acts, in the game's order. A hint lights only its own."""
    seat, guidance = controller.layout.front, controller.guidance
    assert guidance, "only the referee's acts are on the rail"

    def take(offer: Offer) -> None:
        if offer.amounts:
            ask_how_much(controller, offer, seat)
        else:
            controller.act(offer.request, seat)

    buttons = [
        _Act(
            offer.label,
            partial(take, offer) if offer in guidance.buttons else None,
            primary=is_gold(controller, guidance, offer, unhinted=True),
        )
        for offer in on_the_rail(controller)
    ]
    return Row(buttons, gap=5)
