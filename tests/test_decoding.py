"""A file's letters are read right, or the encoding is named as the cause."""

import pytest

from cardtable.cli import main
from cardtable.decoding import decode
from cardtable.rulebooks.parser import parse_file
from cardtable.rulebooks.rulebook import RulebookError
from tests import foreign

EACH = pytest.mark.parametrize(("name", "sentence", "encodings"), foreign.GAMES)


@EACH
def test_unicode_and_western_european_are_read_right(name, sentence, encodings):
    for text in (foreign.rulebook(name, sentence), foreign.card_list(name, sentence)):
        for encoding in foreign.UNICODE:
            assert decode(text.encode(encoding)) == (text, False)
        if "cp1252" in encodings:
            assert decode(text.encode("cp1252")) == (text, True)


@EACH
def test_no_rulebook_is_misread_in_silence(name, sentence, encodings):
    text = foreign.rulebook(name, sentence)
    for content in (text.encode(encoding) for encoding in encodings):
        try:
            said = parse_file(content).doubt
        except RulebookError as error:
            said = " ".join(error.mistakes)
        assert "encoding" in said and "choose UTF-8" in said
    assert parse_file(text.encode()).doubt == ""


def test_adding_a_rulebook_in_doubt_warns_with_a_word_as_it_was_read(tmp_path, capsys):
    path = tmp_path / "game.toml"
    path.write_bytes(foreign.rulebook("Makao", "Połóż kartę.").encode("cp1250"))
    main(["games", "add", str(path)])
    assert "Western European, as in “Po³ó¿”" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{\\rtf1\\ansi format = 1}", "rich text"),
        ("format = 1\n[section]\n[section]\n", r"Line 3 .* write \[\[section\]\], with two"),
    ],
)
def test_a_mistake_of_the_editor_is_named(text, cause):
    with pytest.raises(RulebookError, match=cause):
        parse_file(text.encode())
