"""The games beside Hearts: their rules, their options, and relatives written from the docs."""

import re
from pathlib import Path
from random import Random

import pytest

from cardtable import load_game
from cardtable.engine import levels
from cardtable.engine.rules import rounds
from cardtable.engine.rules.options import RulesError
from cardtable.engine.simulation.runs import simulate
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.rules.contract import Contract
from cardtable.rulebooks.parser import parse
from tests import tables
from tests.conformance.rounds import NAMES, random_round
from tests.games.tricks.tables import inside, legal, seen

PAGE = (Path(__file__).parents[3] / "docs/games/trick-games.md").read_text(encoding="utf-8")
TARNEEB = """format = 1
name = "Tarneeb"
referee = "tricks"
[rules]
scoring = "at-least"
partners = true
bidding = "auction"
lowest_bid = 7
trumps = "highest-bidder"
first_lead = "maker"
all_tricks_bonus = 3
target = 31
"""
RELATIVES = [*re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL), TARNEEB]
EUCHRE = {"hands": ["JD 9C", "AH AD", "KD 10C", "10S 9S"], "deck": "9H"}


def after(now, moves):
    for move in moves.split(", "):
        now = now.play(move)
    return now


def options_of(name):
    return tables.book(name).referee.game_for(4).options


@pytest.mark.parametrize(
    ("bids", "tricks", "totals", "scores"),
    [
        ((3, 4, 2, 3), (4, 3, 3, 3), (0, 0), (52, -70)),
        ((0, 4, 4, 3), (0, 4, 5, 4), (0, 0), (141, 71)),
        ((0, 4, 4, 3), (1, 5, 3, 4), (0, 0), (-139, 72)),
        ((3, 3, 2, 3), (4, 3, 3, 3), (58, -41), (-48, 60)),
        ((3, 3, 3, 3), (3, 4, 3, 3), (58, -41), (60, -39)),
    ],
)
def test_spades_scores_bids_nils_and_bags(bids, tricks, totals, scores):
    contract = Contract(options_of("spades"), 13, bids, None, False, totals * 2)
    assert contract.scores(tricks) == scores * 2


def test_spades_are_not_led_until_broken():
    now = load_game("spades").arrange(hands=["2H 3D AS", "3S 4S 5D", "4H 6D 5S", "5H 7D 6S"])
    assert now.refusal("2H").reason == "The bidding comes first: bid 0 to 3."
    now = after(now, "bid 1, bid 1, bid 1, bid 1")
    assert now.refusal("AS").reason == "Spades are not broken yet: lead a heart or a diamond."
    assert legal(after(now, "2H, 3S, 4H, 5H")) == {"4S", "5D"}


def test_the_left_bower_is_a_trump_in_every_way():
    now = after(load_game("euchre").arrange(**EUCHRE), "trump H, discard 9S")
    game, known = seen(now, 0)
    assert game.text.marked(known, 0) == ("JD",)
    assert sorted(known.hands[0], key=game.rules.zones[0].reorder(known)) == ["JD", "9C"]
    now = now.play("JD")
    assert now.refusal("AD").reason == (
        "You must follow suit, and the jack of diamonds is a trump: play a heart."
    )
    assert after(now, "AH, KD, 9H").actors == (0,)


def test_only_the_dealer_knows_the_discard():
    now = after(load_game("euchre").arrange(**EUCHRE), "trump H, discard 9S")
    assert ["9S" in repr(now.view(seat)) for seat in range(4)] == [False, False, False, True]


def test_the_dealer_is_stuck_unless_the_house_rule_is_off():
    passes = ", ".join(["pass"] * 7)
    now = after(load_game("euchre").arrange(**EUCHRE), passes)
    assert str(now.refusal("pass").problem) == "The dealer is stuck, and may not pass"
    assert str(now.refusal("trump H").problem) == "Hearts were turned down"
    free = load_game("euchre", rules={"stuck_dealer": False}).arrange(**EUCHRE)
    assert (end := after(free, f"{passes}, pass")).over and end.scores == (0, 0, 0, 0)


def test_a_lone_maker_plays_without_a_partner_for_four():
    now = after(load_game("euchre").arrange(**EUCHRE), "trump H alone, discard 9S")
    assert after(now, "JD, AH, 9H, 9C, AD, 10S").scores == (4, 0, 4, 0)


def test_oh_hell_shrinks_and_grows_and_hooks_the_dealer():
    game = load_game("oh-hell", players=7)._game
    sizes = [
        len(rounds.deal(game.rules, rounds.empty(game.rules, 1, 0, n)).hands[0]) for n in range(13)
    ]
    assert sizes == [7, 6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6, 7] and game.rules.goal.target == 13
    now = load_game("oh-hell", players=3).arrange(hands=["AC", "2H", "3C"], deck="9S 5H")
    now = after(now, "bid 1, bid 0")
    assert now.refusal("bid 0").reason == "The dealer may not make the bids add up to 1: bid 1."
    assert after(now, "bid 1, AC, 2H, 3C").scores == (0, 1, 0)


