"""The colours of one's own cards, and the inks that can be read on them."""

import re

from msgspec import Struct

from cardtable.art.style import BLACK

PAPER = "#fffdf7"
PLAIN = "#3d4a63"
# The commonest names mean a printer's ink, not the screen's brightest.
NAMED = {
    **dict(red="#c4202f", blue="#1759c0", green="#1c7c42", yellow="#f2c633", orange="#e8791c"),
    **dict(purple="#6b3a9e", pink="#ea7fae", brown="#7a4b2a", black="#23252f", white="#ffffff"),
    **dict(grey="#6b7280", gray="#6b7280", teal="#12767a", gold="#d2a02a", navy="#1b3570"),
}
_READABLE = 4.5


class Inks(Struct, frozen=True):
    """A `band` of the colour and the ink `on_band`; a pale `wash` of it, and a `deep` one."""

    band: str
    on_band: str
    wash: str
    deep: str


def parse_colour(text: str) -> str | None:
    """A name or a code as "#rrggbb", or None if it is neither."""
    key = "".join(text.lower().split())
    if key in NAMED:
        return NAMED[key]
    if re.fullmatch("#?[0-9a-f]{6}", key):
        return f"#{key[-6:]}"
    if not re.fullmatch("[a-z]+|#[0-9a-f]{3}", key):
        return None
    from PIL import ImageColor

    try:
        return _written(*ImageColor.getrgb(key))
    except ValueError:
        return None


def inks_for(colour: str) -> Inks:
    band = parse_colour(colour) or PLAIN
    wash = mixed(PAPER, band, 0.13)
    on_band = max(("#ffffff", BLACK), key=lambda ink: contrast(ink, band))
    if contrast(on_band, band) < _READABLE:
        on_band = "#000000"
    shades = (mixed(band, BLACK, step / 10) for step in range(11))
    return Inks(band, on_band, wash, next(s for s in shades if contrast(s, wash) >= _READABLE))


def mixed(one: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return _written(*(round(start + (end - start) * share) for start, end in pairs))


def contrast(one: str, other: str) -> float:
    """The ratio that WCAG defines, from 1 to 21."""
    dark, light = sorted(map(_luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour: str) -> float:
    levels = (level / 255 for level in bytes.fromhex(colour[1:]))
    red, green, blue = (n / 12.92 if n <= 0.04045 else ((n + 0.055) / 1.055) ** 2.4 for n in levels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _written(*levels: int) -> str:
    return f"#{bytes(levels).hex()}"
