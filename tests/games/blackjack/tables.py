"""Positions of Blackjack."""

from cardtable import load_game

SPARE = "2C 2D 2H 2S 3C 3D"


def dealt(hand, house, draws="", *, stack=500, **rules):
    """One seat has bet 10. `house` starts with the hole card, and `draws` with the next card."""
    deck = " ".join([SPARE, *reversed(draws.split())])
    game = load_game("blackjack", 1, rules)
    return game.arrange(hands=[hand], house=house, deck=deck, stacks=[stack])


def played(position, moves):
    for move in moves.split(","):
        position = position.play(move.strip())
    return position
