"""Finds games in the library, by the text that it shows or its English, and by who is to play."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from msgspec import Struct

from cardtable.rulebooks.best_known import BEST_KNOWN, SEARCH_WORDS, everyday_name
from cardtable.rulebooks.listing import ALSO_CALLED, Family
from cardtable.rulebooks.names import slug_of, unaccented
from cardtable.rulebooks.rulebook import Rulebook
from cardtable.text import Language, language_in_use, render_in
from cardtable.text.language import ENGLISH

_ALIKE = 0.75
_A_CHILD = 6


class Wanted(Struct, frozen=True):
    """None is any. The `age` is that of the youngest player."""

    words: str = ""
    players: int | None = None
    family: Family | None = None
    age: int | None = None

    def suits(self, book: Rulebook) -> bool:
        return (
            (self.players is None or self.players in book.players)
            and self.family in (None, book.family)
            and (self.age is None or book.age <= self.age)
        )


def found(books: Sequence[Rulebook], wanted: Wanted) -> list[Rulebook]:
    """The best matches first. Only if nothing matches is a name taken to be misspelt."""
    suited, typed = list(filter(wanted.suits, books)), _words(wanted.words)
    if not typed:
        return suited
    languages = dict.fromkeys((language_in_use(), ENGLISH))
    matches = {b.slug: [r for each in languages if (r := _rank(b, typed, each))] for b in books}
    ranks = {slug: min(each) for slug, each in matches.items() if each}
    if not ranks:
        run_together = "".join(typed)
        return [b for b in suited if any(_resembles(b, run_together, each) for each in languages)]
    return sorted((book for book in suited if book.slug in ranks), key=lambda b: ranks[b.slug])


def by_family(books: Sequence[Rulebook]) -> list[Rulebook]:
    order = list(Family)
    return sorted(books, key=lambda book: order.index(book.family))


def best_known_first(books: Sequence[Rulebook]) -> list[Rulebook]:
    return recent_first(books, BEST_KNOWN)


def recent_first(books: Sequence[Rulebook], recent: Sequence[str]) -> list[Rulebook]:
    return sorted(books, key=lambda book: [*recent, book.slug].index(book.slug))


def _words(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    if not any(map(str.isalnum, text)):
        return []
    return slug_of(unaccented(text)).split("-")


def _rank(book: Rulebook, typed: Sequence[str], language: Language | None) -> int:
    """How well a game matches: 1 is its exact name, higher is worse, and 0 is no match."""
    name, run_together = _words(render_in(language, book.shown_name)), "".join(typed)
    everyday = "".join(_words(render_in(language, everyday_name(book.slug, book.shown_name))))
    kinds = [book.family.value, *(k for k, family in ALSO_CALLED.items() if family is book.family)]
    kinds += ["kids", "children"] * (book.age <= _A_CHILD)
    kinds.append(render_in(language, SEARCH_WORDS.get(book.slug, "")))
    summary, kind = _words(render_in(language, book.shown_summary)), _words(" ".join(kinds))
    tests = (
        run_together in ("".join(name), everyday),
        "".join(name).startswith(run_together) or everyday.startswith(run_together),
        _begin(typed, name),
        run_together in "".join(name),
        _begin(typed, name + summary),
        _begin(typed, name + summary + kind),
    )
    return next((rank for rank, passed in enumerate(tests, 1) if passed), 0)


def _begin(typed: Sequence[str], words: Sequence[str]) -> bool:
    return all(any(word.startswith(each) for word in words) for each in typed)


def _resembles(book: Rulebook, typed: str, language: Language | None) -> bool:
    name = _words(render_in(language, book.shown_name))
    starts = ("".join(name), "".join(name)[: len(typed)], *name)
    return any(SequenceMatcher(None, typed, start).ratio() >= _ALIKE for start in starts)
