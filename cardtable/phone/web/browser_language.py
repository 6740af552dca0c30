"""Which of our languages a browser would most like to read."""

import re

from cardtable.text.language import Language, codes, load

# A real browser's whole list is far shorter.
MOST_CHARACTERS = 500
_WISH = re.compile(r"\s*([a-z]{2,3})(?:[-_][a-z0-9]+)*\s*(?:;\s*q=([01](?:\.[0-9]*)?)\s*)?")


def language_for(wishes: str) -> Language | None:
    """The best for an `Accept-Language` header or a single tag, and otherwise English."""
    ours, read = codes(), wishes[:MOST_CHARACTERS].lower().split(",")
    if len(wishes) > MOST_CHARACTERS:
        read.pop()  # It may have lost its weight.
    weighed = ((wish[1], float(wish[2] or 1)) for wish in map(_WISH.fullmatch, read) if wish)
    possible = [(code, weight) for code, weight in weighed if weight and code in ours]
    return load(max(possible, key=lambda wish: wish[1])[0] if possible else "en")
