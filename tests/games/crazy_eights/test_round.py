import subprocess
import sys

import pytest

from cardtable.games.crazy_eights import IllegalMove, Move, Round, Rules
from cardtable.games.crazy_eights.history import Entry, Kind
from tests.games.crazy_eights.tables import after, holding, moves

OWING = {"hand": "2C 8D 4H", "on": "2H", "owed": 2}


@pytest.mark.parametrize(
    ("round", "legal"),
    [
        (holding("KC 4H 9D", on="KH"), "KC 4H"),
        (holding("8C 9D", on="KH"), "8C=C 8C=D 8C=H 8C=S"),
        (holding("4C 9D", on="8C", suit="D"), "9D"),
        (holding("4C 9S", on="KD"), "draw"),
        (holding("4C 9S", on="KD", draw="one-and-play"), "draw"),
        (holding("4C 9S", on="KH", draw="up-to-limit"), "draw"),
        (holding("4C 2S", on="9H", draw="until-playable"), "draw"),
        (holding("8C 9D", on="KH", wild_mode="keep-suit"), "8C"),
        (holding("8C 8H 9D", on="KH", wild_mode="name-if-matching"), "8C 8H=C 8H=D 8H=H 8H=S"),
        (holding("QH 9D", on="KH", skip="Q"), "QH"),
        (holding("AH 9D", on="KH", reverse="A"), "AH"),
        (holding(**OWING, penalty="draw"), "draw"),
        (holding(**OWING, penalty="draw-and-skip"), "draw"),
        (holding(**OWING, penalty="stack"), "2C draw"),
        (holding("4H", on="KH", scoring="values"), "4H"),
        (holding("4H 4H 9D", on="KH", decks=2), "4H"),
        (holding("4H 9D", on="KH", must_play=False), "4H draw"),
        (holding("4H 9D", on="KH", deck="", must_play=False), "4H pass"),
        (holding("4H 9D", on="KH", deck=""), "4H"),
    ],
)
def test_the_legal_moves(round, legal):
    assert moves(round) == legal


@pytest.mark.parametrize(
    ("round", "move", "expected"),
    [
        (holding("KC 4H 9D", on="KH"), "4H", {"turn": 1, "suit": "H", "top": "4H"}),
        (holding("8C 9D", on="KH"), "8C=D", {"turn": 1, "suit": "D"}),
        (holding("4C 9S", on="8C", suit="D"), "draw", {"turn": 1, "suit": "D"}),
        (holding("8C 9D", on="KH", wild_mode="keep-suit"), "8C", {"turn": 1, "suit": "C"}),
        (holding("QH 9D", on="KH", skip="Q"), "QH", {"turn": 2}),
        (holding("AH 9D", on="KH", reverse="A"), "AH", {"turn": 2, "direction": -1}),
        (holding("QH 9D", on="KH", others=["3S"], skip="Q"), "QH", {"turn": 0}),
        (holding("AH 9D", on="KH", others=["3S"], reverse="A"), "AH", {"turn": 1, "direction": -1}),
        (holding(**OWING, penalty="stack"), "2C", {"turn": 1, "owed": 4}),
        (holding("2C 9D", on="2H", penalty="stack"), "2C", {"owed": 2}),
        (holding("2C", on="2H", owed=2, penalty="stack"), "2C", {"over": True, "owed": 0}),
        (
            holding("4H", on="KH", others=["8S KD", "AS 7D"], scoring="values"),
            "4H",
            {"over": True, "winners": (0,), "points": (0, 60, 8)},
        ),
        (holding("4H", on="KH", scoring="cards"), "4H", {"points": (0, 2, 2)}),
        (holding("4H", on="KH"), "4H", {"points": (1, 0, 0)}),
    ],
)
def test_what_a_move_leads_to(round, move, expected):
    later = round.play(move)
    assert {name: getattr(later, name) for name in expected} == expected


def test_one_draw_ends_the_turn_even_if_the_card_matches():
    later = holding("4C 9S", on="KD").play("draw")
    assert (later.hands[0], later.turn) == (("4C", "9S", "10D"), 1)


@pytest.mark.parametrize(
    ("round", "draws", "legal"),
    [
        (holding("4C 9S", on="KD", draw="one-and-play"), 1, "10D pass"),
        (holding("4C 9S", on="KD", draw="one-and-play", keep_drawn=False), 1, "10D"),
        (holding("4C 9S", on="KH", draw="up-to-limit"), 3, "pass"),
        (holding("4C 9S", on="KD", draw="up-to-limit"), 1, "10D pass"),
        (holding("4C 9S", on="KD", draw="up-to-limit", must_play=False), 1, "10D draw"),
        (holding("4C 2S", on="9H", draw="until-playable"), 3, "9C"),
        (holding("4C 2S", on="KH", draw="until-playable"), 4, "pass"),
    ],
)
def test_what_may_follow_a_draw(round, draws, legal):
    later = after(round, *["draw"] * draws)
    assert (later.turn, moves(later)) == (0, legal)


