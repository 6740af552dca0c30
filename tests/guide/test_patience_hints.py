"""The reasons that the relatives of Klondike give for their hints are true."""

import re

import pytest

from cardtable import load_game
from tests.games.patience.positions import hint, status


def hidden(now):
    return sum(now.view(0).down.values())


def spaces(now):
    return now.cards("columns").count(())


def free(now):
    """In a pyramid, by the two places below each card."""
    columns, covers = now.cards("columns"), now._game.rules.covers
    pairs = zip(columns, covers, strict=True)
    return {pile[-1].name for pile, over in pairs if pile and not any(columns[n] for n in over)}


def longest_string(now):
    later = (now.play(move) for move in now.legal_moves() if move != "draw")
    return max((1 + longest_string(each) for each in later), default=0)


def base_of(now, move):
    return now.cards("columns", move.target.number)[-1]


CLAIMS = {
    "That turns up a face-down card": lambda now, move, then: hidden(then) < hidden(now),
    "That is one more card home": lambda now, move, then: then.scores[0] == now.scores[0] + 1,
    "That finishes a run": lambda now, move, then: then.scores[0] == now.scores[0] + 13,
    "That empties a column": lambda now, move, then: spaces(then) > spaces(now),
    "That frees a cell": lambda now, move, then: move.source.zone == "cells",
    "That brings a card from the waste into play": lambda now, move, then: move.startswith("w>"),
    "That joins cards of one suit": lambda now, move, then: (
        base_of(now, move).suit is move.cards[0].suit
    ),
    r"That (?:puts it in order, and )?frees the (\w+ of \w+)(?: for a foundation)?": (
        lambda now, move, then, name: name in free(then)
    ),
    r"That frees (\d) cards": lambda now, move, then, n: len(free(then) - free(now)) == int(n),
    r"That clears (a|\d) cards?": lambda now, move, then, n: (
        then.scores[0] - now.scores[0] == int(n.replace("a", "1"))
    ),
    r"Then (\d+) more can follow it": lambda now, move, then, n: longest_string(then) >= int(n),
    "No free card can be played": lambda now, move, then: now.legal_moves() == ("draw",),
    "Every space must be filled before the deck is dealt": lambda now, move, then: (
        now.refusal("draw") and spaces(then) < spaces(now)
    ),
}


@pytest.mark.parametrize("game", ["golf", "pyramid", "yukon", "scorpion", "freecell", "spider"])
@pytest.mark.parametrize(("seed", "moves"), [(2, 25), pytest.param(3, 300, marks=pytest.mark.long)])
def test_each_claim_about_the_next_position(game, seed, moves):
    now, checked = load_game(game).deal(seed), 0
    for _ in range(moves):
        if now.over or status(now).stuck:
            break
        move, why = hint(now)
        then = now.play(move)
        for pattern, holds in CLAIMS.items():
            if found := re.fullmatch(pattern, why.split(". ")[1].removesuffix(".")):
                assert holds(now, move, then, *found.groups()), why
                checked += 1
        now = then
    assert checked
