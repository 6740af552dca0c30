"""A second opinion on the rules."""

import os
from random import Random

import pytest

if not os.environ.get("CI"):
    pytest.importorskip("pyspiel", reason="install the openspiel extra to compare rules")

import pyspiel

from tests.games.tricks import against_ismcts
from tests.games.tricks import openspiel_bidding as bidding
from tests.games.tricks.openspiel import compare


def test_both_games_agree_on_every_legal_move_and_score():
    endings = compare(200)
    assert endings["moon"] and endings["plain"]


@pytest.mark.parametrize("game", [bidding.spades, bidding.euchre, bidding.oh_hell])
def test_the_games_with_bidding_agree_too(game):
    assert len(bidding.compare(game, 30)) > 1


@pytest.mark.parametrize("name", against_ismcts.GAMES)
def test_a_deal_against_their_bot_is_played_to_the_end(name):
    contest = against_ismcts.Contest(name, effort=0.001)
    assert abs(contest.lead(1, 1, (0, 2))) <= 26 and contest.moves


@pytest.mark.parametrize("name", ["oh-hell", "euchre"])
def test_their_bot_knows_the_undealt_cards_unless_they_are_dealt_again(name):
    table, chance = against_ismcts.GAMES[name](), Random(1)
    _, theirs = table.deal(chance, 0)
    seat, sampler = theirs.current_player(), pyspiel.UniformProbabilitySampler(1, 0, 1)
    guessed = [theirs.resample_from_infostate(seat, sampler) for _ in range(10)]
    again = [against_ismcts.redealt(table, theirs, chance) for _ in range(3)]

    def aside(states):
        return {frozenset(against_ismcts.undealt(table, state)) for state in states}

    assert aside(guessed) == aside([theirs]) and len(aside([theirs, *again])) == 4
