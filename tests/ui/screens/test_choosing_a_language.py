"""The window, the command line and Python in a real language."""

import json
from collections import OrderedDict

import pytest

from cardtable import art, cli, load_game
from cardtable.cards import Card
from cardtable.refusal import Refused
from cardtable.rulebooks.game_search import Wanted, found
from cardtable.rulebooks.names import in_order
from cardtable.storage.library import Library
from cardtable.text import Message, language_in_use, numeral, render, render_in, use_language
from cardtable.text.language import load
from cardtable.ui.languages import chosen_language
from cardtable.ui.paint.cache import cached
from tests import tables
from tests.text.made_up import english_in


def choose(window, *labels):
    for label in labels:
        window.choose(Message(label))


def change_to(window, name):
    choose(window, *(("Menu", "Settings…") if window.app.table_shown else ("Settings",)))
    window.choose("language")
    window.choose(name)
    window.key("escape")
    window.settle()


def corner_of(card, window):
    """The letter on the picture that the table draws."""
    actors = (actor for pile in window.controller.scene.actors.values() for actor in pile)
    showing = next(actor for actor in actors if actor.card == card)._picture.of.showing
    return art.face_design(Card(card), showing.style, showing.language).glyphs[0].text


def test_settings_changes_the_language_in_mid_round_and_back(launch, home):
    window = launch(
        tables.refereed(["QH 5H 4C", "9D 3S"], discards="2H", computers=(1,)), keeps=True
    )
    english = window.words
    change_to(window, "Русский")
    assert render(Message("Menu")) in window.labels and "Menu" not in window.labels
    assert corner_of("QH", window) == "Д"
    window.stage.settings_file.close()
    assert json.loads((home / "settings.json").read_text("utf-8"))["language"] == "ru"
    change_to(window, "English")
    assert window.words == english and corner_of("QH", window) == "Q"


@pytest.mark.parametrize(
    "game",
    [
        "crazy-eights",
        *(
            pytest.param(game, marks=pytest.mark.long)
            for game in (None, "klondike", "cribbage", "texas-holdem", "speed")
        ),
    ],
)
def test_a_change_leaves_nothing_of_the_old_language(launch, home, game, monkeypatch):
    """The window is as it would be if it had opened in the new one, and so is the history."""

    def seen(language):
        monkeypatch.setattr(cached, "_pictures", OrderedDict())
        monkeypatch.setattr(cached, "used", 0)
        home.mkdir(exist_ok=True)
        (home / "settings.json").write_text(json.dumps({"format": 1, "language": language}))
        window = launch(game and tables.dealt(game, computers=(1,) * (game != "klondike")))
        window.settle()
        change_to(window, "Русский")
        pixels = window.pixels()
        if game and game != "klondike":
            choose(window, "History")
        return window.words, pixels, window.app.window.native.title

    changed, opened = seen("en"), seen("ru")
    assert changed[::2] == opened[::2]
    same_pixels = changed[1] == opened[1]
    assert same_pixels


def test_the_corners_can_stay_english(launch):
    window = launch(tables.free(piles=[tables.pile("QH")]))
    change_to(window, "Русский")
    choose(window, "Menu", "Settings…", "English corner letters (J, Q, K, A)")
    window.key("escape")
    window.settle()
    assert corner_of("QH", window) == "Q" and "Menu" not in window.labels


@pytest.mark.parametrize(
    ("system", "setting", "spoken"),
    [("ja_JP,ru_RU,en", "", "ru"), ("ja", "", "en"), ("ru", "en", "en"), ("ru", "tlh", "ru")],
)
def test_with_no_setting_it_is_the_first_of_the_systems(system, setting, spoken, monkeypatch):
    monkeypatch.setenv("SDL_PREFERRED_LOCALES", system)
    assert chosen_language.__wrapped__(setting, False) is load(spoken)


def test_a_language_for_one_run_is_not_kept(tmp_path, home):
    assert cli.main(["play", "--language", "RU", "--screenshot", str(tmp_path / "a.png")]) == 0
    assert language_in_use().code == "ru" and not (home / "settings.json").exists()


def test_an_unknown_code_gets_one_sentence(capsys):
    assert cli.main(["--language", "xx"]) == 2
    assert "'xx' is not a language of Card Table: use en, " in capsys.readouterr().err
    with pytest.raises(ValueError, match=r"'\.\./ru' is not a language"):
        load_game("war", language="../ru")


def test_a_program_is_answered_in_its_games_language_and_no_other():
    games = [load_game("crazy-eights", 2, **chosen) for chosen in ({}, {"language": "ru"})]
    said = []
    for game in games:
        now = game.arrange(hands=["4C 5H 6H", "9D 9H 3S"], discards="2H").play("5H").play("9H")
        with pytest.raises(Refused) as caught:
            now.play("4C")
        assert str(caught.value) == now.refusal("4C").reason
        said.append((game.name, str(caught.value), game.hint(now.view(0)).reason))
    assert all(map(english_in, said[0])) and not any(map(english_in, said[1]))
    assert language_in_use() is None


def test_the_library_is_sorted_by_local_names_and_searched_by_both(home):
    use_language(load("ru"))
    books = Library(home).shelf().books
    refereed = [in_order(book.shown_name) for book in books[1:] if book.referee]
    assert refereed == sorted(refereed)
    local = render(tables.book("go-fish").shown_name)
    assert not english_in(local)
    for typed in (local, "go fish", "go fihs"):
        assert found(books, Wanted(typed))[0].slug == "go-fish"


def test_a_number_that_stands_alone_is_written_locally():
    numbers = numeral(-12345), numeral(1.5, ".1f"), numeral(0.8, ".0%")
    assert list(map(str, numbers)) == ["−12,345", "1.5", "80%"]
    assert [render_in(load("ru"), each) for each in numbers] == ["−12\xa0345", "1,5", "80\xa0%"]
