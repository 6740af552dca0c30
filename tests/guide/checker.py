"""Holds each message of the guide to the real cards, by its values and not by its English.

A game's claims map the text of each message to a test. The test is given the position and, by
name, the values that it asks for, with a seat's number in place of its name. It uses none of the
game's own reasoning.
"""

import inspect
import re

from cardtable.engine import levels
from cardtable.text import Message
from tests.conformance.rounds import NAMES

_JOINS = ("{first} and {last}",)


class Checker:
    def __init__(self, claims):
        self.claims, self.unused = claims, set(claims)

    def check(self, position, words):
        """A claim's test answers for its own values. Messages within it are checked in turn."""
        if not words:
            return
        assert isinstance(words, Message), f"{words!r} is not a message"
        inner = [each for value in words.values.values() for each in _messages(value)]
        if test := self.claims.get(words.text):
            self.unused.discard(words.text)
            wanted = list(inspect.signature(test).parameters)[1:]
            values = {slot: _seats(slot, words.values[slot]) for slot in wanted}
            assert test(position, **values), f"False: {words} of {vars(position)}"
            inner = [each for each in inner if each.text in self.claims]
        else:
            only_joins = words.text in _JOINS or not re.search(
                r"\w", re.sub("{.*?}", "", words.text)
            )
            assert only_joins, f"No checker knows {words.text!r}"
        for each in inner:
            self.check(position, each)

    def check_hint(self, game, state, view):
        """Return the hinted move."""
        known, seat = view.state(), view.seat
        choice, hint = levels.advise(game, view, NAMES)
        move, usual = choice.best, game.advice.suggest(known, seat)[0]
        # Where the search overrules Normal, its reason may be a contrast with another move.
        beaten = [each for each in (usual, choice.rival) if each and move != usual]
        worse = next((m for m in beaten if game.advice.contrast(known, seat, move, m, NAMES)), None)
        self.check(Position(game, state, seat, list(view.legal_moves), move, worse), hint)
        return move


def _messages(value):
    each = value if isinstance(value, tuple) else [value]
    return [one for one in each if isinstance(one, Message)]


def _seats(slot, value):
    if not slot.startswith("who") or isinstance(value, Message):
        return value
    return tuple(map(NAMES.index, value)) if isinstance(value, tuple) else NAMES.index(value)


class Position:
    """The whole round as a seat is told that `good` is the move, or is better than `bad`."""

    def __init__(self, game, state, seat, legal, good=None, bad=None):
        self.options, self.state, self.seat, self.legal = game.options, state, seat, legal
        self.rules, self.pack, self.good, self.bad = game.rules, game.rules.pack.cards, good, bad
        self.hands = state.piles.get("hands", [[]] * game.players)
        self.hand, self.notes = self.hands[seat], state.notes
        self.card = good.cards[0] if good and good.cards else None
        self.other = bad.cards[0] if bad and bad.cards else None


def count(cards, kind):
    """How many are of a suit or a rank."""
    return sum(kind is card.suit or kind is card.rank for card in cards)


def listed(words):
    """The cards, ranks or suits that `one_of` or `all_of` made these words from."""
    if not isinstance(words, Message):
        return [words]
    return [item for value in words.values.values() for item in listed(value)]
