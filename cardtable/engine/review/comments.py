"""Puts the judgement of one move into words."""

from typing import Any

from msgspec import Struct

from cardtable.engine.game import Game
from cardtable.engine.presentation import Names
from cardtable.engine.review.move_evaluation import Judgement, Verdict, contrast
from cardtable.engine.rules.state import State
from cardtable.text import Message, Words

NO_RULE = Message(
    "No simple rule says so, but it did better over many guesses at the unseen cards."
)
CERTAIN = Message("That wins whatever the others hold or play.")


class Comment(Struct, frozen=True):
    """`compared` names the other move, and what the difference was worth."""

    title: Words
    played: Words
    compared: Words = ""
    why: Words = ""


def comment_on(game: Game, known: State[Any], seat: int, found: Judgement, names: Names) -> Comment:
    played = game.text.describe(known, seat, found.played, names)
    if game.rules.all_luck:
        return Comment(Message("All luck"), played)
    if game.rules.by_memory:
        return Comment(Message("From memory"), played)
    if found.verdict is Verdict.FORCED:
        others = game.rules.moves(known, seat)[1:]
        return Comment(Message("A safe move") if others else Message("No choice"), played)
    fair = Comment(Message("A fair move"), played, why=Message("Nothing else was clearly better."))
    if found.rival is None:
        return fair
    rival = game.text.describe(known, seat, found.rival, names)
    if found.verdict is Verdict.FINE:
        why = contrast(game, known, seat, found, names)
        tip = Message("It made little difference here, but the hint was to {move}.", move=rival)
        return Comment(Message("A tip"), played, tip, why) if why else fair
    why = reason(game, known, seat, found, names)
    if found.verdict is Verdict.GOOD:
        cost = change(game, found, -found.worth)
        compared = Message("To {move} instead would {change}.", move=rival, change=cost)
        return Comment(Message("A good move"), played, compared, why)
    blunder = found.worth >= game.bot.scale.blunder
    gain = change(game, found, found.worth)
    compared = Message("Better: {move}. That would {change}.", move=rival, change=gain)
    return Comment(
        Message("A mistake") if blunder else Message("A small slip"), played, compared, why
    )


def reason(game: Game, known: State[Any], seat: int, found: Judgement, names: Names) -> Words:
    """Why the better of a move and its rival is better."""
    assert found.rival, "only a mistake or a good move has a reason"
    if found.proved:
        return CERTAIN
    return contrast(game, known, seat, found, names) or NO_RULE


def change(game: Game, found: Judgement, gain: float) -> Message:
    """What the other move would do, as a phrase that follows "would"."""
    if game.bot.scale.by_chance and found.value is not None:
        chances = dict(old=found.value, new=max(0.0, min(1.0, found.value + gain)))
        if gain > 0:
            return Message("raise your chance from about {old:.0%} to {new:.0%}", **chances)
        return Message("cut your chance from about {old:.0%} to {new:.0%}", **chances)
    halves = max(1, round(2 * abs(gain))) if abs(gain) < 3 else 2 * round(abs(gain))
    amount = game.rules.goal.unit.counted(halves / 2 if halves % 2 else halves // 2)
    if gain < 0:
        return Message("cost you about {amount}", amount=amount)
    if game.bot.scale.by_lead:
        return Message("be worth about {amount} to you", amount=amount)
    if game.rules.goal.lowest_wins:
        return Message("save you about {amount}", amount=amount)
    return Message("gain you about {amount}", amount=amount)
