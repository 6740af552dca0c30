"""The game that docs/develop/adding-a-game.md builds is real."""

import random
import re
import sys
import tomllib
from pathlib import Path

import pytest

from cardtable import games
from cardtable.engine.position import LoadedGame
from cardtable.engine.record import Record, Turn
from cardtable.engine.review.round_review import Review
from cardtable.engine.rules import Asker, rounds
from cardtable.referee import referee
from cardtable.session import starts
from cardtable.storage.library import Library
from tests import stories
from tests.conformance import test_engine as conformance
from tests.conformance.rounds import NAMES, random_game, random_round
from tests.driver import PLAY_POINT

PAGE = (Path(__file__).parents[2] / "docs/develop/adding-a-game.md").read_text("utf-8")
CHECKS = [name for name in vars(conformance) if name.startswith("test_")]


def code(language, text):
    """The blocks in order. A blank line comes before a method, and two before anything else."""
    blocks = re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S)
    return "".join(("\n" if block[0] == " " else "\n\n") + block for block in blocks).lstrip()


RULES_AND_TEXT = code("python", PAGE.partition("\n## The rulebook")[0])
ALL_FOUR_PARTS = code("python", PAGE)
RULEBOOK = code("toml", PAGE)
NAME = tomllib.loads(RULEBOOK)["referee"]
with_all_four_parts = pytest.mark.parametrize("source", [ALL_FOUR_PARTS], ids=["whole"])


@pytest.fixture
def source():
    return RULES_AND_TEXT


@pytest.fixture
def game(source, tmp_path, monkeypatch):
    """Puts the page's module among the games, and gives the game for two."""
    folder = tmp_path / "added"
    folder.mkdir()
    (folder / f"{NAME}.py").write_text(source, "utf-8")
    monkeypatch.setattr(games, "__path__", [str(folder), *games.__path__])
    yield referee.Referee(NAME).game_for(2)
    sys.modules.pop(f"{games.__name__}.{NAME}", None)
    vars(games).pop(NAME, None)
    for cached in (games.game_named, *vars(referee).values()):
        if hasattr(cached, "cache_clear"):
            cached.cache_clear()


def test_it_is_found_by_its_name_and_takes_under_a_hundred_lines(game):
    assert NAME in games.names() and not game.has_advice
    assert len(RULES_AND_TEXT.splitlines()) < 100


def test_it_plays_by_the_rules_on_the_page(game):
    hands = ["AH AC 7S 9D", "7C 8C 9C 10D"]
    now = LoadedGame(game).arrange(hands=hands, discards="KS 8H", deck="QD")
    assert (
        now.refusal("AH").reason == "You must change suit if you can: play a card of another suit."
    )
    assert now.refusal("7C").reason.startswith("That is not your card")
    now = now.play("AC")
    assert now.scores == (5, 0) and "QD" in now.cards("hands", 0)
    assert now.legal_moves() == ("10D",)


@pytest.mark.parametrize("source", [RULES_AND_TEXT.partition("class FivesText")[0]], ids=["rules"])
def test_with_rules_alone_it_is_taken_up_from_a_deal_by_hand_and_narrated(game):
    state = rounds.empty(game.rules)
    game.rules.deal(state, list(game.rules.pack.cards))
    rounds.resume(game.rules, state, Asker(lambda question: "1"))
    before, move = state.copy(), game.legal(state, 1, "10S")
    game.rules.apply(state, 1, move)
    said = game.text.narrate(before, 1, move, state, NAMES)
    assert str(said.words) == "East played the 10 of spades." and state.notes.points == (0, 5)


@pytest.mark.long
def test_the_engines_hard_player_beats_random_play(game, full_effort):
    fives, leads = LoadedGame(game), []
    for seed in range(3):
        now, hard = fives.deal(seed), seed % 2
        while not now.over:
            (seat,) = now.actors
            now = now.play(fives.choose("hard" if seat == hard else "random", now.view(seat), seed))
        leads.append(now.scores[hard] - now.scores[1 - hard])
    # Over six rounds its least lead was 20 points.
    assert min(leads) > 0 and sum(leads) > 40


def test_the_review_finds_a_planted_mistake(game):
    """The count is 21, so the 9 would score. Seat 0 plays the 8."""
    piles = {"hands": ("9D 8C", "7S 7H"), "discards": ("KS 8H",)}
    turns = tuple(Turn(n % 2, card) for n, card in enumerate(["8C", "7S", "9D", "7H"]))
    review = Review(game, Record(piles, 1, 0, (0, 0), turns=turns), 0, NAMES).finish()
    found = [review.judgements[step] for step in review.mistakes]
    assert [(each.played, each.best) for each in found] == [("8C", "9D")]


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize(
    "source",
    [pytest.param(RULES_AND_TEXT, marks=pytest.mark.long), ALL_FOUR_PARTS],
    ids=["short", "whole"],
)
def test_it_passes_the_conformance_suite(game, source, check):
    chance = random.Random(len(source))
    varied = random_game(NAME, chance)
    getattr(conformance, check)((varied, list(random_round(varied, chance)), chance))


def test_it_is_played_in_the_window_with_no_other_code(game, launch, home):
    book = Library(home).add_text(RULEBOOK)
    window = launch(starts.from_book(book, None, seed=1), size=(800, 600))
    assert "Hint" not in window.labels
    stories.play_until(window, "Play again", play_the_first_card)
    assert window.count(PLAY_POINT) == 32


def play_the_first_card(window):
    if offers := window.controller.guidance.offers:
        window.settle()
        window.tap(window.slot(offers[0].pile, offers[0].positions[0]), times=2, settle=False)
    window.wait(0.5)


@with_all_four_parts
def test_advice_gives_hints_and_normal_follows_them(game):
    fives = LoadedGame(game)
    view = fives.arrange(hands=["AH AC 7S 8D", "7C"], discards="KS 8H").view(0)
    assert fives.hint(view) == ("AC", "Play the ace of clubs. It scores.")
    assert game.has_advice and fives.choose("normal", view) == "AC"
    assert game.bot.playouts == 100
