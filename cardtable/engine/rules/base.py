"""`Rules`, the one part that every game must write."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, Generic, TypeVar, cast

from cardtable.cards import Card, Pack
from cardtable.engine.rules import notation
from cardtable.engine.rules.asker import Asker
from cardtable.engine.rules.match import Goal
from cardtable.engine.rules.moves import Amount, CardGesture, Move, staking
from cardtable.engine.rules.notation import Notation
from cardtable.engine.rules.options import Options, check_players
from cardtable.engine.rules.state import UNSEEN, N, State
from cardtable.engine.rules.zones import HANDS, PLAYED_TO, At, Zone
from cardtable.refusal import Refused
from cardtable.shuffler import Numbering
from cardtable.text import Words

Chosen = TypeVar("Chosen", bound=Options)


class Rules(ABC, Generic[Chosen, N]):
    """One game's rules, for a number of players under some options. It never changes.

    A method that takes `known` gets the state with `UNSEEN` for every card that the seat may not
    see, and with the notes as `conceal` leaves them, so it cannot leak a card. Only `deal`,
    `begin`, `give_turn`, `apply` and `resume` change the state that they are given.
    """

    title: ClassVar[Words]
    usual_players: ClassVar[int] = 2
    options_type: type[Chosen] = cast("type[Chosen]", Options)
    notes_type: type[N]
    # The notes that everybody knows, which `position.facts` gives and `arrange` takes.
    facts: tuple[str, ...] = ()
    # No move is ever better than another, so the computer plays at random and nothing is judged.
    all_luck: ClassVar[bool] = False
    # Remembering is the game, so nothing hints at a move or judges one, and the computer plays
    # by `Advice.from_memory`. With company, nobody can cut short the pause after a move.
    by_memory: ClassVar[bool] = False
    # Whether `resume` is called even when no card was moved while the referee was off.
    always_resumes: ClassVar[bool] = False
    # Whether `resume` forgets the notes, so that only the cards say how far the round has got.
    resumes_afresh: ClassVar[bool] = False
    # The move that the table makes for a person who has no other, such as a pass.
    last_resort: ClassVar[Move | None] = None
    # The verbs of its `calls`, by which one is known even when it cannot be made.
    call_verbs: tuple[str, ...] = ()
    # Multiplies the time that the computer waits before a move.
    tempo: float = 1.0
    # Whether any move is `raced`. If so, `apply` is also given ties: see `racing.py`.
    races: ClassVar[bool] = False
    # Multiplies a computer's reaction time, where there is more to look at than one card.
    looking: float = 1.0
    # In a game of slapping, the pile that is slapped and an example of what to slap on it.
    slapped: tuple[At, tuple[Card, ...]] | None = None
    # Each seat's starting stack, in a game for chips. Its `goal` is `Goal.for_chips`.
    chips: int = 0
    # Whether the seats play against a bank, which is `State.pots[0]` and never runs dry.
    house: bool = False

    pack: Pack = Pack()
    zones: tuple[Zone, ...]
    goal: Goal
    # Partners each have their side's score.
    teams: tuple[tuple[int, ...], ...] = ()
    numbering: Numbering = Numbering()

    def __init__(self, players: int, options: Chosen) -> None:
        """A game may go on to set `pack`, `zones` and `goal`, or to raise `RulesError`."""
        check_players(players, options.player_counts)
        self.players, self.options = players, options

    @property
    def solitary(self) -> bool:
        """Whether this is a puzzle for one, as patience is. One seat against the house is not."""
        return self.players == 1 and not self.house

    def zone_named(self, name: str) -> str:
        return next((zone.name for zone in self.zones if zone.alias == name), name)

    def side_of(self, seat: int) -> tuple[int, ...]:
        return next((team for team in self.teams if seat in team), (seat,))

    # Playing a round

    def next_dealer(self, state: State[N]) -> int:
        """In a game for chips, who follows `state.dealer`. The state has stacks but no cards yet.

        The button passes over a seat with no chips.
        """
        following = ((state.dealer + step) % self.players for step in range(1, self.players + 1))
        return next((seat for seat in following if state.stacks[seat]), state.dealer)

    @abstractmethod
    def deal(self, state: State[N], cards: list[Card]) -> None:
        """Put all the cards, which are shuffled, in their zones."""

    def begin(self, state: State[N]) -> None:
        """Fill in the notes for these cards, dealt or arranged. The turn is left of the dealer."""

    def give_turn(self, state: State[N], seat: int) -> None:
        """Make this the seat to move, in a round that has just been arranged."""
        state.notes.turn = seat

    @abstractmethod
    def over(self, state: State[N]) -> bool: ...

    def automatic(self, state: State[N]) -> Move | None:
        """What happens next by itself, if anything, in a round that is not over."""
        return None

    def actors(self, state: State[N]) -> tuple[int, ...]:
        """The seats that may move, in a round that is not over and has nothing automatic due."""
        return (state.notes.turn,)

    @abstractmethod
    def moves(self, known: State[N], seat: int) -> Sequence[Move]:
        """An actor's legal moves. Of those that one tap could mean, the best comes first."""

    def buttons(self, known: State[N], seat: int) -> Sequence[Move]:
        """In a game for chips, an actor's acts in the places that they keep through a hand.

        Those that are not legal just now are greyed out, so a second tap finds no other act.
        """
        return ()

    def asked_aloud(self, known: State[N]) -> bool:
        """Whether the actors' moves are buttons that depend only on what the room knows.

        People who share a screen then answer with hands covered. The first move lets play go on.
        """
        return False

    def free_moves(self, known: State[N]) -> Sequence[Move]:
        """Moves that anyone may make at any time, and that nobody is prompted to."""
        return ()

    def calls(self, known: State[N], seat: int) -> Sequence[Move]:
        """What a seat may call out, in its turn or out of it, such as "Last card!".

        Nobody has to, the first to call is heard, and a call uses no turn. Each has a label.
        They depend only on what the whole room knows, so they can be offered with hands covered.
        A catch has the hand or pile that it is aimed at as its `target`. A game with calls lists
        their `call_verbs`.
        """
        return ()

    def is_call(self, move: Move) -> bool:
        return move.verb in self.call_verbs

    @abstractmethod
    def apply(self, state: State[N], seat: int | None, move: Move) -> None:
        """Make a legal move. An automatic one has no seat."""

    @abstractmethod
    def scores(self, state: State[N]) -> tuple[int, ...]:
        """This round's points so far, by seat."""

    def winners(self, state: State[N]) -> tuple[int, ...]:
        return self.goal.best(self.scores(state))

    def blocked(self, state: State[N]) -> bool:
        """Whether a finished round ended because nobody could go on."""
        return False

    def conceal(self, notes: N, seat: int | None) -> N:
        """The notes without what this seat, or the room, may not know."""
        return notes

    # Reading a move

    def play(self, seat: int, cards: tuple[Card, ...]) -> Move:
        """The move that plays these cards from a hand to the middle, written as the cards."""
        middle = next((At(zone.name) for zone in self.zones if zone.shape in PLAYED_TO), None)
        return Move(" ".join(cards), "play", cards, At(HANDS, seat), middle)

    def notation(self, known: State[N], seat: int) -> Notation:
        """How moves are written, as patterns: see `notation.py`.

        By default these are the cards to play, and each legal move that takes none.
        """
        moves = self.moves(known, seat)
        named: dict[str, Callable[..., Move]] = {
            str(move): partial(lambda move: move, move) for move in moves if not move.cards
        }
        for move in moves:
            if isinstance(move, Amount):
                del named[move]
                named[f"{move.verb} AMOUNT"] = partial(staking, move.verb)
        if HANDS not in known.piles or not any(zone.shape in PLAYED_TO for zone in self.zones):
            return named
        if any(move.cards[1:] for move in moves):
            return {**named, "CARDS": partial(self.play, seat)}
        return {**named, "CARD": lambda card: self.play(seat, (card,))}

    def parse(self, known: State[N], seat: int, text: str) -> Move:
        """The move that the text means, legal or not. Raises `Refused` if it is no move."""
        return notation.read(self.notation(known, seat), text)

    def attempt(self, known: State[N], seat: int | None, gesture: CardGesture) -> Move | None:
        """The move meant by a gesture that matches no legal move. It may raise `Refused`.

        With None, the player is told the `rule` of the zone that the cards came from.
        """
        source, cards, target = gesture.source, gesture.cards, gesture.target
        if seat is None or source != At(HANDS, seat) or gesture.felt or UNSEEN in cards:
            return None
        try:
            move = self.parse(known, seat, " ".join(cards))
        except Refused:
            if cards[1:] and "CARD" in self.notation(known, seat):
                raise Refused("Play one card at a time.") from None
            return None
        return move if target in (None, move.target) else None

    # At a table

    def assist(self, known: State[N], seat: int, eager: bool) -> Move | None:
        """A legal move for the table to make for a person. If `eager`, they want safe ones made."""
        only = self.last_resort
        return only if only and list(self.moves(known, seat)) == [only] else None

    def takes_part(self, state: State[N], seat: int) -> bool:
        """Whether the rest of the round can matter to a seat. If to no person, it is hurried."""
        return not self.chips or bool(state.stacks[seat] or state.bets[seat])

    def settled(self, known: State[N], seat: int) -> bool:
        """Whether an actor with more than one turn to come is offered Finish it.

        It must be a proof: in every deal that fits `known`, every run of legal moves by anybody
        ends the round, and with the same scores.
        """
        return False

    def resume(self, state: State[N], ask: Asker) -> None:
        """Fit the notes to cards that were played without the referee, or raise `Refused`.

        The notes are as the referee left them, or blank.
        """
        seats = range(self.players)
        if self.resumes_afresh:
            state.notes = self.notes_type()
        if state.notes == self.notes_type():
            self.begin(state)
        if self.resumes_afresh:
            playing = [seat for seat in seats if self.takes_part(state, seat)]
        else:
            playing = [seat for seat, hand in enumerate(state.hands) if hand]
        self.give_turn(state, ask.turn(playing or seats))

    def check(self, state: State[N]) -> None:
        """Raise `ValueError` if the notes cannot go with these cards, as in a damaged save."""

    def without(self, notes: N, seat: int) -> N | None:
        """The notes once a seat has left, and its cards are under the deck. None deals again."""
        return None
