"""Hard against OpenSpiel's ISMCTS bot, which has twice as long to think.

    python -m tests.games.tricks.against_ismcts hearts|oh-hell|euchre --seconds 600

Two of each sit alternately, the deal passes round, and every deal is played both ways round. The
bot's simulations are adjusted as it goes, to keep its processor time at twice Hard's.

OpenSpiel guesses the other hands only among the cards that are really in them. So in Oh Hell and
Euchre the bot knows which cards are out of play, and Hard does not. With `--hide-undealt` it loses
that sight: its simulations are shared among many guesses at those cards.
"""

import argparse
from collections import Counter
from random import Random
from time import process_time

import pyspiel

from cardtable import load_game
from tests.games.tricks.openspiel import CARDS, their_game
from tests.games.tricks.openspiel_bidding import BY_RANK, SHORT, deal
from tests.strength.figures import with_interval

TIME_RATIO, REDEALS = 2, 16


class Hearts:
    """With no passing, which OpenSpiel does a card at a time."""

    # OpenSpiel's order of cards, its actions before the deal, and the cards in a hand.
    cards, preamble, size = CARDS, 1, 13
    # The bot's exploration constant suits the range of the scores.
    exploration, sign = 10.0, -1

    def __init__(self):
        self.game = load_game("hearts", players=4, rules={"passing": "none"})

    def deal(self, chance, dealer):
        theirs = their_game(False, False, False, False).new_initial_state()
        theirs.apply_action(0)
        hands, _ = deal(theirs, CARDS, chance, self.size, [0, 1, 2, 3])
        return self.game.arrange(hands=hands, dealer=dealer), theirs

    def move(self, action, ours):
        return self.cards[action] if action < 52 else f"bid {action - 52}"


class OhHell(Hearts):
    """The largest hands, which leave the fewest cards undealt."""

    cards, preamble, size, sign = BY_RANK, 2, 12, 1

    def __init__(self):
        self.game = load_game("oh-hell", players=4)

    def deal(self, chance, dealer):
        theirs = pyspiel.load_game("oh_hell(players=4)").new_initial_state()
        theirs.apply_action(self.size)
        theirs.apply_action(dealer)
        hands, rest = deal(theirs, BY_RANK, chance, self.size, [0, 1, 2, 3])
        theirs.apply_action(BY_RANK.index(rest[-1]))
        return self.game.arrange(hands=hands, deck=rest, dealer=dealer), theirs


class Euchre:
    cards, preamble, size = SHORT, 1, 5
    exploration, sign = 2.0, 1
    CALLS = ("pass", "trump C", "trump D", "trump H", "trump S", "alone", "with partner")

    def __init__(self):
        self.game = load_game("euchre")

    def deal(self, chance, dealer):
        theirs = pyspiel.load_game("euchre").new_initial_state()
        theirs.apply_action(dealer)
        hands, rest = deal(theirs, SHORT, chance, self.size, [(dealer + n) % 4 for n in range(4)])
        theirs.apply_action(SHORT.index(rest[-1]))
        return self.game.arrange(hands=hands, deck=rest, dealer=dealer), theirs

    def move(self, action, ours):
        if action >= len(SHORT):
            return self.CALLS[action - len(SHORT)]
        return "discard " * ours.legal_moves()[0].startswith("discard") + SHORT[action]


GAMES = {"hearts": Hearts, "oh-hell": OhHell, "euchre": Euchre}


def undealt(table, theirs):
    """The cards that OpenSpiel has not dealt or turned up, as its actions."""
    return set(range(len(table.cards))) - set(theirs.history()[table.preamble :])


def redealt(table, theirs, chance):
    """A state that looks the same to the seat to play, in which other cards may be undealt."""
    history, seat = theirs.history(), theirs.current_player()
    start, seen = table.preamble, theirs.information_state_string(seat)

    def replayed(actions):
        state = theirs.get_game().new_initial_state()
        for action in actions:
            if not state.is_chance_node() and action not in state.legal_actions():
                return None
            state.apply_action(action)
        return state if state.information_state_string(seat) == seen else None

    state = theirs
    for _ in range(40):
        one = chance.choice(sorted(undealt(table, state)))
        other = chance.choice(history[start : start + 4 * table.size])
        swapped = history[:start] + [one if each == other else each for each in history[start:]]
        if found := replayed(swapped):
            state, history = found, swapped
    return state


