"""A computer player against OpenSpiel's simple Gin Rummy bot, under our referee.

python -m tests.games.gin_rummy.against_bot --level hard --deals 500 --seed 1
"""

import argparse
import time
from math import sqrt
from random import Random
from statistics import mean, stdev

import pyspiel

from tests.games.gin_rummy.openspiel import ACTIONS, CARDS, Twins, spiel


def bots_move(bot, state):
    action = bot.step(state)
    if action == spiel.KNOCK_ACTION:
        return f"knock {CARDS[bot.step(state.child(action))]}"
    words = {action: word for word, action in ACTIONS.items()}
    return words.get(action) or f"discard {CARDS[action]}"


def play(level, effort, deal, seat, thinking):
    """The points that our player gained or lost, with both hands laid down at their best."""
    both, chance = Twins(deal), Random(deal)
    both.game._game.bot.effort = effort
    bot = pyspiel.make_simple_gin_rummy_bot(both.theirs.get_game().get_parameters(), 1 - seat)
    while not both.ours.over:
        view, started = both.ours.view(both.ours.actors[0]), time.process_time()
        if view.seat == seat:
            move = both.game.choose(level, view, chance.getrandbits(64))
            thinking.append(time.process_time() - started)
        elif (move := bots_move(bot, both.theirs)) not in view.legal_moves:
            # OpenSpiel lets it put back the card it has just taken. Normal finds it another move.
            move = both.game.choose("normal", view)
        both.play(move)
    return both.ours.scores[seat] - both.ours.scores[1 - seat]


def measure(level, deals, seed, effort=1.0):
    """Each deal is played from both seats, and the pair is one sample."""
    chance, thinking = Random(seed), []
    numbers = [chance.getrandbits(48) for _ in range(deals)]
    pairs = [[play(level, effort, deal, seat, thinking) for seat in (0, 1)] for deal in numbers]
    won, decided = ([sum(map(test, pair)) for pair in pairs] for test in ((0).__lt__, bool))
    share, leads = sum(won) / sum(decided), list(map(mean, pairs))
    spread = stdev(w - share * d for w, d in zip(won, decided, strict=True)) / mean(decided)
    margin = 1.96 / sqrt(deals)
    return (
        f"{level} won {share:.1%} ± {margin * spread:.1%} of {sum(decided):,} decided hands, and "
        f"gained {mean(leads):.1f} ± {margin * stdev(leads):.1f} points a hand (95% intervals). "
        f"It thought for {1000 * mean(thinking):.1f} ms a move, and at most "
        f"{1000 * max(thinking):.0f} ms."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--level", choices=("easy", "normal", "hard"), default="hard")
    parser.add_argument("--deals", type=int, default=500, help="2 or more")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1, help="the share of Hard's budget")
    print(measure(**vars(parser.parse_args())))
