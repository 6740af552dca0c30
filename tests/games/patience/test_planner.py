"""Hints that plan several moves ahead, never go round in circles, and say when they give up."""

import pytest

from cardtable import load_game
from tests.games.patience.hint_strength import follow_the_hints
from tests.games.patience.positions import YOU, arrange, hint, known, play, status, up_to

THREES = {"draw": 3}


def test_an_endless_deck_is_seen_before_any_of_it_is_played():
    now = arrange("[2C] 8H", "10D", waste="3C 4C 9S", deck="JC QC KC", rules=THREES)
    assert "w>c2" in now.legal_moves()
    assert hint(now)[0] == "draw" and "See the whole deck before you choose" in hint(now)[1]


def test_a_card_that_can_simply_be_turned_up_does_not_wait_for_that():
    assert hint(arrange("[2C] 8H", "9S", deck="JC QC KC", rules=THREES))[0] == "c1>c2"


def test_a_card_in_the_waste_is_passed_over_for_one_that_turns_a_card_up():
    now = arrange("[2C] 8H", "10D", "6S", waste="3C 4C 5H JC QC 9S", rules=THREES)
    now = play(now, "draw", "draw")
    assert "w>c3" in now.legal_moves()
    assert hint(now) == (
        "draw",
        "Draw from the deck. The 9 of spades will come up, and can be played. "
        "The aim is to turn up the card under the 8 of hearts.",
    )
    moves = {move: move for move in now.legal_moves()}
    why_not = now._game.advice.contrast(known(now), 0, moves["draw"], moves["w>c3"], YOU)
    assert str(why_not).startswith("The 9 of spades will come up")


def test_a_card_is_played_from_the_waste_to_get_at_another():
    now = arrange("[2C] 8H", "10D", "6S", waste="3C 9S 5H", rules=THREES)
    move, why = hint(now)
    assert move == "w>c3" and "With it gone, you can get at the 9 of spades." in why


def test_a_player_who_has_gone_the_wrong_way_is_led_back():
    yukon = load_game("yukon")
    now = yukon.arrange(columns=["[2C] 9H 8S", "[3C] 5H", "[4C] 9D"], foundations=up_to("8D"))
    move, why = hint(now.play("c1>c3"))
    assert move == "c3>c1" and "frees the 9 of diamonds for a foundation" in why


def test_a_longer_way_on_is_taken_rather_than_one_that_goes_back():
    yukon, homes = load_game("yukon"), up_to("8D")
    others = "[5C] 4H", "[6C] 5S QH", "[7C] KC"
    there = yukon.arrange(
        columns=["[2C] 9H", "[3C] [3S] [3H] [2S] 9D 8S", *others], foundations=homes
    )
    assert hint(there)[0] == "c2>c1"
    before = yukon.arrange(
        columns=["[2C] 9H 8S", "[3C] [3S] [3H] [2S] 9D", *others], foundations=homes
    )
    assert hint(before.play("c1>c2"))[0] != "c2>c1"


def test_a_program_can_tell_that_it_is_stuck():
    game = load_game("klondike")
    now = game.arrange(columns=["[2C] 9H 8S", "[3C] 9D"])
    move, reason = stuck = game.hint(now.view(0))
    assert stuck.stuck and move in now.legal_moves() and reason.startswith("No useful move is left")
    assert not game.hint(game.deal(1).view(0)).stuck


def test_hints_give_up_without_calling_a_game_lost_that_is_not_proved_so():
    kings = ["KS", "KS", "KS", "KS", "KH", "KH", "KH", "KH"]
    spider = load_game("spider", rules={"suits": 2})
    now = spider.arrange(columns=["[2S] 9S 8S", "[3S] 9H", *kings])
    assert hint(now).stuck and not status(now).stuck
    assert hint(now).reason.startswith("No useful move is in sight.")


@pytest.mark.long
@pytest.mark.parametrize(
    ("name", "rules", "seed"),
    [("spider", {"suits": 4}, 3), ("scorpion", {}, 1), ("bakers-game", {}, 1), ("pyramid", {}, 1)],
)
def test_following_hints_never_returns_to_a_position(name, rules, seed):
    game = load_game(name, rules=rules)
    assert len(follow_the_hints(game._game, game.deal(seed)._state.copy())) > 5


@pytest.mark.long
@pytest.mark.parametrize(("name", "rules", "fewest"), [("klondike", THREES, 4), ("yukon", {}, 3)])
def test_hints_win_a_good_share_of_deals(name, rules, fewest):
    game, won = load_game(name, rules=rules), 0
    for seed in range(1000, 1008):
        follow_the_hints(game._game, state := game.deal(seed)._state.copy())
        won += game._game.rules.won(state)
    assert won >= fewest
