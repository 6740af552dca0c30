"""How long Hard thinks: `python -m tests.games.crazy_eights.thinking_time`. Not a test.

Given the names of rulebooks, it times those instead, with two players.
"""

import sys
import time
from itertools import count
from random import Random
from statistics import median

from cardtable import load_game
from cardtable.engine.rules.options import RulesError
from tests.games.crazy_eights.tables import eights, parts, random_play, random_rules, to_move

POSITIONS = 40
POSITIONS_IN_A_RULEBOOK = 30
TABLES = {
    "2 players, default rules": lambda chance: (2, {}),
    "2 to 8 players, random options": lambda chance: (chance.randint(2, 8), random_rules(chance)),
    "8 players, 11 cards each, scored by values": lambda chance: (
        8,
        dict(hand_size=11, scoring="values", must_play=False, draw="until-playable"),
    ),
}


def thinking_times(table):
    chance, times = Random(1), []
    while len(times) < POSITIONS:
        players, rules = table(chance)
        try:
            game = eights(players, **rules)
        except RulesError:
            continue
        dealt = game.deal(chance.getrandbits(64))
        if choices := [now for now in random_play(dealt) if len(now.legal_moves()) > 1]:
            view = to_move(chance.choice(choices))
            started = time.process_time()
            game.choose("hard", view, seed=1)
            times.append(time.process_time() - started)
    return times


def searching_times(name):
    """Of the moves that need a search, in rounds that Normal plays."""
    game, times, seeds = load_game(name, 2), [], count()
    now = game.deal(next(seeds))
    while len(times) < POSITIONS_IN_A_RULEBOOK:
        view = to_move(now)
        if parts(now).bot.candidates(view.state(), view.seat)[1:]:
            started = time.process_time()
            parts(now).bot.best(view.state(), view.seat, Random(1))
            times.append(time.process_time() - started)
        now = now.play(parts(now).advice.suggest(view.state(), view.seat)[0])
        now = game.deal(next(seeds)) if now.over else now
    return times


if __name__ == "__main__":
    for name in sys.argv[1:] or TABLES:
        times = thinking_times(TABLES[name]) if name in TABLES else searching_times(name)
        print(f"{name}: median {median(times) * 1000:.0f} ms, longest {max(times) * 1000:.0f} ms")
