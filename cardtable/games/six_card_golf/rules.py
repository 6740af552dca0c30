"""The rules of Six-Card Golf. The cards alone show how far a round has got."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial

from cardtable.cards import Card, Pack, Rank
from cardtable.engine.rules import Goal, Move, Notes, Options, Rules, State, option
from cardtable.engine.rules.moves import Answer, CardGesture
from cardtable.engine.rules.notation import Notation
from cardtable.engine.rules.zones import DECK, At, Seen, Shape, Zone
from cardtable.refusal import Refused
from cardtable.text import Message, Unit

COLUMNS, PLACES, TURNED_FIRST = 3, 6, 2
# The round ends if play goes round so many times and nobody uncovers a place.
PATIENCE = 12
POINTS = dict(zip(Rank, (-2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 0, 1), strict=False))

DRAWN, DISCARDS = At("drawn"), At("discards")
_STAY = Message("Your six cards keep their places: pick up a card, and swap it for one of them.")
_ONE = Message("Pick up one card: the top of the deck, or the top discard.")
_PLACE_IT = Message("Swap this card for one of your six, or discard it if it came from the deck.")
LAYOUTS = Zone(
    "layouts",
    Seen.EVERYONE,
    _STAY,
    Message("cards"),
    at=((0.5, 0.62),),
    each_seat=True,
    places=PLACES,
    rows=2,
)
places = cache(LAYOUTS.places_of)

_PLACE_NAMES = (
    *(Message("Top left"), Message("Top middle"), Message("Top right")),
    *(Message("Bottom left"), Message("Bottom middle"), Message("Bottom right")),
)
DISCARD = Move("discard", label=Message("Discard", context="a button"))
DRAW = Move("draw", source=At(DECK), target=DRAWN)
SHOW, RESHUFFLE = Move("show", pause=1.2), Move("reshuffle", pause=0.8)


@dataclass(frozen=True)
class GolfOptions(Options):
    player_counts = range(2, 7)
    last_turn: bool = option(
        True,
        "The round",
        "When one player’s cards are all face up,",
        {True: "the others have a last turn", False: "the round ends at once"},
    )
    rounds: int = option(
        9, "The match", "A match is", {3: "three rounds", 9: "nine rounds", 18: "18 rounds"}
    )


class GolfNotes(Notes):
    """taken: the card picked up was a discard. idle: the turns since a place was uncovered."""

    taken: bool = False
    idle: int = 0


Round = State[GolfNotes]


class GolfRules(Rules[GolfOptions, GolfNotes]):
    title = Message("Six-Card Golf")
    options_type, notes_type = GolfOptions, GolfNotes
    facts, resumes_afresh = ("taken",), True
    tempo = 0.8
    zones = (
        Zone(DECK, Seen.NOBODY, _ONE, at=((0.35, 0.41),)),
        Zone(DRAWN.zone, Seen.EVERYONE, _PLACE_IT, Message("Picked up"), at=((0.5, 0.41),)),
        Zone(DISCARDS.zone, Seen.EVERYONE, _ONE, shape=Shape.DISCARDS, at=((0.65, 0.41),)),
        LAYOUTS,
    )

    def __init__(self, players: int, options: GolfOptions) -> None:
        super().__init__(players, options)
        self.pack, rounds = Pack(decks=2 if players > 4 else 1), options.rounds
        sentence = Message("The fewest points after {rounds} rounds wins.", rounds=rounds)
        short = Message("match of {rounds}", rounds=rounds)
        self.goal = Goal(Unit.POINT, sentence, rounds, True, short, counts_rounds=True)

    def deal(self, state: Round, cards: list[Card]) -> None:
        for number, place in enumerate(state.piles[LAYOUTS.name]):
            place.append(cards.pop())
            state.down[At(LAYOUTS.name, number)] = 1
        state.pile(DISCARDS).append(cards.pop())
        state.deck.extend(cards)

    def begin(self, state: Round) -> None:
        self.check(state)

    def over(self, state: Round) -> bool:
        return not any(state.down.values())

    def closer(self, state: Round) -> int | None:
        """A seat whose cards are all face up, so that the round is about to end."""
        return next((seat for seat in range(self.players) if not face_down(state, seat)), None)

    def automatic(self, state: Round) -> Move | None:
        if state.pile(DRAWN):
            return None
        if not face_down(state, state.notes.turn) or state.notes.idle >= PATIENCE * self.players:
            return SHOW
        if not self.options.last_turn and self.closer(state) is not None:
            return SHOW
        return RESHUFFLE if not state.deck and state.pile(DISCARDS)[1:] else None

    def moves(self, known: Round, seat: int) -> Sequence[Move]:
        if starting(known, seat):
            return [turn(seat, place) for place in face_down(known, seat)]
        swaps = [self.swap(known, seat, place) for place in range(PLACES)]
        if known.pile(DRAWN):
            return swaps if known.notes.taken else [DISCARD, *swaps]
        return [DRAW] * bool(known.deck) + [take(known), *swaps] * bool(known.pile(DISCARDS))

    def swap(self, known: Round, seat: int, place: int) -> Move:
        """If no card has been picked up, the top discard goes straight in."""
        source = DRAWN if known.pile(DRAWN) else DISCARDS
        return _swap(source, tuple(known.pile(source)[-1:]), seat, place)

    def notation(self, known: Round, seat: int) -> Notation:
        return {
            "turn NUMBER": partial(turn, seat),
            "draw": lambda: DRAW,
            "take": partial(take, known),
            "swap NUMBER": partial(self.swap, known, seat),
            "discard": lambda: DISCARD,
        }

    def attempt(self, known: Round, seat: int | None, gesture: CardGesture) -> Move | None:
        """A card that has been picked up is let go by a drag to the discards, or a tap on them."""
        letting_go = (gesture.source, gesture.target) in ((DRAWN, DISCARDS), (DISCARDS, None))
        return DISCARD if letting_go and known.pile(DRAWN) and not gesture.felt else None

    def apply(self, state: Round, seat: int | None, move: Move) -> None:
        notes, discards = state.notes, state.pile(DISCARDS)
        if move == SHOW:
            state.down.clear()
        elif move == RESHUFFLE:
            state.deck[:], discards[:-1] = discards[:-1], []
            state.shuffle(state.deck)
        elif move.verb == "turn":
            del state.down[LAYOUTS.at_seat(notes.turn, move.argument)]
            state.pass_turn(not starting(state, notes.turn))
        elif move.target == DRAWN:
            notes.taken = move != DRAW
            state.pile(DRAWN).append((discards if notes.taken else state.deck).pop())
        else:
            card = (state.pile(DRAWN) or discards).pop()
            notes.taken, notes.idle = False, notes.idle + 1
            if move.verb == "swap":
                at = LAYOUTS.at_seat(notes.turn, move.argument)
                card, state.pile(at)[0] = state.pile(at)[0], card
                notes.idle = 0 if state.down.pop(at, 0) else notes.idle
            discards.append(card)
            state.pass_turn()

    def scores(self, state: Round) -> tuple[int, ...]:
        """Only the cards that are face up count so far."""
        layouts = (showing(state, seat) for seat in range(self.players))
        return tuple(sum(map(points, columns(cards))) for cards in layouts)

    def check(self, state: Round) -> None:
        if any(len(place) != 1 for place in state.piles[LAYOUTS.name]):
            raise Refused("Each player has six places, with one card in each.")
        if state.pile(DRAWN)[1:]:
            raise Refused("Only one card is picked up at a time.")
        if not (state.deck or state.pile(DISCARDS) or state.pile(DRAWN)):
            raise Refused("There is no card to pick up.")


def face_down(state: Round, seat: int) -> list[int]:
    return [place for place, at in enumerate(places(seat)) if state.down.get(at)]


def starting(state: Round, seat: int) -> bool:
    """Whether the seat has yet to turn up its first two cards."""
    return not state.pile(DRAWN) and len(face_down(state, seat)) > PLACES - TURNED_FIRST


def showing(state: Round, seat: int) -> list[Card | None]:
    """A seat's six cards along each row, with None for one that is face down."""
    return [None if state.down.get(at) else state.pile(at)[0] for at in places(seat)]


def columns(cards: Sequence[Card | None]) -> list[list[Card]]:
    """The face-up cards of each column."""
    return [[card for card in cards[first::COLUMNS] if card] for first in range(COLUMNS)]


def paired(column: Sequence[Card]) -> bool:
    return len(column) == 2 and column[0].rank is column[1].rank


def points(column: Sequence[Card]) -> int:
    return 0 if paired(column) else sum(POINTS[card.rank] for card in column)


def turn(seat: int, place: int) -> Move:
    written = f"turn {place}"  # verbatim
    return Move(written, "turn", source=LAYOUTS.at_seat(seat, place), argument=place)


def take(known: Round) -> Move:
    return Move("take", "take", tuple(known.pile(DISCARDS)[-1:]), DISCARDS, DRAWN)


@cache
def _swap(source: At, cards: tuple[Card, ...], seat: int, place: int) -> Move:
    """A tap on a card that has been picked up could mean any place, and so asks which."""
    answer = Answer(str(place), _PLACE_NAMES[place % PLACES]) if source == DRAWN else None
    written, at = f"swap {place}", LAYOUTS.at_seat(seat, place)  # verbatim
    return Move(written, "swap", cards, source, at, argument=place, answer=answer)
