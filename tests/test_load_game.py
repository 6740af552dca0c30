import subprocess
import sys
from pathlib import Path

import pytest

from cardtable import load_game
from tests import tables

ROOT = Path(__file__).parents[1]
GAMES = ["crazy-eights", "mau-mau", "hearts", "klondike", "go-fish"]


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_deals_what_the_table_deals(name):
    position, at_the_table = load_game(name).deal(7), tables.dealt(name, seed=7).round.state
    for at, pile in at_the_table.every_pile():
        assert position.cards(*at) == tuple(pile)
    assert position == load_game(name).deal(7) != load_game(name).deal(8)


def test_a_rulebooks_path_will_do_and_rules_go_on_top_of_its_own():
    path = ROOT / "tests" / "samples" / "rulebook-format-1-refereed.toml"
    for given in (path, str(path)):
        game = load_game(given, players=3, rules={"Skip": "king"})
        assert (game.players, game.rules["wild"], game.rules["skip"]) == (3, "J", "K")


def test_crazy_eights_reads_like_round():
    now = load_game("crazy-eights").arrange(hands=["KH 8S", "9D"], discards="KC", dealer=0)
    assert now.actors == (1,) and now.legal_moves(0) == ()
    assert now.refusal("KH", seat=0).reason == "It is not your turn: wait until it comes round."
    done = now.play("pass").play("8♠=d").play("9D")
    assert (done.over, done.winners, done.scores, now.over) == (True, (1,), (0, 1), False)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: load_game("harts"), "the nearest is hearts"),
        (lambda: load_game("rummy"), "no referee"),
        (lambda: load_game("none.toml"), "no such file"),
        (lambda: load_game("hearts", players=2), "3 to 5 players"),
        (lambda: load_game("hearts", rules={"passing": "up"}), "passing cannot be"),
        (lambda: load_game("hearts").arrange(crib="AS"), "its zones are hands, trick, won"),
        (lambda: load_game("hearts").arrange(hands="AS"), "as a list"),
        (lambda: load_game("hearts").arrange(hands=["AS"]), "4 hands, not 1"),
        (lambda: load_game("hearts").arrange(hands=["AS"] * 4), "more often than the pack"),
        (lambda: load_game("hearts").arrange(dealer=4), "dealer is 0 to 3"),
        (lambda: load_game("hearts").arrange(totals=[1]), "each of the 4 seats"),
        (lambda: load_game("hearts").arrange(totals="1234"), "a whole number"),
        (lambda: load_game("hearts", rules="passing=left"), "dictionary of options"),
        (lambda: (game := load_game("hearts")).hint(game.deal(1)), "one seat’s view"),
        (lambda: (game := load_game("hearts")).choose("easy", game.deal(1)), "one seat’s view"),
        (lambda: load_game("solitaire"), "the nearest is klondike"),
        (lambda: load_game("klondike").arrange(columns=["AS [KS]"]), "bottom of a column"),
        (lambda: load_game("hearts").deal(1).view(9), "seat is 0 to 3"),
        (lambda: load_game("hearts").deal(1).cards("hands", 4), "numbered 0 to 3"),
        (lambda: load_game("hearts").deal(1).play("ZZ"), "not a move"),
    ],
)
def test_a_mistake_is_a_value_error_that_names_it(mistake, words):
    with pytest.raises(ValueError, match=words):
        mistake()


def test_a_position_prints_without_its_cards():
    game = load_game("hearts")
    assert f"{game} {game.deal(1)}" == "<Hearts for 4> <Position: actors (0, 1, 2, 3)>"


def test_it_needs_no_pygame():
    script = (
        "import sys, cardtable as c; c.load_game('hearts').deal(); print('pygame' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).strip() == b"False"
