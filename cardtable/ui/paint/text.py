"""Measures, fits and draws text, in pixels. Text is only ever text: nothing in it is markup."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from pygame import Surface, transform

from cardtable.ui.paint import fonts
from cardtable.ui.paint.cache import cached
from cardtable.ui.paint.shapes import blank
from cardtable.ui.theme import Typeface

_LINE_BOX = 1.5
_BASELINE = 1.1
_EVEN_FROM = 32
_LONGEST_HALF = 80


def _oversampling(size: int) -> int:
    """Small type is set large and scaled down, or each letter snaps to a pixel and spaces badly."""
    return 3 if size < _EVEN_FROM else 1


@lru_cache(maxsize=1024)
def width_of(text: str, face: Typeface, size: int) -> int:
    factor = _oversampling(size)
    return math.ceil(
        sum(font.size(run)[0] for run, font in fonts.runs(text, face, size * factor)) / factor
    )


@cached
def line(text: str, face: Typeface, size: int, colour: str) -> Surface:
    """One line, with its capitals centred in the picture whatever the font."""
    factor = _oversampling(size)
    width, height = max(1, width_of(text, face, size)), round(size * _LINE_BOX)
    picture, x = blank(width * factor, height * factor), 0
    for run, font in fonts.runs(text, face, size * factor):
        if advance := font.size(run)[0]:
            top = round(size * _BASELINE) * factor - font.get_ascent()
            picture.blit(font.render(run, True, colour), (x, top))
            x += advance
    return transform.smoothscale(picture.premul_alpha_ip(), (width, height))


def largest(lines: Sequence[str], face: Typeface, sizes: Iterable[int], width: int) -> int:
    """The first of the sizes at which every line fits, or 0."""
    return next((n for n in sizes if all(width_of(each, face, n) <= width for each in lines)), 0)


@lru_cache(maxsize=128)
def halves(text: str, face: Typeface, size: int) -> tuple[str, ...]:
    """Two lines, as even as its spaces and hyphens allow. One word gives none."""
    breaks = (n + 1 for n, letter in enumerate(text[:-1]) if n and letter in " -")
    pairs = ((text[:n].rstrip(), text[n:]) for n in breaks if n <= _LONGEST_HALF)
    return min(pairs, key=lambda pair: max(width_of(each, face, size) for each in pair), default=())


@lru_cache(maxsize=512)
def shortened(text: str, face: Typeface, size: int, width: int) -> str:
    if width_of(text, face, size) <= width:
        return text
    return text[: _fitting(text, face, size, width - width_of("…", face, size))].rstrip() + "…"


@lru_cache(maxsize=1024)
def wrapped(text: str, face: Typeface, size: int, width: int) -> tuple[str, ...]:
    lines = []
    for rest in text.split("\n"):
        while (count := max(1, _fitting(rest, face, size, width))) < len(rest):
            space = rest.rfind(" ", 0, count + 1)
            cut = space if space > 0 else count
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip(" ")
        lines.append(rest)
    return tuple(lines)


def _fitting(text: str, face: Typeface, size: int, width: int) -> int:
    """How many of the first characters fit. Measuring is slow, so each guess is in proportion."""
    low, narrow, high, wide = 0, 0, len(text), width_of(text, face, size)
    if wide <= width:
        return high
    while high - low > 1:
        guess = low + (high - low) * (width - narrow) // max(1, wide - narrow)
        guess = max(low + 1, min(high - 1, guess))
        if (measured := width_of(text[:guess], face, size)) <= width:
            low, narrow = guess, measured
        else:
            high, wide = guess, measured
    return low
