"""Several cards of a hand, played in an order that matters."""

from collections.abc import Sequence
from functools import lru_cache

from cardtable.cards import Card, by_suit
from cardtable.engine.rules.moves import Answer, Move, Question
from cardtable.text import Message


def positions(hand: Sequence[Card], played: Sequence[Card]) -> list[int]:
    """Where each card lies. Of twins, the first in the hand is played first."""
    found: list[int] = []
    for card in played:
        position = hand.index(card)
        while position in found:
            position = hand.index(card, position + 1)
        found.append(position)
    return found


@lru_cache(maxsize=1)
def twins(hand: tuple[Card, ...]) -> tuple[tuple[int, ...], ...]:
    """The positions of each card that is held more than once."""
    repeated = dict.fromkeys(card for card in hand if hand.count(card) > 1)
    return tuple(tuple(n for n, held in enumerate(hand) if held == card) for card in repeated)


def settled(
    moves: Sequence[Move], answers: Sequence[str]
) -> tuple[list[Move], Sequence[str]] | Question:
    """The moves of just one order, and the answers that are left. Only the top card is asked."""
    tops = {move.cards[-1]: move.cards for move in reversed(moves)}
    order: tuple[Card, ...] | None = moves[0].cards
    if len(tops) > 1:
        order = next((cards for top, cards in tops.items() if top in answers[:1]), None)
        answers = answers[1:]
    if order is None:
        # The cards of a set differ in suit, which a screen can picture.
        pictured = len({top.suit for top in tops}) == len(tops)
        cards = (
            Answer(str(top), Message("{Card}", card=top), top.suit if pictured else None)
            for top in sorted(tops, key=by_suit)
        )
        return Question(Message("Which card ends on top?"), tuple(cards))
    return [move for move in moves if move.cards == order], answers
