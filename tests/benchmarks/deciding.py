"""Times hints and Hard's moves in each game, against those of Hearts.

    python -m tests.benchmarks.deciding GAME... [--decisions 12] [--seed 1]

The decisions are drawn from rounds that Normal plays, at the smallest table and the largest.
"""

import time
from argparse import ArgumentParser
from random import Random
from statistics import fmean

from cardtable import load_game
from tests import tables


def views(game, wanted, chance):
    found = []
    while len(found) < 3 * wanted:
        now = game.deal(chance.getrandbits(32))
        for _ in range(200):
            if now.over:
                break
            view = now.view(seat := now.actors[0])
            found += [view] * (len(view.legal_moves) > 1)
            now = now.play(game.choose("normal", view), seat)
    return chance.sample(found, wanted)


def seconds(name, decisions, seed):
    counts = tables.book(name).players
    for players in (counts[0], counts[-1]):
        game = load_game(name, players)
        for number, view in enumerate(views(game, decisions // 2, Random(seed))):
            started = time.process_time()
            game.hint(view) if number % 2 else game.choose("hard", view)
            yield time.process_time() - started


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="+")
    parser.add_argument("--decisions", type=int, default=12)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    hearts = list(seconds("hearts", asked.decisions, asked.seed))
    print(f"hearts: mean {fmean(hearts):.3f} s, longest {max(hearts):.3f} s", flush=True)
    for name in asked.games:
        own = list(seconds(name, asked.decisions, asked.seed))
        mean, longest = fmean(own) / fmean(hearts), max(own) / max(hearts)
        print(f"{name}: mean {mean:.2f} of that, longest {longest:.2f}", flush=True)


if __name__ == "__main__":
    main()
