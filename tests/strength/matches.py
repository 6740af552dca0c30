"""Whole matches between two kinds of computer player, either of which may be the first release's.

    python -m tests.strength.matches hearts hard released-hard --effort 0.1 --seconds 300

The two sit alternately, and each run of deals is played again with the seats turned, so that both
hold every hand. At a table of three, five or seven, one of the first faces the second everywhere.
With `--rounds`, a match is its first round, which is much cheaper.
"""

import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import fmean

from cardtable.engine.position import Position
from cardtable.engine.rules import rounds
from cardtable.engine.rules.match import Match
from tests.strength.figures import game_of, parser_for, rules_of, with_interval

RELEASE = "c6dda121cb2611513b571de3f7a7e3f8a94b6d14"
HERE = Path(__file__).parent
# A match that has not ended by then goes to whoever leads.
MOST_ROUNDS = 60


class Player:
    def __init__(self, game, level):
        self.game, self.level, self.times = game, level, []

    def begin(self, deal):
        pass

    def choose(self, now, moves, seat, seed):
        view, began = now.view(seat), time.process_time()
        move = self.game.choose(self.level, view, seed)
        self.times.append(time.process_time() - began)
        return move


class ReleasedPlayer:
    """It follows the round in a process of its own, and is shown only its seat's view there."""

    def __init__(self, game, level, arguments):
        self.folder, self.times = tempfile.TemporaryDirectory(), []
        archive = ["git", "archive", RELEASE, "cardtable", "assets"]
        packed = subprocess.check_output(archive, cwd=HERE.parent.parent)
        with tarfile.open(fileobj=io.BytesIO(packed)) as files:
            files.extractall(self.folder.name, filter="data")
        self.process = subprocess.Popen(
            [sys.executable, HERE / "released_player.py"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env={**os.environ, "PYTHONPATH": self.folder.name, "CARDTABLE_HOME": self.folder.name},
        )
        self._send(arguments.game, game.players, rules_of(arguments), level)

    def begin(self, deal):
        self.deal, self.told = deal, 0

    def choose(self, now, moves, seat, seed):
        self._send(self.deal, moves[self.told :], seat, seed)
        self.deal, self.told = None, len(moves)
        move, seconds = json.loads(self.process.stdout.readline())
        self.times.append(seconds)
        return move

    def _send(self, *message):
        print(json.dumps(message), file=self.process.stdin, flush=True)


def play_match(game, seated, seed, most_rounds):
    """Each seat's total, and who won."""
    rules, deals, chance = game._game.rules, Random(f"{seed}/deals"), Random(f"{seed}/moves")
    match = Match(rules.goal, game.players)
    while True:
        state = rounds.next_in(rules, match, deals.getrandbits(128))
        deal = state.seed, state.dealer, state.number, state.totals, state.previous
        now, moves = Position(game._game, rounds.deal(rules, state)), []
        for player in seated:
            player.begin(deal)
        while not now.over:
            seat = now.actors[0]
            moves.append((seat, seated[seat].choose(now, moves, seat, chance.getrandbits(32))))
            now = now.play(moves[-1][1], seat)
        match = rounds.recorded(rules, match, now._state)
        if not rules.goal.makes_a_match:
            return match.totals, now.winners
        if match.over or len(match.sheet) >= most_rounds:
            return match.totals, rules.goal.best(match.totals)


def both_ways(game, first, second, seed, most_rounds):
    """The first player's share of the wins, and its lead in points over the second."""
    players, shares, leads = game.players, [], []
    period = players if players % 2 else 2
    for turn in range(period):
        ours = range(turn, players, period)
        seated = [first if seat in ours else second for seat in range(players)]
        totals, winners = play_match(game, seated, seed, most_rounds)
        shares.append(fmean(seat in ours for seat in winners) if winners else 1 / period)
        theirs = fmean(total for seat, total in enumerate(totals) if seat not in ours)
        lead = fmean(totals[seat] for seat in ours) - theirs
        leads.append(-lead if game._game.rules.goal.lowest_wins else lead)
    return fmean(shares), fmean(leads), period


def main():
    parser = parser_for(__doc__.splitlines()[0])
    parser.add_argument("levels", nargs=2, help="such as hard, random or released-normal")
    parser.add_argument("--rounds", action="store_true", help="play only first rounds")
    arguments = parser.parse_args()
    game, shares, leads, reported = game_of(arguments), [], [], 0
    both = [
        ReleasedPlayer(game, level.removeprefix("released-"), arguments)
        if level.startswith("released-")
        else Player(game, level)
        for level in arguments.levels
    ]
    most_rounds, unit = (1, "rounds") if arguments.rounds else (MOST_ROUNDS, "matches")
    spent = 0
    while spent < arguments.seconds:
        share, lead, period = both_ways(game, *both, f"{arguments.seed}/{len(shares)}", most_rounds)
        shares.append(share)
        leads.append(lead)
        outside = (sum(each.times) for each in both if isinstance(each, ReleasedPlayer))
        spent = time.process_time() + sum(outside)
        if spent - reported > arguments.seconds / 5 or spent >= arguments.seconds:
            reported = spent
            times = ", ".join(
                f"{fmean(p.times) * 1e3:.1f} (at most {max(p.times) * 1e3:.0f})" for p in both
            )
            print(
                f"{len(shares) * period} {unit}: won {with_interval(shares, '.1%')} "
                f"against an even {1 / period:.0%}, lead {with_interval(leads, '+.2f')}; "
                f"ms a move {times}",
                flush=True,
            )


if __name__ == "__main__":
    main()
