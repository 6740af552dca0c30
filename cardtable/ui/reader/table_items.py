"""The table's cards, piles, seats and pieces as items. They are named from the scene's view."""

from collections.abc import Hashable, Sequence
from functools import cached_property

from pygame import FRect

from cardtable.cards import Card
from cardtable.engine.rules.zones import Shape
from cardtable.table.model.piles import Lie, PileKind, PileView
from cardtable.text import Message, Unit, Words, capitalised, count_cards, joined, seat_name
from cardtable.ui.access_tree import Deed, Role
from cardtable.ui.reader.outline import Item, items_on, lies_on, read_out
from cardtable.ui.scene import marks
from cardtable.ui.scene.hit_tests import Hit, Part
from cardtable.ui.table.hud.highlights import highlights
from cardtable.ui.table.hud.seats import plate
from cardtable.ui.table.keyboard.focus import TOP
from cardtable.ui.table.screen import TableScreen

_HANDLED = tuple(Deed)


def card_name(card: Card | None) -> Message:
    return Message("{card}", card=card) if card else Message("face-down card")


def holding(name: Words, cards: Sequence[Card]) -> Words:
    return (
        Message("{pile}: {cards}", pile=name, cards=joined(map(card_name, cards)))
        if cards
        else name
    )


class TableItems:
    def __init__(self, screen: TableScreen) -> None:
        self._screen, self._display = screen, screen.controller
        self._view, self._layout = self._display.view, self._display.layout
        self._lit = highlights(self._display, (), ())

    @cached_property
    def _stops(self) -> dict[Hashable, FRect]:
        return self._screen.stops()

    def all(self) -> list[Item]:
        return [*map(self._pile, self.piles), *self.seats, *self.on_the_sheet()]

    def on_the_sheet(self) -> list[Item]:
        """Its controls and words, and the pieces, which are named by what is drawn on them."""
        items = items_on(self._screen.sheet)
        known = {item.key for item in items}
        pieces = [
            Item(key, Role.BUTTON, "", rect, deeds=_HANDLED)
            for key, rect in self._stops.items()
            if not (key in known or isinstance(key, Hit))
        ]
        for piece in pieces:
            on_it = [i for i in items if i.role is Role.LABEL and lies_on(i.rect, piece.rect)]
            piece.name = self._token(piece.key) or read_out(item.name for item in on_it)
            items = [item for item in items if item not in on_it]
        return [*pieces, *items]

    def _token(self, token: Hashable) -> Words:
        """Only its place tells the eye whose a heap of chips is."""
        from cardtable.ui.table.pieces.places import Kind, Token  # Few tables have pieces.

        if not isinstance(token, Token) or token.kind is Kind.PIECE:
            return ""
        if token.kind is Kind.BUTTON or not (seat := self._view.seat(token.id)):
            dealer = self._view.seat(self._view.pieces.button)
            return joined(
                [
                    Message("Dealer", context="the seat that deals"),
                    seat_name(dealer.name) if dealer else "",
                ]
            )
        stack = self._view.pieces.stack(seat.id)
        bet = Message("bet {chips:,}", chips=stack.bet)
        chips = bet if token.kind is Kind.BET else Unit.CHIP.counted(stack.chips)
        return joined([seat_name(seat.name), chips])

    @property
    def seats(self) -> list[Item]:
        stops = (Hit(Part.PLATE, seat.id) for seat in self._view.seats)
        return [
            Item(stop, Role.BUTTON, self.described(stop.pile), self._stops[stop], deeds=_HANDLED)
            for stop in stops
            if stop in self._stops
        ]

    @cached_property
    def piles(self) -> list[PileView]:
        """The open hand, and then the felt by rows."""
        layout, unused = self._layout, self._layout.arrangement.unused
        felt = (p for p in self._view.piles if p.kind is not PileKind.HAND and p.id not in unused)
        felt = (pile for pile in felt if not self._is_an_empty_fan(pile))
        hand = [] if layout.open is None or not layout.hands else [self._view.by_id[layout.open]]
        return [*hand, *sorted(felt, key=lambda pile: (pile.y, pile.x))]

    def _is_an_empty_fan(self, pile: PileView) -> bool:
        """Nothing is drawn for a seat's fan, such as a shown hand, until it has cards."""
        block = self._layout.arrangement.block_of(pile.id)
        own = block and block.shape is Shape.FAN and block.seat is not None
        return bool(own) and not pile.cards and Hit(Part.CARD, pile.id, TOP) not in self._stops

    def name(self, pile: PileView) -> Words:
        """Piles that would have the same name are numbered."""
        alike = self._by_label[label := self._label(pile)]
        if len(alike) < 2 or pile.id not in alike:
            return label
        return Message("{pile} {number}", pile=label, number=alike.index(pile.id) + 1)

    def showing(self, pile: PileView) -> list[Card]:
        """The faces that are not hidden under other cards."""
        laid = self._layout.arrangement
        block = laid.block_of(pile.id)
        if block and block.shape not in (Shape.STACK, Shape.DISCARDS):
            spread = True
        else:
            spread = pile.lie.spread or pile.kind is PileKind.HAND or self._layout.is_trick(pile)
        deep = block.shows if block else dict(laid.shows).get(pile.id, 1)
        whole = spread or pile.id == laid.spread or pile.id in laid.sets
        return [card for card in (pile.cards if whole else pile.cards[-deep:]) if card]

    def described(self, pile_id: int) -> Words:
        """A seat, or a pile and all that can be seen of it."""
        if seat := self._view.seat(pile_id):
            return plate.spoken(self._display, seat)
        return self.contents(self._view.by_id[pile_id])

    def contents(self, pile: PileView) -> Words:
        if not pile.cards:
            return Message("{pile}, empty", pile=self.name(pile))
        return holding(self._counted(pile), self.showing(pile))

    def _counted(self, pile: PileView) -> Words:
        """How many cards it has besides those that are named."""
        count, faces = len(pile.cards), len(self.showing(pile))
        if pile.lie.spread and 0 < faces < count:
            rest = Message("{count} face-down card", "{count} face-down cards", count=count - faces)
            return joined([self.name(pile), rest])
        return joined([self.name(pile), count_cards(count) if faces < count else ""])

    @cached_property
    def _by_label(self) -> dict[Words, list[int]]:
        alike: dict[Words, list[int]] = {}
        for pile in self.piles:
            alike.setdefault(self._label(pile), []).append(pile.id)
        return alike

    def _label(self, pile: PileView) -> Words:
        layout, view = self._layout, self._view
        if seat := view.seat(pile.id):
            own = Message("{Who:possessive} {place}", who=seat.name, place=Message("hand"))
            return own if self._display.privacy.several else Message("Your hand")
        if shower := view.seat(pile.shown_by):
            return Message("Shown by {name}", name=seat_name(shower.name))
        if pile.kind is PileKind.DECK:
            return Message("Deck")
        block = layout.arrangement.block_of(pile.id)
        if block and block.shape is Shape.MELDS and not pile.cards:
            return Message("New meld")
        if name := pile.name or marks.label(view, pile) or (block and block.label):
            return capitalised(name)
        if pile.kind is PileKind.PLAY_POINT:
            discards = layout.refereed and not layout.arrangement.trick
            return Message("Discards") if discards else Message("Play point")
        if pile.lie is Lie.COLUMN:
            return Message("Column")
        return Message("Card") if len(pile.cards) == 1 and not pile.place else Message("Pile")

    def _pile(self, pile: PileView) -> Item:
        """One that the keyboard goes through card by card is a group of them."""
        top, name = Hit(Part.CARD, pile.id, TOP), self.contents(pile)
        stops = (Hit(Part.CARD, pile.id, n) for n in range(len(pile.cards)))
        if cards := [self._card(pile, stop) for stop in stops if stop in self._stops]:
            return Item(("pile", pile.id), Role.GROUP, self._counted(pile), children=cards)
        if top not in self._stops:
            return Item(("pile", pile.id), Role.IMAGE, name, self._layout.base(pile).bounds())
        lit = any(slot.pile == pile.id for slot in self._lit.lit_cards)
        chosen = pile.id in self._lit.lit or pile.id == self._display.selection.first
        name = joined([name, Message("playable") if lit else ""])
        return Item(top, Role.BUTTON, name, self._stops[top], on=chosen or None, deeds=_HANDLED)

    def _card(self, pile: PileView, stop: Hit) -> Item:
        card, lit, at = pile.cards[stop.position], self._lit, stop.position
        in_hand, laid = pile.kind is PileKind.HAND, self._layout.arrangement
        playable = at in (lit.playable or ()) if in_hand else (pile.id, at) in lit.lit_cards
        specials = dict(laid.own_special).get(pile.id, laid.special)
        notes: list[Words] = [card.face.text if card and card.face else ""]
        notes += (each.meaning for each in specials if card in each.cards)
        notes += [Message("marked")] if in_hand and at in lit.marked else []
        choosing = lit.lifted or (self._display.guidance and self._display.guidance.choosing)
        return Item(
            stop,
            Role.BUTTON,
            joined([card_name(card), Message("playable") if playable else ""]),
            self._stops[stop],
            joined([*notes, "" if in_hand else self._counted(pile)]),
            on=at in lit.lifted if in_hand and choosing else None,
            deeds=_HANDLED,
            shows=card,
        )
