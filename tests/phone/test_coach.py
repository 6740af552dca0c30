"""The coach's warnings, one's own review, and the rules, as a phone is told them."""

import re
from concurrent.futures import Future

import pytest

from cardtable.phone.hub import Hub
from cardtable.phone.sheets.review import MOST_MOMENTS
from cardtable.session.background.reviews import Reviews
from cardtable.session.phones import Phones
from cardtable.session.session import TableOptions
from cardtable.session.settings import Coach
from tests import tables
from tests.devices import InstantThinker
from tests.phone.links import EAST, NORTH, Phone, hub_for, seated, with_an_eight_to_waste


def test_a_blunder_is_held_back_on_that_phone_alone_until_it_is_meant(launch):
    window = launch(with_an_eight_to_waste())
    window.stage.change_settings(coach=Coach.WARNS)
    window.use_phones()
    north, east = (Phone(window.stage.screen.phones.hub, seat) for seat in (NORTH, EAST))
    window.step()
    heard, warning = east.heard, north.play("8S", answer="S")
    assert "likely to cost you" in warning["move"] and "eight" in warning["why"]
    window.step()
    assert "8S" in north.hand and east.heard == heard and not window.stage.panels
    assert north.play("8S", answer="S", sure=True)["type"] == "done" and "8S" not in north.hand


@pytest.mark.parametrize(("warns", "card"), [(True, "9H"), (False, "8S")])
def test_a_fair_move_goes_through_as_any_does_with_the_warnings_off(warns, card):
    north, _ = seated(with_an_eight_to_waste())
    north.hub.warns = warns
    assert north.play(card, answer="S" * (card == "8S"))["type"] == "done"


def lose(north, east):
    """North wastes its eight, and East goes out."""
    north.play("8S", answer="S")
    east.play("6S")
    north.act("draw")
    north.play("2S")
    east.play("3S")


def lost(options=None):
    session = with_an_eight_to_waste("3S 6S", deck="2S", options=options)
    lose(*(phones := seated(session)))
    return session, *phones


def test_a_review_shows_the_mistake_and_the_better_move_and_no_other_hand():
    _, north, east = lost()
    heard, review = east.heard, north.review()
    mistake = review["moments"][review["first"]]
    assert (mistake["verdict"], mistake["chosen"]) == ("mistake", ["8S"])
    assert mistake["better"][0] in ("5H", "9H") and "Better: play" in mistake["compared"]
    assert [(hand["count"], len(hand["cards"])) for hand in mistake["hands"]] == [(4, 4), (2, 0)]
    assert east.heard == heard


def test_other_hands_are_shown_if_the_match_allows_it_and_play_has_not_gone_on():
    _, north, _ = lost(TableOptions(show_hands=True))

    def easts():
        return [card["card"] for card in north.review()["moments"][0]["hands"][1]["cards"]]

    assert easts() == ["3S", "6S"]
    north.take(north.view["buttons"][0])
    assert easts() == []


def test_a_review_waits_for_the_thinker_and_stops_if_the_round_is_undone():
    class Slow(list):
        aside = InstantThinker()

        def submit(self, task):
            self.append((Future(), task))
            return self[-1][0]

    session, thinker = with_an_eight_to_waste("3S 6S", deck="2S"), Slow()
    session.use_phones(Phones.new())
    hub = Hub(session, lambda: None, thinker, Reviews())
    lose(north := Phone(hub, NORTH), Phone(hub, EAST))
    assert north.review() is None
    [(answer, task)] = thinker
    answer.set_result(task())
    hub.tick()
    assert north.last("judging")["judged"] == 1
    session.undo()
    thinker[1][0].set_result(thinker[1][1]())
    hub.tick()
    assert north.last("judging")["judged"] == 1 and not north.review(result=1)["moments"]


@pytest.mark.long
@pytest.mark.parametrize("game", tables.ONE_OF_EACH)
def test_every_game_that_ends_can_be_reviewed(game):
    session = tables.play_on(tables.dealt(game, tables.book(game).usual_players), 600)
    north, *_ = seated(session)
    if north.view["over"]:
        review = north.review()
        assert review["summary"] and len(review["moments"]) <= MOST_MOMENTS
        others = (h for m in review["moments"] for h in m["hands"] if h["seat"] != NORTH)
        assert not any(hand["cards"] for hand in others)


@pytest.mark.parametrize("game", tables.every_game(["hearts", "rummy"], tables.LIBRARY))
def test_the_rules_describe_the_phones_controls_and_not_the_windows(game):
    session = tables.dealt(game) if game in tables.REFEREED else tables.laid_out(game)
    controls, *rules = Phone(hub_for(session), NORTH).act("rules")["sections"]
    assert controls["heading"] == "On your phone" and controls["items"] and rules
    assert not re.findall(r"(?i)\b(?:click|drag|tap|toolbar|menu|name plate)\b", str(rules))


def test_a_try_at_the_better_move_is_asked_about_refused_or_judged():
    _, north, east = lost()
    review, heard = north.review(), east.heard

    def tried(moment=review["first"], **how):
        north.say(type="try", result=review["result"], moment=moment, **how)
        for _ in range(2):
            north.hub.tick()
        return north.last("tried")

    north.say(type="try", result=review["result"], moment=99, cards=["9H"])
    assert '"tried"' not in north.wire[-1]
    suits = {way["label"] for way in tried(cards=["8S"])["ways"]}
    assert suits == {"Spades", "Hearts", "Clubs", "Diamonds"}
    wrong = tried(move="8S=D")
    assert wrong["right"] is False and " of hearts" not in wrong["words"]
    assert "king of clubs" in tried(cards=["KC"])["words"].lower()
    assert tried(cards=["no card"])["right"] is tried(move="/deal")["right"] is False
    assert tried(cards=["9H"])["right"] and tried(cards=["5H"])["right"]
    assert east.heard == heard
