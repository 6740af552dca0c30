"""Each refereed game, as a phone is sent it and plays it."""

import pytest

from cardtable.referee.moves import chores
from tests import tables
from tests.phone.links import EAST, NORTH, SOUTH, Phone, follow_the_hint, hub_for, seated

GAMES = {"crazy-eights": 3, "hearts": 4, "go-fish": 3, "klondike": 1}


def carry_on(session, phone):
    while chore := chores.automatic(session.round):
        session.act(chore.call)
    phone.hub.tick()


@pytest.mark.parametrize(
    "game", ["crazy-eights", "hearts", "go-fish", pytest.param("klondike", marks=pytest.mark.long)]
)
def test_phones_play_from_the_deal_to_the_end_by_offers_alone_and_deal_again(game):
    session = tables.dealt(game, GAMES[game])
    north, *_ = phones = seated(session)
    while not (north.view["over"] or session.guidance(NORTH).stuck):
        mover = next(phone for phone in phones if phone.view["offers"])
        assert follow_the_hint(mover)["type"] == "done"
        carry_on(session, north)
    over = north.view
    assert bool(over["scores"]) == (game in ("crazy-eights", "hearts"))
    assert north.take(over["buttons"][0])["type"] == "done"
    assert not north.view["over"] and north.since[-1].startswith("Dealt")
    dealt = session.snapshot
    assert phones[-1].take(over["buttons"][0], view=over)["type"] == "done"
    assert session.snapshot is dealt


@pytest.mark.parametrize(
    ("game", "actions", "parts"),
    [
        ("crazy-eights", "sort draw hint rules", "deck discard marker"),
        ("hearts", "sort hint rules", "trick"),
        ("go-fish", "sort hint rules", "deck"),
        ("klondike", "draw hint rules", "deck layout"),
    ],
)
def test_a_phone_is_shown_only_what_the_game_uses(game, actions, parts):
    view = seated(tables.dealt(game, GAMES[game]))[0].view
    assert view["actions"] == actions.split()
    assert [part for part, shown in view["felt"].items() if shown] == parts.split()
    assert (view["hand"] is None) == (game == "klondike")
    assert bool(view["scores"]) == (game in ("crazy-eights", "hearts"))


def test_a_phone_is_refused_asked_hinted_and_passed_for(launch):
    rules = {"draw": "one-and-play"}
    window = launch(tables.refereed(["2C 8S 3D", "KD 9D"], "7H", deck_top="4D", rules=rules))
    window.use_phones()
    north, east = (Phone(window.stage.screen.phones.hub, seat) for seat in (NORTH, EAST))
    assert [card["playable"] for card in north.view["hand"]] == [False, True, False]
    assert "North’s turn" in east.act("draw")["reason"]
    assert "does not match" in north.play("2C")["reason"]
    assert north.act("hint")["positions"] == [1]
    assert north.play("8S")["type"] == north.take(north.view["offers"][0])["type"] == "question"
    north.act("play", position=1, card="8S", answers=["C"])
    assert east.view["felt"]["marker"]["suit"] == "C"
    east.act("draw")
    window.wait(2)
    assert north.since[-1] == "East passed."


@pytest.mark.parametrize("word", ["/deal", "/new-match", "/lesson", "/carry-on", "KD", "Pass"])
def test_only_the_id_of_a_seats_own_offer_is_accepted(word):
    session = tables.refereed(["KH 2C", "KD"], "7H")
    north, before = seated(session)[0], session.snapshot
    assert "no longer possible" in north.take({"id": word})["reason"]
    assert session.snapshot is before


def test_an_offer_does_not_play_another_card_than_the_one_touched():
    north, _ = seated(tables.refereed(["KH 2C", "KD"], "7H"))
    assert north.take(north.view["offers"][0], [1])["type"] == "refused"
    assert north.hand == "KH 2C"


def test_everyone_passes_at_once_and_the_cards_received_are_marked():
    session = tables.dealt("hearts", 3)
    north, east, _ = phones = seated(session)
    views = [phone.view for phone in phones]
    assert "three" in north.take(views[0]["buttons"][0], [0, 1])["reason"].lower()
    assert north.play(north.hand.split()[0])["type"] == "refused"
    passed = north.hand.split()[:3]
    for phone, view in zip(phones, views, strict=True):
        assert phone.take(view["buttons"][0], [0, 1, 2], view)["type"] == "done"
    carry_on(session, north)
    assert {card["card"] for card in east.view["hand"] if card["marked"]} == set(passed)


