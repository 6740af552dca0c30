"""Our own typefaces, and a system font for each script that they lack."""

import importlib.util
import unicodedata
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame

from cardtable.ui.theme import Typeface

# Tried in this order before the rest of the system's fonts.
_WIDE_COVERAGE = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui"),
    *("pingfangsc", "hiraginosans", "applesdgothicneo", "arialunicodems", "notosanscjksc"),
    *("dejavusans", "notosans", "segoeuisymbol"),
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
_OUR_PUNCTUATION = "‘’“”…–—−·×"


class Source(NamedTuple):
    """A font file, and the script to shape its letters by if they join or change order."""

    path: str
    script: str | None = None


def runs(text: str, face: Typeface, size: int) -> list[tuple[str, pygame.Font]]:
    """Split text into stretches that each have one font."""
    own = Source(_own_path(face))
    sources: list[Source] = []
    for char in text:
        if sources and (char == " " or unicodedata.category(char) in ("Mn", "Mc", "Cf")):
            sources.append(sources[-1])
        else:
            sources.append(own if char.isascii() or char in _OUR_PUNCTUATION else _find(char, own))
    stretches = []
    for source, pairs in groupby(zip(sources, text, strict=True), key=lambda pair: pair[0]):
        stretch = "".join(char for _, char in pairs)
        word = stretch.rstrip(" ") if source.script in _RIGHT_TO_LEFT else stretch
        stretches += [(word, _font(source, size)), (stretch[len(word) :], _font(own, size))]
    return [stretch for stretch in stretches if stretch[0]]


@cache
def _own_path(face: Typeface) -> str:
    package = "font_source_serif_pro" if face is Typeface.SERIF else "font_source_sans_pro"
    spec = importlib.util.find_spec(package)
    assert spec and spec.origin, f"{package} is a dependency"
    return str(Path(spec.origin).parent / "files" / f"{face.value}.ttf")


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
def _find(char: str, own: Source) -> Source:
    if _has(own.path, char):
        return own
    script = _SHAPED.get(unicodedata.name(char, " ").partition(" ")[0])
    return next((Source(path, script) for path in _system_fonts() if _has(path, char)), own)


def _system_fonts() -> Iterator[str]:
    with warnings.catch_warnings(action="ignore"):
        names = pygame.font.get_fonts()
    for name in (*(name for name in _WIDE_COVERAGE if name in names), *sorted(names)):
        if path := pygame.font.match_font(name):
            yield path


def _has(path: str, char: str) -> bool:
    # pygame.font reports a missing glyph's box as if it were the letter; freetype says None.
    from pygame import freetype

    freetype.init()
    try:
        font = freetype.Font(path, 16, ucs4=True)
        return font.scalable and font.get_metrics(char)[0] is not None
    except (OSError, pygame.error):
        return False
