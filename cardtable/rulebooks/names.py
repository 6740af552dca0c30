"""Names: cleaning them, making them safe as file names, and finding the one that was meant."""

import re
import unicodedata
from collections.abc import Iterable
from zlib import crc32

from cardtable.engine.rules.option_values import nearest_word
from cardtable.text import Words, render

# At four bytes a character, this still fits any file system's limit on a name.
MAX_SLUG = 50
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")
# Control characters, halves of characters, and the marks that turn text around or hide in it.
_UNSHOWABLE = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]"
)


def showable(text: str) -> str:
    return _UNSHOWABLE.sub("", text)


def one_line(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(showable(text).split()))


def slug_of(name: str) -> str:
    """Lower case with hyphens, in any script. It is always a plain file name, and its own slug."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", one_line(name)).casefold())
    kept = (
        char if unicodedata.category(char)[0] in "LMN" else " "
        for char in re.sub(r"['’\ufe00-\ufe0f]", "", folded)
    )
    slug = "-".join("".join(kept).split())[:MAX_SLUG].rstrip("-")
    if not slug:
        return f"game-{crc32(folded.encode()):08x}"
    return f"{slug}-game" if _WINDOWS_DEVICES.fullmatch(slug) else slug


def unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFD", text)
    return "".join(char for char in letters if not unicodedata.combining(char))


def in_order(name: Words) -> str:
    """A key that sorts names as the reader sees them, with É beside E."""
    return unaccented(render(name)).casefold()


def nearest(word: str, words: Iterable[str]) -> str:
    by_folded = {each.casefold(): each for each in words}
    return by_folded[nearest_word(word[:MAX_SLUG].casefold(), by_folded)]
