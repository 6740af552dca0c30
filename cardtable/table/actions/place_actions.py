"""Making, changing and removing places. They set a game up, so no referee or lock allows them."""

from dataclasses import replace

from msgspec import Struct

from cardtable.refusal import Refused
from cardtable.table.actions.card_moves import Spot
from cardtable.table.model.action import Action, Change, name_pile, on_the_felt
from cardtable.table.model.names import clean_name
from cardtable.table.model.piles import Lie, Pile, PileKind, Place
from cardtable.table.model.places import MAX_DRAW, MAX_LABEL, MAX_PLACES, row, twins_of
from cardtable.table.model.table import MAX_PLAY_POINTS, DealOrder, Table
from cardtable.text import Message

MARKED = (PileKind.PLACE, PileKind.PLAY_POINT)


class PlaceSettings(Struct, frozen=True):
    """The `seat` in `place` is ignored. The main deck takes only its drawing and pin."""

    place: Place = Place()
    play_point: bool = False
    each_seat: bool = False
    pinned: bool = False


class _SettingUp(Action, frozen=True):
    sets_up = True
    unrefereed = True


class MakePlace(_SettingUp, frozen=True):
    at: Spot
    settings: PlaceSettings = PlaceSettings()

    def apply(self, table: Table) -> Change:
        bare = Pile(0, PileKind.PLACE, place=Place()).at(self.at.x, self.at.y)
        after = _set(table.adding(bare), table.next_id, self.settings)
        _check_room(table, after)
        return Change(after, Message("Made {place}.", place=_named(after, table.next_id)))


class EditPlace(_SettingUp, frozen=True):
    """A seat's own place changes at every seat."""

    pile: int
    settings: PlaceSettings

    def apply(self, table: Table) -> Change:
        if on_the_felt(table, self.pile).kind is PileKind.PILE:
            raise Refused("That is not a place.")
        after = _set(table, self.pile, self.settings)
        _check_room(table, after)
        return Change(after, Message("Changed {place}.", place=_named(after, self.pile)))


class RemovePlace(_SettingUp, frozen=True):
    """A seat's own place goes from every seat. Any cards stay where they are."""

    pile: int

    def apply(self, table: Table) -> Change:
        pile = table.pile(self.pile)
        if pile.kind not in MARKED:
            raise Refused("That is not a place.")
        words = Message("Removed {thing}.", thing=_named(table, pile.id))
        for twin in twins_of(table, pile):
            table = table.unmarking(table.pile(twin.id))
        return Change(_without_a_lost_play_point(table), words)


def _named(table: Table, pile_id: int) -> Message:
    pile = table.pile(pile_id)
    if pile.place and pile.place.seat is not None:
        if not pile.place.label:
            return Message("each seat’s place")
        return Message("each seat’s {place}", place=pile.place.title)
    return name_pile(table, pile)


def _set(table: Table, pile_id: int, settings: PlaceSettings) -> Table:
    pile, place = table.pile(pile_id), _checked(table, pile_id, settings)
    if pile.kind is PileKind.DECK:
        drawing = Place(draws_to=place.draws_to, draws=place.draws)
        place = replace(drawing, first=place.first, burns=place.burns)
        own = None if place == Place() else place
        return table.with_pile(replace(pile, place=own, pinned=settings.pinned))

    for other in table.piles:
        if place.deck and other.place and other.place.deck == place.deck:
            table = table.with_pile(replace(other, place=replace(other.place, deck="")))
    kind = PileKind.PLAY_POINT if settings.play_point else PileKind.PLACE
    table, seated = _seated(table, pile, settings.each_seat)
    for seat, each in seated.items():
        own = replace(place, seat=seat)
        changed = replace(table.pile(each), kind=kind, lie=own.lie, pinned=settings.pinned)
        table = table.with_pile(replace(changed, place=own))
    if table.last_deal is None and (place.down != 0 or place.up):
        table = replace(table, last_deal=DealOrder())
    return _without_a_lost_play_point(table)


def _seated(table: Table, pile: Pile, each_seat: bool) -> tuple[Table, dict[int | None, int]]:
    """The table with one of these places or a row of them, and whose each one is."""
    twins = twins_of(table, pile)
    if not each_seat:
        for twin in twins:
            table = table if twin.id == pile.id else table.unmarking(table.pile(twin.id))
        return table, {None: pile.id}
    if pile.place and pile.place.seat is not None:
        return table, {twin.place.seat: twin.id for twin in twins if twin.place}
    seated: dict[int | None, int] = {table.seats[0].id: pile.id}
    xs = row(len(table.seats)) if table.seats[1:] else [pile.x]
    table = table.with_pile(table.pile(pile.id).at(xs[0], pile.y))
    for seat, x in zip(table.seats[1:], xs[1:], strict=True):
        seated[seat.id] = table.next_id
        table = table.adding(Pile(0, PileKind.PLACE, x, pile.y, pile.angle))
    return table, seated


def _checked(table: Table, pile_id: int, settings: PlaceSettings) -> Place:
    place = replace(settings.place, label=clean_name(settings.place.label), seat=None)
    pile = table.pile(pile_id)
    if not (pile.place and pile.place.label == place.label):
        place = replace(place, own=())
        if len(place.label) > MAX_LABEL:
            raise Refused("A place’s name has at most {most} characters.", most=MAX_LABEL)
    if settings.play_point and settings.each_seat:
        raise Refused("A play point is everybody’s, so each seat cannot have one.")
    if place.lie is Lie.LOOSE and not settings.play_point:
        raise Refused("Cards lie askew only on a play point.")
    if not all(0 <= count <= len(table.pack.cards) for count in (place.down or 0, place.up)):
        raise Refused("A place cannot be dealt more cards than there are.")
    if place.deck:
        if all(card.deck != place.deck for card in table.pack.cards):
            raise Refused("There is no such deck on this table.")
        if settings.each_seat or settings.play_point or place.down != 0 or place.up:
            raise Refused("A deck’s home is one plain place, and is dealt no cards.")
    drawing = (p for p in table.piles if p.place and p.place.draws_to == pile_id)
    if settings.each_seat and (source := next(drawing, None)):
        raise Refused(
            "Each seat cannot have one while {pile} draws to it.", pile=name_pile(table, source)
        )
    if place.draws_to is None:
        return replace(place, draws=1, first=None, burns=False)
    target = table.pile(place.draws_to)
    owned = target.place and target.place.seat is not None
    if target.kind not in MARKED or target.id == pile_id or owned:
        raise Refused("Cards are drawn to another place, which is no seat’s own.")
    if not all(1 <= count <= MAX_DRAW for count in {place.draws, place.first} if count is not None):
        raise Refused("A tap turns up 1 to {most} cards.", most=MAX_DRAW)
    return place


def _check_room(before: Table, table: Table) -> None:
    had, places = (sum(pile.kind in MARKED for pile in each.piles) for each in (before, table))
    if places > max(had, MAX_PLACES):
        raise Refused("The table has room for {most} places.", most=MAX_PLACES)
    if len(table.of_kind(PileKind.PLAY_POINT)) > MAX_PLAY_POINTS:
        raise Refused("The table has room for {most} play points.", most=MAX_PLAY_POINTS)


def _without_a_lost_play_point(table: Table) -> Table:
    if any(pile.id == table.last_play_point for pile in table.of_kind(PileKind.PLAY_POINT)):
        return table
    return replace(table, last_play_point=None)
