from random import Random

import pytest

from cardtable import load_game
from cardtable.games.patience.solver import search
from cardtable.games.patience.solver.building_games import Building
from tests import tables
from tests.games.patience.positions import RANKS, load, play, up_to
from tests.games.patience.small_games import CHOICES, random_game, small_position, verdicts

PATIENCES = [name for name in tables.REFEREED if tables.book(name).referee.game == "patience"]
QUICK = ("eight-off", "pyramid", "yukon")
long = pytest.mark.long


def solved(game, now, budget=200_000):
    """Whatever is called won is played out through the referee."""
    solution = game.solve(now, budget=budget)
    assert 1 <= solution.positions <= budget
    if solution.status == "won":
        assert play(now, *solution.moves).winners == (0,)
    else:
        assert solution.moves == ()
    return solution


def status(*columns, rules, **zones):
    game = load(**{"columns": 4, **rules})
    return solved(game, game.arrange(columns=columns, **zones)).status


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=() if name in QUICK else long) for name in PATIENCES]
)
def test_every_patience_is_solved_and_the_referee_accepts_each_move(name):
    game = load_game(name)
    found = (solved(game, game.deal(seed), 5000).status for seed in range(1, 150))
    won = (each for each in found if each == "won")
    assert all(next(won, None) for _ in range(1 if name in QUICK else 2))


@pytest.mark.parametrize("games", [1, pytest.param(15, marks=long)])
@pytest.mark.parametrize("home", CHOICES)
def test_whole_deals_under_random_rules_are_solved_by_legal_moves(home, games):
    chance, won = Random(home), 0
    for seed in range(60 * games):
        game = random_game(chance, home, chance.randrange(4, 8))
        won += solved(game, game.deal(seed), 500).status == "won"
        if won == games:
            return
    pytest.fail(f"only {won} were won")


@pytest.mark.parametrize("games", [12, pytest.param(200, marks=long)])
@pytest.mark.parametrize("home", CHOICES)
def test_small_positions_have_the_verdict_of_an_exhaustive_search(home, games):
    chance, checked = Random(f"{home} {games}"), set()
    for _ in range(games):
        game = random_game(chance, home)
        known = verdicts(small_position(chance, game), 80 if games < 100 else 250)
        for now, winnable in known[:3] + chance.sample(known[3:], min(4, len(known[3:]))):
            verdict = solved(game, now).status
            assert verdict == ("won" if winnable else "lost"), (game.rules, now._state.piles)
            checked.add(verdict)
    assert checked == {"won", "lost"}


def loose_game(chance):
    """Any of the rules under which it makes no difference which run a card is in."""
    return load(
        columns=4,
        build=chance.choice(["alternate-colours"] * 4 + ["same-suit", "any-suit", "same-colour"]),
        spaces=chance.choice(["kings", "kings", "none"]),
        draw=chance.choice([1, 3]),
        redeals=chance.choice(["unlimited", "unlimited", 0, 1]),
        take_down=chance.random() < 0.7,
    )


