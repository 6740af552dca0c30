"""The rules of President."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import combinations, groupby, takewhile

from msgspec.structs import replace

from cardtable.cards import Card
from cardtable.engine.kit.turns import holders_from
from cardtable.engine.rules.asker import Asker
from cardtable.engine.rules.base import Rules
from cardtable.engine.rules.match import Goal
from cardtable.engine.rules.moves import Choose, Move
from cardtable.engine.rules.notation import Notation
from cardtable.engine.rules.rounds import OTHER_SEATS
from cardtable.engine.rules.zones import HANDS, At
from cardtable.games.president.notes import (
    HEIGHT,
    PLAYED,
    TO_BEAT,
    ZONES,
    Phase,
    Play,
    PresidentNotes,
    Round,
    by_height,
    challengers,
    first_and_last,
    to_be_cleared,
)
from cardtable.games.president.options import PresidentOptions
from cardtable.refusal import Refused
from cardtable.text import Message, Unit

PLAY, GIVE = "play", "give"
PASS = Move("pass", label=Message("Pass"), pause=1.0)
_GIVE_LABEL = Message("Give")
_TRIBUTE = Move("tribute", pause=1.8)
_CLEAR = Move("clear", pause=1.0)


class PresidentRules(Rules[PresidentOptions, PresidentNotes]):
    title = Message("President")
    last_resort = PASS
    usual_players = 4
    options_type = PresidentOptions
    notes_type = PresidentNotes
    facts = ("leader", "passed", "out")
    tempo = 0.8
    zones = ZONES

    def __init__(self, players: int, options: PresidentOptions) -> None:
        super().__init__(players, options)
        sentence = Message("The most points after {rounds} rounds wins.", rounds=options.rounds)
        short = Message("match of {rounds}", rounds=options.rounds)
        self.goal = Goal(Unit.POINT, sentence, options.rounds, short=short, counts_rounds=True)

    # Playing a round

    def deal(self, state: Round, cards: list[Card]) -> None:
        for count, card in enumerate(cards, state.dealer + 1):
            state.hands[count % self.players].append(card)

    def begin(self, state: Round) -> None:
        notes, ends = state.notes, first_and_last(state.previous)
        notes.turn = next(iter(holders_from(state, ends[0] if ends else notes.turn)), 0)
        notes.out = tuple(seat for seat, hand in enumerate(state.hands) if not hand)
        if state.pile(TO_BEAT):
            _check_one_rank(state)
            notes.leader = (notes.turn - 1) % self.players
        elif ends and self.options.exchange and all(state.hands[seat] for seat in ends):
            notes.stage, notes.traders = Phase.TRIBUTE, ends

    def give_turn(self, state: Round, seat: int) -> None:
        """If there is a set to beat, whoever sits between its player and this seat has passed."""
        notes = state.notes
        notes.turn = seat
        if state.pile(TO_BEAT):
            if notes.leader == seat:
                notes.leader = (seat - 1) % self.players
            skipped = takewhile(lambda each: each != seat, holders_from(state, notes.leader + 1))
            notes.passed = tuple(dict.fromkeys((*notes.passed, *skipped)))

    def over(self, state: Round) -> bool:
        return len(state.notes.out) >= self.players - 1

    def automatic(self, state: Round) -> Move | None:
        if state.notes.stage is Phase.TRIBUTE:
            return _TRIBUTE
        return _CLEAR if to_be_cleared(state) else None

    def moves(self, known: Round, seat: int) -> Sequence[Move]:
        if known.notes.stage is Phase.GIFT:
            return [self.gift(known, seat)]
        top = known.pile(TO_BEAT)
        found: list[Move] = []
        for rank, same in groupby(sorted(known.hands[seat], key=by_height), lambda card: card.rank):
            cards = list(same)
            if not top or HEIGHT[rank] > HEIGHT[top[0].rank]:
                for size in [len(top)] if top else range(len(cards), 0, -1):
                    found += (self.play(seat, some) for some in combinations(cards, size))
        return [*found, PASS] if top else found

    def play(self, seat: int, cards: Iterable[Card]) -> Move:
        chosen = tuple(sorted(cards, key=by_height))
        return Move(" ".join(chosen), PLAY, chosen, At(HANDS, seat), TO_BEAT)

    def gift(self, known: Round, seat: int) -> Choose:
        """The President's choice of cards to give back to the Beggar."""
        hand, notes = tuple(sorted(known.hands[seat], key=by_height)), known.notes
        beggar, owed = At(HANDS, notes.traders[-1] if notes.traders else seat), len(notes.tribute)
        return Choose(GIVE, GIVE, hand, At(HANDS, seat), beggar, takes=owed, label=_GIVE_LABEL)

    def apply(self, state: Round, seat: int | None, move: Move) -> None:
        notes = state.notes
        if notes.stage is Phase.TRIBUTE:
            president, beggar = notes.traders
            best = sorted(state.hands[beggar], key=by_height)[-self.options.exchange :]
            notes.stage, notes.tribute = Phase.GIFT, tuple(best)
            _hand_over(state, beggar, president, best)
        elif notes.stage is Phase.GIFT:
            president, beggar = notes.traders
            notes.stage, notes.gift = Phase.PLAY, move.cards
            _hand_over(state, president, beggar, move.cards)
        elif move == _CLEAR:
            _replace_the_set(state, ())
            notes.turn, notes.passed = holders_from(state, notes.leader)[0], ()
        else:
            self._take_a_turn(state, notes.turn, move.cards)

    def _take_a_turn(self, state: Round, seat: int, cards: tuple[Card, ...]) -> None:
        notes, hand = state.notes, state.hands[seat]
        notes.history += (Play(seat, cards),)
        if cards:
            hand[:] = [card for card in hand if card not in cards]
            _replace_the_set(state, cards)
            notes.leader, notes.out = seat, notes.out if hand else (*notes.out, seat)
            notes.passed = notes.passed if self.options.passing == "out" else ()
        else:
            notes.passed += (seat,)
        notes.turn = next(iter(challengers(state)), seat)

    def scores(self, state: Round) -> tuple[int, ...]:
        return self.points(state.notes.out)

    def points(self, out: Sequence[int]) -> tuple[int, ...]:
        """By seat, when these have gone out in this order."""
        points = {seat: self.players - place for place, seat in enumerate(out, 1)}
        return tuple(points.get(seat, 0) for seat in range(self.players))

    def title_of(self, place: int) -> Message:
        """What a player is called who finishes in this place, counting from 0."""
        if place == self.players - 1:
            return Message("Beggar")
        if place == 0:
            return Message("President", context="the winner’s title")
        return Message("Deputy") if place == 1 and self.players > 3 else Message("Citizen")

    def conceal(self, notes: PresidentNotes, seat: int | None) -> PresidentNotes:
        return notes if seat in notes.traders else replace(notes, tribute=(), gift=())

    # At a table

    def notation(self, known: Round, seat: int) -> Notation:
        return {
            "CARDS": partial(self.play, seat),
            "pass": lambda: PASS,
            "give CARDS": self.gift(known, seat).of,
        }

    def settled(self, known: Round, seat: int) -> bool:
        """Of the last two, the one with the lead holds nothing that can be beaten."""
        hand = known.hands[seat]
        leading = known.notes.stage is Phase.PLAY and not known.pile(TO_BEAT)
        if not leading or sum(map(bool, known.hands)) != 2 or len({c.rank for c in hand}) < 2:
            return False
        lowest = min(HEIGHT[card.rank] for card in hand)
        seen = {card for _, pile in known.every_pile() for card in pile}
        return all(card in seen or HEIGHT[card.rank] <= lowest for card in self.pack.cards)

    def resume(self, state: Round, ask: Asker) -> None:
        """The top cards of one rank are the set to beat. Passes and any exchange are forgotten."""
        able, middle, seats = holders_from(state, 0), state.pile(TO_BEAT), range(self.players)
        if not able:
            raise Refused("No cards have been dealt.")
        turn = ask.turn(able)
        while len({card.rank for card in middle}) > 1:
            state.pile(PLAYED).append(middle.pop(0))
        finished = dict.fromkeys((*state.notes.out, *seats))
        out = tuple(seat for seat in finished if seat in seats and seat not in able)
        leader = holders_from(state, turn)[-1]
        for play in state.notes.history:
            if play.cards and set(play.cards) == set(middle) and play.seat in seats:
                leader = play.seat
        state.notes = PresidentNotes(turn=turn, leader=leader, out=out)

    def check(self, state: Round) -> None:
        notes, seats, top = state.notes, range(self.players), state.pile(TO_BEAT)
        movers = (play.seat for play in notes.history)
        if not {notes.leader, *notes.passed, *notes.traders, *movers} <= set(seats):
            raise ValueError(OTHER_SEATS)
        _check_one_rank(state)
        if len(set(notes.traders)) != len(notes.traders) or len(notes.traders) not in (0, 2):
            raise ValueError(Message("An exchange takes two seats."))
        paid = notes.traders[1:] if notes.stage is Phase.GIFT else ()
        if sorted(notes.out) != [s for s in seats if not state.hands[s] and s not in paid]:
            raise ValueError(Message("Those who are out are not those with no cards."))
        if notes.stage is not Phase.PLAY and (top or notes.traders[:1] != (notes.turn,)):
            raise ValueError(Message("The exchange cannot be under way."))
        if notes.stage is Phase.GIFT and not (
            len(notes.tribute) in (1, 2) and set(notes.tribute) <= set(state.hands[notes.turn])
        ):
            raise ValueError(Message("The President does not hold the Beggar’s cards."))
        due = challengers(state) if top else holders_from(state, notes.turn)
        if due[1:] and due[0] != notes.turn:
            raise ValueError(Message("The turn is with a seat that cannot play."))


def _check_one_rank(state: Round) -> None:
    if len({card.rank for card in state.pile(TO_BEAT)}) > 1:
        raise ValueError(Message("The cards to beat must be of one rank."))


def _hand_over(state: Round, giver: int, taker: int, cards: Sequence[Card]) -> None:
    state.hands[giver][:] = [card for card in state.hands[giver] if card not in cards]
    state.hands[taker][:] = sorted([*state.hands[taker], *cards], key=by_height)


def _replace_the_set(state: Round, cards: Sequence[Card]) -> None:
    state.pile(PLAYED).extend(state.pile(TO_BEAT))
    state.pile(TO_BEAT)[:] = cards
