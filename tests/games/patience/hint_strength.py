"""How often making every hinted move wins: `python -m tests.games.patience.hint_strength`.

The arguments are a rulebook's name, the number of deals, the first seed and any option=value.
"""

import sys
import time

from cardtable import load_game
from cardtable.engine.rules import rounds


def follow_the_hints(game, state, most=2000):
    """Return the processor seconds that each hint took. It ends won, lost or with none left.

    A position is the cards and what has been seen of them, and none may come twice.
    """
    times, seen = [], set()
    while not game.rules.over(state):
        known = rounds.known_to(game.rules, state, 0)
        position = game.rules.seen(known)
        assert position not in seen and len(seen) < most, "the hints go round in a circle"
        seen.add(position)
        started = time.process_time()
        move, _ = game.advice.suggest(known, 0)
        times.append(time.process_time() - started)
        if move.idle:
            break
        game.rules.apply(state, 0, move)
        rounds.settle(game.rules, state)
    return times


def main(name, deals, first, *options):
    loaded = load_game(name, rules=dict(option.split("=") for option in options))
    game, deals, won, score, times = loaded._game, int(deals), 0, 0, []
    for seed in range(int(first), int(first) + deals):
        state = loaded.deal(seed)._state.copy()
        times += follow_the_hints(game, state)
        won += bool(game.rules.winners(state))
        score += game.rules.scores(state)[0]
    # Wilson's interval, which holds for shares near nothing too.
    middle, scale = won + 1.96**2 / 2, 100 / (deals + 1.96**2)
    half = 1.96 * (won * (deals - won) / deals + 1.96**2 / 4) ** 0.5
    interval = f"{(middle - half) * scale:.0f} to {(middle + half) * scale:.0f}"
    print(
        *(name, *options, f"| {won} of {deals} | {won / deals:.1%} ({interval})"),
        f"| score {score / deals:.1f} | {len(times) / deals:.0f} hints",
        f"and {sum(times) / deals:.2f} s a deal | longest {max(times):.2f} s",
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
