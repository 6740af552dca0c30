"""Hard against OpenSpiel's ISMCTS bot, with the same time to think.

`python -m tests.games.tricks.against_ismcts hearts|oh-hell DEALS [SEED]`

Two of each sit alternately, and every deal is played both ways round. The bot's simulations are
adjusted as it goes, to keep its processor time level with Hard's.
"""

import sys
from random import Random
from statistics import mean, stdev
from time import process_time

import pyspiel

from cardtable import load_game
from tests.games.tricks.openspiel import CARDS, their_game
from tests.games.tricks.openspiel_bidding import BY_RANK, deal

# Its exploration constant, for scores that run to about 15.
EXPLORATION = 10.0


def oh_hell(chance):
    """The largest hands, because the bot's guesses use only the cards that were really dealt."""
    theirs, size = pyspiel.load_game("oh_hell(players=4)").new_initial_state(), 12
    theirs.apply_action(size)
    theirs.apply_action(3)
    hands, rest = deal(theirs, BY_RANK, chance, size, [0, 1, 2, 3])
    theirs.apply_action(BY_RANK.index(rest[-1]))
    game = load_game("oh-hell", players=4)
    return game, game.arrange(hands=hands, deck=rest), theirs


def hearts(chance):
    """With no passing, which OpenSpiel does a card at a time."""
    game = load_game("hearts", players=4, rules={"passing": "none"})
    ours = game.deal(chance.getrandbits(32))
    theirs = their_game(False, False, False, False).new_initial_state()
    theirs.apply_action(0)
    for cards in zip(*ours.cards("hands"), strict=True):
        for card in cards:
            theirs.apply_action(CARDS.index(card))
    return game, ours, theirs


# How to deal each in both programs, OpenSpiel's order of cards, and whether points are good.
GAMES = {"oh-hell": (oh_hell, BY_RANK, 1), "hearts": (hearts, CARDS, -1)}


class Contest:
    def __init__(self, name):
        self.deal, self.cards, self.sign = GAMES[name]
        self.hard_seconds = self.bot_seconds = 0.0
        self.simulations, self.moves, self.simulated = 1500.0, 0, 0

    def lead(self, number, seed, hard_seats):
        """How many points better Hard did than the bot, a seat."""
        chance = Random(f"{seed}/{number}")
        game, ours, theirs = self.deal(chance)
        while not ours.over:
            moves = {
                self.cards[a] if a < 52 else f"bid {a - 52}": a for a in theirs.legal_actions()
            }
            seat, started = ours.actors[0], process_time()
            if len(moves) == 1:
                (move,) = moves
            elif seat in hard_seats:
                move = game.choose("hard", ours.view(seat), chance.getrandbits(32))
                self.hard_seconds += process_time() - started
            else:
                action = self.bot(chance.getrandbits(30)).step(theirs)
                move = next(move for move in moves if moves[move] == action)
                self.bot_seconds += process_time() - started
                self.moves, self.simulated = self.moves + 1, self.simulated + self.simulations
            ours = ours.play(move)
            theirs.apply_action(moves[move])
        lead = sum(n if seat in hard_seats else -n for seat, n in enumerate(ours.scores))
        return self.sign * lead / 2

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
    contest, seed = Contest(sys.argv[1]), sys.argv[3] if sys.argv[3:] else "0"
    leads = [contest.both_ways(number, seed) for number in range(int(sys.argv[2]))]
    margin = 2 * stdev(leads) / len(leads) ** 0.5
    print(f"Hard leads by {mean(leads):.2f} ± {margin:.2f} points a round (two standard errors).")
    print(f"Hard thought for {contest.hard_seconds:.1f} s, the bot for {contest.bot_seconds:.1f} s")
    print(f"with {contest.simulated / contest.moves:,.0f} simulations a move.")
