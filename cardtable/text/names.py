"""The English names of cards, ranks, suits and small numbers, in each form that a slot may ask for.

Another language's catalogue has its own table, and may add cases such as `card:the@acc`.
"""

from collections.abc import Callable, Iterator
from typing import Any

from cardtable.cards import DECK, JOKERS, Card, Rank, Suit
from cardtable.text.language import Language

# The name of a person who plays alone with the computer.
YOU = "You"
GENDERS = ("m", "f", "n")
NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

FORMS: dict[type, dict[str, Callable[[Any], str]]] = {
    Card: {"": lambda card: card.name, "the": lambda card: card.in_words},
    Rank: {
        "": lambda rank: rank.singular,
        "a": lambda rank: rank.with_article,
        "plural": lambda rank: rank.plural,
    },
    Suit: {
        "": lambda suit: suit.plural,
        "singular": lambda suit: suit.singular,
        "a": lambda suit: f"a {suit.singular}",
    },
    int: {"": str, "words": lambda n: NUMBERS[n] if n in range(len(NUMBERS)) else str(n)},
}

# For each form of a seat's name: how it is said of somebody else, and of the reader.
SEAT_FORMS = {
    "": ("{name}", "you"),
    "possessive": ("{name}’s", "your"),
    "has": ("{name} has", "you have"),
    "is": ("{name} is", "you are"),
}
# What the table calls a seat that nobody has named. Saves hold these in English.
UNNAMED_SEATS = ("Player {number}", "Computer {number}")
TUTOR = "Tutor"


def seat(name: str, form: str, case: str, language: Language | None) -> str:
    """A name that the table gave is translated, and one that somebody chose is not."""
    pattern = SEAT_FORMS.get(form, SEAT_FORMS[""])[name == YOU]
    if language:
        pattern = _declined(pattern, f"seat:{form}", case, language) or pattern
        word, _, number = name.partition(" ")
        if (english := f"{word} {{number}}") in UNNAMED_SEATS and number[:1].isdigit():
            name = (language.text(english, "seat") or english).replace("{number}", number)
        elif name == TUTOR:
            name = language.text(name, "seat") or name
    return pattern.replace("{name}", name)


def named(value: Card | Rank | Suit | int, form: str, case: str, language: Language | None) -> str:
    context, key, english = entry(value, form)
    return (language and _declined(key, context, case, language)) or english


def _declined(key: str, context: str, case: str, language: Language) -> str | None:
    """Where a language gives no such case, the name is as it is without one."""
    return (case and language.text(key, f"{context}@{case}")) or language.text(key, context)


def gender(value: object, language: Language) -> int:
    """An index into `GENDERS`. A card's is its rank's, and anything else has the first."""
    word = value.rank if isinstance(value, Card) and value in DECK else value
    given = isinstance(word, Rank | Suit) and language.text(entry(word, "")[1], "gender")
    return GENDERS.index(given) if given else 0


def entry(value: Card | Rank | Suit | int, form: str) -> tuple[str, str, str]:
    """The context and the key under which a catalogue has this name, and then its English."""
    forms = FORMS[type(value)]
    plain = forms[""](value)
    return f"{type(value).__name__.lower()}:{form}", plain, forms.get(form, forms[""])(value)


def entries() -> Iterator[tuple[str, str, str]]:
    """The whole table."""
    for value in (*DECK, *JOKERS, *Rank, *Suit):
        yield from (entry(value, form) for form in FORMS[type(value)])
    yield from (("gender", entry(value, "")[1], "m") for value in (*Rank, *Suit))
    yield from (entry(number, "words") for number in range(len(NUMBERS)))
    yield from (("seat", english, english) for english in (*UNNAMED_SEATS, TUTOR))
    for form, pair in SEAT_FORMS.items():
        yield from ((f"seat:{form}", english, english) for english in pair)
