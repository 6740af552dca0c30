"""The rules of Palace."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import combinations

from cardtable.cards import RANKS, Card, Rank, by_rank
from cardtable.engine.kit.turns import clockwise
from cardtable.engine.kit.watching import WatchedNotes, give_in_view, take_in_view
from cardtable.engine.rules import Goal, Move, Options, Rules, State, option
from cardtable.engine.rules.moves import Answer, CardGesture
from cardtable.engine.rules.notation import Notation
from cardtable.engine.rules.rounds import OTHER_SEATS
from cardtable.engine.rules.state import UNSEEN
from cardtable.engine.rules.zones import DECK, HANDS, At, Seen, Shape, Zone, hands
from cardtable.refusal import Refused
from cardtable.text import Message, Unit

HAND_SIZE = PLACES = 3
# The round ends once the pile has been taken so many times with no card drawn, burnt or uncovered.
PATIENCE = 20

PILE, BURNT = At("discards"), At("burnt")
_ORDER = Message("Play your hand first, then your face-up cards, and then the face-down ones.")
_DRAWN = Message("Cards are drawn for you after you play.")
_PICK_UP = Message("To take the pile, press Pick up.")
_OUT = Message("Burnt cards are out of the game.")
PALACES = Zone(
    "palaces",
    Seen.EVERYONE,
    _ORDER,
    Message("palace"),
    at=((0.5, 0.62),),
    each_seat=True,
    places=PLACES,
)
places = cache(PALACES.places_of)
READY, BURN = Move("ready", label=Message("Ready")), Move("burn", pause=0.9)
# It has no source, so that a stray tap on the pile cannot make it.
TAKE = Move("take", label=Message("Pick up"), pause=1.3)
_SEVENS = {"plain": Message("a seven or higher"), "lower": Message("a seven or lower")}
_EIGHTS = {
    "plain": Message("is an ordinary card"),
    "invisible": Message("goes on anything, and the card under it still counts"),
}


@dataclass(frozen=True)
class PalaceOptions(Options):
    player_counts = range(2, 6)
    sevens: str = option("plain", "Special cards", "After a seven, you play", _SEVENS)
    eights: str = option("plain", "Special cards", "An eight", _EIGHTS)


class PalaceNotes(WatchedNotes):
    """swapping: the seats that are not yet ready to begin.
    unlucky: the mover has turned over a card that cannot be played.
    idle: how often the pile has been taken since a card was drawn, burnt or played from a palace.
    """

    swapping: tuple[int, ...] = ()
    unlucky: bool = False
    idle: int = 0


Round = State[PalaceNotes]


class PalaceRules(Rules[PalaceOptions, PalaceNotes]):
    title = Message("Palace")
    last_resort, resumes_afresh = TAKE, True
    usual_players = 3
    options_type, notes_type = PalaceOptions, PalaceNotes
    facts = ("swapping",)
    tempo = 0.8
    goal = Goal(Unit.WIN, Message("Everyone wins but the last player with cards."))
    zones = (
        hands(by_rank),
        Zone(DECK, Seen.NOBODY, _DRAWN, at=((0.35, 0.41),)),
        Zone(PILE.zone, Seen.EVERYONE, _PICK_UP, shape=Shape.DISCARDS, at=((0.55, 0.41),), shows=3),
        Zone(BURNT.zone, Seen.REMEMBERED, _OUT, Message("Burnt"), at=((0.75, 0.41),)),
        PALACES,
    )

    def __init__(self, players: int, options: PalaceOptions) -> None:
        super().__init__(players, options)
        self.invisible = Rank.EIGHT if options.eights == "invisible" else None
        # The ranks that go on anything, and those that go on each rank.
        self.wild = {Rank.TWO, Rank.TEN, *filter(None, [self.invisible])}
        self.follows: dict[Rank | None, set[Rank]] = {
            rank: self.wild.union(self.in_order(rank)) for rank in (None, *RANKS)
        }

    def in_order(self, rank: Rank | None) -> Sequence[Rank]:
        """The ranks that go on this one without being wild."""
        height = 0 if rank is None else RANKS.index(rank)
        lower = rank is Rank.SEVEN and self.options.sevens == "lower"
        return RANKS[: height + 1] if lower else RANKS[height:]

    def deal(self, state: Round, cards: list[Card]) -> None:
        for seat, hand in enumerate(state.hands):
            hand.extend(cards.pop() for _ in range(HAND_SIZE))
            for at in places(seat):
                state.pile(at)[:], state.down[at] = (cards.pop(), cards.pop()), 1
        state.deck.extend(cards)

    def begin(self, state: Round) -> None:
        """Cards that lie just as they are dealt may be swapped."""
        seats = clockwise(state.notes.turn, self.players)
        dealt = all(len(state.hands[seat]) == len(face_up(state, seat)) == PLACES for seat in seats)
        if dealt and not (state.pile(PILE) or state.pile(BURNT)):
            state.notes.swapping = tuple(seats)
        state.notes.turn = next(iter(self.holders(state, seats[0])), 0)
        self.check(state)

    def holders(self, state: Round, first: int = 0) -> list[int]:
        """The seats that still have cards, clockwise from `first`."""
        return [seat for seat in clockwise(first, self.players) if held(state, seat)]

    def over(self, state: Round) -> bool:
        if self.blocked(state):
            return True
        return sum(map(bool, state.hands)) < 2 and len(self.holders(state)) < 2

    def blocked(self, state: Round) -> bool:
        return state.notes.idle >= PATIENCE

    def automatic(self, state: Round) -> Move | None:
        if state.notes.unlucky:
            return TAKE
        return BURN if burns(state.pile(PILE)) else None

    def actors(self, state: Round) -> tuple[int, ...]:
        return state.notes.swapping or (state.notes.turn,)

    def to_beat(self, state: Round) -> Rank | None:
        for card in reversed(state.pile(PILE)):
            if card.rank is not self.invisible:
                return card.rank
        return None

    def moves(self, known: Round, seat: int) -> Sequence[Move]:
        cards = sorted(in_use(known, seat), key=by_rank)
        if known.notes.swapping:
            shown = face_up(known, seat)
            return [READY, *(self.swap(known, seat, new, old) for new in cards for old in shown)]
        if not cards:
            return [flip(seat, n) for n, at in enumerate(places(seat)) if known.pile(at)]
        allowed, found = self.follows[self.to_beat(known)], list[Move]()
        for rank in dict.fromkeys(card.rank for card in cards if card.rank in allowed):
            same = [card for card in cards if card.rank is rank]
            for some in (c for size in range(len(same), 0, -1) for c in combinations(same, size)):
                leads = range(1 if known.hands[seat] else len(some))
                found += (self.lay(known, seat, some[n:] + some[:n]) for n in leads)
        return [*found, TAKE] if known.pile(PILE) else found

    def lay(self, known: Round, seat: int, cards: Sequence[Card]) -> Move:
        """Face-up cards lie apart, so the gesture moves the first, and an answer adds the rest."""
        if known.hands[seat] or not (at := face_up(known, seat).get(cards[0])):
            return _from_hand(seat, tuple(cards))
        chosen = (cards[0], *sorted(cards[1:], key=by_rank))
        answer = Answer(" ".join(chosen), Message("{Cards:the}", cards=chosen))
        return Move(answer.key, "play", chosen[:1], at, PILE, argument=chosen, answer=answer)

    def swap(self, known: Round, seat: int, new: Card, old: Card) -> Move:
        answer, at = Answer(old, Message("{Card:the}", card=old)), face_up(known, seat).get(old)
        written = f"swap {new} {old}"  # verbatim
        return Move(written, "swap", (new,), At(HANDS, seat), at, argument=old, answer=answer)

    def notation(self, known: Round, seat: int) -> Notation:
        return {
            "CARDS": partial(self.lay, known, seat),
            "take": lambda: TAKE,
            "flip NUMBER": partial(flip, seat),
            "swap CARD CARD": partial(self.swap, known, seat),
            "ready": lambda: READY,
        }

    def attempt(self, known: Round, seat: int | None, gesture: CardGesture) -> Move | None:
        """A face-up card that cannot be played is refused as one from the hand would be."""
        if seat is None or gesture.felt or UNSEEN in gesture.cards:
            return None
        to_play = known.notes.swapping or gesture.target in (None, PILE)
        if gesture.source in places(seat) and gesture.cards and to_play:
            return self.lay(known, seat, gesture.cards)
        return super().attempt(known, seat, gesture)

    def apply(self, state: Round, seat: int | None, move: Move) -> None:
        notes, pile = state.notes, state.pile(PILE)
        seat = notes.turn if seat is None else seat
        if move == READY:
            notes.swapping = tuple(each for each in notes.swapping if each != seat)
            return
        if move.verb == "swap":
            state.pile(face_up(state, seat)[move.argument])[-1] = move.cards[0]
            give_in_view(state, seat, move.cards)
            take_in_view(state, seat, [move.argument])
            return
        if move == BURN:
            state.pile(BURNT).extend(pile)
            pile[:], notes.idle = [], 0
        elif move == TAKE:
            take_in_view(state, seat, pile)
            pile[:], notes.unlucky, notes.idle = [], False, notes.idle + 1
        else:
            self._play(state, seat, move)
        if not (notes.unlucky or burns(pile)):
            first = seat if move == BURN else (seat + 1) % self.players
            notes.turn = first if state.hands[first] else next(iter(self.holders(state, first)), 0)

    def _play(self, state: Round, seat: int, move: Move) -> None:
        notes, hand, pile = state.notes, state.hands[seat], state.pile(PILE)
        if hand:
            give_in_view(state, seat, move.cards)
            pile.extend(move.cards)
        elif move.verb == "flip":
            at, allowed = places(seat)[move.argument], self.follows[self.to_beat(state)]
            pile.append(state.pile(at).pop())
            state.down[at] -= 1
            notes.unlucky, notes.idle = pile[-1].rank not in allowed, 0
        else:
            pile.extend(state.pile(face_up(state, seat)[card]).pop() for card in move.argument)
            notes.idle = 0
        while state.deck and len(hand) < HAND_SIZE:
            hand.append(state.deck.pop())
            notes.idle = 0

    def scores(self, state: Round) -> tuple[int, ...]:
        """If nobody can finish, whoever has the most cards loses."""
        counts = [held(state, seat) for seat in range(self.players)]
        most = max(counts) if self.blocked(state) else 1
        return tuple(int(count < most) for count in counts)

    def winners(self, state: Round) -> tuple[int, ...]:
        return tuple(seat for seat, score in enumerate(self.scores(state)) if score)

    def takes_part(self, state: Round, seat: int) -> bool:
        return held(state, seat) > 0

    def check(self, state: Round) -> None:
        notes, piles = state.notes, enumerate(state.piles[PALACES.name])
        if not set(notes.swapping) <= set(range(self.players)):
            raise ValueError(OTHER_SEATS)
        if any(len(pile) - state.down.get(At(PALACES.name, n), 0) > 1 for n, pile in piles):
            raise Refused("Each place in a palace has one face-up card at most.")
        if not (self.over(state) or self.automatic(state) or notes.turn in self.holders(state)):
            raise ValueError(Message("The turn is with a seat that has no cards."))


def held(state: Round, seat: int) -> int:
    """How many cards a seat has yet to get rid of, with a pile that it is about to take."""
    palace = state.piles[PALACES.name][seat * PLACES : (seat + 1) * PLACES]
    due = len(state.pile(PILE)) if state.notes.unlucky and seat == state.notes.turn else 0
    return len(state.hands[seat]) + sum(map(len, palace)) + due


def face_up(state: Round, seat: int) -> dict[Card, At]:
    piles = ((at, state.pile(at)) for at in places(seat))
    return {pile[-1]: at for at, pile in piles if len(pile) > state.down.get(at, 0)}


def in_use(state: Round, seat: int) -> Sequence[Card]:
    """The cards that a seat chooses from: its hand, or else those that are face up."""
    return state.hands[seat] or list(face_up(state, seat))


def burns(pile: Sequence[Card]) -> bool:
    """Whether it is topped by a ten, or by four alike."""
    if not pile:
        return False
    top = pile[-1].rank
    return top is Rank.TEN or (
        len(pile) > 3 and pile[-2].rank is pile[-3].rank is pile[-4].rank is top
    )


def played(move: Move) -> tuple[Card, ...]:
    """All the cards that a move plays."""
    return (move.argument or move.cards) if move.verb == "play" else ()


def flip(seat: int, place: int) -> Move:
    written = f"flip {place}"  # verbatim
    return Move(written, "flip", (), PALACES.at_seat(seat, place), PILE, argument=place)


@lru_cache(maxsize=2000)
def _from_hand(seat: int, cards: tuple[Card, ...]) -> Move:
    chosen = tuple(sorted(cards, key=by_rank))
    return Move(" ".join(chosen), "play", chosen, At(HANDS, seat), PILE)
