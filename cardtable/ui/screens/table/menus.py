"""The menu of each thing on the table. It offers only what the session would allow."""

from collections.abc import Callable, Iterator
from functools import partial

from cardtable.table.action import Action
from cardtable.table.handling import Cut, Order, Shuffle, Sort, Spread, TurnOver
from cardtable.table.moving import (
    AddToDeck,
    Combine,
    Deal,
    Gather,
    Merge,
    Move,
    Onto,
    Pick,
    Spot,
    TakeUnseen,
)
from cardtable.table.piles import Kind, Lie, PileView
from cardtable.table.setting import (
    AddSeat,
    MakePlayPoint,
    RemovePlayPoint,
    RemoveSeat,
    RenameSeat,
    UsePack,
)
from cardtable.ui.geometry import Edge, Frame, Point
from cardtable.ui.scene import finding
from cardtable.ui.scene.finding import Part, Thing
from cardtable.ui.screens.table import tips
from cardtable.ui.screens.table.dealing import DealPanel, PackPanel
from cardtable.ui.screens.table.deeds import Deeds
from cardtable.ui.screens.table.sitting import Sitting
from cardtable.ui.widgets.entry import NameEntry
from cardtable.ui.widgets.menu import Item, Menu

Items = Iterator[Item | None]


class Menus:
    def __init__(self, sitting: Sitting, deeds: Deeds) -> None:
        self._sitting, self._deeds = sitting, deeds

    def open(self, thing: Thing, at: Point) -> None:
        sitting, stage = self._sitting, self._sitting.stage
        pile = sitting.view.by_id.get(thing.pile)
        edge = self._nearest_edge(at)
        if pile is None:
            items = self._felt(at, edge)
        elif pile.kind is Kind.HAND:
            edge = sitting.layout.edge_of(pile.id)
            is_card = thing.part in (Part.CARD, Part.INDEX)
            items = self._hand(pile, thing.position) if is_card else self._plate(pile, edge)
        elif pile.kind is Kind.DECK:
            items = self._deck(pile, edge)
        else:
            items = self._pile(pile, edge)
            sitting.learn(tips.MENU)
        offered = [item for item in items if item]
        for panel in stage.panels[:1]:
            stage.close(panel)
        if offered:
            stage.open(Menu(stage, offered, at, edge))
        else:
            sitting.say("", "The referee allows nothing to be done with that just now.")

    def _nearest_edge(self, at: Point) -> Edge:
        """Lying flat, a menu on the felt faces whoever is to move, or else whoever is nearest."""
        sitting, layout = self._sitting, self._sitting.layout
        if sitting.acting is not None:
            return sitting.edge

        def distance(edge: Edge) -> float:
            frame = Frame(layout.area, edge)
            return 1 - frame.to_local(at)[1] / frame.rect.h

        return min(map(layout.edge_of, layout.seats), key=distance)

    def _item(
        self,
        label: str,
        action: Action,
        instead: Callable[[], object] | None = None,
        seat: int | None = None,
    ) -> Item | None:
        """An item that takes the action or, where there is more to ask, one like it."""
        sitting = self._sitting
        seat = sitting.acting if seat is None else seat
        if not sitting.session.allows(action, seat):
            return None
        return Item(label, instead or partial(sitting.act, action, seat))

    def _deal(self, pile: PileView, edge: Edge) -> Item | None:
        sitting = self._sitting
        trial = Deal(pile.id, 1, sitting.layout.seats[:1])
        return self._item(
            "Deal…", trial, lambda: sitting.stage.open(DealPanel(sitting, pile.id, edge))
        )

    def _pile(self, pile: PileView, edge: Edge) -> Items:
        sitting, deeds, item = self._sitting, self._deeds, self._item
        piles, deck = deeds.together(pile), sitting.view.deck.id
        if heap := deeds.combinable(pile):
            yield item("Combine", Combine(heap), partial(deeds.combine, pile))
        owned = {p.owner: p.id for p in sitting.view.heaps if p.owner is not None}
        take = self._for_a_seat("Take into hand", lambda seat: Merge(piles, Onto(seat)))
        if pile.cards and owned:
            sweep = Item("Sweep to…", partial(deeds.sweep, piles, owned))
            yield take if pile.id in owned.values() else sweep
        if pile.cards:
            yield item("Add to Main Deck", AddToDeck(piles))
            yield item("Shuffle", Shuffle(pile.id))
            yield item("Cut", Cut(pile.id))
            yield item("Turn over", TurnOver(piles))
        if len(pile.cards) > 1:
            fanned, column = pile.lie.spread, pile.place and pile.place.lie is Lie.COLUMN
            yield item(
                "Square up" if fanned else "Fan out",
                Spread(pile.id, Lie.SQUARED if fanned else Lie.COLUMN if column else Lie.FANNED),
            )
            yield item("Sort", Sort(pile.id))
            yield self._deal(pile, edge)
        if pile.cards:
            yield None if pile.id in owned.values() else take
            yield item("Put under the deck", Merge(piles, Onto(deck, 0)))
        if pile.cards and not sitting.guidance:
            yield Item("Put under…", partial(deeds.start_putting_under, piles))
        if pile.kind is Kind.PLAY_POINT:
            yield item(
                "Add all but the top card to Main Deck", AddToDeck((pile.id,), keep_top=True)
            )
            yield item("Remove play point", RemovePlayPoint(pile.id))

    def _for_a_seat(
        self, label: str, action: Callable[[int], Action], but: int | None = None
    ) -> Item | None:
        """An action for the open hand. With none open, the item asks whose."""
        sitting = self._sitting
        if sitting.acting not in (None, but):
            return self._item(label, action(sitting.acting))
        others = [seat for seat in sitting.layout.seats if seat != but]
        if not others:
            return None
        ask = partial(
            self._deeds.ask_whose, "Into whose hand?", lambda s: sitting.act(action(s)), but
        )
        return self._item(label, action(others[0]), ask)

    def _deck(self, deck: PileView, edge: Edge) -> Items:
        sitting, point = self._sitting, self._sitting.view.play_point
        yield self._deal(deck, edge)
        yield self._item("Shuffle", Shuffle(deck.id))
        yield self._item("Cut", Cut(deck.id))
        base = sitting.layout.base(deck)
        beside = finding.free_spot(sitting.scene, base.shifted(base.width * 1.3, 0).centre)
        turn_up = Move((Pick(deck.id),), beside if point is None else Onto(point), up=True)
        yield self._item("Turn up the top card", turn_up)
        yield self._item("Gather all cards", Gather())

    def _hand(self, hand: PileView, position: int) -> Items:
        sitting, item = self._sitting, partial(self._item, seat=hand.id)
        is_open = hand.id == sitting.hands.open
        chosen = list(sitting.lifted) if is_open and position in sitting.lifted else [position]
        picks, point = sitting.picks(hand.id, chosen), sitting.view.play_point
        spot = self._before(hand.id, len(picks))
        play = partial(sitting.play, hand.id, chosen)
        yield Item("Play", play) if point is None else item("Play", Move(picks, Onto(point)))
        yield item("Lay face up", Move(picks, spot, up=True))
        yield item("Lay face down", Move(picks, spot, up=False))
        if others := [seat for seat in sitting.layout.seats if seat != hand.id]:

            def give(seat: int) -> None:
                sitting.act(Move(picks, Onto(seat)), hand.id)

            ask = partial(self._deeds.ask_whose, "Give to whom?", give, hand.id)
            yield item("Give to…", Move(picks, Onto(others[0])), ask)
        if is_open and not sitting.guidance:
            yield Item("Select more", partial(self._deeds.select_more, position))
        yield item("Sort by suit", Sort(hand.id, Order.BY_SUIT))
        yield item("Sort by rank", Sort(hand.id, Order.BY_RANK))
        whole = sitting.picks(hand.id, range(len(hand.cards)))
        yield item(
            "Lay the whole hand face up", Move(whole, self._before(hand.id, len(whole)), up=True)
        )

    def _before(self, seat: int, cards: int) -> Spot:
        """A clear place on the felt in front of a seat."""
        layout = self._sitting.layout
        station = layout.stations[seat]
        x, y = station.on_screen.center
        if seat == layout.open and not layout.flat:
            x, y = layout.area.centerx, layout.area.bottom
        near = (x + layout.area.centerx) / 2, (y + layout.area.centery) / 2
        spot = finding.free_spot(self._sitting.scene, near, cards)
        return Spot(spot.x, spot.y, station.frame.edge)

    def _plate(self, hand: PileView, edge: Edge) -> Items:
        sitting, stage = self._sitting, self._sitting.stage
        seat = sitting.view.seat(hand.id)
        assert seat
        if sitting.hands.may_open(seat.id) and seat.id != sitting.hands.open:
            yield Item("Open this hand", partial(self._deeds.tap_plate, seat.id))
        if seat.id != sitting.hands.open:
            yield self._for_a_seat("Take a card unseen", partial(TakeUnseen, seat.id), but=seat.id)

        def rename(name: str) -> None:
            sitting.act(RenameSeat(seat.id, name))

        yield Item("Rename", lambda: stage.open(NameEntry(stage, "Name", seat.name, rename, edge)))
        yield self._item("Leave the table", RemoveSeat(seat.id, self._before(seat.id, 1)))

    def _felt(self, at: Point, edge: Edge) -> Items:
        sitting = self._sitting
        here = MakePlayPoint(sitting.layout.spot(at))
        yield self._item("New play point here", here)
        yield self._item("Gather all cards", Gather())
        yield self._item("Add a player", AddSeat())
        pack = UsePack(sitting.view.pack)
        yield self._item(
            "Cards in use…", pack, lambda: sitting.stage.open(PackPanel(sitting, edge))
        )
