"""A made-up language: longer than English, with no plain letter, and with three plural forms.

It is compiled and read as a real catalogue would be, so any plain word on a screen bypassed it.
"""

import re
from contextlib import contextmanager
from functools import cache

from msgspec.structs import replace

from bundle.catalogue import template
from bundle.translations import compiled
from cardtable.text import language_in_use, use_language

_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áßçðéƒĝĥíĵķłɱñóþǫřšţúʋŵχýžÁƁÇÐÉƑĜĤÍĴĶŁṀÑÓÞǪŘŠŢÚƲŴΧÝŽ",
)
# What ends a counted message, for one, for a few and for many.
PLURAL_MARKS = "¹²³"
_PLURALS = "nplurals=3; plural=(n == 1 ? 0 : n >= 2 && n <= 4 ? 1 : 2);"


def translated(english):
    """Every fourth letter is doubled. Slots are left alone."""
    parts = re.split(r"(\{[^{}]*\})", english)
    longer = (re.sub(r"([a-z]{2}[a-z]?)([a-z])", r"\1\2\2", part) for part in parts[::2])
    parts[::2] = (part.translate(_ACCENTED) for part in longer)
    return "".join(parts)


@cache
def language():
    catalogue = template()
    catalogue.locale = "ru"  # Babel takes the number of plural forms from a locale.
    catalogue.mime_headers = [("Plural-Forms", _PLURALS)]
    for entry in list(catalogue)[1:]:
        if entry.pluralizable:
            one, many = map(translated, entry.id)
            forms = zip((one, many, many), PLURAL_MARKS, strict=True)
            entry.string = [text + mark for text, mark in forms]
        elif entry.context != "gender":
            entry.string = translated(entry.auto_comments[0] if entry.auto_comments else entry.id)
    return replace(compiled(catalogue), code="éñ", thousands=",", point=".")


@contextmanager
def spoken():
    before = language_in_use()
    use_language(language())
    try:
        yield
    finally:
        use_language(before)


def english_in(text, own=()):
    """The plain words in some text, apart from people's `own` and a card's notation."""
    for each in sorted(own, key=len, reverse=True):
        text = text.replace(each, " ")
    return re.findall(r"(?<![^\W\d])[A-Za-z]?[a-z]{2,}(?![^\W\d])", text)
