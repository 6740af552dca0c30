"""Every colour, size and timing. Sizes are in points: pixels of an ordinary 1280 by 800 window."""

from enum import StrEnum
from typing import NamedTuple

from cardtable.art import style
from cardtable.session.settings import Felt

PANEL = "#101f1b"
PANEL_EDGE = "#2f4a41"
RAISED = "#25352f"
RAISED_HOT = "#374b43"
SUNKEN = "#0a1512"
INK = "#f7f4ea"
INK_SOFT = "#bccdc4"
INK_OFF = "#87988f"
INK_GONE = "#6f8178"
INK_ON_FELT = "#eaf6ee"
INK_ON_ACCENT = "#1c1a17"
ACCENT = "#f4c24f"
ACCENT_HOT = "#ffd674"
ACCENT_DEEP = "#c9992f"
WARNING = "#ffab9b"
WARNING_HOT = "#ffc4b8"
SETBACK = "#d22c35"
SETBACK_HOT = "#b81f28"
PAPER = "#fdfbf5"
NOTE = "#f8eaa8"
SCRIM = "#04100caa"
FELT_MARK = "#ffffff14"
FELT_LINE = "#ffffff66"
ARROW = "#ffffff99"
FOCUS = "#5ec8ff"
UNDER_THE_RING = "#101f1b80"
SELECTION = "#f4c24f30"
CARD_DIMMED = "#d5d9e3"
CARD_MARKED = "#bfe2ff"
CARD_CHOSEN = "#ffe59a"
GRANTED = "#9fdc9c"
SEAT_COLOURS = style.SEAT_COLOURS
_TEAM_COLOURS = (("#17406b", "#7cc4f2"), ("#6b2a24", "#f2a27e"), ("#472e69", "#d3a6f0"))
FELTS = {
    Felt.GREEN: ("#1f7753", "#0c3827"),
    Felt.BLUE: ("#25638f", "#0e2a42"),
    Felt.WINE: ("#74303f", "#34121b"),
    Felt.CHARCOAL: ("#4a5259", "#1d2226"),
}


class Typeface(StrEnum):
    REGULAR = "SourceSansPro-Regular"
    BOLD = "SourceSansPro-Semibold"
    SERIF = "SourceSerifPro-Semibold"


class Type(NamedTuple):
    face: Typeface
    size: float


TINY = Type(Typeface.REGULAR, 12)
SMALL = Type(Typeface.REGULAR, 14)
SMALL_BOLD = Type(Typeface.BOLD, 14)
BODY = Type(Typeface.REGULAR, 17)
LABEL = Type(Typeface.BOLD, 17)
LARGE = Type(Typeface.REGULAR, 19)
LARGE_BOLD = Type(Typeface.BOLD, 19)
FIGURE = Type(Typeface.BOLD, 26)
HEADING = Type(Typeface.SERIF, 20)
TITLE = Type(Typeface.SERIF, 27)
DISPLAY = Type(Typeface.SERIF, 60)
LEADING, CLOSE_LEADING = 1.32, 1.12
# The size of a text that would otherwise be cut short.
SMALL_PRINT = 11

WINDOW = (1280, 800)
SMALLEST_WINDOW = (600, 600)
TOUCH = 44
GAP = 8
MARGIN = 14
PADDING = 22
RADIUS = 10
CALLOUT_RADIUS = 16
PANEL_RADIUS = 16
TOOLBAR = 60
PLATE = (172, 52)
RAIL = (260, 106)
BADGE = 17
BANNER = 56

GLIDE = 0.22
FLIP = 0.26
RIFFLE = 0.6
CROSSING = 0.7
TUMBLE = 0.75
CHIPS_SLIDE = 0.35
DEAL_GAP = 0.07
LONGEST_DEAL = 1.3
RING_AFTER = 0.1
COVER_HOLD = 0.45
HAND_OVER = 1.0
UNLOCK_HOLD = 2.0
LEFT_OPEN = 30.0
SEE_THE_DRAW = 2.5
BEFORE_RESULT = 1.0
CELEBRATION = 4.0
ANNOUNCEMENT = 1.8
EFFECT = 2.0
SHOUT = 2.4
NEW_COUNT = 5.0
SHOUT_RINGS = 0.7
MISSED_CALL = 1.0
NOTICE = 4.0
NOTICE_PER_LETTER = 0.04
RESIZE_SETTLES = 0.12


def team_colours(team: int) -> tuple[str, str]:
    """The ground of a partnership's plates and score, and the colour of its rim."""
    return _TEAM_COLOURS[team % len(_TEAM_COLOURS)]
