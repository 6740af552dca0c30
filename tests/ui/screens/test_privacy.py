"""Two tables that differ only in hidden cards must give the same frames, pixel for pixel."""

import random
import zlib
from dataclasses import replace

import pytest

from cardtable.referee.guidance import CARRY_ON, Call
from cardtable.session.session import Session
from cardtable.session.snapshot import Step
from cardtable.table.actions.card_moves import MoveCards, Pick, Spot
from cardtable.table.actions.pile_actions import TurnOver
from tests import stories, tables
from tests.driver import DECK, HOLD, PLAY_POINT

# North sees the same in both. East can play in one, and cannot in the other.
WORLDS = (
    dict(hands=["KH 2C 3C", "4H 9C 8S", "JD QD 5S"], deck_top="AS 6D"),
    dict(hands=["KH 2C 3C", "JD 5S AS", "4H 8S 9C"], deck_top="QD 6D"),
)


def frames(launch, session, story):
    window = launch(session, size=(800, 600), by="finger")
    seen = []
    window.on_frame = lambda: seen.append(zlib.crc32(window.app.window.surface.get_buffer()))
    log = story(window)
    return seen, log


def same_until_it_opens(launch, make, story, opening):
    def whole(window):
        story(window)
        window.on_frame, record = (lambda: None), window.on_frame
        log = list(window.session.log)
        opening(window)
        record()
        return log

    (one, log), (other, other_log) = (frames(launch, make(world), whole) for world in WORLDS)
    assert one[:-1] == other[:-1] and log == other_log
    assert one[-1] != other[-1], "the hand that opened should differ, or this proves nothing"


def open_east(window):
    window.tap("East")
    window.lift_cover()


def test_handing_over_under_the_referee(launch):
    def story(window):
        window.lift_cover()
        window.choose("Hint")
        window.drag("KH", to=PLAY_POINT)
        assert "North played the king of hearts." in window.words
        window.wait(1)
        window.tap(window.control(HOLD))
        window.tap(DECK)
        window.key("h")
        window.choose("Undo")
        assert window.open_hand is None
        window.choose("Redo")
        window.long_press(window.control("Referee"))
        window.choose("Referee")
        window.choose("East")
        window.wait(3)

    same_until_it_opens(launch, lambda w: tables.refereed(discards="7H", **w), story, open_east)


def test_lying_flat(launch):
    def story(window):
        stories.take_a_turn(window)
        window.settle()
        window.peek("North", finger=1)
        window.key("h")
        window.up(window.peek_tab("North"), finger=1)
        window.choose("Undo")
        window.choose("Redo")
        window.wait(3)

    def make(world):
        return tables.refereed(discards="7H", options=tables.FLAT, **world)

    same_until_it_opens(launch, make, story, lambda w: w.peek("East"))


def rearranged(session, hidden, world):
    """The same round, with the cards of some seats or, in a game for one, of its backs mixed."""
    now = session.round
    state, chance = now.state.copy(), random.Random(world)
    if now.game.players > 1:
        places = [(state.hands[seat], n) for seat in hidden for n in range(len(state.hands[seat]))]
        places += [(state.deck, n) for n in range(5)] if len(hidden) == 1 else []
    else:
        # The move that is made may turn up the highest of them.
        places = [(state.pile(at), n) for at, down in state.down.items() for n in range(down - 2)]
        deck = state.piles.get("deck", [[]])[0]
        places += [(deck, n) for n in range(len(deck) - 12)]
    cards = chance.sample([pile[n] for pile, n in places], len(places))
    for (pile, n), card in zip(places, cards, strict=True):
        pile[n] = card
    snapshot = replace(session.snapshot, table=now.binding.lay(state))
    return Session(snapshot, options=session.options, book=session.book)


ALONE = [game for game in tables.REFEREED if tables.book(game).players[-1] == 1]
# Old Maid's hands show their pairs at once: test_small_games.py has its frames.
TOGETHER = sorted({game for game in tables.REFEREED if tables.book(game).uses_hands} - {"old-maid"})
ALL_FACE_UP = {"bakers-game", "eight-off", "freecell", "seahaven-towers"}


