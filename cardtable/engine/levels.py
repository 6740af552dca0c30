"""The levels of computer player. Each is given one seat's view, so none can cheat."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from cardtable.engine import calling, racing
from cardtable.engine.bots.search import Choice
from cardtable.engine.game import Game
from cardtable.engine.presentation import Names
from cardtable.engine.rules.base import Rules
from cardtable.engine.rules.moves import Move
from cardtable.engine.rules.state import Observation
from cardtable.refusal import Refused
from cardtable.text import Message, Words, one_of

# Random is a baseline for measuring the others, and is not offered at a table.
LEVELS = ("easy", "normal", "hard", "random")
# In a game with no rules of thumb, Normal searches with this share of Hard's budget.
_SHORT_SEARCH = 0.1
NO_HINTS = Message("Remembering is the game, so there are no hints.")


class Advised(NamedTuple):
    """The search's choice, and the hint's words: what to do, and why."""

    choice: Choice
    words: Words


def choose(game: Game, level: str, view: Observation[Any], seed: int) -> Move:
    """Easy plays as a beginner, Normal by the rules of thumb, and Hard searches.

    A seat that has only calls to make is given one. Whether to ask it is the caller's choice.
    """
    check_level(level)
    check_turn(view.legal_moves)
    rules, seat, turn = game.rules, view.seat, _without_calls(game, view)
    if turn is view or level == "random":
        return _move(game, level, view, seed)
    known = view.state()
    if (slap := racing.slap(rules, known, seat)) and not slap.idle:
        return slap
    if call := calling.thought_of(level, known, seat, calling.worthwhile(rules, known, seat), seed):
        return call
    if not turn.legal_moves:
        return view.legal_moves[0]
    move = _move(game, level, turn, seed)
    ahead = calling.ahead_of(rules, known, seat, move)
    return calling.thought_of(level, known, seat, ahead, seed) or move


def _without_calls(game: Game, view: Observation[Any]) -> Observation[Any]:
    """The view itself, if it has none."""
    if not (game.rules.call_verbs and any(map(game.rules.is_call, view.legal_moves))):
        return view
    moves = (move for move in view.legal_moves if not game.rules.is_call(move))
    return replace(view, legal_moves=tuple(moves))


def _move(game: Game, level: str, view: Observation[Any], seed: int) -> Move:
    moves = view.legal_moves
    if len(moves) == 1:
        return moves[0]
    if level == "random" or game.rules.all_luck:
        return Random(seed).choice(moves)
    known, seat = view.state(), view.seat
    if game.rules.by_memory:
        return game.advice.from_memory(known, seat, level, Random(seed))
    if level == "easy":
        return game.advice.beginner(known, seat, moves, Random(seed))
    if game.has_advice and level == "normal":
        return game.advice.casual(known, seat)
    return game.bot.best(known, seat, Random(seed), 1 if level == "hard" else _SHORT_SEARCH)


def weigh(game: Game, view: Observation[Any], *, searching: bool = True) -> Choice:
    """The one answer for a position, which is Hard's with the seed 0.

    Without `searching`, or in a race, which would be over first, it is the rules of thumb's.
    """
    rules, known = game.rules, view.state()
    only = len(view.legal_moves) == 1
    if game.has_advice and (only or rules.races or not searching):
        return Choice((game.advice.suggest(known, view.seat)[0],))
    if only or rules.all_luck or rules.by_memory or not searching:
        return Choice(view.legal_moves[:1])
    return game.bot.weigh(known, view.seat, Random(0))


def advise(
    game: Game,
    view: Observation[Any],
    names: Names,
    choice: Choice | None = None,
    *,
    searching: bool = True,
) -> Advised:
    """Give the position's `choice` if it is known already."""
    choice = choice or weigh(game, view, searching=searching)
    known, seat = view.state(), view.seat
    if game.rules.by_memory:
        return Advised(choice, NO_HINTS)
    if game.rules.all_luck:
        order = game.text.instruction(known, seat, choice.best, names)
        words = Message("{order}. In this game no move is better than another.", order=order)
        return Advised(choice, words)
    return Advised(choice, game.advice.hint(known, seat, choice.best, choice.rival, names))


def stands(rules: Rules[Any, Any], asked: Observation[Any], now: Observation[Any]) -> bool:
    """Whether the answer for a seat's view still holds, after a call or another seat's move.

    It does if no card has moved, or the others were only choosing at the same time.
    """
    if asked.legal_moves != now.legal_moves or asked.hand != now.hand:
        return False
    return asked.piles == now.piles or (not rules.races and len(rules.actors(asked.state())) > 1)


def hint(game: Game, view: Observation[Any], names: Names) -> tuple[Move, Words]:
    """The search's move, or a call that comes before it, and the reason."""
    check_turn(view.legal_moves)
    if (turn := _without_calls(game, view)) is view:
        return _hinted_move(game, view, names)
    rules, known, seat = game.rules, view.state(), view.seat
    calls = calling.worthwhile(rules, known, seat)
    if turn.legal_moves and not calls:
        move, words = _hinted_move(game, turn, names)
        if not (calls := calling.ahead_of(rules, known, seat, move)):
            return move, words
    call = (calls or view.legal_moves)[0]
    if call.raced:
        wait, slap = Message("Wait: a slap now would be wrong."), Message("Slap the pile!")
        return call, wait if call.idle else slap
    if call.target:
        return call, Message("Call “{call}” before the chance goes.", call=call.label)
    return call, Message("Call “{call}” so that nobody can catch you.", call=call.label)


def _hinted_move(game: Game, view: Observation[Any], names: Names) -> tuple[Move, Words]:
    choice, words = advise(game, view, names)
    return choice.best, words


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise Refused(
            "{level} is not a computer player", "use {all}", level=repr(level), all=one_of(LEVELS)
        )


def check_turn(legal_moves: Sequence[str]) -> None:
    if not legal_moves:
        raise ValueError("This seat has no move to make.")  # verbatim
