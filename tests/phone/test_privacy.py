"""The bytes that a phone is sent never depend on cards that it may not know."""

import random

import pytest

from cardtable import games
from cardtable.referee.moves import chores
from cardtable.session.session import Session
from cardtable.session.snapshot import Snapshot
from tests import tables
from tests.conformance.rounds import exchanged
from tests.phone.links import (
    NORTH,
    REFEREED,
    Phone,
    follow_the_hint,
    hub_for,
    seated,
    with_an_eight_to_waste,
)

QUICK = ("crazy-eights", "go-fish", "hearts", "klondike", "gin-rummy", "euchre", "old-maid")
MOMENTS = (0, 5, 14, 30)


def each_of(books):
    marks = {book.slug: [] if book.slug in QUICK else [pytest.mark.long] for book in books}
    cases = [pytest.param(book, id=book.slug, marks=marks[book.slug]) for book in books]
    return pytest.mark.parametrize("book", cases)


def test_every_game_has_a_rulebook_and_so_is_covered():
    assert {book.referee.game for book in REFEREED} == set(games.names())


def moments(book):
    """The round after each of several numbers of moves."""
    # Alone against the house, a round is over too soon.
    players = book.usual_players if book.usual_players > 1 else book.players[-1]
    session = tables.dealt(book.slug, players)
    phones = seated(session)
    for move in range(max(MOMENTS) + 1):
        while chore := chores.automatic(session.round):
            session.act(chore.call)
        phones[0].hub.tick()
        if phones[0].view["over"]:
            return
        if move in MOMENTS:
            yield session
        if phones[0].view["race"]:
            tables.play_on(session, 1)
        else:
            follow_the_hint(next(phone for phone in phones if phone.view["offers"]))


def traffic(snapshot, like, guesses):
    """All that North and a phone in the lobby hear, while North tries everything but its move."""
    session = Session(snapshot, like.log, book=like.book)
    north, *others = seated(session)
    onlooker = Phone(north.hub, token="")
    north.act("hint")
    north.act("rules")
    north.act("enter", id="slap", chance=0, reaction=500)
    north.say(type="history")
    north.review(result=1)
    for pile, position, card in guesses:
        north.act("play", pile=pile, position=position, card=card)
        north.act("take", pile=pile, position=position, card=card)
    for other in others:
        north.act("unseen", giver=other.view["you"])
        other.act("sort", by="rank")
        other.act("hint")
    return north.heard + onlooker.heard


@each_of(REFEREED)
def test_the_bytes_do_not_depend_on_hidden_cards(book):
    chance, compared, hides = random.Random(1), 0, False
    for session in moments(book):
        now = session.round
        twin = Snapshot(*now.laid(exchanged(now.game, now.state, 0, chance)), True)
        guesses = [
            (pile.id, position, placed.card)
            for pile in now.table.piles
            for position, placed in list(enumerate(pile.cards))[-2:]
            if pile.id != NORTH and not placed.up
        ]
        hides |= bool(guesses)
        assert traffic(twin, session, guesses) == traffic(session.snapshot, session, guesses)
        compared += twin.table.piles != now.table.piles
    # In a game such as FreeCell, every card lies face up.
    assert compared > 1 or not hides


@each_of([book for book in REFEREED if book.uses_hands])
def test_a_phone_cannot_tell_that_another_sorted_its_hand(book):
    north, *others = seated(tables.dealt(book.slug, book.usual_players))
    heard = north.heard
    for other in (each for each in others if each.view["hand"]):
        hand = other.hand
        other.act("sort", by="rank")
        other.act("reorder", position=0, card=other.hand.split()[0], to=3)
        assert other.hand != hand
    assert north.heard == heard


def test_a_warning_the_history_and_a_review_go_by_what_the_seat_could_see():
    def heard(kept, deck_top):
        session = with_an_eight_to_waste(f"3S {kept}", deck=deck_top)
        north, east = seated(session)
        north.hub.warns = True
        assert north.play("8S", answer="S")["type"] == "misgiving"
        north.play("8S", answer="S", sure=True)
        east.play("3S")
        north.say(type="history")
        before_the_end = north.heard
        north.act("draw")
        north.play("2S")
        east.play(kept)
        assert north.review()["moments"]
        return before_the_end, north.wire[-1]

    assert heard("4S", "JD 2S") == heard("QS", "6C 2S")


def test_in_free_play_neither_a_right_guess_nor_a_wrong_one_learns_of_a_hidden_card():
    def heard(theirs, covered, deck_top):
        piles = [tables.pile(covered, up=False)]
        session = tables.free(["AS", theirs], "7H", piles=piles, deck_top=deck_top)
        north = Phone(hub_for(session), NORTH)
        for pile in session.view().piles:
            for card in ("KD", "2C", "QH"):
                north.act("take", pile=pile.id, position=0, card=card)
                north.act("take", pile=pile.id, card=card)
        for kind in ("take", "draw", "sweep"):
            north.act(kind, pile=2, count=2)
        assert north.hand == "AS"
        return north.heard

    assert heard("KD 9D", "2C 3C", "QH") == heard("4S 5S", "6S 7S", "8S")
