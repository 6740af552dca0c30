"""The rules of Cheat. After each play, all the others decide at once whether to challenge it."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from cardtable.cards import RANKS, Card, Rank, by_rank
from cardtable.engine.kit.turns import clockwise
from cardtable.engine.rules import Asker, Goal, Move, Notes, Options, Rules, State, option
from cardtable.engine.rules.moves import Answer, CardGesture, Choose, Question
from cardtable.engine.rules.notation import Notation
from cardtable.engine.rules.zones import HANDS, At, Seen, Shape, Zone, hands
from cardtable.refusal import Refused
from cardtable.text import Message, Unit, corner

PILE, SHOWN = At("discards"), At("shown")
# A pack has so many of each rank, so nobody can claim more.
MOST = 4
PASS = Move("pass", label=Message("Pass"))
CHALLENGE = Move("challenge", label=Message("Cheat!"))
PICK_UP = Move("pick up", pause=2.4)  # verbatim
_LAY = Message("Play")
_HIDDEN = Message("Only a challenge turns cards up, and only those of the last play.")
_WAITING = Message("Whoever was wrong is about to pick these up.")
_DIRECTIONS = {
    "up": Message("up: aces, twos, threes"),
    "down": Message("down: aces, kings, queens"),
}


@dataclass(frozen=True)
class CheatOptions(Options):
    player_counts = range(3, 9)
    ranks: str = option("up", "The play", "The ranks go", _DIRECTIONS)
    plays: int = option(
        200, "The game", "If nobody is out, stop after", {200: "200 plays", 52: "52 plays"}
    )


class Claim(Struct, frozen=True, array_like=True):
    """A play as the table saw it. Its cards are `shown` only if it had a `challenger`."""

    seat: int
    rank: Rank
    count: int
    challenger: int | None = None
    shown: tuple[Card, ...] = ()

    @property
    def loser(self) -> int | None:
        """Who picks up the pile, if anybody does."""
        return self.seat if any(c.rank is not self.rank for c in self.shown) else self.challenger


class CheatNotes(Notes):
    """The `turn` and the `rank` move on once a play has been let pass or picked up.

    doubting: the seats that have yet to answer the last play.
    laid: the cards of each play in the history, which only their player may know.
    """

    history: tuple[Claim, ...] = ()
    rank: Rank = Rank.ACE
    doubting: tuple[int, ...] = ()
    laid: tuple[tuple[Card, ...], ...] = ()


Round = State[CheatNotes]


class CheatRules(Rules[CheatOptions, CheatNotes]):
    title, options_type, notes_type = Message("Cheat"), CheatOptions, CheatNotes
    usual_players, facts, tempo = 4, ("rank",), 0.8
    resumes_afresh = True
    goal = Goal(Unit.CARD, Message("The first with no cards wins."), lowest_wins=True)
    zones = (
        hands(by_rank),
        Zone(PILE.zone, Seen.NOBODY, _HIDDEN, Message("Pile"), Shape.DISCARDS, ((0.56, 0.41),)),
        Zone(SHOWN.zone, Seen.EVERYONE, _WAITING, Message("Shown"), Shape.FAN, ((0.3, 0.41),)),
    )

    def __init__(self, players: int, options: CheatOptions) -> None:
        super().__init__(players, options)
        self._ranks = RANKS if options.ranks == "up" else RANKS[::-1]
        # Each rank, and then those that the same seat must claim on its later turns, last first.
        later = {r: [self.after(r, -n * players) for n in range(len(RANKS))] for r in RANKS}
        self._spare: dict[Rank, dict[Card, tuple[int, Card]]] = {
            rank: {card: (ranks.index(card.rank), card) for card in self.pack.cards}
            for rank, ranks in later.items()
        }

    def after(self, rank: Rank, plays: int = 1) -> Rank:
        return self._ranks[(self._ranks.index(rank) + plays) % len(RANKS)]

    def deal(self, state: Round, cards: list[Card]) -> None:
        for first, seat in enumerate(clockwise(state.dealer + 1, self.players)):
            state.hands[seat].extend(cards[first :: self.players])

    def begin(self, state: Round) -> None:
        self.check(state)

    def over(self, state: Round) -> bool:
        if state.notes.doubting or state.pile(SHOWN):
            return False
        return not all(state.hands) or len(state.notes.history) >= self.options.plays

    def automatic(self, state: Round) -> Move | None:
        return PICK_UP if state.pile(SHOWN) else None

    def actors(self, state: Round) -> tuple[int, ...]:
        return state.notes.doubting or (state.notes.turn,)

    def moves(self, known: Round, seat: int) -> Sequence[Move]:
        if not known.notes.doubting:
            return (self.choice(known, seat),)
        return PASS, Move(str(CHALLENGE), target=At(HANDS, known.notes.turn), label=CHALLENGE.label)

    def asked_aloud(self, known: Round) -> bool:
        return bool(known.notes.doubting)

    def choice(self, known: Round, seat: int) -> Choose:
        """Its cards start with the true ones, and go on with those that will be needed last."""
        cards = tuple(sorted(known.hands[seat], key=self._spare[known.notes.rank].__getitem__))
        source, most = At(HANDS, seat), min(MOST, len(cards))
        return Choose("lay", "lay", cards, source, PILE, fewest=1, takes=most, label=_LAY)

    def notation(self, known: Round, seat: int) -> Notation:
        lay = self.choice(known, seat).of
        return {"lay CARDS": lay, "challenge": lambda: CHALLENGE, "pass": lambda: PASS}  # verbatim

    def attempt(self, known: Round, seat: int | None, gesture: CardGesture) -> Move | None:
        if seat is None or gesture.source != At(HANDS, seat) or gesture.felt:
            return None
        return (
            self.choice(known, seat).of(gesture.cards) if gesture.target in (None, PILE) else None
        )

    def apply(self, state: Round, seat: int | None, move: Move) -> None:
        notes, pile, shown = state.notes, state.pile(PILE), state.pile(SHOWN)
        if seat is None:
            loser = notes.history[-1].loser
            assert loser is not None, "cards are shown only after a challenge"
            state.hands[loser][:] = sorted(state.hands[loser] + pile + shown, key=by_rank)
            pile[:] = shown[:] = []
        elif move == PASS:
            notes.doubting = tuple(each for each in notes.doubting if each != seat)
        elif move == CHALLENGE:
            *earlier, claim = notes.history
            shown[:], pile[-claim.count :] = pile[-claim.count :], []
            notes.history = (*earlier, replace(claim, challenger=seat, shown=tuple(shown)))
            notes.doubting = ()
        else:
            state.hands[seat][:] = [card for card in state.hands[seat] if card not in move.cards]
            pile += move.cards
            notes.history += (Claim(seat, notes.rank, len(move.cards)),)
            notes.laid += (move.cards,)
            notes.doubting = tuple(clockwise(seat, self.players)[1:])
        if not (notes.doubting or shown):
            notes.rank = self.after(notes.rank)
            state.pass_turn()

    def scores(self, state: Round) -> tuple[int, ...]:
        return tuple(map(len, state.hands))

    def conceal(self, notes: CheatNotes, seat: int | None) -> CheatNotes:
        plays = zip(notes.history, notes.laid, strict=False)
        return replace(notes, laid=tuple(cards if c.seat == seat else () for c, cards in plays))

    def resume(self, state: Round, ask: Asker) -> None:
        """A play that was in doubt stands, and what was known of the pile is forgotten."""
        super().resume(state, ask)
        ranks = tuple(Answer(rank, corner(rank)) for rank in RANKS[-1:] + RANKS[:-1])
        state.notes.rank = Rank(ask.reply(Question(Message("Which rank is next?"), ranks)))

    def check(self, state: Round) -> None:
        notes, seats = state.notes, {*range(self.players)}
        last = notes.history[-1] if notes.history else Claim(0, notes.rank, 0)
        if state.pile(SHOWN) and (last.challenger is None or notes.doubting):
            raise Refused("Some cards are still shown", "give them to whoever was wrong")
        named = {seat for claim in notes.history for seat in (claim.seat, claim.challenger or 0)}
        if (
            not {*notes.doubting, *named} <= seats
            or len(notes.laid) != len(notes.history)
            or Rank.JOKER in (notes.rank, *(claim.rank for claim in notes.history))
            or not all(0 < claim.count <= MOST for claim in notes.history)
            or (notes.doubting and not 0 < last.count <= len(state.pile(PILE)))
        ):
            raise ValueError(Message("The history has a step that cannot have happened."))
