"""Follows hints at a table, and asks the coach, the review and a larger search what they think.

    python -m tests.benchmarks.advising [GAME...] [--decisions 500] [--compared 50] [--effort 1]

Every seat follows its hints, with the coach on. Each round is then reviewed from its record, with
none of play's searches reused. Some of the decisions are searched again at ten times the effort
with another seed. Where that chooses differently, the two moves are tried on a third run of
guesses, so that the luck which made either look best does not count.
"""

import pickle
import time
from argparse import ArgumentParser
from collections import Counter
from contextlib import contextmanager
from itertools import count
from math import sqrt
from random import Random
from statistics import fmean, stdev
from unittest.mock import patch

from msgspec.structs import replace

from cardtable.engine.review.move_evaluation import Verdict
from cardtable.engine.review.round_review import Review
from cardtable.referee import presentation
from cardtable.referee.guidance import CARRY_ON, Call
from cardtable.referee.moves import calls, finishing
from cardtable.session.background.adviser import Adviser
from cardtable.session.snapshot import Step
from cardtable.table.actions.card_moves import Pick
from tests import tables
from tests.devices import InstantThinker

LARGER, FRESH_GUESSES = 10, 200
FAULTS = ("warned", "marked", "contradicted")


def follow_hints(session, most, chance, found):
    """Play the round, or so many choices of it. Seats that act at once do so in any order."""
    adviser = Adviser(session, InstantThinker())
    while most and not (now := session.round).over and not session.guidance(None).stuck:
        if not now.actors:
            session.act(CARRY_ON)
            continue
        # Each call weighs a batch of moves. In patience that is one move, and slow.
        for _ in range(16 if now.game.players > 1 else 1):
            adviser.look_ahead(now.actors, warns=True)
        seat = chance.choice(now.actors)
        offer = adviser.hint(seat).offer
        if offer is finishing.OFFER:  # The search's own move is what is measured.
            offer = presentation.hint(now, seat, adviser._advice(seat)).offer
        picks = tuple(Pick(offer.pile, n) for n in offer.positions) if offer.chooses else ()
        own = [call for call in calls.offers(now).get(seat, ()) if call.target is None]
        most -= bool(session.guidance(seat).offers[1:] or offer.chooses or offer.answer)
        if own:
            session.act(own[0].request, seat)
        call = offer.staking(int(offer.answer)) if offer.amounts else Call(offer.id, picks)
        found["warned"] += bool(adviser.misgiving(call, seat, ()))
        assert isinstance(session.act(call, seat), Step)


@contextmanager
def at_effort(name, effort):
    """The game that its tables share. A lower effort also shortens the checking of a move."""
    book = tables.book(name)
    game = book.referee.game_for(book.usual_players)
    scale = replace(game.bot.scale, playouts=game.bot.scale.playouts * min(1, effort))
    with patch.multiple(game.bot, effort=effort, scale=scale):
        yield game


def followed(name, decisions, seed):
    """The count of each fault in at least so many real choices, and each view with its hint."""
    found, hinted, chance, deals = Counter(), [], Random(seed), count(seed)
    while len(hinted) < decisions:
        session = tables.dealt(name, tables.book(name).usual_players, seed=next(deals))
        follow_hints(session, decisions - len(hinted), chance, found)
        now = session.round
        for seat in range(now.game.players):
            review = Review(now.game, now.referee.record, seat, now.names).finish()
            for step, each in review.judgements.items():
                if each.verdict is not Verdict.FORCED:
                    hinted.append((review.views(step)[0], each.played))
                    found["marked"] += each.verdict is Verdict.MISTAKE
                    found["contradicted"] += each.best != each.played
    return found, hinted


def losses(game, hinted, chance):
    """What each hint gives up against the larger search, in the units of the game's scale."""
    larger = pickle.loads(pickle.dumps(game))
    larger.bot.effort = LARGER * game.bot.effort
    for view, hint in hinted:
        best = larger.bot.best(view.state(), view.seat, Random(chance.getrandbits(64)))
        if best == hint:
            yield None
            continue
        appraise = game.bot.appraiser(view.state(), view.seat, Random(chance.getrandbits(64)))
        yield fmean(a - b for a, b in (appraise([best, hint]) for _ in range(FRESH_GUESSES)))


def has_choices(name):
    book = tables.book(name)
    rules = book.referee.game_for(book.usual_players).rules
    return not (rules.all_luck or rules.by_memory)


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(filter(has_choices, tables.REFEREED)))
    parser.add_argument("--decisions", type=int, default=500)
    parser.add_argument("--compared", type=int, default=50, help="how many of them, or 0")
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--seed", type=int, default=1)
    asked, faults = parser.parse_args(), 0
    for name in asked.games:
        started, chance = time.process_time(), Random(asked.seed)
        with at_effort(name, asked.effort) as game:
            found, hinted = followed(name, asked.decisions, asked.seed)
            sample = chance.sample(hinted, min(asked.compared, len(hinted)))
            gaps = list(losses(game, sample, chance))
        faults += found.total()
        line = f"{name}: {len(hinted)} hints, " + ", ".join(f"{found[f]} {f}" for f in FAULTS)
        if gaps[1:]:
            lost = [gap or 0.0 for gap in gaps]
            margin = 1.96 * stdev(lost) / sqrt(len(lost))
            line += f"; {len(gaps) - gaps.count(None)} of {len(gaps)} differ from the larger search"
            line += f", losing {fmean(lost):.4f} ± {margin:.4f} a decision"
            line += f" (a blunder is {game.bot.scale.blunder:g})"
        print(f"{line}; {time.process_time() - started:.0f} s", flush=True)
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