def half_played(chance, game):
    level = chance.randrange(6, 10)
    suits = [[rank + suit for rank in RANKS] for suit in "CDHS"]
    homes = [suit[: level + chance.randrange(-1, 4)] for suit in suits]
    rest = [card for suit, home in zip(suits, homes, strict=True) for card in suit[len(home) :]]
    chance.shuffle(rest)
    stock = [rest.pop() for _ in range(chance.randrange(len(rest) // 2 + 1))]
    turned, columns = chance.randrange(len(stock) + 1), [[] for _ in range(4)]
    for card in rest:
        chance.choice(columns).append(card)
    for column in columns:
        down = max(0, len(column) - chance.choice([1, 1, 1, 2, 9]))
        column[:down] = [f"[{card}]" for card in column[:down]]
    zones = {"foundations": homes, "waste": stock[:turned], "deck": stock[turned:]}
    return game.arrange(columns=columns, **zones)


@pytest.fixture
def easier_at_once(monkeypatch):
    monkeypatch.setattr(search, "_BEFORE_EASIER", 2)


@pytest.mark.parametrize("games", [8, pytest.param(100, marks=long)])
def test_loose_runs_have_the_verdict_of_an_exhaustive_search(games, easier_at_once):
    chance, checked = Random(games), set()
    for _ in range(games):
        game = loose_game(chance)
        known = verdicts(small_position(chance, game), 80 if games < 100 else 250)
        for now, winnable in chance.sample(known, min(25, len(known))):
            verdict = game.solve(now).status
            assert verdict == ("won" if winnable else "lost"), (game.rules, now._state.piles)
            checked.add(verdict)
    assert checked == {"won", "lost"}


# Positions whose only wins are lost if a short cut is taken a little too freely.
DELICATE = (12, 13, 32, 55, 165, 224, 831, 1078, 3181)


@pytest.mark.parametrize("seeds", [(*range(12), *DELICATE), pytest.param(range(600), marks=long)])
def test_larger_positions_have_the_verdict_of_a_search_with_real_columns(seeds, easier_at_once):
    checked = set()
    for seed in seeds:
        game = loose_game(chance := Random(seed))
        now = half_played(chance, game)
        *_, plain = search.search(Building(game._game.options, now._state), 600)
        if plain.status != "unknown":
            found = game.solve(now) if seed % 8 else solved(game, now)
            assert found.status == plain.status, seed
            checked.add(plain.status)
    assert checked == {"won", "lost"}


def test_a_loss_is_proved_with_the_whole_stock_to_hand_within_the_same_budget(monkeypatch):
    game = load(draw=3)
    now = game.deal(14)
    proof = game.solve(now)
    assert proof.status == "lost" and game.solve(now, budget=proof.positions) == proof
    short = game.solve(now, budget=proof.positions - 1)
    assert (short.status, short.positions) == ("unknown", proof.positions - 1)
    monkeypatch.setattr(search, "_FOR_EASIER", 0)
    assert game.solve(now, budget=proof.positions).status == "unknown"


@pytest.mark.parametrize("games", [2, pytest.param(30, marks=long)])
def test_digging_makes_only_legal_moves(games):
    chance, won = Random(games), 0
    for seed in range(20 * games):
        rules = {key: chance.choice(CHOICES["foundations"][key]) for key in ("build", "spaces")}
        game = load_game("freecell", rules={**rules, "cells": chance.randrange(2, 8)})
        won += solved(game, game.deal(seed + 1), 100).status == "won"
        if won == games:
            return
    pytest.fail(f"only {won} were won")


def test_most_freecell_deals_are_won_in_a_few_dozen_positions():
    game = load_game("freecell")
    found = [game.solve(game.deal(seed), budget=50).status for seed in range(1, 41)]
    assert found.count("won") > 25


def test_a_card_stays_down_while_another_needs_it():
    homes, rules = up_to("KC", "KD", "JH", "9S"), {"spaces": "none", "take_down": False}
    assert status("QH", "KH KS QS 10S JS", foundations=homes, rules=rules) == "won"


def test_a_card_stays_down_while_its_twin_needs_the_foundation():
    homes = up_to("KC", "KC", "KD", "KD", "KS", "KS", "JH", "10H")
    rules = {"decks": 2, "build": "same-suit", "spaces": "none", "take_down": False}
    assert status("KH QH", "KH JH QH", foundations=homes, rules=rules) == "won"


def test_a_card_stays_down_to_take_a_heap():
    homes = up_to("KC", "10D", "JH", "10S")
    rules = {"lift": "any-cards", "spaces": "none", "take_down": False}
    assert status("KS KH QH", "QD JD JS KD", "QS", foundations=homes, rules=rules) == "won"


def test_a_win_that_needs_a_card_taken_down_is_found_only_where_that_is_allowed():
    homes, columns = up_to("KC", "QD", "KH", "9S"), ["KD KS", "QS 10S JS"]
    for take_down, verdict in ((True, "won"), (False, "lost")):
        rules = {"spaces": "none", "take_down": take_down}
        assert status(*columns, foundations=homes, rules=rules) == verdict


def test_redeals_are_counted():
    zones = {"foundations": up_to("KC", "KD", "KH", "10S"), "waste": "JS QS KS"}
    for redeals, verdict in ((0, "lost"), (1, "won")):
        assert status(rules={"spaces": "none", "redeals": redeals}, **zones) == verdict


@long
def test_freecell_11982_is_proved_lost_and_with_too_few_positions_is_not():
    game = load_game("freecell")
    proof = game.solve(game.deal(11982))
    assert proof.status == "lost"
    assert game.solve(game.deal(11982), budget=proof.positions - 1).status == "unknown"


def test_the_budget_is_exact_and_the_answer_the_same_each_time():
    game = load_game("freecell")
    now = game.deal(1)
    solution = game.solve(now)
    assert now == game.deal(1) and game.solve(now, budget=solution.positions) == solution
    short = game.solve(now, budget=solution.positions - 1)
    assert (short.status, short.positions) == ("unknown", solution.positions - 1)


def test_a_finished_game_is_won_in_no_moves():
    game = load()
    solution = game.solve(game.arrange(columns=["AH"]).play("c1>f"))
    assert (solution.status, solution.moves) == ("won", ())


def test_mistakes_are_named():
    hearts, klondike = load_game("hearts"), load_game("klondike")
    with pytest.raises(ValueError, match="Only a game of patience"):
        hearts.solve(hearts.deal(1))
    with pytest.raises(ValueError, match="another game"):
        klondike.solve(load_game("freecell").deal(1))
    with pytest.raises(ValueError, match="Give a position"):
        klondike.solve(klondike.deal(1).view(0))
    for budget in (0, 2.5, "9", None):
        with pytest.raises(ValueError, match="whole number of positions"):
            klondike.solve(klondike.deal(1), budget=budget)
