"""Reads a move from text, by the patterns that its game gives.

In a pattern, CARD, CARDS, RANK, SUIT, NUMBER and AMOUNT each stand for a value.
The rest is literal.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple

from cardtable.cards import Card, Rank, Suit, parse_cards
from cardtable.engine.rules.moves import Move
from cardtable.refusal import Refused
from cardtable.text import Message, one_of

# Each pattern, such as "discard CARD", and the function that makes a move from its values.
Notation = Mapping[str, Callable[..., Move]]


class _Value(NamedTuple):
    expression: str
    read: Callable[[str], Any]
    example: str
    problem: Message


_WORD = r"([^\s=]+)"
_VALUES = {
    "CARDS": _Value(r"(,*[^\s,].*)", parse_cards, "7H 7S", Message("That is not a card")),
    "CARD": _Value(_WORD, Card, "10H", Message("That is not a card")),
    "RANK": _Value(_WORD, Rank.parse, "K", Message("That is not a rank")),
    "SUIT": _Value(_WORD, Suit.parse, "D", Message("That is not a suit")),
    "NUMBER": _Value("([0-9]{1,4})", int, "1", Message("That is not a number")),
    "AMOUNT": _Value("([0-9]{1,9})", int, "20", Message("That is not a number")),
}
_NAME = re.compile(f"({'|'.join(_VALUES)})")


def read(notation: Notation, text: str) -> Move:
    """The move that the text means, legal or not. Raises `Refused` if it fits no pattern."""
    text, near_miss = " ".join(text.split()), None
    for pattern, make in notation.items():
        expression, values = _compiled(pattern)
        if not (found := expression.fullmatch(text)):
            continue
        read_so_far = []
        for value, written in zip(values, found.groups(), strict=True):
            try:
                read_so_far.append(value.read(written))
            except ValueError:
                # Any word fits a bare CARD, so that says nothing of what was meant.
                if pattern not in _VALUES:
                    near_miss = near_miss or (value.problem, [pattern])
                break
        else:
            return make(*read_so_far)
    problem, patterns = near_miss or (Message("That is not a move"), list(notation))
    examples = (_NAME.sub(lambda name: _VALUES[name[0]].example, each) for each in patterns)
    raise Refused(problem, "write one as in {examples}", examples=one_of(examples))


@cache
def _compiled(pattern: str) -> tuple[re.Pattern[str], list[_Value]]:
    parts = _NAME.split(pattern)
    values = [_VALUES[name] for name in parts[1::2]]
    # A space is optional on either side of punctuation.
    parts[::2] = (re.sub(r"\\?([^\w\s\\])", r" ?\\\1 ?", re.escape(part)) for part in parts[::2])
    parts[1::2] = (value.expression for value in values)
    return re.compile("".join(parts), re.IGNORECASE), values