def test_the_dealers_last_card_names_trumps_in_whist():
    now = load_game("whist").deal(5)
    game, known = seen(now)
    marker, last = game.text.status(known, NAMES).marker, now.cards("hands", 3)[-1]
    assert (marker.card, marker.suit) == (last, last.suit)
    assert Contract(game.options, 13, (), None, False, (0,) * 4).scores((5, 2, 4, 2)) == (
        3,
        0,
        3,
        0,
    )


def test_in_callbreak_you_must_win_if_you_can():
    now = load_game("callbreak").arrange(hands=["9H 2C", "3H QH", "4D 2S", "5D 3S"])
    now = after(now, "bid 1, bid 1, bid 1, bid 1, 9H")
    assert str(now.refusal("3H").remedy) == "play a heart that beats the 9 of hearts"
    assert legal(now.play("QH")) == {"2S"}


def test_an_auction_goes_to_the_last_bidder_left_who_names_trumps_and_leads():
    game = parse(TARNEEB).referee.game_for(4)
    now = type(load_game("whist"))(game).deal(1)
    now = after(now, "bid 7, bid 8, pass, pass")
    assert str(now.refusal("bid 8").problem) == "A bid must beat 8"
    now = after(now, "pass, trump S")
    assert now.actors == (1,)
    assert Contract.of(game.options, inside(now)[1]).scores((3, 4, 3, 3)) == (6, -8, 6, -8)


@pytest.mark.parametrize(
    ("game", "rules", "other"),
    [
        ("hearts", {"trumps": "spades"}, "scoring"),
        ("spades", {"lowest_bid": 1}, "nil_points"),
        ("spades", {"bid_points": 7}, "bag_penalty"),
        ("whist", {"trumps": "turned"}, "hand_size"),
        ("whist", {"scoring": "exact", "book": 0}, "bidding"),
        ("euchre", {"partners": False}, "going_alone"),
        ("oh-hell", {"target": 50}, "hand_sizes"),
    ],
)
def test_contradictory_rules_are_both_named(game, rules, other):
    with pytest.raises(RulesError) as caught:
        load_game(game, rules=rules)
    assert set(caught.value.options) == {next(iter(rules)), other}
    assert all(key in str(caught.value) for key in caught.value.options)


def test_each_game_offers_only_its_own_house_rules():
    def offered(name):
        return {rule.key for rule in TricksOptions.house_rules(tables.book(name).referee.options)}

    assert offered("spades") == {
        *("partners", "jokers", "high_deuces", "side_bid", "blind_nil", "nil_passing"),
        *("must_break", "nil_points", "bag_penalty", "target", "floor"),
    }
    assert offered("euchre") == {
        "stuck_dealer",
        "going_alone",
        "defending_alone",
        "jokers",
        "target",
    }


def test_the_docs_have_every_option():
    assert [key for key in TricksOptions.spellings() if f"`{key}`" not in PAGE] == []


@pytest.mark.parametrize("text", RELATIVES, ids=lambda text: parse(text).name)
def test_a_relative_is_played_with_hints_by_every_level(text):
    book = parse(text)
    assert book.referee.with_options(book.referee.options).rules == book.referee.rules
    game = book.referee.game_for(book.usual_players)
    assert game.text.rules_page()
    for count, state in enumerate(random_round(game, Random(2))):
        game.rules.check(state)
        for seat in rounds.actors(game.rules, state)[:1]:
            view = rounds.observe(game.rules, state, seat)
            assert levels.hint(game, view, NAMES)[0] in view.legal_moves
            assert count % 25 or levels.choose(game, "hard", view, 1) in view.legal_moves
    assert game.text.outcome(state, NAMES)


def test_a_partners_winner_is_left_alone_and_a_nil_is_covered():
    spades = load_game("spades")
    now = spades.arrange(hands=["QH 2C", "3H 3C", "4H AH", "5H 5C"])
    covering = after(now, "bid 0, bid 1, bid 1, bid 1, QH, 3H")
    assert spades.hint(covering.view(2))[0] == "AH"
    now = spades.arrange(hands=["AH 2C", "3H 3C", "4D 2S", "5H 5C"])
    assert spades.hint(after(now, "bid 1, bid 1, bid 1, bid 1, AH, 3H").view(2))[0] == "4D"


@pytest.mark.parametrize("name", ["spades", "euchre", "oh-hell", "whist", "callbreak"])
def test_normal_outscores_easy(name):
    assert simulate(load_game(name)._game, ["normal", "easy"] * 2, 60, seed=3).leads[0] > 0.2
