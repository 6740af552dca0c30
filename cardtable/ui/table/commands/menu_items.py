"""What each thing's menu offers. An action is offered only if the session would allow it."""

from collections.abc import Callable, Iterator
from functools import partial

from cardtable.referee.guidance import Request, Send
from cardtable.table.actions.card_moves import (
    AddToDeck,
    Combine,
    Deal,
    Gather,
    Merge,
    MoveCards,
    Onto,
    Pick,
    Spot,
    TakeUnseen,
)
from cardtable.table.actions.pile_actions import Cut, Order, Shuffle, Sort, Spread, TurnOver
from cardtable.table.actions.seat_actions import (
    AddSeat,
    MakePlayPoint,
    RemovePlayPoint,
    RemoveSeat,
    RenameSeat,
    SetPlayer,
    UsePack,
)
from cardtable.table.model.action import Action
from cardtable.table.model.piles import Lie, PileKind, PileView
from cardtable.table.model.seats import Player
from cardtable.text import Message, Words
from cardtable.ui.geometry import Edge, Point
from cardtable.ui.scene import hit_tests
from cardtable.ui.scene.hit_tests import Hit, Part
from cardtable.ui.table.commands import hands, hints, piles, plays
from cardtable.ui.table.commands.dealer import ARRANGE, SET_UP, SHOW, TAKE, Dealer
from cardtable.ui.table.controller import TableController
from cardtable.ui.table.help import tips
from cardtable.ui.table.help.card_tracker import HISTORY, KNOW
from cardtable.ui.table.panels.large_card import LargeCard
from cardtable.ui.table.panels.pack import PackPanel
from cardtable.ui.table.panels.place import PlacePanel
from cardtable.ui.table.state.occasion import is_an_exercise, is_for_one
from cardtable.ui.widgets.entry import NameEntry
from cardtable.ui.widgets.menu import Entry, Item
from cardtable.ui.widgets.menu_groups import MORE, shortened, under

Items = Iterator[Item | None]

_CARDS = (Part.CARD, Part.INDEX)
_PLAY, _LAY_DOWN, _SORT = Message("Play"), Message("Lay down"), Message("Sort")


