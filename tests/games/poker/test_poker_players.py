"""Poker's computer players and hints."""

import re
from itertools import combinations
from random import Random

import pytest

from cardtable import load_game
from cardtable.cards import DECK, parse_cards
from cardtable.engine.rules import rounds
from cardtable.games.poker import grades
from cardtable.games.poker.notes import BOARD_SIZES, board, still_in
from cardtable.games.poker.playout import played_out
from cardtable.games.poker.ranking import BIT, Kind, kind_of, mask_of, strength
from cardtable.games.poker.reading import Holding, holdem_guesser
from cardtable.games.poker.styles import STEADY
from tests.conformance.rounds import NAMES
from tests.games.poker.duplicate import measure
from tests.games.poker.test_poker_rules import after


def mask(cards):
    return mask_of(parse_cards(cards))


@pytest.mark.parametrize(
    ("own", "shared", "grade"),
    [
        ("AS KD", "", grades.GREAT),
        ("7S 2D", "", grades.NOTHING),
        ("KS 9D", "KH 7C 2D", grades.GOOD),
        ("7S 9D", "KH 7C 2D", grades.FAIR),
        ("KS 7D", "KH 7C 2D", grades.GREAT),
        ("4S 9D", "KH KC 2D", grades.NOTHING),
        ("4H 9H", "KH 7H 2D", grades.DRAWING),
        ("4H 9H", "KH 7H 2D JC QS", grades.NOTHING),
        ("KS 7D", "KH 7H 2H JH", grades.FAIR),
    ],
)
def test_a_hand_is_graded_by_what_it_adds_to_the_board(own, shared, grade):
    assert grades.with_board(mask(own), mask(shared)) == grade


@pytest.mark.parametrize(
    ("hand", "thrown"),
    [
        ("AS AH 2C 5D 9D", "2C 5D 9D"),
        ("AS AH 2C 2D 9D", "9D"),
        ("AH 9H 5H 2H 2C", "2C"),
        ("5H 6C 7D 8S KD", "KD"),
        ("5H 6C 7D 8S 9D", ""),
        ("AS QH 9C 5D 3D", "9C 5D 3D"),
    ],
)
def test_the_rules_of_thumb_for_the_draw(hand, thrown):
    assert grades.to_change(mask(hand), 3) == mask(thrown)


def decisions(name, count, level="random"):
    """The game, and a state in which a seat is to move, from hands with unequal stacks."""
    chance = Random(name)
    while count > 0:
        game = load_game(name, chance.randint(2, 6), {"limit": chance.choice(("none", "pot"))})
        rules, stacks = game._game.rules, [chance.randint(1, 400) for _ in range(game.players)]
        state = rounds.deal(rules, rounds.empty(rules, count, stacks=stacks))
        while not rules.over(rounds.settle(rules, state)):
            yield game._game, state.copy()
            view, count = rounds.observe(rules, state, state.notes.turn), count - 1
            rules.apply(state, view.seat, game.choose(level, view, count))


def test_a_playout_pays_what_the_rules_would():
    for game, state in decisions("texas-holdem", 250):
        seat, cards = state.notes.turn, board(state) + state.deck[::-1]
        guess = {
            each: Holding(
                STEADY,
                [grades.with_board(own, mask_of(cards[:size])) for size in BOARD_SIZES],
                strength(own | mask_of(cards[:5])),
            )
            for each in still_in(state)
            for own in [mask_of(state.hands[each])]
        }
        for move in rounds.observe(game.rules, state, seat).legal_moves:
            ended = game.bot.played_out(state.copy(), seat, move)
            odd_chips = sum(bool(award.winners[1:]) for award in ended.notes.awards)
            quick = played_out(game.rules, state, seat, move, guess)
            assert abs(quick - ended.gains[seat]) <= odd_chips


