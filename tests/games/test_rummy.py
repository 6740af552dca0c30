"""Rummy and 500 Rummy: the rules, the scores, and what the computer makes of them."""

from collections import Counter
from random import Random

import pytest

from cardtable import load_game
from cardtable.cards import DECK, JOKERS, parse_cards
from cardtable.referee.guidance import Call
from cardtable.session.snapshot import Step, SwitchReferee
from cardtable.table.actions.card_moves import MoveCards, Onto, Pick, Spot
from cardtable.table.actions.seat_actions import RemoveSeat
from tests import tables

OTHER = "2D 4C 6D 10S KS"


def turn(hand, game="rummy", rules=None, others=(OTHER,), **zones):
    """The first seat is to pick up."""
    zones = {"deck": "3S 2S", "discards": "JD", **zones}
    return load_game(game, 1 + len(others), rules).arrange(hands=[hand, *others], **zones)


def playing(*arguments, **zones):
    return turn(*arguments, stage="play", **zones)


def after(now, *moves):
    for move in moves:
        now = now.play(move)
    return now


def melds(now):
    return [" ".join(meld) for meld in now.view(0).piles["melds"]]


def hint(now, game="rummy", rules=None):
    return load_game(game, len(now.scores), rules).hint(now.view(0))


@pytest.mark.parametrize(
    ("game", "sizes", "packs"),
    [
        ("rummy", (10, 7, 7, 6, 6), (52,) * 5),
        ("rummy-500", (13, 7, 7, 7, 7), (52, 52, 52, 104, 104)),
    ],
)
def test_the_deal_follows_the_number_of_players(game, sizes, packs):
    for players, size, pack in zip(range(2, 7), sizes, packs, strict=True):
        now = load_game(game, players).deal(1)
        assert list(map(len, now.cards("hands"))) == [size] * players
        assert (len(now.cards("discards")), len(now.cards("deck"))) == (
            1,
            pack - size * players - 1,
        )


@pytest.mark.parametrize(
    ("game", "more", "up"), [("rummy", "", "3C"), ("rummy-500", "5H 10S 10C", "AS")]
)
def test_a_seed_always_deals_the_same_cards(game, more, up):
    now = load_game(game).deal(7)
    assert now.cards("hands", 0) == parse_cards(f"JC 2S 5C 6S AD JH 8S 5D KH 10D {more}")
    assert now.cards("discards") == (up,)


def test_melds_keep_their_cards_in_order_and_are_numbered_as_they_are_laid():
    now = playing("7H 5H 6H 4H 8H 9C 9D 9H 9S KC 2C")
    now = after(now, "meld 7H 5H 6H", "meld 9D 9C 9S", "add 8H m1", "add 4H m1", "add 9H m2")
    assert melds(now) == ["4H 5H 6H 7H 8H", "9S 9H 9C 9D"]
    assert set(now.legal_moves()) == {"discard KC", "discard 2C"}


def test_a_card_that_fits_a_run_and_a_set_goes_where_the_player_chooses():
    now = playing("8H KC 2C", "rummy-500", melds=["5H 6H 7H", "8S 8C 8D"])
    assert {"add 8H m1", "add 8H m2"} <= set(now.legal_moves())
    assert melds(now.play("add 8H m2")) == ["5H 6H 7H", "8S 8H 8C 8D"]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("meld QH KH AH", "Aces are low"),
        ("add AH m2", "does not fit the run of clubs from jack to king: it takes the 10 of clubs"),
        ("add AC m2", "Aces are low"),
        ("meld QH KH", "at least three"),
        ("meld QH KH 9H", "no gap"),
        ("meld KH AH 2H", "round the corner"),
        ("meld AC AH 2H", "one rank"),
        ("meld 3C 4C 5C", "not your card"),
        ("meld AH AH AC", "not your card"),
        ("add 9H m1", "The set of sevens is complete"),
        ("add 9H m0", "no such meld"),
        ("add 9H m3", "no such meld"),
        ("draw", "already picked up"),
    ],
)
def test_a_refusal_names_the_rule(move, reason):
    now = playing("QH KH AH 2H 9H AC", melds=["7S 7H 7C 7D", "JC QC KC"])
    assert reason in now.refusal(move).reason