def a_turn_taken_back(window):
    window.choose("Hint")
    window.tap((3, 64))
    stories.follow_a_hint(window)
    window.wait(4)
    assert str(window.session.log[0]).startswith("North")
    window.choose("Undo")


@pytest.mark.parametrize("game", tables.every_game(among=sorted(set(ALONE) - ALL_FACE_UP)))
def test_a_move_of_every_patience(launch, game):
    def make(world):
        return rearranged(tables.dealt(game, 1), (), WORLDS.index(world))

    def story(window):
        stories.play_until(window, "Hint", lambda window: window.wait(1))
        a_turn_taken_back(window)

    def show_what_differs(window):
        window.long_press(window.control("Referee"))
        deck = window.table.deck
        if deck.cards:
            window.controller.act(MoveCards((Pick(deck.id, 0), Pick(deck.id, 1)), Spot(0.5, 0.8)))
        others = (pile.id for pile in window.table.piles if pile.cards and pile.id != deck.id)
        assert window.controller.act(TurnOver(tuple(others)))
        window.settle()

    same_until_it_opens(launch, make, story, show_what_differs)


@pytest.mark.parametrize("options", [None, tables.FLAT], ids=["passed around", "lying flat"])
@pytest.mark.parametrize("game", tables.every_game(among=TOGETHER))
@pytest.mark.long
def test_a_turn_of_every_game_with_hands(launch, game, options):
    players = min(4, tables.book(game).players[-1])
    other = "East" if players == 2 else "South"

    def make(world):
        session = tables.dealt(game, players, options=options)
        while not session.round.actors:  # A turn may start with a card that is drawn for you.
            session.act(CARRY_ON)
        while session.round.seats[0] not in session.round.actors:  # The blinds are last to act.
            assert isinstance(session.act(Call("call"), session.round.actors[0]), Step)
        # East may be asked for a rank, and the deck drawn from, so those cards stay as they are.
        return rearranged(session, (1,) if players == 2 else (2, 3), WORLDS.index(world))

    def story(window):
        if options:
            window.tap("North")
        window.lift_cover()
        a_turn_taken_back(window)

    def show_what_differs(window):
        if options:
            return window.peek(other)
        window.long_press(other)
        window.choose("Open this hand")
        return window.lift_cover()

    same_until_it_opens(launch, make, story, show_what_differs)


@pytest.mark.parametrize("game", ["crazy-eights", "hearts", "go-fish"])
def test_lying_flat_nothing_outside_a_strip_tells_of_its_hand(launch, game):
    def seen(world):
        if game == "crazy-eights":
            session = tables.refereed([("KS 2H", "KS 2S")[world], "3C"], "7H", options=tables.FLAT)
        else:
            session = rearranged(tables.dealt(game, 4, options=tables.FLAT), (0, 2), world)
        window, outside, whole = launch(session, size=(800, 600), by="finger"), [], []

        def record():
            surface = window.app.window.surface.copy()
            whole.append(zlib.crc32(surface.get_buffer()))
            for strip in window.controller.strips.values():
                surface.fill(0, strip.on_screen.inflate(2, 2))
            outside.append(zlib.crc32(surface.get_buffer()))

        window.on_frame = record
        window.tap(DECK)
        window.peek("North")
        window.tap(DECK)
        window.drag(DECK, to="North")
        window.wait(7)
        window.choose("Hint")
        if game == "crazy-eights":
            window.tap(stories.index_of(window, 1, 0), times=2)
            assert "The king of spades does not match" in window.words
        window.up(window.peek_tab("North"), finger=1)
        window.settle()
        return outside, whole

    (outside, whole), (other_outside, other_whole) = seen(0), seen(1)
    assert outside == other_outside and whole != other_whole