class Contest:
    def __init__(self, name, effort=1.0, hide_undealt=False):
        self.table, self.hide_undealt = GAMES[name](), hide_undealt
        self.table.game._game.bot.effort = effort
        self.hard_seconds = self.bot_seconds = 0.0
        self.simulations, self.moves, self.simulated = max(50, int(20_000 * effort)), 0, 0

    def lead(self, number, seed, hard_seats):
        """How many points better Hard did than the bot, a seat."""
        table, chance = self.table, Random(f"{seed}/{number}")
        start, theirs = table.deal(chance, number % 4)
        ours, made = start, []
        while not theirs.is_terminal():
            actions = {table.move(action, ours): action for action in theirs.legal_actions()}
            by_hard = theirs.current_player() in hard_seats
            if "alone" in actions:
                # OpenSpiel asks this after the call and the discard, and we ask it with the call.
                place = next(n for n, move in enumerate(made) if move.startswith("trump"))
                alone = (
                    "alone" in made[place] if by_hard else self.bots_action(theirs, chance) == 29
                )
                theirs.apply_action(actions["alone" if alone else "with partner"])
                made[place] = made[place].removesuffix(" alone") + " alone" * alone
                ours = start
                for move in made:
                    ours = ours.play(move)
                continue
            if by_hard:
                move = self.hards_move(ours, chance)
                if move.startswith("discard") and move not in actions:
                    move = min(actions)  # OpenSpiel does not let the turned card go.
            else:
                move = table.move(self.bots_action(theirs, chance), ours)
            made.append(str(move))
            ours = ours.play(move)
            theirs.apply_action(actions[move.removesuffix(" alone")])
        lead = sum(n if seat in hard_seats else -n for seat, n in enumerate(ours.scores))
        return table.sign * lead / 2

    def hards_move(self, ours, chance):
        view, started = ours.view(ours.actors[0]), process_time()
        move = self.table.game.choose("hard", view, chance.getrandbits(32))
        self.hard_seconds += process_time() - started
        return move

    def bots_action(self, theirs, chance):
        if len(actions := theirs.legal_actions()) == 1:
            return actions[0]
        states, visits = [theirs], Counter()
        if self.hide_undealt and undealt(self.table, theirs):
            states = [redealt(self.table, theirs, chance) for _ in range(REDEALS)]
        policy, started = pyspiel.ISMCTSFinalPolicyType.NORMALIZED_VISIT_COUNT, process_time()
        count = max(len(actions) + 1, self.simulations // len(states))
        for state in states:
            seed = chance.getrandbits(30)
            evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
            bot = pyspiel.ISMCTSBot(seed, evaluator, self.table.exploration, count, -1, policy)
            visits.update(dict(bot.get_policy(state)))
        self.bot_seconds += process_time() - started
        self.moves, self.simulated = self.moves + 1, self.simulated + count * len(states)
        return max(actions, key=visits.__getitem__)

    def both_ways(self, number, seed):
        lead = sum(self.lead(number, seed, seats) for seats in ((0, 2), (1, 3))) / 2
        owed = TIME_RATIO * self.hard_seconds / self.bot_seconds
        self.simulations = int(self.simulated / self.moves * max(0.5, min(3, owed**3)))
        return lead


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--effort", type=float, default=1, help="the share of Hard's budget")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=60, help="processor time to stop after")
    parser.add_argument("--hide-undealt", action="store_true")
    arguments = parser.parse_args()
    contest, leads = Contest(arguments.game, arguments.effort, arguments.hide_undealt), []
    while process_time() < arguments.seconds:
        leads.append(contest.both_ways(len(leads), arguments.seed))
        print(
            f"{len(leads)} deals: Hard leads by {with_interval(leads, '+.2f')} points a round. "
            f"It took {contest.hard_seconds:.1f} s, and the bot {contest.bot_seconds:.1f} s "
            f"at {contest.simulated // contest.moves:,} simulations a move.",
            flush=True,
        )


if __name__ == "__main__":
    main()