def test_picking_up_comes_first_and_only_the_top_discard_is_taken():
    now = turn("5H 6H 7H", discards="8H JD")
    assert now.legal_moves() == ("draw", "take")
    assert "pick up first" in now.refusal("meld 5H 6H 7H").reason
    assert "Only the top" in now.refusal("take 2").reason


def test_a_card_taken_goes_straight_back_only_as_the_last():
    now = turn("5H 6H 7H").play("take")
    assert "just taken" in now.refusal("discard JD").reason
    assert after(now, "meld 5H 6H 7H", "discard JD").winners == (0,)


def test_the_winner_collects_the_other_hands_with_or_without_a_discard():
    now = turn("4S 5S 6S", others=["AC 6D KS", "2C JH"]).play("draw")
    assert after(now, "meld 4S 5S 6S", "discard 2S").scores == (29, 0, 0)
    assert after(turn("4D 5D", discards="3D"), "take", "meld 3D 4D 5D").scores == (32, 0)


@pytest.mark.parametrize(
    ("rules", "laid", "score"), [({}, 0, 64), ({"double": False}, 0, 32), ({}, 9, 32)]
)
def test_going_out_all_at_once_scores_double(rules, laid, score):
    hand = "AH 2H 3H 4H 5H 6H 7H 8H 9H 10H"
    now = turn(hand, rules=rules, laid=[laid, 0])
    assert after(now, "draw", f"meld {hand}", "discard 2S").scores == (score, 0)


def test_a_house_may_want_a_meld_before_a_lay_off():
    now = playing("8H 9C 9D 9S KC", rules={"meld_first": True}, melds=["5H 6H 7H"])
    assert "meld of your own first" in now.refusal("add 8H m1").reason
    assert now.play("meld 9C 9D 9S").refusal("add 8H m1") is None


def test_a_joker_goes_at_the_end_that_the_player_chooses_and_stays_there():
    now = playing("5H 6H JOKER-R JOKER-B 7H 3H KC", rules={"jokers": True})
    assert "only one joker" in now.refusal("meld 5H JOKER-R JOKER-B").reason
    low, high = now.play("meld JOKER-R 5H 6H"), now.play("meld 5H 6H JOKER-R")
    assert not low.refusal("add 7H m1") and not low.refusal("add 3H m1")
    assert high.refusal("add 7H m1") and high.refusal("add 3H m1")
    assert melds(high.play("add JOKER-B m1")) == ["5H 6H JOKER-R JOKER-B"]
    assert melds(high.play("add JOKER-B m1 low")) == ["JOKER-B 5H 6H JOKER-R"]
    assert melds(now.play("meld JOKER-B 7H 5H")) == ["5H JOKER-B 7H"]


def test_with_two_decks_a_set_has_no_suit_twice_and_twins_make_two_runs():
    now = playing("5H 5H 6H 6H 7H 7H 7C KC", rules={"decks": 2})
    assert "no suit twice" in now.refusal("meld 7H 7H 7C").reason
    assert melds(after(now, *["meld 5H 6H 7H"] * 2)) == ["5H 6H 7H"] * 2


# The end of the deck


def test_the_discards_are_turned_over_or_shuffled_into_a_new_deck():
    cards = "3C 5C 7C 9C JC 3H 5H JD"
    turned = turn("KC", rules={"empty_deck": "turn"}, deck="", discards=cards)
    assert turned.cards("deck") == parse_cards(cards)[-2::-1]
    shuffled = turn("KC", deck="", discards=cards)
    assert sorted(shuffled.cards("deck")) == sorted(turned.cards("deck"))
    assert shuffled.cards("discards") == turned.cards("discards") == ("JD",)


