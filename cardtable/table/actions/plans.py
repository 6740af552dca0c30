"""A plan sets the table for a game: the pack, the deal and the starting layout."""

from dataclasses import replace
from typing import Self

from msgspec import Struct, structs

from cardtable.cards import Pack
from cardtable.refusal import Refused
from cardtable.table.actions.deals import DealRound
from cardtable.table.chips.chip_moves import set_out
from cardtable.table.chips.stakes import posted, with_button_passed
from cardtable.table.model.action import Action, Change
from cardtable.table.model.pieces import Die, Piece, written_on
from cardtable.table.model.piles import Pile, PileKind, Place
from cardtable.table.model.places import PlacePlan as PlacePlan
from cardtable.table.model.places import filled, piles_for, shared_out
from cardtable.table.model.table import DECK_HOME, DealOrder, Table
from cardtable.text import Message, Words, looked_up, sentences
from cardtable.text.own_words import Glossary, translations_of


class Plan(Struct, frozen=True):
    """A `hand` of None deals out whatever the places leave. The deck may draw to a place.

    Hands may be dealt `up`, or `to_places`. Each seat that has no chips is given so many `chips`.
    With `fit`, positions are fractions of the room that the seats leave.
    """

    pack: Pack
    hand: int | None = 0
    places: tuple[PlacePlan, ...] = ()
    deck_at: tuple[float, float] = DECK_HOME
    draws_to: str = ""
    draws: int = 1
    first: int | None = None
    burns: bool = False
    deck_tag: str = ""
    deck_pinned: bool = False
    deck_angle: float = 0
    up: bool = False
    to_places: bool = False
    pieces: tuple[Piece, ...] = ()
    chips: int = 0
    button: bool = False
    fit: bool = False
    blinds: tuple[int, ...] = ()
    ante: int = 0

    @property
    def deck(self) -> PlacePlan:
        where = PlacePlan(PileKind.DECK, *self.deck_at, tag=self.deck_tag, angle=self.deck_angle)
        drawing = structs.replace(where, draws_to=self.draws_to, draws=self.draws, first=self.first)
        return structs.replace(drawing, burns=self.burns, pinned=self.deck_pinned)

    def with_deck(self, deck: PlacePlan) -> Self:
        return structs.replace(
            self,
            deck_at=(deck.x, deck.y),
            draws_to=deck.draws_to,
            draws=deck.draws,
            first=deck.first,
            burns=deck.burns,
            deck_tag=deck.tag,
            deck_pinned=deck.pinned,
            deck_angle=deck.angle,
        )

    @property
    def cards_in_the_deck(self) -> int:
        return sum(not card.deck for card in self.pack.cards)

    def cards_needed(self, players: int) -> int:
        laid = (((p.down or 0) + p.up) * (players if p.each_seat else 1) for p in self.places)
        return (self.hand or 0) * players + sum(laid)


class SetOut(Action, frozen=True):
    """Clear the felt, shuffle, and lay everything out afresh. Seats, scores and chips stay.

    A user's rulebook has a `glossary`, even if it is empty.
    """

    sweeping = True
    plan: Plan
    name: str
    glossary: Glossary | None = None

    def apply(self, table: Table) -> Change:
        plan, seats = self.plan, tuple(seat.id for seat in table.seats)
        game = looked_up(self.name, translations_of(self.name, self.glossary))
        needed, there = plan.cards_needed(len(seats)), plan.cards_in_the_deck
        if needed > there:
            raise Refused(
                "{game} needs {needed} cards for these players, and has {there}.",
                game=game,
                needed=needed,
                there=there,
            )
        broke = _passed_over(table, plan)
        table, made = _cleared(table, plan, self.glossary)
        for wanted in plan.places:
            for pile in () if wanted.deck else piles_for(wanted, seats, self.glossary):
                made.append((wanted, table.next_id))
                empty = pile.public_view.owner in broke
                table = filled(table, pile, *((0, 0) if empty else (wanted.down or 0, wanted.up)))
        order = DealOrder(plan.hand, (), plan.up, plan.to_places)
        if plan.hand != 0 and table.deck.cards:
            this_time = structs.replace(order, left_out=broke)
            table = DealRound(table.deck.id, this_time).apply(table).table
        table = shared_out(table, [pile for wanted, pile in made if wanted.down is None])
        table = _drawing(table, made)
        if plan.pieces or plan.chips or plan.button:
            pieces = tuple(_worded(piece, self.glossary) for piece in plan.pieces)
            table = set_out(table, pieces, plan.chips, plan.button)
        if table.pieces.button in broke:
            table = with_button_passed(table, [seat for seat in seats if seat not in broke])
        table, stakes = _staked(replace(table, last_deal=order), plan)
        words = sentences(Message("Set out {game}.", game=game), stakes)
        return Change(table, words, dealt=plan.hand != 0, afresh=True)


def _worded(piece: Piece, glossary: Glossary | None) -> Piece:
    if isinstance(piece, Die) or not (text := written_on(piece)):
        return piece
    return structs.replace(piece, own=translations_of(text, glossary))


def _passed_over(table: Table, plan: Plan) -> tuple[int, ...]:
    """In a game for chips, the seats that have lost theirs, if enough others are left to play."""
    pieces = table.pieces
    broke = tuple(stack.seat for stack in pieces.stacks if pieces.is_broke(stack.seat))
    enough = len(table.seats) - len(broke) >= pieces.fewest_players
    return broke if plan.chips and enough else ()


def _staked(table: Table, plan: Plan) -> tuple[Table, Words]:
    """Post the ante and the blinds, unless chips are still at stake from the last deal."""
    pieces = structs.replace(table.pieces, blinds=plan.blinds, ante=plan.ante)
    table = replace(table, pieces=pieces)
    if pieces.at_stake or not (plan.blinds or plan.ante):
        return table, ""
    return posted(table)


def _cleared(
    table: Table, plan: Plan, glossary: Glossary | None
) -> tuple[Table, list[tuple[PlacePlan, int]]]:
    """The table with nothing on it but the plan's decks, shuffled; and which pile each is."""
    deck = Pile(table.deck.id, PileKind.DECK, *plan.deck_at, plan.deck_angle, name=plan.deck_tag)
    piles = (replace(deck, pinned=plan.deck_pinned), *table.of_kind(PileKind.HAND))
    table = replace(table, piles=piles, pack=plan.pack, last_play_point=None, box=(), looks=())
    made = [(plan.deck, deck.id)]
    for home in (wanted for wanted in plan.places if wanted.deck):
        made.append((home, table.next_id))
        table = table.adding(*piles_for(home, (), glossary))
    return table.gathered(), made


def _drawing(table: Table, made: list[tuple[PlacePlan, int]]) -> Table:
    """Join each pile to the place that it draws to."""
    unnamed = (PileKind.PILE, PileKind.DECK)
    named = {wanted.label: pile for wanted, pile in made if wanted.kind not in unnamed}
    for wanted, pile_id in made:
        if wanted.draws_to:
            pile = table.pile(pile_id)
            place = replace(pile.place or Place(), draws_to=named[wanted.draws_to])
            place = replace(place, draws=wanted.draws, first=wanted.first, burns=wanted.burns)
            table = table.with_pile(replace(pile, place=place))
    return table