@pytest.mark.long
def test_lying_flat_nothing_outside_a_strip_tells_that_two_cards_go_together(launch):
    def outside(hand):
        rules = {"several": "same-rank"}
        session = tables.refereed([hand, "3C 4C"], "7H", rules=rules, options=tables.FLAT)
        window = launch(session, size=(800, 600), by="finger")
        window.peek("North")
        for position in (0, 1):
            window.tap(stories.index_of(window, 1, position))
        together, surface = "Play" in window.labels, window.app.window.surface
        surface.fill(0, window.controller.strips[1].on_screen.inflate(2, 2))
        return together, window.pixels()

    (pair, one), (no_pair, other) = outside("KH KS 2C"), outside("KH QS 2C")
    assert pair and not no_pair and one == other


@pytest.mark.parametrize(
    ("options", "theirs"),
    [
        (None, "4D 9D"),
        pytest.param(None, "KH 9D", marks=pytest.mark.long),
        pytest.param(tables.FLAT, "4D 9D", marks=pytest.mark.long),
    ],
    ids=["passed around", "for the twin of the card played", "lying flat"],
)
def test_a_hand_that_is_swapped_away_is_gone_in_that_very_frame(launch, options, theirs):
    def seen(given):
        hands = [f"KH {given}", theirs]
        session = tables.refereed(hands, "7H", decks=2, rules={"swap": "K"}, options=options)
        window, frames = launch(session, size=(800, 600), by="finger"), []

        def record():
            if window.cards("East") == given:
                frames.append(zlib.crc32(window.app.window.surface.get_buffer()))

        window.peek("North") if options else window.lift_cover()
        window.on_frame = record
        king = stories.index_of(window, 1, 0) if options else window.slot(1, 0)
        window.tap(king, times=2, settle=False)
        for seconds in (*[0.04] * 6, 0.3, 0.5, 1, 1, 1):
            window.step(seconds)
        assert window.open_hand is None
        return frames

    frames = seen("2C 3C 5S")
    assert frames and frames == seen("QS JS 10C")


def test_dealing_and_leaving_in_free_play(launch):
    def story(window):
        window.lift_cover()
        window.choose("Deal")
        for _ in range(4):
            window.choose("Cards each: fewer")
        window.choose("deal")
        assert window.open_hand is None
        window.choose("Next player")
        window.long_press("South")
        window.choose("Leave the table")
        window.choose("Undo")

    same_until_it_opens(launch, lambda w: tables.free(discards="7H", **w), story, open_east)


@pytest.mark.parametrize("how", ["Next player", "Undo"])
def test_a_hand_is_gone_in_the_very_frame_that_it_closes(launch, how):
    def closed(hand):
        if how == "Undo":
            window = launch(tables.refereed(["KH 2C", hand], "7H"))
            window.lift_cover()
            window.tap("KH", times=2)
        else:
            window = launch(tables.free([hand, "2C"]))
        window.lift_cover()
        window.choose(how, settle=False)
        return window.pixels()

    assert closed("4S 5S") == closed("9D JD")


def test_a_drawn_card_is_shown_before_the_hand_closes(launch):
    window = launch(tables.refereed(["2C", "3C"], "7H", deck_top="4C"))
    window.lift_cover()
    window.tap(DECK)
    window.wait(1)
    assert window.open_hand == "North"
    window.wait(2)
    assert window.open_hand is None and "East, it’s your turn" in window.words


def test_a_resumed_table_opens_no_hand_and_keeps_each_in_order(launch):
    hands = ["KH 2C", "9D 3S", "AS 4H", "JD 5C"]
    launch(tables.free(hands), keeps=True).lift_cover()
    window = launch(keeps=True)
    window.choose("Continue")
    assert window.open_hand is None
    assert [window.cards(name) for name in tables.NAMES[:4]] == hands


def test_the_last_player_left_still_has_a_cover(launch):
    window = launch(tables.free(["KH", "2C"]))
    window.lift_cover()
    window.right_click("North")
    window.choose("Leave the table")
    assert window.open_hand is None and HOLD in window.labels


def test_a_stray_touch_does_not_switch_to_open_hands(launch):
    window = launch(tables.free(["KH", "2C"]), by="finger")
    window.choose("Open hands")
    assert window.open_hand is None
    window.long_press(window.control("Open hands"))
    assert window.open_hand == "North"
    window.choose("Open hands")
    assert window.open_hand is None