def test_if_nobody_goes_out_the_lowest_hand_collects_the_differences():
    now = turn("AC 4D", rules={"empty_deck": "end"}, others=["KS", "9C 9D"], deck="")
    assert now.legal_moves() == ("take", "pass")
    assert now.play("pass").scores == (5 + 13, 0, 0)


@pytest.mark.parametrize("game", ["rummy", "rummy-500"])
@pytest.mark.parametrize("liked", [pytest.param("take", marks=pytest.mark.long), "draw"])
def test_a_round_ends_though_nobody_ever_lays_a_card(game, liked):
    now = load_game(game, 3, {"keep_top": True}).deal(4)
    for _ in range(3000):
        moves = now.legal_moves()
        now = now.play(next((m for m in (liked, "draw", "pass") if m in moves), moves[-1]))
        if now.over:
            break
    assert now.over and all(now.cards("hands"))


# 500 Rummy


def test_the_deepest_card_taken_must_be_used_before_the_discard():
    now = turn("9C 9H 9S 7D 8D 2H", "rummy-500", discards="5C 9D KH JC")
    assert now.legal_moves() == ("draw", "take 3")
    assert "use the 5 of clubs at once" in now.refusal("take 4").reason
    assert "use the jack of clubs at once" in now.refusal("take").reason
    now = now.play("take 3")
    assert now.cards("discards") == ("5C",) and now.facts["owed"] == "9D"
    assert "use at once" in now.refusal("discard KH").reason
    assert after(now, "meld 7D 8D 9D", "discard KH").actors == (1,)


def test_a_meld_that_would_strand_the_card_taken_is_refused():
    now = turn("7D 8D 7C 7S KC", "rummy-500", discards="9D QH").play("take 2")
    assert "no way to use the 9 of diamonds" in now.refusal("meld 7D 7C 7S").reason
    assert now.legal_moves() == ("meld 7D 8D 9D",)


def test_a_card_may_be_taken_to_follow_a_lay_off_from_the_hand():
    zones = dict(discards="9H QC", melds=["5H 6H 7H", "8S 8C 8D"])
    now = turn("8H KC 2C", "rummy-500", **zones).play("take 2")
    assert now.legal_moves() == ("add 8H m1",)
    assert turn("8H KC 2C", "rummy-500", {"meld_first": True}, **zones).refusal("take 2")


def test_a_house_may_let_the_top_discard_be_kept():
    now = turn("5H KC", "rummy-500", {"keep_top": True}).play("take")
    assert set(now.legal_moves()) == {"discard 5H", "discard KC"}


def test_each_scores_what_they_laid_less_what_they_hold():
    now = playing("AH 2H 3H QC KC AC AD 9D", "rummy-500", others=["AS 5C"], melds=["2D 3D 4D"])
    now = after(now, "meld AH 2H 3H", "meld QC KC AC", "add AD m1")
    assert now.scores == (6 + 35 + 1, 0)
    assert now.play("discard 9D").scores == (42, -20)
    assert playing("AH AC AD 9D", "rummy-500").play("meld AH AC AD").scores == (45, 0)


def test_the_player_who_goes_out_need_not_win():
    now = playing("9D", "rummy-500", laid=[10, 80]).play("discard 9D")
    assert (now.scores, now.winners) == ((10, 48), (1,))


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.long) for n in range(1, 16))]
)
def test_nobody_is_ever_stranded_and_every_move_reads_back(seed):
    chance = Random(seed)
    rules = {key: chance.random() < 0.5 for key in ("jokers", "meld_first", "keep_top")}
    game = load_game("rummy-500", chance.randint(2, 4), {**rules, "decks": chance.randint(1, 2)})
    now = game.deal(seed)
    while not now.over:
        moves = now.legal_moves()
        assert moves and Counter(moves).most_common(1)[0][1] == 1
        assert game.choose("normal", now.view(now.actors[0])) in moves
        move = chance.choice(moves[-3:] if "draw" in moves else moves)
        now = now.play(str(move))


