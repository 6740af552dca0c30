from collections import Counter
from random import Random

import pytest

from cardtable.engine import levels as players
from cardtable.engine.rules import rounds
from cardtable.engine.rules.zones import At
from cardtable.games.go_fish import inference
from cardtable.games.go_fish.tally import PLACE, Tally
from tests.games.go_fish.tables import Table, arranged, decisions, game_for, load

DECK = "AC AD AH QC QD QH JC JD JH 10C 10D 10H"


def choice(table, level, seed=0):
    view = rounds.observe(table.game.rules, table.state, table.actors[0])
    return players.choose(table.game, level, view, seed)


def test_the_hint_asks_whoever_asked_for_a_rank_you_hold():
    now = arranged("KS", "KH", "3C", deck=DECK).play("ask 2 K")
    assert load().hint(now.view(1)) == (
        "ask 0 K",
        "Ask seat 0 for kings. Seat 0 has shown a king, and must still hold one.",
    )


def test_normal_does_not_ask_someone_who_has_just_said_no():
    table = Table("KS", "KH", "KD 3C 4C", "5C 6C", deck=DECK).play("ask 3 K", "ask 0 K")
    assert choice(table, "normal") == "ask 2 K"


def test_normal_remembers_a_question_from_long_ago():
    table = Table("2C 2D 2H KH KC KD", "KS 3C", "4C", deck=DECK)
    table.play("ask 1 2", "ask 2 K", "ask 1 4")
    table.play("ask 2 2", "ask 2 3", "ask 1 4", "ask 2 2", "ask 2 3", "ask 1 4")
    assert choice(table, "normal") == "ask 1 K"


def test_easy_asks_for_what_it_has_most_of_and_sometimes_catches_the_last_question():
    table = Table("KS", "2C 2D 2H KH 5C", "3C", deck=DECK).play("ask 2 K")
    asked = Counter(choice(table, "easy", seed) for seed in range(200))
    assert 90 < asked["ask 0 K"] < 130
    assert asked["ask 2 2"] > 2 * asked["ask 2 5"] > 0


@pytest.mark.parametrize("book", [4, 2])
@pytest.mark.parametrize("seats", [2, 3, 6])
def test_the_quick_playout_asks_as_the_rules_do(seats, book):
    game, tally = game_for(seats, book=book), None
    for state, seat in decisions(game, seats, ["normal"]):
        known = rounds.known_to(game.rules, state, seat)
        asked, rank = game.advice.suggest(known, seat)[0].argument
        tally, after = Tally(known, book).dealt(state), state.copy()
        kept = tally._ask(seat, asked, PLACE[rank])
        game.rules.apply(after, seat, game.legal(after, seat, f"ask {asked} {rank}"))
        while (step := game.rules.automatic(after)) and step.verb != "refill":
            game.rules.apply(after, None, step)
        real = Tally(after, book)
        assert (tally.held, tally.deck, tally.books) == (real.held, real.deck, real.books)
        assert not after.hands[seat] or kept == (after.notes.turn == seat) or not after.deck
        for shown, held in zip(tally.shown, tally.held, strict=True):
            assert all(map(int.__le__, shown, held))
    assert tally


@pytest.mark.parametrize("levels", [["normal"], ["hard"], ["normal", "hard", "easy"]])
def test_the_last_books_are_found_with_no_deck(levels):
    game = game_for(6, book=2)
    for seed in range(3):
        state, cards = rounds.empty(game.rules), Random(seed).sample(game.rules.pack.cards[:26], 26)
        for number, card in enumerate(cards):
            state.hands[number % 6].append(card)
        game.rules.begin(state)
        list(decisions(game, seed, levels, state))
        assert sum(game.rules.scores(state)) == 13


def test_normal_tries_every_question_before_it_repeats_one_with_no_deck():
    table = Table("2C 3C 4C 5C 6C", "KS KH 9C", "KC KD 8C")
    asked = []
    for _ in range(10):
        asked.append(choice(table, "normal"))
        table.play(asked[-1], "ask 0 9", "ask 0 8")
    assert len(set(asked)) == 10


def test_the_clues_say_who_has_a_rank_and_who_has_not():
    table = Table("KS 2C", "KC 3C", "4C", deck="6D 5D").play("ask 1 K", "ask 1 2")
    clues = table.game.bot.clues(table.known(2), 2)
    ranks = [{card.rank for card in clue} for clue in clues[At("hands", 0)]]
    assert ranks[:3] == [{"K"}, {"K"}, {"2"}] and "2" not in ranks[3]
    assert {"KC"} in clues[At("hands", 0)]
    (left,) = clues[At("hands", 1)]
    assert len(left) == 44 and not left & {"KD", "2D"}


@pytest.mark.parametrize(("seats", "book"), [(2, 4), (4, 4), (2, 2), (3, 2), (6, 2)])
def test_clues_are_true_and_guesses_fit_them_with_no_book_in_a_hand(seats, book):
    game = game_for(seats, book=book)
    for state, seat in decisions(game, seats, ["easy", "normal"]):
        guess = game.bot.guesser(rounds.known_to(game.rules, state, seat), seat, Random(0))()
        assert inference.still_true(state) and inference.still_true(guess)
        for hand in guess.hands:
            assert max(Counter(card.rank for card in hand).values(), default=0) < book


def test_a_question_does_not_say_whether_its_card_was_dealt_or_drawn():
    table = Table("3C", "4C", "KS KH", deck="9D 8D 7D 5D 6D 2D")
    table.play("ask 2 3", "ask 2 4", "ask 0 K", "ask 1 3", "ask 0 4")
    table.step("ask 0 5")
    assert inference.still_true(table.state)
