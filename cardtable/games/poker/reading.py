"""What the others may hold, and how they may bet, judging by what each has done in this hand."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, combinations
from random import Random
from typing import NamedTuple

from cardtable.engine.rules.moves import Move
from cardtable.games.poker import grades
from cardtable.games.poker.notes import BOARD_SIZES, Act, Phase, Round, Verb, board, still_in
from cardtable.games.poker.ranking import BIT, mask_of, strength
from cardtable.games.poker.rules import PokerRules, part_of_pot
from cardtable.games.poker.styles import (
    SLY,
    STAY,
    STEADY,
    STUBBORN,
    TIMID,
    TRICKY,
    WILD,
    Style,
)

# How common each style is taken to be, before a seat has done anything.
_STYLES = {STEADY: 0.5, TIMID: 0.15, TRICKY: 0.17, SLY: 0.1, STUBBORN: 0.04, WILD: 0.04}
# How likely a seat is to bet out of character, to bet far more than the pot, and to draw oddly.
_SLIP, _OVERBET, _ODD_DRAW = 0.04, 0.1, 0.004
# So many hands of five stand for all that a seat could hold.
_HANDS_OF_FIVE = 700
_TRIES = 20


class Holding(NamedTuple):
    """One seat in a guess: how it bets, its grade in each round, and its strength at the end."""

    style: Style
    grades: Sequence[int]
    value: int


# What a hand would have shown so far: its grade in each round, and how many cards it changes.
Signs = tuple[tuple[int, ...], int]
Range = Callable[[], tuple[Style, int]]
Guess = dict[int, Holding]
# Makes one guess, and says what every seat that is still in would hold after each of some moves.
Guesser = Callable[[Sequence[Move]], list[Guess]]


def _range(
    hands: dict[Signs, list[int]], acts: Sequence[Act], least_bet: int, chance: Random
) -> Range:
    """Picks a style and a hand, as often as they would have led to these acts."""
    pairs, weights = [], []
    drew = [act.count for act in acts if act.spot is None]
    for style, share in _STYLES.items():
        fits = [[1.0] * len(grades.GRADES) for _ in BOARD_SIZES]
        for act in acts:
            for grade in grades.GRADES if act.spot else ():
                assert act.spot
                fits[act.spot.street][grade] *= _fit(style, grade, act, least_bet)
        for (graded, changes), alike in hands.items():
            weight = share * len(alike) * (_ODD_DRAW if drew and drew != [changes] else 1)
            for street, grade in enumerate(graded):
                weight *= fits[street][grade]
            pairs.append((style, alike))
            # However long the raising goes on, something must be left to pick.
            weights.append(weight + 1e-300)
    running = list(accumulate(weights))

    def pick() -> tuple[Style, int]:
        style, alike = chance.choices(pairs, cum_weights=running)[0]
        return style, alike[int(chance.random() * len(alike))]

    return pick


def _fit(style: Style, grade: int, act: Act, least_bet: int) -> float:
    assert act.spot
    choice = style.choice(grade, act.spot, least_bet)
    if act.verb is not Verb.RAISE:
        return 1 if choice == STAY else _SLIP
    huge = act.count > part_of_pot(act.spot, 1.5) and style is not WILD
    return (1 if choice > STAY else _SLIP) * (_OVERBET if huge else 1)


def _ranges(
    rules: PokerRules, known: Round, seat: int, hands: dict[Signs, list[int]], chance: Random
) -> dict[int, Range]:
    history, least_bet = known.notes.history, rules.least_bet(known)
    return {
        other: _range(hands, [act for act in history if act.seat == other], least_bet, chance)
        for other in still_in(known)
        if other != seat
    }


def _all_but(cards: int) -> list[int]:
    return [bit for bit in BIT.values() if not bit & cards]


def pairs_without(cards: int) -> Iterable[int]:
    return map(sum, combinations(_all_but(cards), 2))


@lru_cache(maxsize=8)
def _grades_with(shared: int) -> dict[int, int]:
    return {own: grades.with_board(own, shared) for own in pairs_without(shared)}


def holdem_guesser(rules: PokerRules, known: Round, seat: int, chance: Random) -> Guesser:
    """Each guess deals the others their cards, and then the rest of the board."""
    own, street, now = mask_of(known.hands[seat]), known.notes.street, mask_of(board(known))
    so_far = [_grades_with(mask_of(board(known)[:size])) for size in BOARD_SIZES[: street + 1]]
    hands: dict[Signs, list[int]] = defaultdict(list)
    for pair in pairs_without(own | now):
        hands[tuple([graded[pair] for graded in so_far]), 0].append(pair)
    ranges, unseen = _ranges(rules, known, seat, hands, chance), _all_but(own | now)

    def guess(moves: Sequence[Move]) -> list[Guess]:
        seats, used = {seat: (STEADY, own)}, own
        for other, pick in ranges.items():
            style, pair = pick()
            for _ in range(_TRIES):
                if not pair & used:
                    break
                style, pair = pick()
            seats[other], used = (style, pair), used | pair
        boards, shared = [], now
        for size in BOARD_SIZES[street + 1 :]:
            while shared.bit_count() < size:
                shared |= unseen[int(chance.random() * len(unseen))] & ~used
            boards.append(shared)
        holdings = {
            each: Holding(
                style,
                [graded[pair] for graded in so_far] + [grades.with_board(pair, b) for b in boards],
                strength(pair | shared),
            )
            for each, (style, pair) in seats.items()
        }
        return [holdings] * len(moves)

    return guess


def draw_guesser(rules: PokerRules, known: Round, seat: int, chance: Random) -> Guesser:
    """The others' hands are guessed one by one, so two of them may share a card."""
    own, most, notes = mask_of(known.hands[seat]), rules.options.change, known.notes
    unseen = _all_but(own)
    hands: dict[Signs, list[int]] = defaultdict(list)
    dealt: list[tuple[tuple[int, int], int]] = []

    def after(hand: int, thrown: int, new: Sequence[int]) -> tuple[tuple[int, int], int]:
        final = hand ^ thrown | sum(new[: thrown.bit_count()])
        return (grades.of_five(hand, False), grades.of_five(final, True)), strength(final)

    for number in range(_HANDS_OF_FIVE):
        cards = chance.sample(unseen, 5 + most)
        thrown = grades.to_change(hand := sum(cards[:5]), most)
        dealt.append(after(hand, thrown, cards[5:]))
        hands[dealt[-1][0][: notes.street + 1], thrown.bit_count()].append(number)
    ranges = _ranges(rules, known, seat, hands, chance)
    usual = 0 if notes.street else grades.to_change(own, most)

    def guess(moves: Sequence[Move]) -> list[Guess]:
        picks = {other: pick() for other, pick in ranges.items()}
        others = {other: Holding(style, *dealt[n]) for other, (style, n) in picks.items()}
        new = chance.sample(unseen, most)
        thrown = [mask_of(move.cards) if notes.stage is Phase.DRAW else usual for move in moves]
        ours = {cards: Holding(STEADY, *after(own, cards, new)) for cards in set(thrown)}
        return [{**others, seat: ours[cards]} for cards in thrown]

    return guess
