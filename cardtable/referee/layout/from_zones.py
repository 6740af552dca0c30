"""How a game's piles lie on the felt, worked out from its zones."""

from msgspec.structs import replace

from cardtable.cards import Card, Rank, Suit
from cardtable.engine.game import Game
from cardtable.engine.presentation import Status
from cardtable.engine.rules.zones import DECK, HANDS, Seen, Shape, Zone
from cardtable.referee.layout import blocks
from cardtable.referee.layout.arrangement import Arrangement, Extent, Rack
from cardtable.referee.moves import offers, races
from cardtable.referee.on_table.table_round import TableRound
from cardtable.table.model.piles import PileKind
from cardtable.text import Words


def draws_by_choice(now: TableRound) -> bool:
    """Whether drawing from the deck is one of the things that a player does in this round."""
    if now.over or DECK not in now.binding.zones:
        return False
    return now.game.text.status(now.known_to(None), now.names).draws


def laid_out(game: Game) -> Arrangement:
    """What holds of a game's layout with or without the referee."""
    zones = [
        zone for zone in game.rules.zones if not (zone.movable or zone.each_seat or zone.aside)
    ]
    columns = ((z.at[0][1], *z.longest) for z in zones if z.shape is Shape.COLUMN)
    over = tuple(at for zone in zones if zone.shape is Shape.OVERLAPPING for at in zone.at)
    homes = tuple(at for zone in zones if zone.shape is not Shape.OVERLAPPING for at in zone.at)
    fitted = tuple(
        Extent(x, y, 1, 1, zone.each_seat, False)
        for zone in game.rules.zones
        for x, y in zone.at
        if any(each.shape is Shape.GRID for each in zones)
    )
    return Arrangement(homes, next(columns, None), overlapping=over, fitted=fitted)


def _done_with(now: TableRound) -> set[int]:
    """In a game for one, the empty places to which no card can come again."""
    zones, spent = now.binding.zones, not draws_by_choice(now)
    return {
        pile.id
        for at, pile in now.binding.piles.items()
        if not pile.cards
        and (zones[at.zone].shape is Shape.OVERLAPPING or (at.zone == DECK and spent))
    }


def _with_racks(now: TableRound, zone_of: dict[int, Zone]) -> Arrangement:
    places = [pile for pile, zone in zone_of.items() if zone.shape is Shape.RACK]
    reserves = [pile for pile, zone in zone_of.items() if zone.feeds]
    each = len(places) // len(now.seats)
    racks = (
        Rack(seat, tuple(places[n * each : (n + 1) * each]), reserves[n])
        for n, seat in enumerate(now.seats)
    )
    row = sorted(zone_of.keys() - {*places, *reserves}, key=lambda pile: now.table.pile(pile).x)
    return Arrangement(
        fixed=True,
        unused=frozenset([now.table.deck.id]),
        row=tuple(row),
        racks=tuple(racks),
        played_to=tuple(pile for pile in row if zone_of[pile].seen is Seen.EVERYONE),
    )


def _signs(now: TableRound) -> tuple[tuple[int, Words], ...]:
    zones = ((pile, now.binding.zones[at.zone]) for at, pile in now.binding.piles.items())
    return tuple((pile.id, zone.sign) for pile, zone in zones if zone.sign)


def _in_blocks(now: TableRound) -> Arrangement:
    text, known, piles = now.game.text, now.known_to(None), now.binding.piles
    by_zone = {name: [p for at, p in piles.items() if at.zone == name] for name in known.piles}
    found = blocks.blocks(now.game, by_zone, now.seats)
    on_the_felt = {pile.id for pile in now.table.piles if pile.kind is not PileKind.HAND}
    in_play = None if now.over else text.in_play(known)
    point = None if now.over or not text.status(known, now.names).marker else now.table.play_point
    return Arrangement(
        fixed=True,
        unused=frozenset(on_the_felt.difference(*(block.piles for block in found))),
        special=tuple(text.special()),
        signs=_signs(now),
        blocks=found,
        captions=tuple((piles[at].id, figure) for at, figure in text.captions(known).items()),
        in_play=piles[in_play].id if in_play else None,
        marked=point.id if point else None,
    )


