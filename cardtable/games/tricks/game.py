"""A round of a trick-taking game: a stage of passing, then tricks until the hands are empty."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec.structs import replace

from cardtable.cards import Card, Pack, by_suit, count_of, parse_cards
from cardtable.engine import sampling
from cardtable.engine.game import Ask, Game
from cardtable.engine.match import Goal
from cardtable.engine.moves import Gesture, Move
from cardtable.engine.presentation import (
    Names,
    Narration,
    Outcome,
    Passage,
    Revealed,
    Special,
    Status,
)
from cardtable.games.tricks import (
    bookkeeping,
    notation,
    pages,
    passing,
    play,
    reasons,
    refusals,
    revealing,
    scoring,
    searching,
    words,
)
from cardtable.games.tricks.contrasts import Contrasts
from cardtable.games.tricks.notation import EXCHANGE, PLAY, SWEEP, plays
from cardtable.games.tricks.notes import TRICK, ZONES, Round, Stage, TrickNotes
from cardtable.games.tricks.options import Rules
from cardtable.games.tricks.tactics import Tactics
from cardtable.refusal import Refusal

# Left out, in this order, until the pack deals evenly.
_SPARE = parse_cards("2D 2C")


class Tricks(Game[Rules, TrickNotes]):
    title = "Hearts"
    player_counts = range(3, 6)
    usual_players = 4
    rules_type = Rules
    notes_type = TrickNotes
    tempo = 0.6
    playouts = 360

    def __init__(self, players: int, rules: Rules) -> None:
        super().__init__(players, rules)
        self.pack = Pack(without=_SPARE[: len(Pack().cards) % players])
        self.zones = ZONES
        self.goal = Goal(
            "point",
            f"The match ends when a total reaches {rules.target}, and the lowest total wins.",
            rules.target,
            lowest_wins=True,
            short=f"ends at {count_of(rules.target, 'point')}",
        )
        self._tactics = Tactics(rules, self.pack.cards)

    # Rules

    def deal(self, state: Round, cards: list[Card]) -> None:
        for place, card in enumerate(cards, start=state.dealer + 1):
            state.hands[place % self.players].append(card)

    def begin(self, state: Round) -> None:
        bookkeeping.begin(self.rules, state)

    def over(self, state: Round) -> bool:
        return scoring.is_over(state)

    def automatic(self, state: Round) -> Move | None:
        if state.notes.stage is Stage.PASSING:
            return None if passing.choosing(state) else EXCHANGE
        return SWEEP if len(state.piles[TRICK][0]) == self.players else None

    def actors(self, state: Round) -> tuple[int, ...]:
        if state.notes.stage is Stage.PASSING:
            return passing.choosing(state)
        return ((state.notes.leader + len(state.piles[TRICK][0])) % self.players,)

    def moves(self, known: Round, seat: int) -> Sequence[Move]:
        if known.notes.stage is Stage.PASSING:
            return [passing.choice(self.rules, known, seat)]
        cards = sorted(play.playable(self.rules, known, seat), key=by_suit)
        return [plays(seat)[card] for card in cards]

    def apply(self, state: Round, seat: int | None, move: Move) -> None:
        if seat is None:
            if move == SWEEP:
                play.sweep(state)
            else:
                passing.exchange(state)
                state.notes.leader = play.first_leader(self.rules, state)
        elif move.verb == PLAY:
            play.play(self.rules, state, seat, move.cards[0])
        else:
            # No history is made, or one seat's choice would leave the others' offers stale.
            passing.choose(self.rules, state, seat, move.cards)
            return
        state.notes.history += (str(move),)

    def scores(self, state: Round) -> tuple[int, ...]:
        return scoring.scores(self.rules, state)

    def conceal(self, notes: TrickNotes, seat: int | None) -> TrickNotes:
        return replace(
            notes, passes=tuple(chosen.seen_by(seat, notes.stage) for chosen in notes.passes)
        )

    # At a table

    def parse(self, known: Round, seat: int, text: str) -> Move:
        return notation.parse(self.rules, known, seat, text)

    def attempt(self, known: Round, seat: int | None, gesture: Gesture) -> Move | None:
        return notation.attempt(self.rules, known, seat, gesture)

    def resume(self, state: Round, ask: Ask, untouched: bool) -> None:
        if not untouched:
            bookkeeping.resume(self.rules, state, ask)

    def check(self, state: Round) -> None:
        bookkeeping.check(self.rules, state)

    # Words

    def why_not(self, known: Round, seat: int, move: Move) -> Refusal:
        return refusals.why_not(self.rules, known, seat, move)

    def prompt(self, known: Round, seat: int, names: Names) -> str:
        return words.prompt(self.rules, known, seat, names)

    def marked(self, known: Round, seat: int) -> Sequence[Card]:
        return words.marked(known, seat)

    def status(self, known: Round, names: Names) -> Status:
        return words.status(self.rules, known, names)

    def opening(self, known: Round, names: Names) -> str:
        return words.opening(self.rules, known)

    def narrate(
        self, before: Round, seat: int | None, move: Move, after: Round, names: Names
    ) -> Narration:
        return words.narrate(self.rules, before, seat, move, after, names)

    def recount(
        self, before: Round, seat: int | None, move: Move, after: Round, names: Names
    ) -> str:
        return words.recount(self.rules, before, seat, move, after, names)

    def revealed(self, known: Round, seat: int, names: Names) -> Sequence[Revealed]:
        return revealing.revealed(self.rules, known, seat, names)

    def special(self) -> Sequence[Special]:
        return words.special(self.rules)

    def outcome(self, state: Round, names: Names) -> Outcome:
        return words.outcome(self.rules, state, self.winners(state), names)

    def rules_page(self) -> Sequence[Passage]:
        return pages.rules_page(self.rules, self.players, self.pack)

    # Rules of thumb

    def suggest(self, known: Round, seat: int) -> tuple[Move, str]:
        if known.notes.stage is Stage.PASSING:
            cards, why = self._tactics.to_pass(known.hands[seat])
            return passing.choice(self.rules, known, seat).of(cards), why
        card, why = self._tactics.to_play(known, seat)
        return plays(seat)[card], why

    def explain(self, known: Round, seat: int, move: Move, why: str, names: Names) -> str:
        hint = reasons.explain(known, move, why)
        if known.notes.stage is Stage.PASSING or why == reasons.Reason.FORCED:
            return hint
        return f"{hint} {revealing.warning(self.rules, known, seat, move.cards[0], names)}".strip()

    def instruction(self, known: Round, seat: int, move: Move, names: Names) -> str:
        return reasons.instruction(known, move)

    def contrast(self, known: Round, seat: int, better: Move, worse: Move, names: Names) -> str:
        return Contrasts(self.rules, self.pack.cards, known, seat, names).between(better, worse)

    def candidates(self, known: Round, seat: int) -> Sequence[Move]:
        if known.notes.stage is Stage.PASSING:
            passes = searching.good_passes(self._tactics.worst_first(known.hands[seat]))
            return list(dict.fromkeys(map(passing.choice(self.rules, known, seat).of, passes)))
        favourite, _ = self._tactics.to_play(known, seat)
        cards = searching.distinct_plays(self.rules, known, seat, self.pack.cards, favourite)
        return [plays(seat)[card] for card in cards]

    def clues(self, known: Round, seat: int) -> sampling.Clues:
        return searching.clues(known, seat, sampling.unseen(known, self.pack.cards))

    def guesser(self, known: Round, seat: int, chance: Random) -> Callable[[], Round]:
        deal = super().guesser(known, seat, chance)
        if known.notes.stage is not Stage.PASSING:
            return deal

        def guess() -> Round:
            """Those who have chosen in secret are taken to have chosen as Normal would."""
            state = deal()
            for chosen in known.notes.passes:
                if not chosen.cards:
                    self.apply(state, chosen.seat, self.suggest(state, chosen.seat)[0])
            return state

        return guess
