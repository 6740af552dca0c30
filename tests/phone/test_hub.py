"""Phones at the table, with the sockets taken away: each link is a list of what it was sent."""

import json
import random

import pytest

from cardtable.phone.hub import MOST_MALFORMED, Hub
from cardtable.session import saves
from cardtable.session.files import encode
from cardtable.session.phones import Phones
from cardtable.table.setting import AddSeat
from cardtable.table.validation import validate
from tests import tables
from tests.driver import DECK, HOLD, PLAY_POINT

NORTH, EAST = 1, 2


class Phone:
    def __init__(self, hub, seat=None, token=None, name=""):
        self.hub, self.wire, self.closed, self.seq = hub, [], False, 0
        self.say(type="hello", token=token)
        if token is None:
            self.say(type="sit", seat=seat, name=name)

    def send(self, text):
        self.wire.append(text)

    def close(self):
        self.closed = True

    def say(self, **message):
        self.hub.receive(self, json.dumps(message))
        self.hub.tick(0)
        return json.loads(self.wire[-1])

    def act(self, kind, **fields):
        self.seq += 1
        return self.say(type=kind, seq=self.seq, **fields)

    def last(self, kind):
        return next(m for m in map(json.loads, reversed(self.wire)) if m["type"] == kind)

    @property
    def hand(self):
        return " ".join(card["card"] for card in self.last("view")["hand"])


def hub_for(session):
    session.use_phones(session.phones or Phones.new())
    return Hub(session, wake=lambda: None)


def test_free_play_from_a_phone():
    session = tables.free(["AS 2C 3D 4H 5S", "KD"], "7H", deck_top="QH")
    north = Phone(hub_for(session), NORTH, name=" <b>Zoë</b> ")
    north.act("play", position=0, card="AS")
    north.act("lay", position=0, card="2C", up=True)
    north.act("lay", position=0, card="3D", up=False)
    north.act("give", position=0, card="4H", to=EAST)
    north.act("draw")
    north.act("take", card="AS")
    north.act("reorder", position=0, card="5S", to=2)
    assert north.hand == "QH AS 5S"
    north.act("sort", by="rank")
    assert north.hand == "5S QH AS"
    up, down = (pile for pile in session.view().piles if pile.lone)
    assert (up.cards, down.cards) == (("2C",), (None,)) and abs(up.x - down.x) > 0.09
    assert [(s["name"], s["cards"]) for s in north.last("view")["seats"]] == [
        ("<b>Zoë</b>", 3),
        ("East", 2),
    ]


def test_under_the_referee_a_phone_is_refused_asked_hinted_and_passed_for():
    session = tables.refereed(
        ["2C 8S 3D", "KD 9D"], "7H", deck_top="4D", rules={"draw": "one-and-play"}
    )
    hub = hub_for(session)
    north, east = Phone(hub, NORTH), Phone(hub, EAST)
    assert [card["playable"] for card in north.last("view")["hand"]] == [False, True, False]
    assert "North’s turn" in east.act("draw")["reason"]
    assert "does not match" in north.act("play", position=0, card="2C")["reason"]
    assert north.act("hint")["positions"] == [1]
    assert north.act("play", position=1, card="8S")["type"] == "question"
    north.act("play", position=1, card="8S", answers=["C"])
    assert east.last("view")["marker"]["suit"] == "C"
    east.act("draw")
    hub.tick(5)
    assert north.last("view")["latest"] == "East passed."


def test_the_bytes_do_not_depend_on_hidden_cards():
    def traffic(east_hand, deck_top):
        hub = hub_for(tables.refereed(["KH 2C 3C", east_hand], "7H", deck_top=deck_top))
        north, east = Phone(hub, NORTH), Phone(hub, EAST)
        north.act("hint")
        north.act("play", position=0, card="KH")
        east.act("sort", by="rank")
        east.act("hint")
        east.act("draw")
        north.act("play", position=0, card=east_hand[:2])
        return [[text for text in phone.wire if '"seated"' not in text] for phone in (north, east)]

    (north, east), (same_north, other_east) = traffic("9S 4D", "AS 5D"), traffic("5D AS", "4D 9S")
    assert north == same_north and east != other_east


def test_nobody_else_hears_of_a_hand_being_reordered():
    session = tables.free(["AS 2C 3D", "KD"])
    hub = hub_for(session)
    north, east = Phone(hub, NORTH), Phone(hub, EAST)
    heard, seen = list(east.wire), session.view()
    north.act("reorder", position=0, card="AS", to=2)
    assert north.hand == "2C 3D AS" and (east.wire, session.view()) == (heard, seen)


def test_a_message_sent_twice_acts_once_even_across_a_restart(tmp_path):
    session = tables.free(["AS"], deck_top="QH")
    north = Phone(hub_for(session), NORTH)
    for _ in range(2):
        north.say(type="draw", seq=1)
    (tmp_path / "table.json").write_bytes(encode(saves.save_of(session)))
    again = Phone(hub_for(saves.load(tmp_path / "table.json")), token=north.last("seated")["token"])
    again.say(type="draw", seq=1)
    assert again.hand == "AS QH" and again.last("seated")["seq"] == 1


