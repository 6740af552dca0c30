from random import Random

import pytest

from cardtable import load_game
from tests import tables
from tests.games.patience.positions import load, play, up_to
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
