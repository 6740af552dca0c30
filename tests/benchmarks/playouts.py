"""Times each game's own playouts against the engine's, which run on the real rules."""

import json
import time
from functools import partial
from random import Random

from cardtable.engine import levels
from cardtable.engine.bots.bot import Bot
from cardtable.engine.rules import rounds
from cardtable.games.poker.playout import played_out
from cardtable.games.poker.reading import holdem_guesser
from tests import tables

GAMES = ("crazy-eights", "hearts", "spades", "gin-rummy", "cribbage", "president", "freecell")
DEALS, TRIALS = 4, 40


def decisions(game):
    """From each deal, the first real choice after a few moves."""
    for seed in range(DEALS):
        state = rounds.deal(game.rules, rounds.empty(game.rules, seed))
        for made in range(100):
            if not (actors := rounds.actors(game.rules, rounds.settle(game.rules, state))):
                break
            view = rounds.observe(game.rules, state, actors[0])
            if made >= 5 and view.legal_moves[1:]:
                yield view
                break
            game.rules.apply(state, view.seat, levels.choose(game, "normal", view, 0))


def milliseconds(appraiser, game, trials):
    """Processor time for one playout, with the work of setting up shared among them."""
    views = list(decisions(game))
    started, count = time.process_time(), 0
    for view in views:
        known = view.state()
        appraise = appraiser(game.bot, known, view.seat, Random(1))
        count += sum(len(appraise(view.legal_moves[:2])) for _ in range(trials))
    return (time.process_time() - started) * 1000 / count


def holdem():
    """With the guesses made beforehand, since its own read the betting and the engine's do not."""
    book = tables.book("texas-holdem")
    game, own, engines = book.referee.game_for(book.usual_players), [], []
    for view in decisions(game):
        known, seat, moves = view.state(), view.seat, view.legal_moves[1:2]
        read = holdem_guesser(game.rules, known, seat, Random(1))
        deal = game.bot.guesser(known, seat, Random(1))
        for _ in range(10 * TRIALS):
            own.append(partial(played_out, game.rules, known, seat, *moves, *read(moves)))
            engines.append(partial(game.bot.played_out, deal(), seat, *moves))

    def each(playouts):
        started = time.process_time()
        for playout in playouts:
            playout()
        return (time.process_time() - started) * 1000 / len(playouts)

    return each(own), each(engines)


if __name__ == "__main__":
    figures = {"texas-holdem": holdem()}
    for name in GAMES:
        book = tables.book(name)
        game = book.referee.game_for(book.usual_players)
        trials = TRIALS if game.players > 1 else 1
        both = type(game.bot).appraiser, Bot.appraiser
        figures[name] = [milliseconds(each, game, trials) for each in both]
    print(json.dumps(figures))
