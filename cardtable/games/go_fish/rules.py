"""The rules of Go Fish. A player's only move is a question, and the rest follows by itself."""

from collections.abc import Iterable, Sequence
from itertools import chain

from msgspec.structs import replace

from cardtable.cards import Card, Rank, by_rank
from cardtable.engine.kit.turns import clockwise
from cardtable.engine.rules.asker import Asker
from cardtable.engine.rules.base import Rules
from cardtable.engine.rules.match import Goal
from cardtable.engine.rules.moves import Answer, CardGesture, Move
from cardtable.engine.rules.notation import Notation
from cardtable.engine.rules.rounds import OTHER_SEATS
from cardtable.engine.rules.state import UNSEEN
from cardtable.engine.rules.zones import DECK, HANDS, At
from cardtable.games.go_fish import inference
from cardtable.games.go_fish.notes import (
    BOOKS,
    BOOKS_STAY,
    NO_DRAWING,
    NO_TAKING,
    ZONES,
    Event,
    GoFishNotes,
    Phase,
    Round,
    askable,
    due,
    grouped,
)
from cardtable.games.go_fish.options import GoFishOptions
from cardtable.refusal import Refused
from cardtable.text import Message, Unit

# Seconds before each phase, for a child to take in the one before it.
_PAUSES = {Phase.ANSWER: 1.8, Phase.FISH: 1.5, Phase.BOOK: 1.4, Phase.REFILL: 1.2}


def ask_for(seat: int, asked: int, rank: Rank, held: tuple[Card, ...]) -> Move:
    """A question, which is made by taking any one of the cards `held` to the other player."""
    return Move(
        f"ask {asked} {rank}",  # verbatim
        Phase.ASK,
        held,
        At(HANDS, seat),
        At(HANDS, asked),
        argument=(asked, rank),
        takes=1,
        answer=Answer(str(asked), seat=asked),
    )


