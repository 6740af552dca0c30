"""One kind of poker player against another, with each deal played from every seat.

    python -m tests.games.poker.duplicate texas-holdem hard normal --players 2 --seconds 60

One of the first kind faces a table of the second, and every hand starts with full stacks. Besides
the levels there are `caller`, `raiser` (always by the least) and `shover` (always all in). A hand
that is all in before the last card counts as the mean of many endings, which cuts the luck further.
"""

import time
from collections import Counter
from random import Random
from statistics import fmean

from cardtable.engine import levels
from cardtable.engine.rules import rounds
from cardtable.games.poker.advice import grade_of
from cardtable.games.poker.grades import DRAWING
from tests.strength.figures import game_of, parser_for, with_interval

ENDINGS = 12


def choose(game, kind, view, seed):
    if kind in levels.LEVELS:
        return levels.choose(game, kind, view, seed)
    if "stand" in view.legal_moves:
        return levels.choose(game, "normal", view, seed)
    raises = [move for move in view.legal_moves if move.verb == "raise"]
    if raises and kind != "caller":
        return raises[0 if kind == "raiser" else -1]
    return next(move for move in view.legal_moves if move in ("check", "call"))


def expected(rules, state, seat, chance):
    """The seat's gain, once nobody has anything left to decide."""
    gains = []
    for _ in range(ENDINGS):
        ending = state.copy()
        chance.shuffle(ending.deck)
        gains.append(rounds.settle(rules, ending).gains[seat])
    return fmean(gains)


def play(game, kinds, ours, seed, seen, times):
    rules, chance = game.rules, Random(f"{seed}/moves")
    state = rounds.deal(rules, rounds.empty(rules, Random(seed).getrandbits(128)))
    while not rules.over(state):
        if move := rules.automatic(state):
            if move == "show" and state.notes.street < rules.last_street:
                return expected(rules, state, ours, Random(seed))
            rules.apply(state, None, move)
            continue
        seat = state.notes.turn
        view, began = rounds.observe(rules, state, seat), time.process_time()
        move = choose(game, kinds[seat != ours], view, chance.getrandbits(32))
        if seat == ours:
            times.append(time.process_time() - began)
            seen[move.verb] += 1
            seen["bluff"] += move.verb == "raise" and grade_of(rules, state, seat) < DRAWING
        rules.apply(state, seat, move)
    return state.gains[ours]


def measure(game, kinds, seed, more):
    """The first kind's gain a hand for each deal, its moves, and their times, while `more`."""
    gains, seen, times = [], Counter(), []
    while more(len(gains)):
        deal = f"{seed}/{len(gains)}"
        gains.append(fmean(play(game, kinds, n, deal, seen, times) for n in range(game.players)))
    return gains, seen, times


def main():
    parser = parser_for(__doc__.splitlines()[0])
    parser.add_argument("kinds", nargs=2)
    parser.add_argument("--deals", type=int, help="stop after so many, and not by the time")
    given = parser.parse_args()
    game = game_of(given)._game

    def more(deals):
        return deals < given.deals if given.deals else time.process_time() < given.seconds

    gains, seen, times = measure(game, given.kinds, given.seed, more)
    print(
        f"{len(gains):,} deals: {with_interval(gains, '+.1f')} chips a hand; {dict(seen)}; "
        f"ms a move {fmean(times) * 1e3:.1f} (at most {max(times) * 1e3:.0f})"
    )


if __name__ == "__main__":
    main()
