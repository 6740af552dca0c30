import random

import pytest

from tests.games.patience.exhaustive import gets_anywhere, late_position
from tests.games.patience.positions import arrange, assist, hint, load, play, status, up_to


def followed(now, helped=False):
    """Where the hints lead, with the table's own moves made first if `helped`."""
    for _ in range(600):
        if now.over or status(now).stuck:
            return now
        now = now.play((helped and assist(now)) or hint(now)[0])
    raise AssertionError("the hints go round in circles")


def test_the_deepest_column_is_uncovered_first():
    now = arrange("[2C] 8H", "[3C] [4C] 8D", "9S", waste="7C")
    assert hint(now) == (
        "c2>c3",
        "Move the 8 of diamonds onto the 9 of spades. That turns up a face-down card.",
    )


def test_a_run_is_split_to_free_a_card_for_a_foundation():
    now = arrange("[KC] 9H 5H 4S", "[QC] 5D", foundations=up_to("4H"))
    assert not status(now).stuck
    move, why = hint(now)
    assert move == "c1>c2" and "That frees the 5 of hearts for a foundation." in why
    assert hint(now.play(move))[0] == "c1>f"


def test_two_cards_are_taken_down_to_place_a_third():
    now = arrange("[KC] 3D", "[QC] 6C", foundations=up_to("5H", "4S"))
    assert hint(now) == (
        "f1>c2",
        "Move the 5 of hearts from its foundation onto the 6 of clubs. "
        "That makes a place for the 4 of spades. "
        "The aim is to turn up the card under the 3 of diamonds.",
    )
    assert followed(now).view(0).cards("columns", 1) == (None, "6C", "5H", "4S", "3D")


def test_a_column_is_emptied_only_for_a_king():
    rules = {"columns": 4}
    assert status(arrange("5H", "6S", "[2C] QD", "9D", rules=rules)).stuck
    now = arrange("5H", "6S", "[2C] KD", "9D", rules=rules)
    assert hint(now)[1].endswith("a place for the king of diamonds. It covers a face-down card.")


@pytest.mark.parametrize("card", ["8H", "4D"])
def test_the_deck_is_worth_drawing_until_it_has_been_seen(card):
    now = arrange("[2C] 9S", deck=f"{card} 3C")
    assert hint(now) == ("draw", "Draw from the deck. It has cards that you have not seen.")
    assert not status(now.play("draw")).stuck
    assert status(play(now, "draw", "draw", "draw")).stuck == (card == "4D")


def test_a_card_seen_in_the_waste_is_remembered():
    now = arrange("[2C] 9S", waste="3C 8H 4C")
    assert hint(now)[1] == "Turn the waste back. The 8 of hearts will come up, and can be played."
    assert play(now, "draw", "draw", "draw").refusal("w>c1") is None


@pytest.mark.parametrize("rules", [{"draw": 3}, {"redeals": 0}])
def test_a_card_that_can_never_come_up_is_no_help(rules):
    now = arrange("[2C] 9S", "KD", waste="3C 8H 4C", rules=rules)
    assert status(now).stuck and not now.over
    assert str(status(now).headline) == "No useful move is left."
    assert hint(now)[1].startswith("No useful move is left.")
    assert all(move.idle for move in now.legal_moves())


@pytest.mark.parametrize("spaces", ["kings", "any"])
@pytest.mark.parametrize("build", ["alternate-colours", "same-suit", "any-suit"])
def test_stuck_agrees_with_trying_every_series_of_moves(build, spaces):
    chance, verdicts = random.Random(build + spaces), set()
    for _ in range(60):
        now = late_position(chance, build, spaces)
        useful = gets_anywhere(now, build, spaces, budget=300)
        if useful is not None and not now.winners:
            assert status(now).stuck != useful, now.view(0).piles
            verdicts.add(useful)
    assert verdicts == {True, False}


@pytest.mark.parametrize(
    "rules", [{}, {"draw": 3}, {"redeals": 1, "spaces": "any"}, {"build": "any-suit", "draw": 3}]
)
@pytest.mark.long
def test_hints_end_in_a_win_or_stuck_even_after_aimless_play(rules):
    for seed in range(2):
        chance, now = random.Random(seed), load(**rules).deal(seed)
        for _ in range(30):
            now = now.play(chance.choice(now.legal_moves()))
        end = followed(now, helped=bool(seed))
        assert end.winners or status(end).stuck


@pytest.mark.parametrize(
    ("homes", "safe"), [(("4H", "4S", "4C"), True), (("4H", "4S", "3C", "4D"), False)]
)
def test_a_card_goes_up_unasked_once_nothing_could_need_it(homes, safe):
    now = arrange("[KC] 5H", foundations=up_to(*homes))
    assert assist(now) == ("c1>f" if safe else None)
    assert assist(now, eager=False) is None


def test_twos_are_safe_but_the_waste_is_left_alone_when_drawing_three():
    zones = {"waste": "2H", "foundations": ["AH"]}
    move = assist(arrange("[KC] 9H", **zones))
    assert (move, move.pause) == ("w>f", 0.3)
    assert assist(arrange("[KC] 9H", **zones, rules={"draw": 3})) is None


def test_cards_taken_down_stay_down_until_something_is_gained():
    now = arrange("[KC] 3S", "[QC] 3C", "[JC] 9H", "10S", foundations=up_to("2H", "2D"), deck="7C")
    now = play(now, "f1>c1", "f2>c2", "draw")
    assert assist(now) is None
    assert assist(now.play("c3>c4")) == "c1>f"


def test_a_game_that_is_sure_to_be_won_finishes_itself():
    now = arrange("KS QH", "KH", foundations=up_to("KC", "KD", "10H", "10S"), deck="JH QS JS")
    while not now.over:
        move = assist(now, eager=False)
        assert move.pause == 0.12
        now = now.play(move)
    assert now.winners == (0,)


def test_a_game_in_doubt_does_not():
    homes = up_to("KC", "KD", "10H", "KS")
    assert assist(arrange("[KH] QH JH", foundations=homes), eager=False) is None
    for rules in ({"draw": 3}, {"redeals": 0}):
        now = arrange(foundations=homes, deck="KH QH JH", rules=rules)
        assert assist(now, eager=False) is None
    buried = arrange(foundations=homes, waste="JH QH KH", rules={"draw": 3})
    assert assist(buried, eager=False) is None


@pytest.mark.parametrize("suit", "CDHS")
def test_an_unseen_deck_is_not_guessed_at(suit):
    homes = up_to(*(("J" if each == suit else "K") + each for each in "CDHS"))
    either_way_up = arrange(foundations=homes, deck=f"Q{suit} K{suit}", rules={"draw": 3})
    assert assist(either_way_up) is None
    part_of_a_pack = arrange(foundations=up_to(f"Q{suit}"), deck=f"K{suit}")
    assert assist(part_of_a_pack) is None


def test_a_useful_move_is_not_idle_though_the_hint_is_another():
    now = arrange("[KC] 4S", "[QC] 6C", "[JC] 5D 4C", "AD", foundations=up_to("5H"))
    assert hint(now)[0] == "c4>f"
    assert "f1>c2" in [move for move in now.legal_moves() if not move.idle]
