"""How long Hard thinks: `python -m tests.games.crazy_eights.thinking_time`. Not a test."""

import time
from random import Random
from statistics import median

from cardtable.games.crazy_eights import Round, Rules
from cardtable.games.crazy_eights.options import RulesError
from cardtable.games.crazy_eights.players import choose
from tests.games.crazy_eights.tables import random_play, random_rules

POSITIONS = 200
TABLES = {
    "2 players, default rules": lambda chance: (2, Rules()),
    "2 to 8 players, random options": lambda chance: (chance.randint(2, 8), random_rules(chance)),
    "8 players, 11 cards each, scored by values": lambda chance: (
        8,
        Rules(hand_size=11, scoring="values", must_play=False, draw="until-playable"),
    ),
}


def thinking_times(table):
    chance, times = Random(1), []
    while len(times) < POSITIONS:
        try:
            dealt = Round.deal(*table(chance), seed=chance.getrandbits(64))
        except RulesError:
            continue
        if choices := [round for round in random_play(dealt) if len(round.legal_moves()) > 1]:
            round = chance.choice(choices)
            started = time.process_time()
            choose("hard", round.view(round.turn), seed=1)
            times.append(time.process_time() - started)
    return times


if __name__ == "__main__":
    for name, table in TABLES.items():
        times = thinking_times(table)
        print(f"{name}: median {median(times) * 1000:.0f} ms, longest {max(times) * 1000:.0f} ms")
