import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.referee.referee import HOUSE_REFEREE
from cardtable.rulebooks.names import slug_of
from cardtable.rulebooks.rulebook import RulebookError
from cardtable.rulebooks.writer import house_rules
from cardtable.storage.library import Library


@pytest.fixture
def library(home):
    return Library(home)


def called(name, **rules):
    return house_rules(name, HOUSE_REFEREE.with_options(rules))


def test_refereed_games_come_first_with_crazy_eights_on_top(library, home):
    assert not library.shelf().broken and not home.exists()
    library.add_text(called("Aces"))
    books = library.shelf().books
    assert [book.name for book in books[:3]] == ["Crazy Eights", "500 Rummy", "Aces"]
    assert sorted(books, key=lambda book: book.referee is None) == list(books)


def test_a_game_is_added_found_and_removed(library):
    book = library.add_text(called("Kitchen Eights"))
    assert library.find("kitchen-eights") == library.find(" KITCHEN eights") == book
    assert list(library.folder.iterdir()) == [library.path_of(book)]
    with pytest.raises(RulebookError, match="the nearest is kitchen-eights"):
        library.find("kichen")
    library.remove("Kitchen Eights")
    assert not list(library.folder.iterdir())


@pytest.mark.parametrize("links", [True, False])
def test_nothing_is_replaced(library, monkeypatch, links):
    def refuse(*_):
        raise PermissionError

    if not links:
        monkeypatch.setattr(os, "link", refuse)
    book = library.add_text(called("Ours"))
    (library.folder / "draft.toml").write_text("unfinished")
    assert library.add_text(book.source) == book
    for name, cause in [("OURS!", "already"), ("Draft", "the way")]:
        with pytest.raises(RulebookError, match=cause):
            library.add_text(called(name, skip="Q"))
    with pytest.raises(RulebookError, match="built in"):
        library.remove("crazy-eights")
    assert library.find("ours") == book and len(list(library.folder.iterdir())) == 2


def test_files_put_in_the_folder_by_hand(library):
    library.folder.mkdir(parents=True)
    (library.folder / "My File.TOML").write_text(called("Ours"))
    (library.folder / "crazy-eights.toml").write_text(called("Crazy Eights", skip="Q"))
    (library.folder / "torn.toml").write_bytes(b"\x89PNG\0\x81")
    assert library.path_of(library.find("ours")).name == "My File.TOML"
    (torn,) = library.shelf().broken
    assert "torn.toml: It is not Unicode text" in str(torn)
    with pytest.raises(RulebookError, match="not Unicode text"):
        library.find("torn")
    library.remove("torn")
    library.remove("crazy-eights")
    assert not library.shelf().broken


def test_a_folder_that_cannot_be_used_leaves_the_built_in_games(library, home):
    home.mkdir()
    library.folder.touch()
    assert library.shelf().books and len(library.shelf().broken) == 1
    with pytest.raises(RulebookError, match="cannot be saved"):
        library.add_text(called("Ours"))


@pytest.mark.parametrize(
    ("name", "slug"),
    [
        ("../../Nan’s Game", "nans-game"),
        ("C:\\Snap", "c-snap"),
        ("CON", "con-game"),
        ("com¹", "com1-game"),
        ("Подкидной Дурак", "подкидной-дурак"),
        ("तीन पत्ती", "तीन-पत्ती"),
        ("🃏", slug_of("🃏")),
    ],
)
def test_any_name_makes_a_file_in_the_folder(library, name, slug):
    book = library.add_text(called(name))
    assert library.path_of(book) == library.folder / f"{slug}.toml"
    assert library.find(name) == library.find(slug) == book


@given(st.text(max_size=40))
def test_a_slug_is_safe_and_is_its_own_slug(name):
    slug = slug_of(name)
    assert slug_of(slug) == slug and 0 < len(slug.encode()) <= 200
    assert not set(slug) & set('./\\:*?"<>| ')


@pytest.mark.parametrize("name", ["Rummy", "Crazy Eights"])
@pytest.mark.parametrize("file", [None, "Nan's.toml"])
def test_a_game_that_was_added_keeps_its_name(library, name, file):
    built_in, ours = library.find(name), called(name, skip="Q")
    library.folder.mkdir(parents=True)
    (library.folder / (file or f"{built_in.slug}.toml")).write_text(ours)
    assert library.find(name).source == ours and not library.shelf().broken
    assert library.find(f"{built_in.slug}-built-in").source == built_in.source
    assert {name, f"{name} (built in)"} <= {book.name for book in library.shelf().books}
    assert built_in in library.built_in()
    library.remove(name)
    assert library.find(name) == built_in
    assert library.add_text(ours) == library.find(name) != built_in


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_installed_rulebooks_are_converted_to_utf_8_once(home, encoding):
    (home / "games").mkdir(parents=True)
    (path := home / "games" / "cafe.toml").write_bytes(old := called("Café").encode(encoding))
    assert Library(home).find("café").name == "Café"
    assert path.read_bytes() == called("Café").encode()
    assert (home / "games" / "cafe.toml.original").read_bytes() == old
    path.write_bytes(called("Дурак").encode("cp1251"))
    assert "cafe.toml: It is not Unicode text" in str(Library(home).shelf().broken[0])


def test_an_installed_rulebook_that_cannot_be_converted_still_opens(home, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (home / "games").mkdir(parents=True)
    (home / "games" / "cafe.toml").write_bytes(called("Café").encode("cp1252"))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert Library(home).find("café").name == "Café"
    assert Library(home).find("café").name == "Café"
