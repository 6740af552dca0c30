"""A language's catalogue, as `python run.py translate` compiles it, and which one is in use."""

from functools import cache

from msgspec import Struct, json
from msgspec.structs import replace

from cardtable.assets import LANGUAGES

# Plural rules look at the last two digits, so a larger count goes as one from 100 to 199 does.
COUNTS = range(200)


class Language(Struct, frozen=True, eq=False):
    """It is JSON, which loads several times as fast as `gettext` reads a `.mo` file.

    name: in the language itself.
    plurals: which plural form goes with each of `COUNTS`.
    texts: each translation, or its plural forms, under its `key`.
    thousands, point, percent: the marks in a number.
    """

    code: str
    name: str
    plurals: tuple[int, ...]
    texts: dict[str, str | tuple[str, ...]]
    thousands: str = ","
    point: str = "."
    percent: str = "%"

    def plural(self, count: float) -> int:
        """A fraction goes as two does."""
        whole = abs(int(count)) if count % 1 == 0 else 2
        return self.plurals[whole if whole < 100 else 100 + whole % 100]

    def text(self, english: str, context: str = "", count: float = 1) -> str | None:
        found = self.texts.get(key(english, context))
        return found[self.plural(count)] if isinstance(found, tuple) else found


def key(english: str, context: str = "") -> str:
    return f"{context}\x04{english}" if context else english


ENGLISH: Language | None = None
_in_use = ENGLISH


def codes() -> list[str]:
    """The languages that there are, English first."""
    return ["en", *sorted(path.stem for path in LANGUAGES.glob("*.json"))]


@cache
def load(code: str) -> Language | None:
    """For one of `codes`. English needs no catalogue."""
    if code == "en":
        return ENGLISH
    return json.decode((LANGUAGES / f"{code}.json").read_bytes(), type=Language)


def known(code: object) -> str:
    """One of `codes`, from "de", "DE" or "de_AT". Raises `ValueError` for any other."""
    bare = str(code).strip().lower().replace("_", "-").partition("-")[0]
    if bare not in codes():
        raise ValueError(  # verbatim
            f"{str(code)[:20]!r} is not a language of Card Table: use {', '.join(codes())}."
        )
    return bare


class _Heading(Struct):
    name: str


@cache
def name_of(code: str) -> str:
    """In the language itself. Its texts are not loaded."""
    if code == "en":
        return "English"  # verbatim
    return json.decode((LANGUAGES / f"{code}.json").read_bytes(), type=_Heading).name


@cache
def with_english_corners(language: Language | None) -> Language | None:
    if language is None:
        return None
    corner = key("", "corner")
    kept = {name: text for name, text in language.texts.items() if not name.startswith(corner)}
    return replace(language, texts=kept)


def use_language(language: Language | None) -> None:
    """Choose the catalogue that `render` reads."""
    global _in_use
    _in_use = language


def language_in_use() -> Language | None:
    return _in_use