def test_an_offer_from_an_earlier_turn_is_stale_though_it_is_on_offer_again():
    north, east = seated(tables.refereed(["KH 3H 2C", "KD 4H 9C"], "7H"))
    old = north.view
    three = next(offer for offer in old["offers"] if offer["positions"] == [1])
    north.play("KH")
    east.play("4H")
    assert three["id"] in [offer["id"] for offer in north.view["offers"]]
    assert "moved on" in north.take(three, view=old)["reason"]


def test_the_trick_says_who_played_each_card_and_none_can_be_taken():
    session = tables.dealt("hearts", 4, rules={"passing": "none"})
    phones, played = seated(session), []
    for _ in range(4):
        mover = next(phone for phone in phones if phone.view["offers"])
        if played:
            assert mover.act("take")["type"] == "refused"
        played.append((mover.view["you"], mover.view["offers"][0]["id"]))
        mover.take(mover.view["offers"][0])
    north = phones[0]
    trick = north.view["felt"]["trick"]["played"]
    assert [(each["seat"], each["card"]["card"]) for each in trick] == played
    carry_on(session, north)
    assert [(r["seat"], r["cards"][0]["card"]) for r in north.view["recap"]["rows"]] == played


def test_a_question_its_answer_and_a_book_are_shown_to_everyone():
    session = tables.arranged("go-fish", hands=["KS KH KD 2C", "3C", "KC 4C"])
    north, east, _ = seated(session)
    assert [answer["seat"] for answer in north.play("KS")["answers"]] == [EAST, SOUTH]
    north.act("give", position=north.hand.split().index("KS"), card="KS", to=SOUTH)
    exchange = east.view["felt"]["exchange"]
    assert [exchange[key] for key in ("asker", "asked", "rank", "answer")] == [1, 3, "K", ""]
    carry_on(session, north)
    assert east.view["felt"]["exchange"]["granted"]
    assert [seat["sets"] for seat in east.view["seats"]] == [["K"], [], []]


def test_a_card_on_the_felt_is_sent_with_its_run_or_refused_with_the_rule():
    [north] = seated(tables.arranged("klondike", columns=["[2C] 9H 8S", "10C", "[3C] 5D"]))

    def columns():
        return [pile for pile in north.view["felt"]["layout"]["piles"] if pile["column"]]

    first, _, third, *_ = columns()
    assert [card["playable"] for card in first["cards"]] == [None, True, None]
    assert "5 of diamonds" in north.act("play", pile=third["id"], position=1, card="5D")["reason"]
    right, wrong = (north.act("play", pile=third["id"], position=0, card=c) for c in ("3C", "4C"))
    assert right["reason"] == wrong["reason"]
    north.act("play", pile=first["id"], position=1, card="9H")
    assert [card["card"] for card in columns()[1]["cards"]] == ["10C", "9H", "8S"]


def test_a_new_deal_is_offered_only_when_no_useful_move_is_left():
    columns = ["[AC AD AH AS 2C 2D 2H 2S 4C 4D 4H 4S] 3C", "3D", "3H", "3S", "5C", "5D", "5H"]
    [north] = seated(tables.arranged("klondike", columns=columns))
    assert not north.view["buttons"]
    while not north.view["buttons"]:
        north.act("draw")
    assert north.view["buttons"][0]["label"] == "New deal"
    north.take(north.view["buttons"][0])
    assert north.view["felt"]["deck"]["count"] == 24


def test_a_phone_adds_a_seat_if_the_game_has_room_and_plays_from_the_next_deal():
    hub = hub_for(tables.dealt("hearts", 4))
    fifth, sixth = Phone(hub, None), Phone(hub, None)
    assert fifth.hand == "" and fifth.view["seats"][-1]["figures"][0]["label"] == "next deal"
    assert fifth.view["felt"]["trick"]["size"] == 4
    assert sixth.last("refused") and not sixth.last("lobby")["can_add"]


@pytest.mark.parametrize("game", ["spider", "scorpion", "klondike", "golf", "pyramid"])
def test_a_tap_on_the_deck_deals_in_any_patience(game):
    [north] = seated(session := tables.dealt(game))
    before = north.view["felt"]["deck"]["count"]
    assert north.act("draw")["type"] == "done"
    assert len(session.view().deck.cards) < before