# The computer


def test_hard_holds_its_melds_for_the_double_until_somebody_is_nearly_out():
    hand = "5H 6H 7H 9C 9D 9S 2C 3C QD KH AS"
    early = turn(hand.removesuffix(" AS"), others=["2D 4C 6D 10S KS 2H 4D 6C 10C QS"], deck="3S AS")
    move, reason = hint(early.play("draw"))
    assert move.startswith("discard") and "would score double" in reason
    late = turn(hand.removesuffix(" AS"), others=["2D 4C"], deck="3S AS")
    assert hint(late.play("draw")).move.startswith("meld")


def test_hard_lets_a_pair_go_when_the_cards_that_would_meld_it_have_gone():
    now = playing("5H 5C 9D 10D JS QS", discards="8D JD")
    assert load_game("rummy").choose("normal", now.view(0)) not in ("discard 9D", "discard 10D")
    move, reason = hint(now)
    assert move in ("discard 9D", "discard 10D") and "Keep the" in reason


def test_hard_does_not_complete_a_meld_that_lies_in_the_discards():
    now = playing("QH 9C", "rummy-500", discards="QC 3H QD")
    assert hint(now, "rummy-500").move == "discard 9C"


def test_a_hint_to_dig_says_how_much_can_be_laid():
    now = turn("9C 9H QH KH 8S 5D", "rummy-500", discards="2C 9D AH 3C")
    assert hint(now, "rummy-500") == (
        "take 3",
        "Take the discards down to the 9 of diamonds. You can then lay 6 cards.",
    )


@pytest.mark.long
def test_a_hand_of_half_the_cards_is_grouped_and_advised_on():
    rules, cards = {"decks": 2, "jokers": True}, Random(1).sample(DECK * 2, 104)
    zones = dict(discards=cards[40:90], deck=cards[90:100])
    now = turn([*cards[:40], *JOKERS], "rummy-500", rules, [cards[100:]], **zones)
    assert hint(now, "rummy-500", rules).move.startswith("take")


# At a table


def test_cards_laid_without_the_referee_are_credited_to_whoever_is_named():
    hands = ["5H 6H 7H 8H KC 2C", OTHER]
    session = tables.arranged("rummy-500", hands=hands, discards="JD", deck="3S")
    north, east = (seat.id for seat in session.snapshot.table.seats)
    for move in "draw", "meld 5H 6H 7H":
        assert isinstance(session.act(Call(move), north), Step)
    meld = next(pile for at, pile in session.round.binding.piles.items() if at.zone == "melds")
    session.act(SwitchReferee(False))
    held = [placed.card for placed in session.snapshot.table.pile(north).cards]
    session.act(MoveCards((Pick(north, held.index("8H")),), Onto(meld.id, 0), True), north)
    assert "which count 8" in str(session.act(SwitchReferee(True)).text)
    assert isinstance(session.act(SwitchReferee(True), answers=[str(north), str(east), "no"]), Step)
    state = session.round.state
    assert state.piles["melds"] == [["5H", "6H", "7H", "8H"]]
    assert (state.notes.laid, session.round.actors) == ((26, 0), (east,))


def test_the_round_goes_on_when_a_player_leaves():
    hands = ["5H 6H 7H KC", OTHER, "9C 9D"]
    session = tables.arranged("rummy-500", hands=hands, discards="JD", deck="3S")
    north, east, south = (seat.id for seat in session.snapshot.table.seats)
    for move in "draw", "meld 5H 6H 7H", "discard KC":
        session.act(Call(move), north)
    session.act(RemoveSeat(east, Spot(0.5, 0.5)))
    assert (session.round.state.notes.laid, session.round.actors) == ((18, 0), (south,))
