"""Hints, the review and Hard follow basic strategy, and that is the best play by arithmetic."""

from collections import Counter, defaultdict
from itertools import combinations_with_replacement
from statistics import fmean, stdev

import pytest

from cardtable import load_game
from cardtable.cards import Card
from cardtable.engine.review.move_evaluation import Verdict, judge
from cardtable.games.blackjack.hands import count, is_pair
from cardtable.games.blackjack.odds import Odds
from cardtable.games.blackjack.options import BlackjackOptions
from cardtable.games.blackjack.strategy import chart_for
from tests.conformance.rounds import NAMES
from tests.games.blackjack.house_edge import leads, returns
from tests.games.blackjack.tables import dealt

RANKS = [*map(str, range(2, 11)), "A"]
# The usual chart for six decks, against 2 to 10 and an ace. P is split.
CHART = {
    "5 3": "HHHHHHHHHH",
    "5 4": "HDDDDHHHHH",
    "6 4": "DDDDDDDDHH",
    "6 5": "DDDDDDDDDH",
    "10 2": "HHSSSHHHHH",
    "10 3": "SSSSSHHHHH",
    "10 6": "SSSSSHHHHH",
    "10 7": "SSSSSSSSSS",
    "A 2": "HHHDDHHHHH",
    "A 4": "HHDDDHHHHH",
    "A 6": "HDDDDHHHHH",
    "A 7": "SDDDDSSHHH",
    "A 8": "SSSSSSSSSS",
    "2 2": "PPPPPPHHHH",
    "4 4": "HHHPPHHHHH",
    "5 5": "DDDDDDDDHH",
    "6 6": "PPPPPHHHHH",
    "8 8": "PPPPPPPPPP",
    "9 9": "PPPPPSPPSS",
    "10 10": "SSSSSSSSSS",
    "A A": "PPPPPPPPPP",
}
PLAYS = {"H": "hit", "S": "stand", "D": "double", "P": "split"}


def advised(hand, up, stack=500, **rules):
    cards = " ".join(rank + suit for rank, suit in zip(hand.split(), "HSD", strict=False))
    now = dealt(cards, f"5C {up}D", stack=stack, **rules)
    return load_game("blackjack", 1, rules), now.view(0)


@pytest.mark.long
def test_hints_and_hard_follow_the_chart():
    for hand, row in CHART.items():
        for up, play in zip(RANKS, row, strict=True):
            game, view = advised(hand, up)
            assert game.hint(view).move == game.choose("hard", view, 7) == PLAYS[play], (hand, up)


@pytest.mark.parametrize(
    ("hand", "up", "rules", "move", "saying"),
    [
        ("10 6", "10", {}, "hit", "hit until you have 17"),
        # Standing is a shade better with these three cards, and still the chart is taught.
        ("5 7 4", "10", {}, "hit", "hit until you have 17"),
        ("10 6", "10", {"surrender": True}, "surrender", "three times in four"),
        ("10 2", "3", {}, "hit", "only a ten-point card"),
        ("10 3", "2", {}, "stand", "often busts"),
        ("6 5", "A", {"soft_17": "hit"}, "double", "20 or 21"),
        ("6 5", "6", {"stack": 10}, "hit", "cannot bust"),
        ("A 3 4", "5", {}, "stand", "spoil"),
        ("A 6", "5", {"double": "9-to-11"}, "hit", "never stand on soft 17"),
        ("4 4", "5", {"double_after_split": False}, "hit", "cannot bust"),
        ("10 K", "6", {}, "stand", "Never split tens"),
        ("7 7", "10", {"decks": 1}, "stand", "two of the four sevens"),
    ],
)
def test_a_hint_fits_the_house_rules_and_gives_its_saying(hand, up, rules, move, saying):
    game, view = advised(hand, up, **rules)
    hint = game.hint(view)
    assert hint.move == move and saying in hint.reason


@pytest.mark.parametrize(
    ("hand", "up", "move", "verdict", "cost"),
    [
        ("10 10", "6", "split", Verdict.MISTAKE, 1.4),
        ("6 5", "6", "hit", Verdict.MISTAKE, 3.4),
        ("10 6", "7", "stand", Verdict.MISTAKE, 0.7),
        ("10 6", "10", "stand", Verdict.FINE, 0),
        ("10 6", "6", "stand", Verdict.GOOD, 2.7),
    ],
)
def test_the_review_costs_a_play_and_says_why(full_effort, hand, up, move, verdict, cost):
    game, view = advised(hand, up)
    played = next(each for each in view.legal_moves if each == move)
    found = judge(game._game, view, played, names=NAMES)
    assert found.verdict is verdict and found.worth == pytest.approx(cost, abs=0.1) and found.why


def test_no_bet_is_a_mistake():
    game = load_game("blackjack", 1)
    view = game.deal(1).view(0)
    found = judge(game._game, view, view.legal_moves[-1], names=NAMES)
    assert found.verdict is Verdict.FINE and not found.why


@pytest.mark.long
@pytest.mark.parametrize(
    "options",
    [
        BlackjackOptions(),
        BlackjackOptions(decks=8, soft_17="hit", double_after_split=False, surrender=True),
        BlackjackOptions(decks=2, surrender=True),
        BlackjackOptions(decks=1, soft_17="hit"),
    ],
    ids=lambda options: f"{options.decks} decks",
)
def test_each_cell_of_the_chart_is_the_best_play_by_arithmetic(options):
    """`Odds` is nearer the truth the more decks there are."""
    for up in RANKS:
        dealer, worth, charted, hands = Card(f"{up}D"), defaultdict(Counter), {}, Counter()
        for cards in combinations_with_replacement([Card(f"{rank}H") for rank in RANKS], 2):
            plays = [
                "hit",
                "stand",
                "double",
                *["split"] * is_pair(cards),
            ]
            plays += ["surrender"] * options.surrender
            cell, odds = (count(cards), is_pair(cards)), Odds(options, cards, dealer)
            worth[cell].update({play: odds.of(play) for play in plays})
            charted[cell] = chart_for(options).play(cards, dealer, plays)
            hands[cell] += 1
        for cell, plays in worth.items():
            loss = (max(plays.values()) - plays[charted[cell]]) / hands[cell]
            assert loss < 0.02 / options.decks, (cell, up)


@pytest.mark.long
def test_the_levels_are_in_order():
    hard, normal, easy = returns(15_000, ("hard", "normal", "easy"), "test")
    for lead in (leads(hard, normal), leads(normal, easy)):
        assert fmean(lead) > 1.96 * stdev(lead) / len(lead) ** 0.5
