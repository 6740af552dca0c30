"""The house rules of Spades and Euchre, played in the window."""

import pytest

from cardtable.session.snapshot import SwitchReferee
from tests import stories, tables
from tests.games.tricks.test_house_rules import ALL_OF_THEM

BLIND = {"blind_nil": "always", "nil_passing": "blind"}


def blind_table(seed=1):
    return tables.dealt("spades", 4, computers=(1, 2, 3), rules=BLIND, seed=seed)


def test_a_blind_nil_is_bid_with_no_card_in_sight_and_then_two_are_passed(launch):
    window = launch(blind_table(), size=(800, 600))
    window.settle()
    assert window.count("North") == 0
    window.choose("Blind nil")
    window.wait(8)
    window.settle()
    passed = window.cards("North").split()[:2]
    for position in range(2):
        window.tap(window.slot(window.controller.acting, position))
    window.choose("Pass", settle=False)
    assert set(window.session.round.state.notes.passes[0].cards) == set(passed)


def test_the_referee_can_be_switched_off_and_on_before_the_cards_are_picked_up():
    session = blind_table()
    before = session.round.state
    session.act(SwitchReferee(False))
    session.act(SwitchReferee(True))
    assert (session.round.state.piles, session.round.state.notes) == (before.piles, before.notes)


@pytest.mark.long
@pytest.mark.parametrize("game", ALL_OF_THEM)
def test_a_round_with_every_rule_is_played_to_its_result(launch, game):
    window = launch(tables.dealt(game, rules=ALL_OF_THEM[game]), size=(800, 600))
    for _ in range(400):
        if window.session.guidance(None).result:
            break
        stories.follow_a_hint(window)
    assert len(window.session.snapshot.referee.sheet) == 1
