"""Poker with the referee switch, the log, the review and saves."""

from random import Random

import pytest

from cardtable.engine.review.round_review import Review
from cardtable.engine.rules import Asker, rounds
from cardtable.engine.rules.moves import Question
from cardtable.referee.guidance import CARRY_ON, Call
from cardtable.session.snapshot import Step, SwitchReferee
from cardtable.table.actions.card_moves import MoveCards, Onto, Pick, Spot
from cardtable.table.actions.seat_actions import RemoveSeat
from cardtable.table.actions.shows_and_looks import Fold
from cardtable.table.chips.bet_actions import Bet
from tests import tables
from tests.conformance.rounds import NAMES, random_game, random_round

HANDS = ["AS AH", "KS KH", "QS QH"]


def played(session, *moves):
    """Each move, and all that then happens by itself."""
    for move in (*moves, None):
        while not (session.round.actors or session.round.over):
            session.act(CARRY_ON)
        assert not move or isinstance(session.act(Call(move), session.round.actors[0]), Step)
    return session


def holdem(*moves):
    return played(tables.arranged("texas-holdem", hands=HANDS, deck="4H JD 9S 8D 3C"), *moves)


def test_a_folded_hand_is_in_no_line_of_the_log_and_no_other_seats_review():
    session = played(tables.dealt("texas-holdem", 3), "fold", "raise 1000", "call")
    now = session.round
    folded = now.state.piles["muck"][0]
    log = " ".join(map(str, session.log))
    assert "South folded." in log and log.count(" showed ") == 2
    assert len(folded) == 2 and not any(card.name in log for card in folded)
    review = Review(now.game, now.referee.record, 0, now.names)
    seen = repr([review.known(step) for step in range(len(review.moments))])
    assert not any(repr(card) in seen for card in folded)


def test_the_referee_takes_up_a_bet_that_was_made_without_it():
    session = holdem("call", "call", "check")
    north, east, _ = session.round.seats
    session.act(SwitchReferee(False))
    assert isinstance(session.act(Bet(north, 50), north), Step)
    assert isinstance(session.act(SwitchReferee(True)), Question)
    assert isinstance(session.act(SwitchReferee(True), answers=(str(east),)), Step)
    assert [offer.id for offer in session.guidance(east).offers] == ["fold", "call", "raise"]
    assert session.guidance(east).offers[-1].amounts.least == 100
    played(session, "call", "fold", *["check"] * 4)
    assert session.round.state.stacks == [1070, 940, 990]


def test_the_referee_will_not_take_up_a_hand_of_the_wrong_size():
    session = holdem("call")
    session.act(SwitchReferee(False))
    session.act(
        MoveCards((Pick(session.snapshot.table.deck.id),), Onto(session.snapshot.table.seats[0].id))
    )
    assert "holds two cards" in str(session.act(SwitchReferee(True)).detail)


def test_a_hand_folded_without_the_referee_is_out_when_it_comes_back():
    session = holdem("call", "call", "check")
    north, east, _ = session.round.seats
    session.act(SwitchReferee(False))
    assert isinstance(session.act(Fold(north), north), Step)
    assert isinstance(session.act(SwitchReferee(True), answers=(str(east),)), Step)
    assert played(session, *["check"] * 6).round.state.stacks == [990, 1020, 990]


@pytest.mark.parametrize("leaver", range(3))
def test_the_hand_goes_on_when_somebody_who_has_folded_leaves(leaver):
    flop = [("check", "raise 20", "call", "fold"), ("raise 20", "fold", "call")]
    session = holdem("call", "call", "check", *[*flop, ("raise 20", "call", "fold")][leaver])
    assert isinstance(session.act(RemoveSeat(session.round.seats[leaver], Spot(0.5, 0.5))), Step)
    assert played(session, *["check"] * 4).round.state.stacks == [1040, 970]


@pytest.mark.long
@pytest.mark.parametrize("name", ["texas-holdem", "five-card-draw"])
def test_a_hand_is_taken_up_wherever_cards_and_chips_were_left(name):
    for seed in range(60):
        chance = Random(seed)
        game = random_game(name, chance)
        rules, state = game.rules, chance.choice(list(random_round(game, chance))).copy()
        seat, total = chance.randrange(game.players), sum(state.brought)
        if chance.random() < 0.5:
            state.stacks[seat] += sum(state.pots)
            state.pots[:] = [0]
        state.stake(chance.randrange(game.players), chance.choice((0, 0, 30, 5000)))
        if chance.random() < 0.4:
            state.piles["shown"][seat] += state.hands[seat]
            state.hands[seat].clear()
        rules.resume(state, Asker(lambda asked, pick=chance.choice: pick(asked.answers).key))
        while not rules.over(state):
            rounds.check(rules, state)
            assert game.text.status(rounds.known_to(rules, state, None), NAMES)
            seat, move = None, rules.automatic(state)
            if not move:
                view = rounds.observe(rules, state, seat := state.notes.turn)
                move = chance.choice(view.legal_moves)
            rules.apply(state, seat, move)
        assert sum(state.stacks) == total and game.text.outcome(state, NAMES).title