def arrangement(now: TableRound) -> Arrangement:
    if blocks.lies_in_blocks(now.game):
        return _in_blocks(now)
    zones, piles = now.binding.zones, now.binding.piles
    zone_of = {pile.id: zones[at.zone] for at, pile in piles.items() if at.zone != HANDS}
    if any(zone.shape is Shape.RACK for zone in zones.values()):
        return _with_racks(now, zone_of)
    away = {pile for pile, zone in zone_of.items() if zone.aside}
    away |= _done_with(now) if now.game.players == 1 else set()
    zone_of = {pile: zone for pile, zone in zone_of.items() if not zone.aside}
    if now.game.players == 1 or any(zone.movable for zone in zones.values()):
        status = Status()
    elif now.over:
        status = Status(pegs=now.game.text.outcome(now.state, now.names).pegs)
    else:
        status = now.game.text.status(now.known_to(None), now.names)
    mover = None if status.played_by else next(iter(now.actors), None)
    shaped = {zone.shape: pile for pile, zone in zone_of.items()}
    trick = None
    if Shape.TRICK in shaped:
        trick = shaped[Shape.TRICK], tuple(now.seats[seat] for seat in status.played_by)
    grid = tuple(pile for pile, zone in zone_of.items() if zone.shape is Shape.GRID)
    row = sorted(
        (pile for pile, zone in zone_of.items() if not zone.each_seat and pile not in grid),
        key=lambda pile: zone_of[pile].at[0][0],
    )
    slapping = races.slapping(now)
    # One pile, or a deck and its discards, have places of their own.
    plain = len(row) == 2 and Shape.DISCARDS in shaped and now.table.deck.id in row
    shared = now.game.players > 1 and not plain and (len(row) > 1 or Shape.ROW in shaped)
    # A choice that is shown with the one card that it turns on has the middle to itself.
    about_a_card = shared and status.marker and status.marker.card
    bidding = bool(trick or about_a_card) and any(o.asks for o in offers.offers(now, mover))
    cleared = bidding and not trick and mover is not None and now.table.seat(mover).person
    away |= set(row) if cleared else set()
    text, known = now.game.text, now.known_to(None)
    special = tuple(text.special())
    own = ((seat, tuple(text.special(known, n))) for n, seat in enumerate(now.seats))
    return replace(
        laid_out(now.game),
        fixed=not any(zone.movable for zone in zones.values()),
        trick=trick,
        winning=None if status.winning is None else now.seats[status.winning],
        signs=_signs(now),
        beside=frozenset(pile for pile, zone in zone_of.items() if zone.each_seat),
        sets=frozenset(pile for pile, zone in zone_of.items() if zone.shape is Shape.SETS),
        per_set=zone_of[shaped[Shape.SETS]].per_set if Shape.SETS in shaped else 0,
        shows=tuple((pile, zone.shows) for pile, zone in zone_of.items() if zone.shows > 1),
        special=special,
        own_special=tuple(each for each in own if each[1] != special),
        unused=frozenset(away if DECK in zones else [*away, now.table.deck.id]),
        row=tuple(row) if shared and not slapping else (),
        slapping=slapping,
        fitted=(),
        grid=grid,
        begun=bool(grid and now.state.notes.history),
        spread=shaped.get(Shape.ROW),
        bidding=bidding,
        cleared=cleared,
        tracks=len(status.pegs.tracks) if status.pegs else 0,
        adopted=_adopted(now),
    )


def _adopted(now: TableRound) -> tuple[tuple[Card, Suit], ...]:
    """Each goes by the ace that a hand's order puts it with."""
    hands = now.binding.zones.get(HANDS)
    order = hands and hands.reorder and hands.reorder(now.known_to(None))
    if not order:
        return ()
    suits = {order(Card(Rank.ACE + suit))[:-1]: suit for suit in Suit}
    found = ((card, suits[order(card)[:-1]]) for card in now.game.rules.pack.cards)
    return tuple((c, suit) for c, suit in found if suit is not c.suit or c.rank is Rank.JOKER)