def test_a_raise_points_to_a_better_hand_than_a_check():
    def share_of_good_hands(move):
        now = after("call", "check", move, hands=["7C 2D", "QS QH"])
        guess = holdem_guesser(now._game.rules, now.view(1).state(), 1, Random(0))
        return sum(guess([move])[0][0].grades[1] >= grades.GOOD for _ in range(200))

    assert share_of_good_hands("raise 15") > 4 * share_of_good_hands("check")


def test_a_beginner_is_told_what_they_have_and_what_beats_it():
    now = after("call", "check", hands=["KH 4H", "QS QD"], board="KS 9H 7H 2C 3D")
    facts = now._game.advice.revealed(now.view(0).state(), 0, NAMES)
    assert [str(fact.words) for fact in facts][1:] == [
        "With this board, somebody could beat you with "
        "a better pair, two pairs or three of a kind.",
        "9 unseen cards would give you a flush.",
    ]


@pytest.mark.long
@pytest.mark.parametrize("name", ["texas-holdem", "five-card-draw"])
def test_every_figure_in_a_reason_is_true_and_a_bluff_is_called_one(name):
    checked = set()
    for game, state in decisions(name, 150, "easy"):
        seat, shared = state.notes.turn, board(state)
        view, cards = rounds.observe(game.rules, state, seat), state.hands[seat] + shared
        unseen = [card for card in DECK if card not in cards]
        value = strength(mask_of(cards))
        for move in view.legal_moves[:6]:
            said = str(game.advice.reason_for(view.state(), seat, move, None, NAMES))
            if found := re.search(r"beat (\d+)%", said):
                others = [strength(mask_of([*pair, *shared])) for pair in combinations(unseen, 2)]
                assert int(found[1]) == 100 * sum(each < value for each in others) // len(others)
                checked.add("beaten")
            if found := re.search(r"win (\d+)%", said):
                after_call = state.copy()
                paid = after_call.stake(seat, max(state.bets) - state.bets[seat])
                share = 100 * paid / sum(after_call.pots + after_call.bets)
                assert abs(int(found[1]) - share) <= 1
                checked.add("price")
            if (found := re.search(r"(\d+) unseen cards", said)) and (shared or move.cards):
                kept = mask_of(cards) ^ mask_of(move.cards)
                made = [card for card in unseen if _runs_or_suits(kept | BIT[card])]
                ours = [card for card in made if not _runs_or_suits(mask_of([*shared, card]))]
                assert len(ours) <= int(found[1]) <= len(made)
                checked.add("outs")
            if move.verb == "raise" and state.notes.street and kind_of(value) is Kind.HIGH_CARD:
                assert "bluff" in said
                checked.add("bluff")
    assert checked >= {"price", "outs", "bluff"} and ("beaten" in checked) == (
        not game.options.draws
    )


def _runs_or_suits(cards):
    return kind_of(strength(cards)) in (Kind.STRAIGHT, Kind.FLUSH, Kind.STRAIGHT_FLUSH)


@pytest.mark.long
def test_a_clear_hint_does_not_depend_on_the_guesses():
    game = load_game("texas-holdem", 2)
    river = ("call", "check", *["check"] * 4, "raise 20")
    for hand, verb in ("JS JH", "raise"), ("5C 2S", "fold"):
        view = after(*river, hands=["7C 6D", hand]).view(1)
        assert {game.choose("hard", view, seed).verb for seed in range(4)} == {verb}
        assert game.hint(view) == game.hint(view)


@pytest.mark.long
@pytest.mark.parametrize("name", ["texas-holdem", "five-card-draw"])
def test_normal_beats_easy_and_hard_bluffs_and_beats_a_caller(name):
    game = load_game(name, 2)._game
    assert sum(measure(game, ("normal", "easy"), 1, lambda deals: deals < 500)[0]) > 0
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(game.bot, "effort", 0.1)
        gains, seen, _ = measure(game, ("hard", "caller"), 1, lambda deals: deals < 25)
    assert sum(gains) > 0 and 0 < seen["bluff"] < seen["raise"] / 2
