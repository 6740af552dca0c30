"""War: battles, wars, short piles, and how a game ends. A pile's top card is written last."""

import pytest
from msgspec.structs import replace

from cardtable import load_game
from cardtable.engine.presentation import Names
from cardtable.engine.record import Record, Turn, replay
from cardtable.engine.review.round_review import Review
from cardtable.engine.rules import rounds
from cardtable.games.war import BATTLES
from cardtable.referee.referee import Referee
from cardtable.session.recorded_round import at_the_table
from cardtable.session.snapshot import SwitchReferee
from cardtable.storage import records
from cardtable.table.actions.card_moves import MoveCards, Onto, Pick
from tests import tables

WAR = Referee("war").game_for(2)
NAMES = Names(("Ann", "You"))


def after(turns, *hands, **rules):
    now = load_game("war", rules=rules).arrange(hands=hands)
    for _ in range(turns):
        now = now.play("turn")
    return now


def test_the_higher_card_takes_both_under_its_pile_and_aces_are_high():
    now = after(2, "3C AH", "4D KS")
    assert now.scores == (3, 1) and now.cards("hands", 0)[-1] == "3C"
    assert now.refusal("3C").reason == "That is not a move: write one as in turn."


def test_when_aces_meet_the_winner_of_the_war_takes_the_aces_too():
    hands = "7D 5C 2C 3C 4C AH", "7S KD 2D 3D 4D AS"
    tied = after(2, *hands)
    assert (len(tied.cards("stakes")), tied.cards("tied")) == (6, ("AH", "AS"))
    assert tied.view(0).cards("stakes") == (None,) * 6
    won = after(4, *hands)
    assert won.scores == (1, 11) and {"AH", "AS"} <= set(won.cards("hands", 1))


def test_a_second_tie_is_a_second_war_for_everything():
    now = after(6, "KC 6C 7C 8C 5C 2C 3C 4C AH", "QD 6D 7D 8D 5D 2D 3D 4D AS")
    assert (now.over, now.scores, now.winners) == (True, (18, 0), (0,))


@pytest.mark.parametrize(("short", "turns"), [("KC 2C 9H", 4), ("KC 9H", 4), ("9H", 3)])
def test_a_short_pile_fights_with_its_last_card(short, turns):
    now = after(turns, short, "7S 5D 2D 3D 4D 9S")
    assert now.cards("hands", 1) == ("7S",) and not now.cards("stakes")


def test_if_both_last_cards_tie_it_is_a_draw():
    now = after(2, "AH", "AS")
    assert (now.over, now.winners) == (True, (0, 1))


def test_won_cards_go_under_in_either_order():
    assert len({after(2, "3C AH", "4D KS").cards("hands", 0) for _ in range(40)}) == 2


def test_the_short_game_ends_after_twenty_battles():
    session = tables.play_on(tables.dealt("war", rules={"length": "short"}))
    assert str(session.guidance(None).result.detail) == "The most cards after 20 battles wins."


@pytest.mark.long
def test_the_longest_game_fits_in_a_record():
    played = at_the_table(tables.play_on(tables.dealt("war"), 3))
    most = BATTLES["whole"]
    # A sixth of the battles might go to war, where one in seventeen does.
    turns = (Turn(0, "turn"), Turn(1, "turn")) * (most * 7 // 6)
    record = replace(played.record, turns=turns, shuffles=played.record.shuffles * most)
    text = records.text_of(replace(played, record=record))
    assert record.shuffles and len(turns) <= records.MAX_MOVES
    assert len(text) <= records.MAX_KILOBYTES * 1024


def test_cards_left_in_the_middle_go_to_whoever_is_named():
    session = tables.dealt("war", 2)
    now = session.round
    pile = next(pile for at, pile in now.binding.piles.items() if at == ("piles", 0))
    session.act(SwitchReferee(False))
    session.act(MoveCards((Pick(pile.id),), Onto(now.table.play_point.id), up=True))
    session.act(SwitchReferee(True), answers=[str(now.seats[1])])
    assert now.game.rules.scores(session.round.state) == (25, 27)


def moments(turns, *hands):
    """The deal and each move, automatic ones too."""
    made = tuple(Turn(seat, "turn") for seat in turns)
    return list(replay(WAR, Record({"piles": hands}, 1, 0, (0, 0), turns=made)))


def test_a_war_is_called_counted_and_logged():
    played = moments((0, 1, 0, 1), "5C 2C 3C 4C 9H", "KD 2D 3D 4D 9S")
    assert [str(WAR.text.status(now.state, NAMES).headline) for now in played[2:9]] == [
        "Two nines. War!",
        "War!",
        "War! One…",
        "War! One… two…",
        "War! 8 cards at stake.",
        "War! 9 cards at stake.",
        "King beats five. You won a war, and 10 cards.",
    ]
    told = WAR.text.narrate(played[-2].state, None, played[-1].move, played[-1].state, NAMES)
    assert [(at, str(words)) for at, words in told.announcements] == [(("piles", 1), "10 cards!")]


def test_the_log_says_why_a_last_card_fights_again():
    *_, tied, declared = moments((0, 1), "9H", "5D 9S")
    told = WAR.text.narrate(tied.state, None, declared.move, declared.state, NAMES)
    assert str(told.words) == "Two nines. War! Ann has only that card left."


def test_a_position_is_arranged_with_its_turn_and_its_battles():
    war = load_game("war", rules={"length": "short"})
    now = war.arrange(hands=["3C AH", "4D KS"], turn=1, fought=19)
    assert (now.actors, now.facts) == ((1,), {"fought": 19})
    assert now.play("turn").play("turn").over
    with pytest.raises(ValueError, match="in the middle"):
        war.arrange(hands=["3C", "4D"], stakes="5H")


@pytest.mark.parametrize(
    "damage",
    [
        {"turned": ()},
        {"turned": (2,)},
        {"turned": (0, 0)},
        {"risked": (1,)},
        {"risked": (2, -1)},
        {"risked": (1, 1)},
        {"owed": (0, -1)},
        {"owed": (0, 2)},
        {"risked": (), "owed": ()},
    ],
)
def test_damaged_notes_are_refused(damage):
    state = moments((0,), "3C AH", "4D KS")[-1].state
    rounds.check(WAR.rules, state)
    state.notes = replace(state.notes, **damage)
    with pytest.raises(ValueError):
        rounds.check(WAR.rules, state)


def test_the_review_plots_the_cards_held():
    record = moments((0, 1, 0, 1), "2C 3C AH", "5D 4D KS")[-1].record
    assert [value for _, value in Review(WAR, record, 0, NAMES).finish().curve] == [3, 4]


def test_the_rules_page_has_the_limit_and_the_rulebooks_sections():
    _, passages = tables.dealt("war", rules={"length": "short"}).rules_page()
    page = {str(passage.heading): str(passage.text) for passage in passages}
    assert "after 20 battles" in page["The aim"]
    assert list(page)[1:5] == ["The aim", "A battle", "A tie means war", "The end"]