class GoFishRules(Rules[GoFishOptions, GoFishNotes]):
    title = Message("Go Fish")
    usual_players = 3
    options_type = GoFishOptions
    notes_type = GoFishNotes
    tempo = 1.3
    goal = Goal(Unit.BOOK, Message("The most books wins."))

    def __init__(self, players: int, options: GoFishOptions) -> None:
        super().__init__(players, options)
        self.zones = tuple(replace(zone, per_set=options.book) for zone in ZONES)

    @property
    def hand_size(self) -> int:
        return 7 if self.players < 4 else 5

    # Playing a round

    def deal(self, state: Round, cards: list[Card]) -> None:
        for seat in clockwise(state.dealer + 1, self.players) * self.hand_size:
            state.hands[seat].append(cards.pop())
        state.deck.extend(cards)

    def begin(self, state: Round) -> None:
        state.notes.gained = ((),) * self.players
        self.give_turn(state, state.notes.turn)

    def give_turn(self, state: Round, seat: int) -> None:
        """Note the books to be laid down first. If the seat is out, the next one has the turn."""
        notes, seats = state.notes, clockwise(seat, self.players)
        notes.booking = tuple(each for each in seats if self._book_in(state.hands[each]))
        notes.turn = seat if state.deck else next((s for s in seats if state.hands[s]), seat)

    def _book_in(self, hand: Iterable[Card]) -> tuple[Card, ...]:
        size = self.options.book
        return next((cards[:size] for cards in grouped(hand).values() if len(cards) >= size), ())

    def over(self, state: Round) -> bool:
        if state.deck or due(state)[0] is not Phase.ASK:
            return False
        holders = sum(map(bool, state.hands))
        return holders < 2 or self._stalled(state, holders)

    def _stalled(self, state: Round, holders: int) -> bool:
        """Whether all have asked in vain and no book can be made, as with only part of a pack."""
        turns = state.notes.history[-2 * holders :]
        misses = sum(event.step is Phase.ANSWER and not event.cards for event in turns)
        return misses == holders and not self._book_in(chain(*state.hands))

    def blocked(self, state: Round) -> bool:
        return any(state.hands)

    def automatic(self, state: Round) -> Move | None:
        phase, seat = due(state)
        if phase is Phase.ASK:
            return None
        hand, pause = At(HANDS, seat), _PAUSES[phase]
        if phase is Phase.BOOK:
            book = self._book_in(state.hands[seat])
            return Move(phase, phase, book, hand, At(BOOKS, seat), pause=pause)
        if phase is Phase.ANSWER:
            question = state.notes.history[-1]
            assert question.asked is not None and question.rank
            cards = grouped(state.hands[question.asked]).get(question.rank, ())
            return Move(phase, phase, cards, At(HANDS, question.asked), hand, pause=pause)
        return Move(phase, phase, (), At(DECK), hand, pause=pause)

    def moves(self, known: Round, seat: int) -> Sequence[Move]:
        ranks, others = grouped(known.hands[seat]).items(), askable(known, seat)
        return [ask_for(seat, other, rank, held) for rank, held in ranks for other in others]

    def apply(self, state: Round, seat: int | None, move: Move) -> None:
        notes, (phase, seat) = state.notes, due(state)
        if phase is Phase.ASK:
            asked, rank = move.argument
            notes.step, event = Phase.ANSWER, Event(phase, seat, rank, asked)
        elif phase is Phase.ANSWER:
            event = _answer(state, seat, move.cards)
        elif phase is Phase.FISH:
            event = _fish(state, seat)
        elif phase is Phase.BOOK:
            _remove(state.hands[seat], move.cards)
            state.pile(At(BOOKS, seat)).extend(move.cards)
            event = Event(phase, seat, move.cards[0].rank, cards=move.cards)
        else:
            _gain(state, seat, (state.deck.pop(),))
            event = Event(phase, seat)
        notes.history += (event,)
        if notes.step is Phase.ASK:
            self.give_turn(state, notes.turn)

    def scores(self, state: Round) -> tuple[int, ...]:
        return tuple(len(pile) // self.options.book for pile in state.piles[BOOKS])

    def conceal(self, notes: GoFishNotes, seat: int | None) -> GoFishNotes:
        gained = tuple(cards if owner == seat else () for owner, cards in enumerate(notes.gained))
        return replace(notes, gained=gained)

    # Reading a move

    def notation(self, known: Round, seat: int) -> Notation:
        held = grouped(known.hands[seat])
        return {"ask NUMBER RANK": lambda to, rank: ask_for(seat, to, rank, held.get(rank, ()))}

    def attempt(self, known: Round, seat: int | None, gesture: CardGesture) -> Move | None:
        """Taking several cards of one rank to a player asks for it too."""
        source, target = gesture.source, gesture.target
        if source.zone != HANDS:
            refusal = NO_DRAWING if source.zone == DECK else BOOKS_STAY
            raise Refused(refusal)
        if seat is None or source != At(HANDS, seat) or not gesture.cards:
            raise Refused(NO_TAKING)
        if gesture.felt or (target and target.zone == DECK):
            raise Refused("Cards are not played here", "take the card to a player to ask for more")
        if target and target.zone != HANDS:
            raise Refused("Books lay themselves down", "take the card to a player to ask for more")
        if UNSEEN in gesture.cards:
            return None
        rank, *others = {card.rank for card in gesture.cards}
        if others or (target is None and len(gesture.cards) > 1):
            raise Refused("You ask for one rank at a time", "choose just one card")
        asked = target.number if target else next(iter(askable(known, seat)), seat)
        return ask_for(seat, asked, rank, gesture.cards)

    # At a table

    def settled(self, known: Round, seat: int) -> bool:
        """With the deck gone and two left, each has what the other lacks, so no question fails."""
        in_play = sum(len(pile) for _, pile in known.every_pile())
        two_left = not known.deck and sum(map(bool, known.hands)) == 2
        return two_left and in_play == len(self.pack.cards) and len(grouped(known.hands[seat])) > 1

    def resume(self, state: Round, ask: Asker) -> None:
        """A half-answered question is dropped, and the history is kept only if it is still true."""
        notes, seats, book = state.notes, range(self.players), self.options.book
        if any(len(same) % book for pile in state.piles[BOOKS] for same in grouped(pile).values()):
            if book == 2:
                raise Refused("Some cards laid down are not a book, which is a pair.")
            raise Refused("Some cards laid down are not a book, which is all four of a rank.")
        turn = ask.turn([seat for seat in seats if state.hands[seat] or state.deck] or [0])
        keep = (
            len(notes.gained) == self.players
            and all(_possible(event, seats) for event in notes.history)
            and not any(map(self._book_in, state.hands))
            and inference.still_true(state)
        )
        state.notes = GoFishNotes(notes.history if keep else (), turn)
        self.begin(state)

    def check(self, state: Round) -> None:
        notes, seats = state.notes, range(self.players)
        if len(notes.gained) != self.players:
            raise ValueError(OTHER_SEATS)
        if not all(_possible(event, seats) for event in notes.history):
            raise ValueError(Message("The history has a step that cannot have happened."))
        if sorted(notes.booking) != [seat for seat in seats if self._book_in(state.hands[seat])]:
            raise ValueError(Message("The books due are not those in the hands."))
        if not (state.deck or state.hands[notes.turn]) and any(state.hands):
            raise ValueError(Message("The turn is with a seat that is out."))
        if notes.step is not Phase.ASK and not _question_under_way(state):
            raise ValueError(Message("The step due does not follow from the last."))

    def without(self, notes: GoFishNotes, seat: int) -> GoFishNotes | None:
        """The leaver's questions and answers are kept, since they tell of the other hands."""
        if not notes.gained:
            return None

        def moved(old: int | None) -> int | None:
            return None if old is None or old == seat else old - (old > seat)

        history = tuple(replace(e, seat=moved(e.seat), asked=moved(e.asked)) for e in notes.history)
        gained = notes.gained[:seat] + notes.gained[seat + 1 :]
        dropped = notes.turn == seat or (notes.step is Phase.ANSWER and history[-1].asked is None)
        return GoFishNotes(
            history,
            (notes.turn - (notes.turn > seat)) % len(gained),
            Phase.ASK if dropped else notes.step,
            tuple(old - (old > seat) for old in notes.booking if old != seat),
            gained,
        )


def _answer(state: Round, seat: int, cards: tuple[Card, ...]) -> Event:
    notes, question = state.notes, state.notes.history[-1]
    assert question.asked is not None
    notes.step = Phase.ASK
    if cards:
        _remove(state.hands[question.asked], cards)
        _gain(state, seat, cards)
    elif state.deck:
        notes.step = Phase.FISH
    else:
        state.pass_turn()
    return Event(Phase.ANSWER, seat, question.rank, question.asked, cards)


def _fish(state: Round, seat: int) -> Event:
    notes, card = state.notes, state.deck.pop()
    wanted, notes.step = notes.history[-1].rank, Phase.ASK
    _gain(state, seat, (card,))
    if card.rank is wanted:
        return Event(Phase.FISH, seat, wanted, cards=(card,))
    state.pass_turn()
    return Event(Phase.FISH, seat, wanted)


def _remove(hand: list[Card], cards: Sequence[Card]) -> None:
    hand[:] = [card for card in hand if card not in cards]


def _gain(state: Round, seat: int, cards: tuple[Card, ...]) -> None:
    state.hands[seat][:] = sorted([*state.hands[seat], *cards], key=by_rank)
    gained = state.notes.gained
    state.notes.gained = (*gained[:seat], cards, *gained[seat + 1 :])


def _question_under_way(state: Round) -> bool:
    notes = state.notes
    if not notes.history or notes.booking or notes.history[-1].seat != notes.turn:
        return False
    last = notes.history[-1]
    if notes.step is Phase.ANSWER:
        return last.step is Phase.ASK and last.asked not in (None, notes.turn)
    return notes.step is Phase.FISH and last.step is Phase.ANSWER and bool(state.deck)


def _possible(event: Event, seats: range) -> bool:
    return (
        all(seat is None or seat in seats for seat in (event.seat, event.asked))
        and (event.rank is None) == (event.step is Phase.REFILL)
        and event.rank is not Rank.JOKER
        and len(event.cards) <= 4
        and all(card.rank is event.rank for card in event.cards)
    )
