"""The engine's own search, on a game that brings nothing but its rules."""

from collections import Counter
from random import Random

import pytest

from cardtable.cards import DECK, Card
from cardtable.engine.bots import sampling
from cardtable.engine.bots.search import search
from cardtable.engine.review.move_evaluation import Verdict, judge
from cardtable.engine.rules import rounds
from cardtable.engine.rules.state import UNSEEN
from cardtable.engine.rules.zones import HANDS, At
from tests.engine import high_card

# Either card beats the ten, and the ace is the more likely to win the last pair.
CHEAP_WIN = dict(hands=["QC", "AS JH"], discards="10D", turn=1)


def searched(worth, budget, noise, seed=1, **how):
    """The choice among moves of these values, and how often each was tried."""
    chance, tried = Random(seed), Counter()

    def appraise(moves):
        tried.update(moves)
        luck = chance.gauss(0, 5)
        return [worth[move] + luck + chance.gauss(0, noise) for move in moves]

    return search(list(worth), budget, appraise, 1, **how), tried


def test_the_best_move_is_found_through_the_noise_and_clear_losers_are_soon_dropped():
    choice, tried = searched(dict(a=0.1, b=0.9, c=0.8, d=0.4, e=-3), 3000, 0.6)
    assert (choice.best, choice.rival) == ("b", "c") and choice.worse in "ad"
    assert tried["e"] < tried["c"] / 3 and tried.total() <= 3000


@pytest.mark.parametrize("worth", [dict(a=0, b=0, c=0), dict(a=5, b=0, c=0)])
def test_it_stops_early_when_the_moves_are_equal_or_one_is_clear(worth):
    choice, tried = searched(worth, 6000, 0)
    assert choice.best == "a" and tried.total() < 600


def test_the_usual_move_is_kept_unless_another_is_really_better():
    def kept(worth, **how):
        return sum(searched(worth, 200, 1, seed, **how)[0].best == "a" for seed in range(100))

    assert kept(dict(a=0, b=0)) > 75 > 60 > kept(dict(a=0, b=0), usual=False)
    assert kept(dict(a=0, b=0.5)) < 5


def test_a_close_choice_among_many_spends_the_budget_and_no_more():
    _, tried = searched(dict.fromkeys("abcdefghijkl", 0), 2000, 3)
    assert 1900 < tried.total() <= 2000 and max(tried.values()) > 5 * min(tried.values())


@pytest.mark.parametrize(("lowest_wins", "worth"), [(False, (2, -2)), (True, (-2, 2))])
def test_a_playout_is_worth_the_seats_lead(lowest_wins, worth):
    game = high_card.game(lowest_wins=lowest_wins)
    state = rounds.empty(game.rules)
    state.notes.points = 3, 1
    assert (game.bot.evaluate(state, 0), game.bot.evaluate(state, 1)) == worth


def test_hard_wins_a_pair_as_cheaply_as_it_can(full_effort):
    game = high_card.loaded()
    view = game.arrange(**CHEAP_WIN).view(1)
    assert {game.choose("hard", view, seed) for seed in range(5)} == {"JH"}
    assert game.hint(view)[0] == "JH"


def test_hard_loses_on_purpose_where_the_lowest_score_wins():
    game = high_card.loaded(lowest_wins=True)
    assert game.choose("hard", game.arrange(**CHEAP_WIN).view(1)) == "AS"


@pytest.mark.parametrize("level", [pytest.param("hard", marks=pytest.mark.long), "normal"])
def test_a_search_beats_random_play(level, full_effort):
    report = high_card.loaded().simulate([level, "random"], rounds=120, seed=1)
    assert report["leads_intervals"][0][0] > 0


def test_a_review_names_the_better_move(full_effort):
    game = high_card.game()
    game.bot.scale = type(game.bot.scale)(playouts=600, blunder=0.5)
    view = high_card.loaded().arrange(**CHEAP_WIN).view(1)
    ace, jack = view.legal_moves
    found = judge(game, view, ace)
    assert (found.verdict, found.best) == (Verdict.MISTAKE, jack)
    assert judge(game, view, jack).verdict is Verdict.GOOD


def test_a_guess_keeps_what_is_seen_and_deals_each_other_card_once():
    game = high_card.game()
    state = rounds.deal(game.rules, rounds.empty(game.rules, 1))
    guess = game.bot.guesser(rounds.known_to(game.rules, state, 0), 0, Random(1))
    guesses = [guess() for _ in range(20)]
    for each in guesses:
        assert each.hands[0] == state.hands[0]
        assert sorted(c for _, pile in each.every_pile() for c in pile) == sorted(
            game.rules.pack.cards
        )
    assert len({tuple(each.hands[1]) for each in guesses}) > 15


@pytest.mark.parametrize("seed", range(10))
def test_clues_are_all_met_even_when_only_one_deal_meets_them(seed):
    state = rounds.empty(high_card.game().rules)
    state.hands[0][:], state.hands[1][:], state.deck[:] = [UNSEEN], [UNSEEN] * 2, [UNSEEN] * 49
    king, queen, jack = map(Card, ("KH", "QH", "JH"))
    clues = {At(HANDS, 0): [{king, queen}], At(HANDS, 1): [{king, jack}, {king, jack}]}
    sampling.fill(state, DECK, clues, Random(seed))
    assert (state.hands[0], sorted(state.hands[1])) == ([queen], [jack, king])