@pytest.mark.parametrize(("penalty", "turn"), [("draw", 0), ("draw-and-skip", 1), ("stack", 1)])
def test_one_draw_pays_all_that_is_owed(penalty, turn):
    paid = holding(**OWING, penalty=penalty).play("draw")
    assert (len(paid.hands[0]), paid.turn, paid.owed, paid.drawn) == (5, turn, 0, 0)


def test_paying_remakes_the_deck_and_forgives_what_is_missing():
    paid = holding("9D", on="2C 2H", deck="7C", owed=4, penalty="stack").play("draw")
    assert (paid.hands[0], paid.owed) == (("9D", "7C", "2C"), 0)
    assert paid.history == (Entry(0, Kind.RESHUFFLED, count=1), Entry(0, Kind.PAID, count=2))


def test_paying_nothing_is_not_a_pass():
    paid = holding("9D", on="2H", deck="", owed=2, penalty="draw-and-skip").play("draw")
    assert (paid.turn, paid.owed, paid.passes) == (1, 0, 0)


def test_going_out_on_an_eight_asks_no_question():
    last = holding("8C", on="KH")
    assert moves(last) == "8C"
    assert last.play("8C").over


def test_an_eight_drawn_and_played_at_once_names_its_suit():
    round = holding("4C 9S", on="KH", deck="8D", draw="one-and-play")
    assert after(round, "draw", "8D=C").suit == "C"


def test_a_round_is_blocked_when_everyone_passes_and_can_be_shared():
    round = holding("4C 9S 9D", on="KH", deck="")
    assert not after(round, "pass", "pass").over
    blocked = after(round, "pass", "pass", "pass")
    assert (blocked.winners, blocked.points, moves(blocked)) == ((1, 2), (0, 1, 1), "")


def test_a_pass_after_a_draw_does_not_count_towards_a_block():
    round = holding("4C", on="KH", deck="7C", draw="one-and-play", passes=2)
    assert after(round, "draw", "pass").passes == 0


def test_drawing_from_an_empty_deck_is_the_same_as_reshuffling_first():
    round = holding("4C", on="2D 3D 4D 5D KH", deck="")
    by_hand = round.reshuffle()
    assert (by_hand.discards, len(by_hand.deck), by_hand.turn) == (("KH",), 4, 0)
    assert by_hand.play("draw") == round.play("draw")


@pytest.mark.parametrize(
    "why", [{"reshuffles": 20}, {"empty_deck": "play-on"}, {"on": "KH"}, {"deck": "7C"}]
)
def test_when_the_deck_cannot_be_remade(why):
    round = holding("4C", **{"on": "2D KH", "deck": ""} | why)
    assert moves(round) == ("draw" if round.deck else "pass")
    with pytest.raises(IllegalMove):
        round.reshuffle()


def test_the_starter_is_never_wild_and_has_no_effect():
    rules = Rules(lowest_rank=9, wild="J", skip="Q", reverse="A", penalty="draw", penalty_rank="K")
    for seed in range(50):
        dealt = Round.deal(3, rules, seed, lead=1)
        assert dealt.top.rank != "J"
        assert (dealt.turn, dealt.direction, dealt.owed, dealt.suit) == (1, 1, 0, dealt.top.suit)


def test_a_seed_fixes_the_deal_and_none_keeps_it_secret():
    assert Round.deal(2, seed=7) == Round.deal(2, seed=7)
    assert Round.deal(2, seed=7).deck != Round.deal(2, seed=-7).deck
    assert Round.deal(2).deck != Round.deal(2).deck


@pytest.mark.parametrize(
    "nonsense",
    [
        {"hands": ["4C"]},
        {"hands": "4C 5C"},
        {"hands": ["", ""]},
        {"hands": ["4X", "5C"]},
        {"hands": ["JOKER-R", "5C"]},
        {"hands": ["4C 4C 4C", "5C"]},
        {"hands": ["4C", "4C"], "rules": Rules(decks=1)},
        {"rules": Rules(lowest_rank=7)},
        {"discards": ""},
        {"turn": 2},
        {"direction": 0},
        {"suit": "D"},
        {"owed": 2},
        {"drawn": 2},
        {"passes": 3},
        {"reshuffles": -1},
        {"seed": "seven"},
        {"history": [Entry(seat=2)]},
    ],
    ids=str,
)
def test_nonsense_cannot_be_arranged(nonsense):
    with pytest.raises(ValueError, match=r"\.$"):
        Round.arrange(**{"hands": ["4C", "5C"], "discards": "KH"} | nonsense)


def test_moves_are_read_forgivingly():
    assert [str(Move.parse(text)) for text in ("t♥", " 8s = ♦", "DRAW")] == ["10H", "8S=D", "draw"]
    assert (Move.parse("8S=D").card, Move.parse("8S=D").suit) == ("8S", "D")


def test_importing_the_rules_loads_nothing_slow():
    script = "import sys, cardtable.games.crazy_eights; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    slow = {"pygame", "tqdm", "multiprocessing", "cardtable.games.crazy_eights.players"}
    assert slow.isdisjoint(loaded)
