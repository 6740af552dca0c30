"""The rules of Kings in the Corner. A turn is a draw, any number of plays, and then `done`."""

from bisect import insort
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from cardtable.cards import DECK as CARDS
from cardtable.cards import Card, Rank, by_rank
from cardtable.engine.rules import Asker, Goal, Move, Notes, Options, Rules, State, option
from cardtable.engine.rules.moves import CardGesture
from cardtable.engine.rules.notation import Notation
from cardtable.engine.rules.state import UNSEEN
from cardtable.engine.rules.zones import DECK, HANDS, At, Seen, Shape, Zone, hands
from cardtable.refusal import Refused
from cardtable.text import Message, Unit

SIDES = tuple(At("sides", number) for number in range(4))
CORNERS = tuple(At("corners", number) for number in range(4))
PILES = SIDES + CORNERS
HAND_SIZE, KING_COSTS = 7, 10
DONE = Move("done", label=Message("End turn"), pause=1.6)
HEIGHT = {card: 1 if card.rank is Rank.ACE else card.rank.order for card in CARDS}
# The two cards that go on each card.
TAKES = {
    top: {c for c in CARDS if HEIGHT[c] == HEIGHT[top] - 1 and c.suit.red != top.suit.red}
    for top in CARDS
}
_DRAWN = Message("One card is drawn for you as your turn starts.")
_WHOLE = Message("A side pile moves only whole, onto a card that its first card fits.")
_STAYS = Message("A corner pile stays where it is.")
_K = Message("K")
_SIDES_AT = (0.5, 0.2), (0.7, 0.4), (0.5, 0.6), (0.3, 0.4)
_CORNERS_AT = (0.3, 0.2), (0.7, 0.2), (0.7, 0.6), (0.3, 0.6)
_TARGETS = {n: Message("{count} point", "{count} points", count=n) for n in (25, 50, 100)}
_KINGS = {False: Message("may be kept in hand"), True: Message("must be played at once")}


@dataclass(frozen=True)
class KingsOptions(Options):
    player_counts = range(2, 5)
    kings_at_once: bool = option(False, "The play", "A king", _KINGS)
    target: int = option(25, "Scoring", "The match ends when somebody has", _TARGETS)


class KingsNotes(Notes):
    """history: who has had each turn so far.
    to_draw, played: how far this turn has got.
    idle: how many turns running have had neither a draw nor a play.
    drawn: the card drawn this turn, which only its holder may know.
    """

    history: tuple[int, ...] = ()
    to_draw: bool = True
    played: bool = False
    idle: int = 0
    drawn: Card | None = None


Round = State[KingsNotes]


