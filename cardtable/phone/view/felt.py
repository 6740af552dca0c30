"""What a phone shows of the felt, chosen by how the piles lie and never by the game."""

from collections.abc import Mapping

from msgspec.structs import replace

from cardtable.cards import Rank
from cardtable.phone.commands import is_a_rivals_hand, played_to
from cardtable.phone.to_phone import Face, Felt, Grid, Layout, Pile, Played, Trick
from cardtable.phone.view import betting, blocks
from cardtable.referee.guidance import Guidance
from cardtable.referee.layout.arrangement import Arrangement
from cardtable.table.actions.dealer_actions import MUCK
from cardtable.table.model.piles import Lie, PileKind, PileView
from cardtable.table.model.views import View
from cardtable.text import Message, Words

_KIND_NAMES = {PileKind.DECK: Message("Deck"), PileKind.PLAY_POINT: Message("Play point")}


def in_free_play(view: View, seat: int) -> Felt:
    """There is room for a discard even before a first play makes its pile."""
    played = played_to(view, seat)
    discard = shown_pile(played) if played else Pile(0, "", 0, 0, False, 0, ())

    def order(pile: PileView) -> tuple[bool, bool, bool, int]:
        return pile.kind is not PileKind.DECK, pile is not played, pile.owner != seat, pile.id

    piles = sorted((pile for pile in view.piles if pile.kind is not PileKind.HAND), key=order)
    shown = (replace(_whole(pile), rivals=is_a_rivals_hand(view, seat, pile)) for pile in piles)
    return Felt(shown_pile(view.deck), discard, piles=tuple(shown))


def _whole(pile: PileView) -> Pile:
    """A pile that is squared and all face down is sent as its top card."""
    positions = range(len(pile.cards))
    if not (any(pile.cards) or pile.lie.spread):
        positions = positions[-1:]
    return Pile(
        pile.id,
        _label(pile) or _KIND_NAMES.get(pile.kind, ""),
        pile.x,
        pile.y,
        pile.lie is Lie.COLUMN,
        len(pile.cards),
        tuple(_face(pile, position) for position in positions),
        spread=pile.lie is not Lie.SQUARED,
        owner=pile.owner,
        turns=pile.draws_to_a_place,
        burns=pile.draws_to_a_place and pile.place is not None and pile.place.burns,
        stock=pile.kind is PileKind.DECK or bool(pile.place and pile.place.deck),
        row=pile.lie is Lie.ROW,
        shown_by=pile.shown_by,
        muck=_place_key(pile).title() == MUCK,
    )


def _face(pile: PileView, position: int) -> Face:
    card, back = pile.cards[position], pile.backs[position] if pile.backs else ""
    if back and not card:
        return Face(None, Message("face-down {deck} card", deck=back), back=back)
    return Face.of(card)


def under_the_referee(
    view: View, own: int | None, guidance: Guidance, arrangement: Arrangement, highlights: bool
) -> Felt:
    """In a game with no hands, the piles of the phone's `own` seat join the row."""
    if guidance.for_chips:
        return betting.felt(view, arrangement)
    lit = guidance if highlights else None
    piles = {pile.id: shown_pile(pile, arrangement, lit) for pile in view.heaps}
    felt = Felt(marker=guidance.marker, exchange=guidance.exchange, pegs=guidance.pegs)
    if guidance.marker and guidance.marker.card:
        felt = replace(felt, turned=Face.of(guidance.marker.card))
    if arrangement.blocks:
        deck = None if view.deck.id in arrangement.unused else piles[view.deck.id]
        return replace(felt, deck=deck, blocks=blocks.shown(view, arrangement, lit))
    if arrangement.grid:
        return replace(
            felt, grid=Grid(tuple(piles[p] for p in arrangement.grid), arrangement.begun)
        )
    in_the_round = sum(total is not None for total in guidance.sheet.totals)
    if in_the_round == 1:
        return _for_one(felt, piles, view, arrangement)
    apart = arrangement.unused | arrangement.beside
    if arrangement.trick:
        trick, players = arrangement.trick
        apart |= {trick}
        played = map(Played, players, map(Face.of, view.by_id[trick].cards))
        felt = replace(felt, trick=Trick(in_the_round, tuple(played), arrangement.winning))
    shared = [pile for pile in view.heaps if pile.id not in apart]
    if arrangement.row or any(pile.kind is PileKind.PLACE for pile in shared):
        row = [piles[pile.id] for pile in shared]
        row.sort(key=lambda pile: [*arrangement.row, pile.id].index(pile.id))
        theirs = (pile.id for pile in view.heaps if own is not None and pile.owner == own)
        row[len(row) // 2 : len(row) // 2] = (replace(piles[p], owner=own) for p in theirs)
        return replace(felt, row=tuple(row))
    deck, discard = (
        None if pile is None or pile in apart else piles[pile]
        for pile in (view.deck.id, view.play_point)
    )
    return replace(felt, deck=deck, discard=discard)


def _for_one(felt: Felt, piles: Mapping[int, Pile], view: View, arrangement: Arrangement) -> Felt:
    """A pile that is done with keeps its room, so that the rest stay where they are."""
    homes = {*arrangement.homes, *arrangement.overlapping}
    zones = [_place_key(pile) if pile is not view.deck else None for pile in view.heaps]
    zone_of = {pile.id: zones.index(zone) for pile, zone in zip(view.heaps, zones, strict=True)}
    laid = tuple(
        replace(
            pile,
            overlaps=at in arrangement.overlapping,
            gone=pile.id in arrangement.unused,
            zone=zone_of[pile.id],
        )
        for pile in piles.values()
        if (at := (pile.x, pile.y)) in homes or pile.id not in arrangement.unused
    )
    longest = arrangement.column[1:] if arrangement.column else (0, 1)
    drawn_from = None if view.deck.id in arrangement.unused else piles[view.deck.id]
    return replace(felt, deck=drawn_from, layout=Layout(laid, longest))


def sets_of(view: View, arrangement: Arrangement, seat: int) -> tuple[Rank, ...] | None:
    if not arrangement.sets:
        return None
    own = (pile for pile in view.heaps if pile.id in arrangement.sets and pile.owner == seat)
    return tuple(card.rank for pile in own for card in pile.cards[:: arrangement.per_set] if card)


def shown_pile(
    pile: PileView, arrangement: Arrangement | None = None, lit: Guidance | None = None
) -> Pile:
    count, column = len(pile.cards), pile.lie is Lie.COLUMN
    in_a_row = arrangement is not None and arrangement.spread == pile.id
    spread = (
        count
        if column or in_a_row
        else dict(arrangement.shows if arrangement else ()).get(pile.id, 1)
    )
    # A run is lit at its head, and an offer that names no card takes the top one.
    offers = [offer for offer in lit.offers if offer.pile == pile.id] if lit else []
    heads = {min(offer.positions, default=count - 1) for offer in offers if not offer.idle}
    shown = range(max(0, count - spread), count)
    cards = tuple(Face.of(pile.cards[n], n in heads or None) for n in shown)
    return Pile(pile.id, _label(pile), pile.x, pile.y, column, count, cards, spread=in_a_row)


def _place_key(pile: PileView) -> str:
    """A place is stored, and found, by the label that its game or rulebook wrote."""
    return pile.place.label if pile.place else ""


def _label(pile: PileView) -> Words:
    if pile.name:
        return pile.name
    if pile.kind is PileKind.DECK:
        return _KIND_NAMES[pile.kind]
    return pile.place.title if pile.place else ""
