"""Plays a few seeded rounds of a game, to find out whether it can come to an end."""

# verbatim: only `cardtable games check` and `games add` print these findings.

from random import Random
from typing import Any, NamedTuple

from cardtable.engine.game import Game
from cardtable.engine.rules import rounds
from cardtable.engine.rules.match import Match
from cardtable.engine.rules.moves import Move, spelt_out
from cardtable.engine.rules.options import for_whom
from cardtable.engine.rules.state import State
from cardtable.text import Message

# After so many moves by the rules of thumb, the rest are at random, in case those go in circles.
_SENSIBLE_MOVES = 1000
MOST_MOVES = 20_000
_FEWEST_ROUNDS, MOST_ROUNDS = 3, 24
_LONG_MATCH = 200
DEALS = 20


class Finding(NamedTuple):
    """One sentence. If it is `fatal`, the game cannot be played through."""

    words: str
    fatal: bool = False


def tried(game: Game) -> Finding | None:
    return _patience(game) if game.rules.solitary else _match(game)


def _patience(game: Game) -> Finding | None:
    """One that is lost need not end, as a deck may be turned over for ever."""
    deals = [
        rounds.settle(game.rules, rounds.deal(game.rules, rounds.empty(game.rules, n)))
        for n in range(DEALS)
    ]
    if all(game.rules.over(state) and game.rules.winners(state) for state in deals):
        return Finding(f"All {DEALS} trial deals were won before a move was made.", True)
    dead = sum(game.rules.over(state) or not _moves(game, state, 0) for state in deals)
    if dead * 2 < DEALS:
        return None
    advice = "add a deck or cells, or let more cards move"
    words = f"In {dead} of {DEALS} trial deals there was no move to make at the start: {advice}."
    return Finding(words, dead == DEALS)


def _match(game: Game) -> Finding | None:
    match, goal = Match(game.rules.goal, game.players), game.rules.goal
    table = f"With {for_whom(range(game.players, game.players + 1))}"
    for number in range(MOST_ROUNDS):
        state = rounds.next_in(game.rules, match, number)
        if fault := _play(game, rounds.deal(game.rules, state), Random(number)):
            return Finding(f"{table}, a round cannot end: {fault}.", True)
        match = rounds.recorded(game.rules, match, state)
        on_course = max(match.totals) * _LONG_MATCH >= (goal.target or 0) * len(match.sheet)
        certain = goal.target is None or goal.counts_rounds
        if match.over or (number + 1 >= _FEWEST_ROUNDS and (certain or on_course)):
            return None
    assert goal.target, "any other match is certain to end"
    target, trials = goal.unit.counted(goal.target), f"in {MOST_ROUNDS} trial rounds"
    if max(map(max, match.sheet)) <= 0:
        words = f"nobody gained a {goal.unit} {trials}, so a match cannot reach {target}"
        return Finding(f"{table}, {words}: change the scoring.", True)
    if max(match.totals) <= 0:
        words = f"everybody lost as much as they gained {trials}, so a match may never reach"
        return Finding(f"{table}, {words} {target}: change the scoring.")
    needed = round(goal.target * MOST_ROUNDS / max(match.totals), -1)
    return Finding(
        f"{table}, reaching {target} takes about {needed:,.0f} rounds: lower the target."
    )


def _play(game: Game, state: State[Any], chance: Random) -> str:
    """Play a round to its end, or say what kept it from one."""
    for made in range(MOST_MOVES):
        if game.rules.over(state):
            return ""
        if move := game.rules.automatic(state):
            game.rules.apply(state, None, move)
            continue
        seat = next(iter(game.rules.actors(state)), None)
        if seat is None or not (moves := _moves(game, state, seat)):
            moves_made = Message("{count} move", "{count} moves", count=made)
            return f"after {moves_made} nobody has a move to make"
        if made < _SENSIBLE_MOVES:
            game.rules.apply(
                state, seat, game.advice.suggest(rounds.known_to(game.rules, state, seat), seat)[0]
            )
        else:
            game.rules.apply(state, seat, chance.choice(list(spelt_out(moves))))
    return f"one was still going after {MOST_MOVES:,} moves"


def _moves(game: Game, state: State[Any], seat: int) -> list[Move]:
    return list(game.rules.moves(rounds.known_to(game.rules, state, seat), seat))