class KingsRules(Rules[KingsOptions, KingsNotes]):
    title, options_type, notes_type = Message("Kings in the Corner"), KingsOptions, KingsNotes
    last_resort = DONE
    tempo = 0.8
    zones = (
        hands(by_rank),
        Zone(DECK, Seen.NOBODY, _DRAWN, at=((0.5, 0.4),)),
        Zone("sides", Seen.EVERYONE, _WHOLE, Message("Side"), Shape.CROSS, _SIDES_AT),
        Zone(
            "corners", Seen.EVERYONE, _STAYS, Message("Corner"), Shape.CROSS, _CORNERS_AT, sign=_K
        ),
    )

    def __init__(self, players: int, options: KingsOptions) -> None:
        super().__init__(players, options)
        target = options.target
        ends = Message(
            "When somebody reaches {n} points, the player with the fewest wins.", n=target
        )
        short = Message("lowest wins at {n}", n=target)
        self.goal = Goal(Unit.POINT, ends, target, lowest_wins=True, short=short)

    def deal(self, state: Round, cards: list[Card]) -> None:
        for hand in state.hands:
            hand.extend(cards.pop() for _ in range(HAND_SIZE))
        for side in SIDES:
            state.pile(side).append(cards.pop())
        state.deck.extend(cards)

    def over(self, state: Round) -> bool:
        return not all(state.hands) or self.blocked(state)

    def blocked(self, state: Round) -> bool:
        return state.notes.idle >= self.players

    def automatic(self, state: Round) -> Move | None:
        if state.notes.to_draw and state.deck:
            return Move("draw", source=At(DECK), target=At(HANDS, state.notes.turn), pause=0.5)
        return None

    def moves(self, known: Round, seat: int) -> list[Move]:
        found, hand = list(plays(known, seat)), known.hands[seat]
        owes_a_king = self.options.kings_at_once and not _KING_CARDS.isdisjoint(hand)
        return found if owes_a_king and found else [*found, DONE]

    def notation(self, known: Round, seat: int) -> Notation:
        def move(source: At, cards: tuple[Card, ...], piles: tuple[At, ...], number: int) -> Move:
            return put(source, cards or tuple(known.pile(source)), _numbered(piles, number))

        own = At(HANDS, seat)
        return {
            "sNUMBER>sNUMBER": lambda side, n: move(_numbered(SIDES, side), (), SIDES, n),
            "sNUMBER>cNUMBER": lambda side, n: move(_numbered(SIDES, side), (), CORNERS, n),
            "CARD>sNUMBER": lambda card, n: move(own, (card,), SIDES, n),
            "CARD>cNUMBER": lambda card, n: move(own, (card,), CORNERS, n),
            "done": lambda: DONE,
        }

    def attempt(self, known: Round, seat: int | None, gesture: CardGesture) -> Move | None:
        source, cards, target = gesture.source, gesture.cards, gesture.target
        if source.zone == HANDS and cards[1:]:
            raise Refused("Play one card at a time.")
        whole = source in SIDES and list(cards) == known.pile(source)
        if not (cards and (whole or source.zone == HANDS)) or UNSEEN in cards or gesture.felt:
            return None
        return put(source, cards, target) if target is None or target in PILES else None

    def apply(self, state: Round, seat: int | None, move: Move) -> None:
        notes = state.notes
        if seat is None:
            notes.to_draw, notes.drawn = False, state.deck.pop()
            insort(state.hands[notes.turn], notes.drawn, key=by_rank)
        elif move.source and move.target:
            for card in move.cards:
                state.pile(move.source).remove(card)
            state.pile(move.target).extend(move.cards)
            notes.to_draw, notes.played = False, True
        else:
            idle = 0 if notes.played or notes.drawn else notes.idle + 1
            state.notes = KingsNotes((*notes.history, seat), seat, idle=idle)
            state.pass_turn()

    def scores(self, state: Round) -> tuple[int, ...]:
        return tuple(sum(KING_COSTS if c in _KING_CARDS else 1 for c in h) for h in state.hands)

    def conceal(self, notes: KingsNotes, seat: int | None) -> KingsNotes:
        return notes if seat == notes.turn else replace(notes, drawn=None)

    def resume(self, state: Round, ask: Asker) -> None:
        if any(b not in TAKES[a] for at in PILES for a, b in pairwise(state.pile(at))):
            raise Refused("A pile is out of order", "each must go down in rank, red on black")
        if any(pile[0] not in _KING_CARDS for pile in map(state.pile, CORNERS) if pile):
            raise Refused("Only a king can start a corner.")
        state.notes = KingsNotes(turn=ask.turn(range(self.players)))
        if state.deck:
            state.notes.to_draw = not ask.whether(Message("Have they drawn a card this turn?"))

    def without(self, notes: KingsNotes, seat: int) -> KingsNotes | None:
        turn = (notes.turn - (notes.turn > seat)) % (self.players - 1)
        if notes.turn == seat:
            return KingsNotes(turn=turn)
        return replace(notes, history=(), turn=turn, idle=0)


_KING_CARDS = {card for card in CARDS if card.rank is Rank.KING}
_highest_first = {card: (-HEIGHT[card], card) for card in CARDS}.__getitem__


def plays(known: Round, seat: int) -> Iterator[Move]:
    """Whole piles come first, then cards that fit, then those that fill an empty side."""
    sides, corners = known.piles["sides"], known.piles["corners"]
    wants = [(at, TAKES[pile[-1]]) for at, pile in zip(PILES, sides + corners, strict=True) if pile]
    wants += [(at, _KING_CARDS) for at, pile in zip(CORNERS, corners, strict=True) if not pile]
    wanted, own = set[Card]().union(*[fit for _, fit in wants]), At(HANDS, seat)
    for side, pile in zip(SIDES, sides, strict=True):
        if pile and pile[0] in wanted:
            yield from (put(side, tuple(pile), to) for to, fit in wants if pile[0] in fit)
    for card in sorted(wanted.intersection(known.hands[seat]), key=_highest_first):
        yield from (put(own, (card,), to) for to, fit in wants if card in fit)
    for side, pile in zip(SIDES, sides, strict=True):
        for card in () if pile else sorted(known.hands[seat], key=_highest_first):
            yield put(own, (card,), side)


@lru_cache(maxsize=4096)
def put(source: At, cards: tuple[Card, ...], target: At | None) -> Move:
    """A card from a hand, as in `7H>s0`, or a whole side, as in `s1>c2`."""
    start, end = (f"{at.zone[0]}{at.number}" if at else "" for at in (source, target))
    return Move(
        f"{cards[0] if source.zone == HANDS else start}>{end}", "put", cards, source, target
    )


def _numbered(piles: tuple[At, ...], number: int) -> At:
    if number >= len(piles):
        raise Refused("There is no such pile", "the sides and the corners are numbered 0 to 3")
    return piles[number]
