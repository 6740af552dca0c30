"""What the measures of strength share: their arguments, and a mean with its interval."""

import argparse
from math import sqrt
from statistics import fmean, stdev

from cardtable import load_game
from cardtable.engine.simulation.report import _t_95


def parser_for(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("game")
    parser.add_argument("--players", type=int)
    parser.add_argument("--rule", action="append", default=[], metavar="OPTION=VALUE")
    parser.add_argument("--effort", type=float, default=1, help="the share of Hard's budget")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=60, help="processor time to stop after")
    return parser


def rules_of(arguments):
    return dict(rule.split("=", 1) for rule in arguments.rule)


def game_of(arguments):
    game = load_game(arguments.game, arguments.players, rules_of(arguments))
    game._game.bot.effort = arguments.effort
    return game


def with_interval(samples, form):
    """The mean and its 95% Student interval."""
    mean, count = fmean(samples), len(samples)
    if count < 2:
        return f"{mean:{form}}"
    reach = _t_95(count - 1) * stdev(samples) / sqrt(count)
    return f"{mean:{form}} ({mean - reach:{form}} to {mean + reach:{form}})"
