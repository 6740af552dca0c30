"""Advice is worked out aside while a person thinks, and is given when it is ready."""

from concurrent.futures import Future

import pytest

from cardtable.engine import levels
from cardtable.engine.bots.bot import Bot
from cardtable.engine.bots.search import Choice
from cardtable.engine.rules import rounds
from cardtable.phone.hub import Hub
from cardtable.referee.guidance import Call
from cardtable.session.background import past_searches
from cardtable.session.background.reviews import Reviews
from cardtable.session.phones import Phones
from cardtable.session.settings import Coach
from cardtable.table.model.seats import Player
from tests import tables
from tests.devices import InstantThinker
from tests.driver import PLAY_POINT
from tests.phone.links import NORTH, Phone


class Held(list):
    """Its tasks are done only when the test says."""

    def submit(self, task):
        self.append((Future(), task))
        return self[-1][0]

    def finish(self):
        for answer, task in self:
            if not answer.done():
                answer.set_result(task())


@pytest.fixture
def thinker():
    past_searches._kept.clear()
    thinker = InstantThinker()
    thinker.aside = Held()
    yield thinker
    past_searches._kept.clear()


def eights(hand="8S 2C 4H 5S", computers=(1,)):
    return tables.refereed([hand, "4D 9C 9S"], "7H", computers=computers)


def test_the_search_begins_unasked_and_its_hint_is_then_ready_at_once(launch, thinker):
    window = launch(eights(), thinker=thinker)
    thinker.aside.finish()
    window.key("h")
    assert "Play the 4 of hearts." in window.words and len(thinker.aside) == 1


def test_a_hint_asked_for_too_soon_comes_when_it_is_ready(launch, thinker):
    window = launch(eights(), thinker=thinker)
    window.key("h")
    window.wait(0.5)
    assert "Thinking…" in window.words and "Play the 4" not in window.words
    thinker.aside.finish()
    window.step()
    assert "Play the 4 of hearts." in window.words and "Thinking…" not in window.words


@pytest.mark.parametrize(("keys", "played"), [((), "4H"), (("right",), "9H")])
def test_enter_plays_a_late_hint_unless_the_focus_has_been_moved(
    launch, thinker, monkeypatch, keys, played
):
    def the_four(game, view, **_):
        return Choice(tuple(sorted(view.legal_moves, key=lambda move: move != "4H")))

    monkeypatch.setattr(levels, "weigh", the_four)
    window = launch(eights("7S 9H 4H 2C"), thinker=thinker)
    window.key("tab", "h", *keys)
    thinker.aside.finish()
    window.step()
    window.key("return")
    assert window.count("North") == 3 and played not in window.cards("North")


def test_a_move_made_meanwhile_ends_the_wait_and_the_search(launch, thinker):
    window = launch(eights(), thinker=thinker)
    window.key("h")
    window.drag("4H", to=PLAY_POINT)
    assert thinker.aside[0][0].cancelled() and "4H" not in window.cards("North")
    window.wait(3)
    thinker.aside.finish()
    window.step()
    assert window.controller.selection.hinted is None


def test_a_hand_that_is_put_away_is_not_given_its_hint(launch, thinker):
    window = launch(eights(computers=()), thinker=thinker)
    window.controller.lift_cover()
    window.key("h")
    window.controller.put_away()
    thinker.aside.finish()
    window.step()
    assert "Play the 4" not in window.words
    assert window.controller.selection.hinted is None


def test_nothing_is_searched_with_the_coach_off_or_for_a_computer(launch, thinker):
    window = launch(eights("8S 2C 4H 5S 4S"), thinker=thinker)
    window.stage.change_settings(coach=Coach.OFF)
    window.drag("4H", to=PLAY_POINT)
    window.wait(3)
    assert window.controller.turn == NORTH and len(thinker.aside) == 1


def test_the_suit_question_and_why_not_follow_the_search(launch, thinker, monkeypatch):
    def naming_clubs(game, view, **_):
        return Choice(tuple(sorted(view.legal_moves, key=lambda move: move != "8S=C")))

    monkeypatch.setattr(levels, "weigh", naming_clubs)
    window = launch(eights("8S 2D 5D KC"), thinker=thinker)
    window.drag("8S", to=PLAY_POINT)
    window.choose("Hint")
    assert "Name clubs" not in window.words and "Name diamonds" not in window.words
    thinker.aside.finish()
    window.step()
    assert "Name clubs." in window.words
    window.key("escape")
    window.right_click("8S")
    window.choose("Why not this card?")
    assert "That is a fine choice. Play the 8 of spades and name clubs." in window.words


def test_others_passing_meanwhile_neither_repeats_the_search_nor_does_the_review(
    launch, thinker, monkeypatch
):
    session = tables.dealt("hearts", computers=(1, 2, 3))
    window = launch(session, thinker=thinker)
    thinker.aside.finish()
    window.wait(3)
    assert session.round.actors == (NORTH,) and len(thinker.aside) == 1
    best = thinker.aside[0][0].result().choice.best
    session.act(Call(best), NORTH)
    monkeypatch.setattr(Bot, "weigh", None)
    now = session.round
    work = Reviews().of(now.referee, now.referee.record, 0, now.names)
    while not work.done:
        work.advance(thinker)
    assert [each.best for each in work.review.judgements.values()] == [best]


def test_the_hint_is_hards_move():
    session = tables.dealt("hearts", seed=5)
    for _ in range(8):
        tables.play_on(session, 1, Player.NORMAL)
        for seat in (now := session.round).actors[:1]:
            view = rounds.observe(now.game.rules, now.state, now.index(seat))
            assert levels.hint(now.game, view, now.names)[0] == levels.choose(
                now.game, "hard", view, 0
            )


def test_a_phone_is_sent_its_hint_when_it_is_ready_unless_it_has_gone_on(thinker):
    session = eights()
    session.use_phones(Phones.new())
    north = Phone(hub := Hub(session, lambda: None, thinker, Reviews()), NORTH)
    assert north.act("hint")["type"] != "hint"
    north.act("sort")
    assert north.act("hint")["type"] != "hint" and '{"type":"done","seq":1}' in north.wire
    thinker.aside.finish()
    hub.tick()
    hint = north.last("hint")
    assert hint["seq"] == 3 and "Play the 4 of hearts." in hint["text"] and len(thinker.aside) == 1