class MenuItems:
    """For a menu that opens at one point, and faces one edge."""

    def __init__(self, controller: TableController, at: Point, edge: Edge) -> None:
        self._controller, self._at, self._edge = controller, at, edge

    def of(self, hit: Hit) -> list[Entry]:
        controller = self._controller
        pile, dealer = controller.view.by_id.get(hit.pile), Dealer(controller)
        if pile is None:
            own, dealers = self._felt(), dealer.for_the_felt()
        elif pile.kind is not PileKind.HAND:
            own = self._deck(pile) if pile.kind is PileKind.DECK else self._pile(pile)
            dealers = dealer.for_a_pile(pile, hit, self._edge)
            if controller.layout.arrangement.fixed:
                own = iter(())
        elif hit.part in _CARDS:
            chosen = controller.selection.with_lifted(pile.id, hit.position)
            own = self._hand(pile, hit.position)
            dealers = dealer.for_cards_in_hand(pile.id, controller.picks(pile.id, chosen))
        else:
            own, dealers = self._plate(pile), dealer.for_a_seat(pile.id)
        large, in_hand = LargeCard(controller, hit), hit.pile in controller.layout.seats
        show_large = Item(
            Message("Show large"),
            partial(controller.stage.open, large),
            group=SHOW if in_hand else MORE,
        )
        items = (
            *own,
            *self._questions(pile, hit),
            show_large if large.card else None,
            *(() if controller.guidance else dealers),
        )
        return shortened(items, (TAKE, ARRANGE))

    def _questions(self, pile: PileView | None, hit: Hit) -> Items:
        controller, privacy = self._controller, self._controller.privacy
        if controller.guidance is None or controller.guidance.result:
            return
        if pile and hit.part in _CARDS:
            yield from (Item(*each) for each in hints.about_the_buttons(controller))
            if hints.may_ask_about(controller, pile, hit.position):
                yield Item(hints.WHY_NOT, partial(hints.why_not_at, controller, pile, hit.position))
        elif not controller.session.options.locked and (not pile or privacy.has_tab(pile.id)):
            if privacy.open is not None and (not pile or pile.id == privacy.open):
                yield Item(KNOW, partial(hints.track_cards, controller))
            if pile:
                yield Item(HISTORY, partial(hints.catch_up, controller, pile.id))

    def _item(
        self,
        label: Words,
        action: Request,
        instead: Callable[[], object] | None = None,
        seat: int | None = None,
    ) -> Item | None:
        """An item that sends the action, if that is allowed. It may do something `instead`."""
        controller = self._controller
        seat = controller.acting if seat is None else seat
        if not controller.session.allows(action, seat):
            return None
        return Item(label, instead or partial(controller.act, action, seat))

    def _deal(self, pile: PileView) -> Item | None:
        controller = self._controller
        trial = Deal(pile.id, 1, controller.layout.seats[:1])
        return self._item(
            Message("Deal…"), trial, partial(piles.deal, controller, pile.id, self._edge)
        )

    def _pile(self, pile: PileView) -> Items:
        controller, item = self._controller, self._item
        controller.stage.learn(tips.MENU)
        chosen = controller.selection.with_selected(pile.id)
        if pile.cards:
            yield item(Message("Add to Main Deck"), AddToDeck(chosen))
        if heap := piles.combinable(controller, pile):
            yield item(Message("Combine"), Combine(heap), partial(piles.combine, controller, pile))
        if pile.kind is PileKind.PLAY_POINT:
            but_the_top = AddToDeck((pile.id,), keep_top=True)
            yield item(Message("Add all but the top card to Main Deck"), but_the_top)
        if pile.cards:
            yield from self._taking(pile, chosen)
            yield item(Message("Shuffle"), Shuffle(pile.id)) if pile.cards[1:] else None
            yield item(Message("Turn over"), TurnOver(chosen))
            yield from under(ARRANGE, *self._arranging(pile, chosen))
        if len(pile.cards) > 1:
            yield from under(TAKE, self._deal(pile))
        if pile.kind is PileKind.PLAY_POINT:
            yield from under(MORE, item(Message("Remove play point"), RemovePlayPoint(pile.id)))
        if pile.kind is not PileKind.PILE:
            yield from under(MORE, self._edit(Message("Edit place…"), pile))

    def _taking(self, pile: PileView, chosen: tuple[int, ...]) -> Items:
        """Where seats have places of their own, a pile is usually swept to one or taken from it."""
        controller = self._controller
        owned = {p.owner: p.id for p in controller.view.heaps if p.owner is not None}
        take = self._for_a_seat(Message("Take into hand"), lambda seat: Merge(chosen, Onto(seat)))
        own = pile.id in owned.values()
        if owned and not own:
            yield Item(Message("Sweep to…"), partial(piles.sweep, controller, chosen, owned))
        if controller.session.uses_hands or not is_for_one(controller.session):
            yield from under("" if own or pile.lone else TAKE, take)

    def _arranging(self, pile: PileView, chosen: tuple[int, ...]) -> Items:
        controller, item = self._controller, self._item
        if len(pile.cards) > 1:
            fanned, column = pile.lie.spread, pile.place and pile.place.lie is Lie.COLUMN
            yield item(
                Message("Square up") if fanned else Message("Fan out"),
                Spread(pile.id, Lie.SQUARED if fanned else Lie.COLUMN if column else Lie.FANNED),
            )
            yield item(Message("Sort"), Sort(pile.id))
            yield item(Message("Cut"), Cut(pile.id))
        yield item(Message("Put under the deck"), Merge(chosen, Onto(controller.view.deck.id, 0)))
        if not controller.guidance:
            yield Item(Message("Put under…"), partial(controller.selection.put_under, chosen))

    def _edit(self, label: Words, about: PileView | Spot) -> Item | None:
        controller = self._controller
        if controller.guidance or controller.session.options.locked:
            return None
        return Item(label, lambda: controller.stage.open(PlacePanel(controller, about, self._edge)))

    def _for_a_seat(
        self, label: Words, action: Callable[[int], Action], but: int | None = None
    ) -> Item | None:
        """An action for the open hand. With none open, the item asks whose."""
        controller = self._controller
        if controller.acting not in (None, but):
            return self._item(label, action(controller.acting))
        others = [seat for seat in controller.layout.seats if seat != but]
        if not others:
            return None
        ask = partial(
            controller.ask_whose,
            Message("Into whose hand?"),
            lambda s: controller.act(action(s)),
            but,
        )
        return self._item(label, action(others[0]), ask)

    def _deck(self, deck: PileView) -> Items:
        controller, point = self._controller, self._controller.view.play_point
        yield self._deal(deck)
        yield self._item(Message("Shuffle"), Shuffle(deck.id))
        yield from under(ARRANGE, self._item(Message("Cut"), Cut(deck.id)))
        beside = piles.spot_beside(controller, deck)
        turn_up = MoveCards((Pick(deck.id),), beside if point is None else Onto(point), up=True)
        yield from under(TAKE, self._item(Message("Turn up the top card"), turn_up))
        yield self._item(Message("Gather all cards"), Gather())
        yield from under(MORE, self._edit(Message("Edit the deck…"), deck))

    def _hand(self, hand: PileView, position: int) -> Items:
        controller, item = self._controller, partial(self._item, seat=hand.id)
        chosen = controller.selection.with_lifted(hand.id, position)
        picks, point = controller.picks(hand.id, chosen), controller.view.play_point
        spot = self._before(hand.id, len(picks))
        play = partial(plays.play, controller, hand.id, chosen)
        if point is not None and not controller.guidance:
            yield item(_PLAY, MoveCards(picks, Onto(point)))
        elif controller.guidance and not controller.in_strips:
            yield item(_PLAY, Send(picks))
        else:
            # Lying flat everybody sees this menu, so it must not say whether the card will go.
            yield Item(_PLAY, play)
        face_up = item(Message("Lay face up"), MoveCards(picks, spot, up=True))
        face_down = item(Message("Lay face down"), MoveCards(picks, spot, up=False))
        yield from under(_LAY_DOWN, face_up, face_down)
        others = [seat for seat in controller.layout.seats if seat != hand.id]
        if others and not controller.guidance:

            def give(seat: int) -> None:
                controller.act(MoveCards(picks, Onto(seat)), hand.id)

            ask = partial(
                controller.ask_whose, Message("Give to whom?"), give, hand.id, about=[hand.id]
            )
            yield item(Message("Give to…"), MoveCards(picks, Onto(others[0])), ask)
        for order in Order:
            label = Message("Sort by {order}", order=order.word(controller.view.pack))
            yield from under(_SORT, item(label, Sort(hand.id, order)))
        whole = controller.picks(hand.id, range(len(hand.cards)))
        lay_all = MoveCards(whole, self._before(hand.id, len(whole)), up=True)
        yield from under(_LAY_DOWN, item(Message("Lay the whole hand face up"), lay_all))

    def _before(self, seat: int, cards: int) -> Spot:
        """A clear place on the felt in front of a seat."""
        layout = self._controller.layout
        station = layout.stations[seat]
        x, y = station.on_screen.center
        if seat == layout.open and not layout.flat:
            x, y = layout.area.centerx, layout.area.bottom
        near = (x + layout.area.centerx) / 2, (y + layout.area.centery) / 2
        spot = hit_tests.free_spot(self._controller.scene, near, cards)
        return Spot(spot.x, spot.y, station.frame.edge)

    def _plate(self, hand: PileView) -> Items:
        controller, stage = self._controller, self._controller.stage
        seat = controller.view.seat(hand.id)
        assert seat
        if controller.privacy.may_look(seat.id) and seat.id != controller.privacy.open:
            if seat.person:
                yield Item(Message("Open this hand"), partial(hands.tap_plate, controller, seat.id))
            elif not controller.session.options.locked:
                yield Item(
                    Message("Look at this hand"), partial(hands.ask_to_open, controller, seat.id)
                )
        if seat.id != controller.privacy.open:
            yield self._for_a_seat(
                Message("Take a card unseen"), partial(TakeUnseen, seat.id), but=seat.id
            )

        def rename(name: str) -> None:
            controller.act(RenameSeat(seat.id, name))

        entry = partial(NameEntry, stage, Message("Name"), seat.name, rename, self._edge)
        if is_an_exercise(controller.session):
            return
        if not controller.session.options.locked:
            yield Item(Message("Rename"), lambda: stage.open(entry()))
        if not seat.person:
            yield self._item(Message("Let a person play"), SetPlayer(seat.id, Player.PERSON))
        elif controller.guidance:
            yield self._item(Message("Let the computer play"), SetPlayer(seat.id, Player.NORMAL))
        yield self._item(Message("Leave the table"), RemoveSeat(seat.id, self._before(seat.id, 1)))

    def _bring_out(self) -> None:
        from cardtable.ui.table.pieces.menus import bring_out  # Most tables never use pieces.

        bring_out(self._controller, self._at, self._edge)

    def _felt(self) -> Items:
        controller, session = self._controller, self._controller.session
        if is_an_exercise(session) or (is_for_one(session) and session.refereed):
            return
        here = MakePlayPoint(controller.layout.spot(self._at))
        yield self._item(Message("New play point here"), here)
        yield from under(SET_UP, self._edit(Message("New place here…"), here.at))
        if not controller.session.options.locked:
            yield Item(Message("Chips, dice and more…"), self._bring_out)
        yield self._item(Message("Gather all cards"), Gather())
        yield from under(SET_UP, self._item(Message("Add a player"), AddSeat()))
        choose = partial(PackPanel, controller, self._edge)
        pack = self._item(
            Message("Cards in use…"),
            UsePack(controller.view.pack),
            lambda: controller.stage.open(choose()),
        )
        yield from under(SET_UP, pack)
