"""No English in the source bypasses the catalogue."""

import pytest

from tests.text import english


def test_every_sentence_is_a_message():
    paths = english.sources(english.ROOT / "cardtable")
    assert [fault for path in paths for fault in english.faults(path)] == []


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('Button("Deal")', "'Deal'"),
        ('say(f"{count} left")', "' left'"),
        ('Message("Play {card}.")', "no value for ['card']"),
        ('Message("Play {self.card}.", card=card)', "a plain name"),
        ('Message(f"Play {card}.")', "written out"),
        ('Refused("No" if late else "Wait")', "whole sentences"),
        ("say(rank.plural)", ".plural is English"),
    ],
)
def test_each_way_round_the_catalogue_is_found(line, fault, tmp_path, monkeypatch):
    monkeypatch.setattr(english, "ROOT", tmp_path.resolve())
    (path := tmp_path / "screen.py").write_text(line)
    assert any(fault in found for found in english.faults(path))