def test_a_seat_needs_its_token():
    session = tables.free(["AS", "KD"], computers=(1,))
    hub = hub_for(session)
    Phone(hub, NORTH)
    for intruder in (
        Phone(hub, NORTH),
        Phone(hub, EAST),
        Phone(hub, token="é"),
        Phone(hub, token=""),
    ):
        assert intruder.act("draw")["type"] == "refused"
        assert not any('"view"' in text for text in intruder.wire)


def test_a_token_does_not_pass_to_whoever_next_gets_that_seats_id():
    session = tables.free(["AS"])
    hub = hub_for(session)
    first = Phone(hub, None)
    session.undo()
    second = Phone(hub, None)
    assert first.last("view")["you"] == second.last("view")["you"]
    assert first.act("draw")["type"] == "refused" and first.last("lobby")["note"]


def test_a_phones_seat_that_is_undone_and_redone_does_not_open_in_the_window():
    session = tables.free(["AS"])
    newcomer = Phone(hub_for(session), None)
    seat = newcomer.last("view")["you"]
    session.undo()
    session.redo()
    assert session.view().seat(seat) and not session.may_show(seat)
    session.undo()
    session.act(AddSeat())
    assert session.may_show(seat)


def test_a_first_play_makes_a_play_point_and_undo_passes_over_tidying():
    session = tables.free(["AS", "KD 2D"])
    hub = hub_for(session)
    north, east = Phone(hub, NORTH), Phone(hub, EAST)
    north.act("play", position=0, card="AS")
    east.act("sort", by="rank")
    assert east.last("view")["discard"]["card"] == "AS"
    assert session.undo() == "North played the ace of spades."


def test_a_name_in_use_is_refused():
    refused = Phone(hub_for(tables.free(["AS", "KD"])), NORTH, name="EAST").last("refused")
    assert "Another seat is called EAST" in refused["reason"]


def test_everybody_is_told_when_the_turn_waits_for_a_phone(launch):
    window = launch(tables.refereed(["KH", "KD", "KS"], "7H"))
    window.use_phones()
    hub = window.stage.screen.phones.hub
    north, east = Phone(hub, NORTH), Phone(hub, EAST)
    window.tap(DECK)
    assert "North’s turn." in window.words and "This turn is on a phone" in window.words
    hub.receive(north, None)
    window.step()
    assert "not connected" in window.words and "not connected" in east.last("view")["prompt"]


@pytest.mark.parametrize(
    "text", ["", "[]", '{"type":"draw"}', '{"type":"draw","seq":-1}', "[" * 4000]
)
def test_malformed_messages_are_refused_and_then_the_link_is_closed(text):
    session = tables.free(["AS"])
    north = Phone(hub := hub_for(session), NORTH)
    for _ in range(MOST_MALFORMED):
        assert not north.closed
        hub.receive(north, text)
        hub.tick(0)
    assert north.closed and north.last("refused") and north.hand == "AS"


@pytest.mark.parametrize("make", [tables.free, tables.refereed])
def test_whatever_a_phone_sends_it_takes_nothing_from_another_hand(make):
    session, chance = make(["AS 2H 8D", "KD QD"], "7H"), random.Random(1)
    north = Phone(hub_for(session), NORTH)
    for _ in range(600):
        north.act(
            chance.choice(["play", "lay", "give", "reorder", "draw", "take", "press", "hint"]),
            position=chance.choice([0, 1, 99]),
            card=chance.choice([*north.hand.split()[:2], "KD", "", "zz"]),
            to=chance.choice([0, 1, 2, 3, 99]),
            up=True,
            label=chance.choice(["Pass", "deal"]),
            answers=[chance.choice(["H", "", "zz"])],
        )
    assert validate(session.snapshot.table) is None and not north.closed
    assert [placed.card for placed in session.snapshot.table.pile(EAST).cards[:2]] == ["KD", "QD"]


def test_a_phones_hand_leaves_the_screen_until_it_is_taken_back(launch):
    window = launch(tables.free(["AS 2C", "KD"], "7H", customs=tables.OPEN_HANDS))
    window.use_phones()
    north = Phone(window.stage.screen.phones.hub, NORTH)
    window.step()
    window.tap("North")
    assert window.open_hand is None and "on a phone" in window.words
    north.act("play", position=0, card="AS")
    assert window.cards(PLAY_POINT) == "7H AS"

    for label in ("Open hands", "Menu", "Phones…", ("free", NORTH)):
        window.choose(label)
    assert "waiting for a phone" in window.words and north.last("lobby")["seats"][0]["free"]
    window.choose(("back", NORTH))
    window.choose("Done")
    window.tap("North")
    assert HOLD in window.labels


def test_with_no_network_the_panel_says_so(launch, monkeypatch):
    window = launch(tables.free())
    with monkeypatch.context() as patch:
        patch.setattr("cardtable.phone.addresses.local_addresses", list)
        window.choose("Menu")
        window.choose("Use phones")
    assert "on no network" in window.words and window.session.phones is None
