"""The reasons that the relatives of Klondike give for their hints are true."""

from itertools import pairwise

import pytest

from cardtable import load_game
from cardtable.games.patience.board import HEIGHT
from cardtable.text import Message
from tests.games.patience.positions import known


def hidden(now):
    return sum(now.view(0).down.values())


def spaces(now):
    return now.cards("columns").count(())


def free(now):
    """In a pyramid, by the two places below each card."""
    columns, covers = now.cards("columns"), now._game.options.covers
    pairs = zip(columns, covers, strict=True)
    return {pile[-1] for pile, over in pairs if pile and not any(columns[n] for n in over)}


def longest_string(now):
    later = (now.play(move) for move in now.legal_moves() if move != "draw")
    return max((1 + longest_string(each) for each in later), default=0)


def base_of(now, move):
    return now.cards("columns", move.target.number)[-1]


def frees(now, move, then, card):
    return card in free(then)


def takes(now, move, then, card):
    """A column that the move changed is empty, or ends in a card one rank above this."""
    changed = [at.number for at in (move.source, move.target) if at.zone == "columns"]
    ends = [then.cards("columns", number)[-1:] for number in changed]
    return any(not end or HEIGHT[end[0]] == HEIGHT[card] + 1 for end in ends)


def covers(now, move, then, card):
    columns = now.view(0).piles["columns"]
    return any((None, card) in pairwise(column) for column in columns)


def each_sentence(why):
    if why.text in CLAIMS:
        yield why
    for part in why.values.values():
        if isinstance(part, Message):
            yield from each_sentence(part)


CLAIMS = {
    "That makes a place for {card:the}.": takes,
    "The aim is to turn up the card under {card:the}.": covers,
    "That turns up a face-down card.": lambda now, move, then: hidden(then) < hidden(now),
    "That is one more card home.": lambda now, move, then: then.scores[0] == now.scores[0] + 1,
    "That finishes a run.": lambda now, move, then: then.scores[0] == now.scores[0] + 13,
    "That empties a column.": lambda now, move, then: spaces(then) > spaces(now),
    "That frees a cell.": lambda now, move, then: move.source.zone == "cells",
    "That brings a card from the waste into play.": lambda now, move, then: move.startswith("w>"),
    "That joins cards of one suit.": lambda now, move, then: (
        base_of(now, move).suit is move.cards[0].suit
    ),
    "That frees {card:the}.": frees,
    "That frees {card:the} for a foundation.": frees,
    "That frees {cards}.": lambda now, move, then, cards: (
        len(free(then) - free(now)) == cards.values["count"]
    ),
    "That clears a card without using up the deck.": lambda now, move, then: (
        then.scores[0] == now.scores[0] + 1
    ),
    "That clears {cards}.": lambda now, move, then, cards: (
        then.scores[0] - now.scores[0] == cards.values["count"]
    ),
    "Then you can play {more} more without drawing.": lambda now, move, then, more: (
        longest_string(then) >= more
    ),
    "{Rank:a} needs no partner.": lambda now, move, then, rank: move == f"remove {rank}{move[-1]}",
    "No free card can be played.": lambda now, move, then: now.legal_moves() == ("draw",),
    "Every space must be filled before the deck is dealt.": lambda now, move, then: (
        now.refusal("draw") and spaces(then) < spaces(now)
    ),
}


@pytest.mark.parametrize("game", ["golf", "pyramid", "yukon", "scorpion", "freecell", "spider"])
@pytest.mark.parametrize(("seed", "moves"), [(2, 15), pytest.param(3, 150, marks=pytest.mark.long)])
def test_each_claim_about_the_next_position(game, seed, moves):
    now, checked = load_game(game).deal(seed), 0
    for _ in range(moves):
        if now.over:
            break
        move, why = now._game.advice.suggest(known(now), 0)
        if move.idle:
            break
        then = now.play(move)
        for claim in each_sentence(why):
            assert CLAIMS[claim.text](now, move, then, **claim.values), why
            checked += 1
        now = then
    assert checked
