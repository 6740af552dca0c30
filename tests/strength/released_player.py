"""A computer player of the first release. It runs in that release's tree, and uses its modules.

Each line of input is a round so far, as JSON. The answer is a move, and the seconds that it took.
"""

import json
import sys
import time

from cardtable import load_game
from cardtable.engine import rounds
from cardtable.engine.position import Position
from cardtable.rulebooks import syntax

# The release guessed encodings with a library that is not installed. Its rulebooks are UTF-8.
syntax.decode = lambda content: (content.decode(), False)

name, players, rules, level = json.loads(input())
game = load_game(name, players, rules)
for line in sys.stdin:
    deal, moves, seat, seed = json.loads(line)
    if deal:
        now = Position(game._game, rounds.deal(game._game, rounds.empty(game._game, *deal)))
    for mover, move in moves:
        now = now.play(move, mover)
    began = time.process_time()
    move = game.choose(level, now.view(seat), seed)
    print(json.dumps([move, time.process_time() - began]), flush=True)
