"""Hard against OpenSpiel's ISMCTS bot at Oh Hell, with the same time to think.

`python -m tests.games.tricks.against_ismcts DEALS [SEED]`

Two of each sit alternately, and every deal is played both ways round. The bot's simulations are
adjusted as it goes, to keep its processor time level with Hard's.
"""

import sys
from random import Random
from statistics import mean, stdev
from time import process_time

import pyspiel

from cardtable import load_game
from tests.games.tricks.openspiel_bidding import BY_RANK, deal

OURS, THEIRS = load_game("oh-hell", players=4), pyspiel.load_game("oh_hell(players=4)")
# Its exploration constant, for scores that run to about 15.
EXPLORATION = 10.0


class Contest:
    def __init__(self):
        self.hard_seconds = self.bot_seconds = 0.0
        self.simulations, self.moves, self.simulated = 1500.0, 0, 0

    def lead(self, number, seed, hard_seats):
        """Hard's points less the bot's, a seat."""
        chance, theirs, size = (
            Random(f"{seed}/{number}"),
            THEIRS.new_initial_state(),
            1 + number % 10,
        )
        theirs.apply_action(size)
        theirs.apply_action(3)
        hands, rest = deal(theirs, BY_RANK, chance, size, [0, 1, 2, 3])
        theirs.apply_action(BY_RANK.index(rest[-1]))
        ours = OURS.arrange(hands=hands, deck=rest)
        while not ours.over:
            moves = {BY_RANK[a] if a < 52 else f"bid {a - 52}": a for a in theirs.legal_actions()}
            seat, started = ours.actors[0], process_time()
            if len(moves) == 1:
                (move,) = moves
            elif seat in hard_seats:
                move = OURS.choose("hard", ours.view(seat), chance.getrandbits(32))
                self.hard_seconds += process_time() - started
            else:
                action = self.bot(chance.getrandbits(30)).step(theirs)
                move = next(move for move in moves if moves[move] == action)
                self.bot_seconds += process_time() - started
                self.moves, self.simulated = self.moves + 1, self.simulated + self.simulations
            ours = ours.play(move)
            theirs.apply_action(moves[move])
        return sum(n if seat in hard_seats else -n for seat, n in enumerate(ours.scores)) / 2

    def bot(self, seed):
        policy = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
        evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
        count = int(self.simulations)
        return pyspiel.ISMCTSBot(seed, evaluator, EXPLORATION, count, -1, policy, False, False)

    def both_ways(self, number, seed):
        lead = mean(self.lead(number, seed, seats) for seats in ((0, 2), (1, 3)))
        if self.moves:
            owed = (self.hard_seconds / self.bot_seconds) ** 2
            self.simulations = self.simulated / self.moves * min(3, owed)
        return lead


if __name__ == "__main__":
    contest, seed = Contest(), sys.argv[2] if sys.argv[2:] else "0"
    leads = [contest.both_ways(number, seed) for number in range(int(sys.argv[1]))]
    margin = 2 * stdev(leads) / len(leads) ** 0.5
    print(f"Hard leads by {mean(leads):.2f} ± {margin:.2f} points a round (two standard errors).")
    print(f"Hard thought for {contest.hard_seconds:.1f} s, the bot for {contest.bot_seconds:.1f} s")
    print(f"with {contest.simulated / contest.moves:,.0f} simulations a move.")
