"""Easy at Hearts. It knows to lose tricks and shed points, but counts and plans nothing."""

from collections.abc import Sequence
from random import Random

from cardtable.cards import Card
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.rules import play
from cardtable.games.tricks.rules.pass_phase import PASS_SIZE
from cardtable.games.tricks.rules.play import height

# How often it plays any card that costs nothing, and how often it thinks to duck with a high card.
_ABSENT_MINDED, _DUCKS_HIGH = 0.15, 0.4


def to_pass(options: TricksOptions, hand: Sequence[Card]) -> list[Card]:
    """The cards that look worst: the queen of spades however well guarded, and then the highest."""
    return sorted(hand, key=lambda card: (options.points[card] > 1, height(card)))[-PASS_SIZE:]


def to_play(
    options: TricksOptions, cards: Sequence[Card], trick: Sequence[Card], chance: Random
) -> Card:
    cards = sorted(cards, key=height)
    cheap = [card for card in cards if options.points[card] <= 1] or cards
    if chance.random() < _ABSENT_MINDED:
        return chance.choice(cheap)
    if not trick:
        return cheap[0]
    under = [card for card in cards if play.winning_card([*trick, card]) != card]
    dearest = max(reversed(under), key=options.points.__getitem__, default=None)
    if dearest and (dearest.suit is not trick[0].suit or options.points[dearest] > 1):
        return dearest
    return under[-1] if under and chance.random() < _DUCKS_HIGH else cheap[0]
