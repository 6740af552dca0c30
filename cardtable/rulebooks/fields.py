"""Reads the values in one TOML table, forgiving how they are spelt and noting each mistake."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from cardtable.cards import Card
from cardtable.rulebooks.names import nearest, one_line
from cardtable.rulebooks.rulebook import RulebookError
from cardtable.table.model.piles import BEYOND, within_reach
from cardtable.text import Message, Words, count_cards, joined, one_of, words_of

T = TypeVar("T")
D = TypeVar("D")
# A reader raises `ValueError` with a `Message` whose `key` slot holds `KEY`.
Reader = Callable[[object], T]

MAX_MISTAKES = 50
TOP_KEYS = ("format", "name", "summary", "players", "referee", "family", "age", "picture")
# A reader does not know which key it is reading, so its mistakes hold this until `about` is called.
KEY = Message("the value")
_SHOWN = 40
_YES, _NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0")
_TOO_MANY = Message("There are more mistakes: mend these first.")


class Fields:
    """A TOML table with its keys simplified. A wrong value is noted, and reads as its default.

    The top of the file has no `heading`.
    """

    def __init__(self, table: Mapping[str, object], heading: str, mistakes: list[Words]) -> None:
        self.heading = heading
        self.mistakes = mistakes
        self.values: dict[str, object] = {}
        for written, value in table.items():
            key = word(written).replace("-", "_")
            if key in self.values:
                self.note(Message("{key} is given twice.", key=shown(written)))
            self.values[key] = value

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def note(self, mistake: Words) -> None:
        if len(self.mistakes) >= MAX_MISTAKES:
            raise RulebookError(*self.mistakes, _TOO_MANY)
        self.mistakes.append(
            Message("In {heading}, {mistake}", heading=self.heading, mistake=mistake)
            if self.heading
            else Message("At the top, {mistake}", mistake=mistake)
        )

    def allow(self, *keys: str) -> None:
        for key in (key for key in self.values if key not in keys):
            if key in TOP_KEYS:
                mistake = Message(
                    "{key} belongs at the top of the file, above the first [heading]: "
                    "here, use {keys}.",
                    key=key,
                    keys=joined(keys),
                )
            else:
                mistake = Message(
                    "{key} is not a key here: the nearest is {nearest}.",
                    key=shown(key),
                    nearest=nearest(key, keys),
                )
            self.note(mistake)

    def require(self, key: str, example: str) -> None:
        if key not in self:
            line = f"{key} = {example}"
            self.note(Message("{key} is missing: add a line like {line}.", key=key, line=line))

    def get(self, key: str, read: Reader[T], default: D) -> T | D:
        try:
            with about(key):
                return read(self.values[key]) if key in self else default
        except ValueError as error:
            self.note(words_of(error))
            return default

    def table(self, key: str) -> Fields:
        found, heading = self.values.get(key, {}), f"[{key}]"
        if not isinstance(found, dict):
            self.note_not_a_heading(key, heading)
            found = {}
        return Fields(found, heading, self.mistakes)

    def tables(self, key: str, most: int, known_by: str) -> list[Fields]:
        found, heading = listed(self.values.get(key, [])), f"[[{key}]]"
        entries = [entry for entry in found if isinstance(entry, dict)]
        if len(entries) != len(found):
            self.note_not_a_heading(key, heading)
            return []
        if len(entries) > most:
            self.note_too_many(len(entries), heading, most)
            return []
        return [
            Fields(entry, f"{heading} {number}{_aside(entry.get(known_by))}", self.mistakes)
            for number, entry in enumerate(entries, start=1)
        ]

    def note_too_many(self, count: int, heading: str, most: int) -> None:
        self.note(
            Message(
                "there is {count} of {heading}, and the most is {most}.",
                "there are {count} of {heading}, and the most is {most}.",
                count=count,
                heading=heading,
                most=most,
            )
        )

    def note_not_a_heading(self, key: str, heading: str) -> None:
        mistake = Message(
            "{key} must be a heading, written {heading}, with its keys below it.",
            key=key,
            heading=heading,
        )
        self.note(mistake)


@contextmanager
def about(subject: Words) -> Iterator[None]:
    """Puts the `subject` in place of `KEY` in the mistake of a reader that is called within."""
    try:
        yield
    except ValueError as error:
        said = words_of(error)
        if not isinstance(said, Message) or said.values.get("key") is not KEY:
            raise
        values = {**said.values, "key": subject}
        raise ValueError(Message(said.text, said.plural, **values)) from None  # verbatim


def _aside(title: object) -> str:
    return f" ({_quoted(title)})" if isinstance(title, str) and title.strip() else ""


def spelt(value: object) -> str:
    """Any single value as text, so that 8, 8.0 and "8" are the same. A list or a table has none."""
    if isinstance(value, list | dict):
        raise ValueError(
            Message("{key} must be a single value, not {value}.", key=KEY, value=shown(value))
        )
    if _is_huge(value):
        return str(shown(value))
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def shown(value: object) -> Words:
    """A value as a mistake quotes it."""
    if isinstance(value, list | dict):
        return Message("a list") if isinstance(value, list) else Message("a table", context="TOML")
    if _is_huge(value):
        return Message("a huge number")
    return _quoted(value) if isinstance(value, str) else _shortened(spelt(value))


def _is_huge(value: object) -> bool:
    return isinstance(value, int) and value.bit_length() > 64


def _quoted(text: str) -> str:
    return f'"{_shortened(one_line(text))}"'


def _shortened(text: str) -> str:
    return text if len(text) <= _SHOWN else f"{text[:_SHOWN]}..."


def plain(value: object) -> str:
    """On one line, with ordinary letters for the wide ones that East Asian keyboards type."""
    return unicodedata.normalize("NFKC", one_line(spelt(value)))


def word(value: object) -> str:
    """In lower case, with a hyphen for each run of spaces, underscores or dashes."""
    return re.sub(r"[\s_‐‑–—−-]+", "-", plain(value).lower())


def wrong(value: object, advice: Words) -> ValueError:
    """The `advice` names what to use instead."""
    return ValueError(
        Message(
            "{key} cannot be {value}: use {advice}.", key=KEY, value=shown(value), advice=advice
        )
    )


def too_many(things: Message, most: int) -> ValueError:
    return ValueError(
        Message("{key} has {things}, and the most is {most:,}.", key=KEY, things=things, most=most)
    )


def within(text: str, most: int) -> str:
    if len(text) > most:
        raise too_many(
            Message("{count:,} character", "{count:,} characters", count=len(text)), most
        )
    return text


def line(most: int) -> Reader[str]:
    return lambda value: within(one_line(spelt(value)), most)


def name(most: int) -> Reader[str]:
    def read(value: object) -> str:
        if text := line(most)(value):
            return text
        raise ValueError(Message("{key} cannot be blank.", key=KEY))

    return read


def number(lowest: int, highest: int, or_else: str = "") -> Reader[int]:
    """`or_else` is a word that the caller accepts too, and is mentioned in a mistake."""

    def read(value: object) -> int:
        digits = re.fullmatch(r"([+-]?\d{1,9})(\.0*)?", word(value))
        if digits and lowest <= int(digits[1]) <= highest:
            return int(digits[1])
        advice = Message("a whole number from {low} to {high}", low=str(lowest), high=highest)
        if or_else:
            advice = Message('{number}, or "{word}"', number=advice, word=or_else)
        raise wrong(value, advice)

    return read


def span(lowest: int, highest: int) -> Reader[range]:
    def read(value: object) -> range:
        ends = re.fullmatch(r"(\d{1,9})(?:(?:-|-?to-?)(\d{1,9}))?", word(value))
        if ends and lowest <= int(ends[1]) <= int(ends[2] or ends[1]) <= highest:
            return range(int(ends[1]), int(ends[2] or ends[1]) + 1)
        raise wrong(
            value,
            Message(
                'a number from {low} to {high}, or a range like "2-6"', low=lowest, high=highest
            ),
        )

    return read


def choice(choices: Mapping[str, T]) -> Reader[T]:
    def read(value: object) -> T:
        if word(value) not in choices:
            raise wrong(value, _one_of(choices, word(value)))
        return choices[word(value)]

    return read


def _one_of(words: Collection[str], written: str) -> Words:
    choices, near = one_of(map(_quoted, words)), nearest(written, words)
    if len(words) == 1:
        return choices
    return Message('{choices} (the nearest is "{nearest}")', choices=choices, nearest=near)


def flag(value: object) -> bool:
    if word(value) not in (*_YES, *_NO):
        raise wrong(value, one_of(("true", "false")))
    return word(value) in _YES


def listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def spot(value: object) -> tuple[float, float]:
    try:
        x, y = map(float, re.findall(r"[^\s,;]+", " ".join(map(spelt, listed(value)))))
    except ValueError:
        raise ValueError(
            Message("{key} must be two numbers, across and then down, like [0.5, 0.4].", key=KEY)
        ) from None
    if (x, y) != (within_reach(x), within_reach(y)):
        raise ValueError(
            Message(
                "{key} cannot be {spot}: use fractions of the table, from 0 to 1, "
                "or beyond the window as far as {least} and {most:g}.",
                key=KEY,
                spot=f"[{x:g}, {y:g}]",
                least=f"{-BEYOND:g}",
                most=1 + BEYOND,
            )
        )
    return x, y


def cards(most: int) -> Reader[tuple[Card, ...]]:
    def read(value: object) -> tuple[Card, ...]:
        written = " ".join(map(plain, listed(value)))
        # "Queen of clubs" becomes "Queenc", which is a rank and then a suit.
        written = re.sub(
            r"(?i) of ([cdhs])(?:lub|iamond|eart|pade)s?\b", r"\1", written
        )  # verbatim
        found = tuple(map(_card, written.replace(",", " ").split()))
        if len(found) > most:
            raise too_many(count_cards(len(found)), most)
        return found

    return read


def _card(written: str) -> Card:
    try:
        return Card(written)
    except ValueError:
        mistake = Message(
            "{key} has a mistake, as {text} is not a card: write its rank, then its suit, "
            "as in 10H.",
            key=KEY,
            text=repr(written[:20]),
        )
        raise ValueError(mistake) from None
