"""What each level loses at Blackjack, as a share of its first bet, through the game's own rules.

One seat bets the least on each deal. Every level gets the same shuffles, so that most of the luck
cancels out of the difference between two.
"""

from argparse import ArgumentParser
from itertools import pairwise
from random import Random

from cardtable import load_game
from cardtable.engine.rules import rounds
from cardtable.engine.rules.moves import among
from cardtable.games.blackjack.notes import LEAST
from tests.strength.figures import rules_of, with_interval


def player(game, level, chance):
    """A test holds Hard to `suggest`, which here spares it the costing of every other play."""
    advice, rules = game.advice, game.rules
    return {
        "hard": lambda state: advice.suggest(state, 0)[0],
        "normal": lambda state: advice.casual(state, 0),
        "easy": lambda state: advice.beginner(state, 0, rules.moves(state, 0), chance),
    }[level]


def returns(hands, levels=("hard",), seed=0, options=None):
    """For each level, what it won on each deal, in bets."""
    game = load_game("blackjack", 1, options or {})._game
    rules, deals = game.rules, Random(f"{seed}/deals")
    players = [player(game, level, Random(f"{seed}/moves")) for level in levels]
    won = [[] for _ in levels]
    for _ in range(hands):
        dealt = rounds.deal(rules, rounds.empty(rules, deals.getrandbits(128)))
        for choose, results in zip(players, won, strict=True):
            state = dealt.copy()
            while not rules.over(rounds.settle(rules, state)):
                move = choose(state)
                assert among(move, rules.moves(state, 0))
                rules.apply(state, 0, move)
            results.append(state.gains[0] / LEAST)
    return won


def leads(ours, theirs):
    return [first - second for first, second in zip(ours, theirs, strict=True)]


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("hands", type=int)
    parser.add_argument("levels", nargs="*", default=["hard"], help="hard, normal or easy")
    parser.add_argument("--seed", default="0")
    parser.add_argument("--rule", action="append", default=[], metavar="OPTION=VALUE")
    given = parser.parse_args()
    results = returns(given.hands, given.levels, given.seed, rules_of(given))
    won = dict(zip(given.levels, results, strict=True))
    for level in won:
        print(f"{level}: {with_interval(won[level], '+.2%')}")
    for first, second in pairwise(won):
        print(f"{first} over {second}: {with_interval(leads(won[first], won[second]), '+.2%')}")


if __name__ == "__main__":
    main()
