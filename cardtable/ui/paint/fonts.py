"""Our own typefaces, and a system font for each script that they lack."""

# verbatim: the strings here are the codes of scripts and Unicode categories.

import unicodedata
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain, groupby
from typing import NamedTuple

import pygame

from cardtable.assets import FONTS
from cardtable.table.model.names import is_invisible, spelled_out
from cardtable.ui.paint import direction
from cardtable.ui.theme import Typeface

# Tried in this order before the rest of the system's fonts. On a Mac pygame knows a font by the
# name of its file, which may be stored with its accents apart, or by its family if X11 is there.
_JAPANESE_ON_A_MAC = "ヒラギノ角ゴシック W3"
_WIDE_COVERAGE = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui"),
    *("pingfang", "pingfangsc", "hiraginosansgb", "hiraginosans", "stheitimedium"),
    *(unicodedata.normalize(form, _JAPANESE_ON_A_MAC) for form in ("NFC", "NFD")),
    *("applesdgothicneo", "arialunicode", "arialunicodems"),
    *("notosanscjksc", "dejavusans", "notosans", "segoeuisymbol"),
)
_SHAPED = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "GURMUKHI": "Guru",
    "GUJARATI": "Gujr",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "KANNADA": "Knda",
    "MALAYALAM": "Mlym",
    "THAI": "Thai",
}
_RIGHT_TO_LEFT = ("Arab", "Hebr")
# Each of our typefaces has these, so our own languages never wait for a font to be searched.
OUR_CHARACTERS = frozenset(
    map(chr, chain(range(0x20, 0x7F), range(0xC0, 0x100), range(0x410, 0x450)))
) | frozenset("ЁёŒœ¡¿«»‹›„‚‘’“”…–—−·½")
_JOINERS = "\u200c\u200d"
_PLACEHOLDERS = "\ufffc\ufffd"


class Source(NamedTuple):
    """A font file, and the script to shape its letters by if they join or change order."""

    path: str
    script: str | None = None


def runs(text: str, face: Typeface, size: int) -> list[tuple[str, pygame.Font]]:
    """Stretches of one font each, from left to right. What no font has is spelled out."""
    own = Source(own_path(face))
    text = text.replace("\N{NO-BREAK SPACE}", " ").replace("\N{NARROW NO-BREAK SPACE}", " ")
    if OUR_CHARACTERS.issuperset(text):
        return [(text, _font(own, size))] if text else []
    text = spelled_out(_tidied(text), lambda char: bool(char in _JOINERS or _find(char, own)))
    text = direction.as_drawn(text)
    sources: list[Source] = []
    for char in text:
        attached = char == " " or unicodedata.category(char) in ("Mn", "Mc", "Cf")
        if sources and attached and (char in f" {_JOINERS}" or _has(sources[-1].path, char)):
            sources.append(sources[-1])
        else:
            sources.append(_find(char, own) or own)
    stretches = []
    for source, pairs in groupby(zip(sources, text, strict=True), key=lambda pair: pair[0]):
        stretch = "".join(char for _, char in pairs)
        words, spaces = stretch, ""
        if source.script in _RIGHT_TO_LEFT:
            words = stretch.rstrip(" ")
            words, spaces = direction.as_written(words), stretch[len(words) :]
        stretches += [(words, _font(source, size)), (spaces, _font(own, size))]
    return [stretch for stretch in stretches if stretch[0]]


def _tidied(text: str) -> str:
    """Without what is not meant to be seen, except for joiners in the scripts that need them."""
    kept = ""
    for char in text:
        if char.isspace():
            kept += " "
        elif not is_invisible(char) or (char in _JOINERS and kept and _script(kept[-1])):
            kept += char
    return unicodedata.normalize("NFC", kept)


def _script(char: str) -> str | None:
    return _SHAPED.get(unicodedata.name(char, " ").partition(" ")[0])


@cache
def own_path(face: Typeface) -> str:
    return str(FONTS / f"{face.value}.ttf")


@lru_cache(maxsize=48)
def _font(source: Source, size: int) -> pygame.Font:
    pygame.font.init()
    font = pygame.Font(source.path, size)
    if source.script:
        font.set_script(source.script)
    if source.script in _RIGHT_TO_LEFT:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@lru_cache(maxsize=4096)
def _find(char: str, own: Source) -> Source | None:
    if char.isascii() or char in OUR_CHARACTERS or _has(own.path, char):
        return own
    # Where a font has anything for these, it is a box or a picture of the font maker's own.
    if unicodedata.category(char) in ("Cn", "Co", "Cs") or char in _PLACEHOLDERS:
        return None
    paths = chain([own_path(Typeface.BOLD)], _system_fonts())
    return next((Source(path, _script(char)) for path in paths if _has(path, char)), None)


def _system_fonts() -> Iterator[str]:
    with warnings.catch_warnings(action="ignore"):
        names = pygame.font.get_fonts()
    for name in (*_WIDE_COVERAGE, *sorted(names)):
        # The Mac's Last Resort font has a box for every character.
        if "lastresort" not in name and (path := pygame.font.match_font(name)):
            yield path


@lru_cache(maxsize=4096)
def _has(path: str, char: str) -> bool:
    # pygame.font reports a missing glyph's box as if it were the letter; freetype says None.
    from pygame import freetype  # Kept out of launch.

    freetype.init()
    try:
        font = freetype.Font(path, 16, ucs4=True)
        return font.scalable and font.get_metrics(char)[0] is not None
    except (OSError, pygame.error):
        return False
