"""Lying flat: where the strip goes that a seat sees while it holds its Peek tab.

A strip is measured in centimetres, since it has to fit behind a hand. Its outline depends on how
many cards there are and never on which, because everybody can see it.
"""

import math
from collections.abc import Sequence
from itertools import chain, pairwise

from msgspec import Struct
from pygame import FRect

from cardtable.cards import Card, Rank, Suit
from cardtable.ui import theme
from cardtable.ui.geometry import Frame, Point, clamp
from cardtable.ui.scene.seats.stations import Station
from cardtable.ui.scene.seats.zones import PLATES

# Points to a centimetre: on an iPad, and on a 24-inch monitor.
ON_A_TABLET, ON_A_MONITOR = 52, 27
# The longer side of the largest tablet, in the system's own units.
_LARGEST_TABLET = 1400
# In centimetres: a cupped hand, and the least and the most that one card takes.
CUPPED_HAND = 8
_LEAST, _TALLEST, _WIDEST, _NAMED = 0.65, 0.88, 1.1, 1.5
_GAP, _RIM = 3, 6
# Words and buttons go beside the cards on a tablet, and below them on a monitor.
_BESIDE, _BELOW = (96, 152), 2 * theme.TOUCH + 5
_THREE_BUTTONS = 3 * theme.TOUCH + 10
_SUITS = (Suit.DIAMONDS, Suit.CLUBS, Suit.HEARTS, Suit.SPADES)


class Strip(Struct, frozen=True):
    """A chip for each card, and room for words and buttons. In its frame's coordinates.

    `first` is on the nearest row's first chip. It and the `bands`, one under each row that may be
    used, are the same whatever the cards are.
    """

    frame: Frame
    panel: FRect
    chips: list[FRect]
    words: FRect
    first: Point
    bands: list[FRect]

    @property
    def on_screen(self) -> FRect:
        return self.frame.rect_to_screen(self.panel)

    def chip_at(self, at: Point) -> int | None:
        local, cells = self.frame.to_local(at), (chip.inflate(_GAP, _GAP) for chip in self.chips)
        return next((n for n, cell in enumerate(cells) if cell.collidepoint(local)), None)


def centimetre(window: Point, points_per_unit: float) -> float:
    """In points. No system reliably says how large its screen is, so this goes by the window."""
    return ON_A_TABLET if max(window) / points_per_unit <= _LARGEST_TABLET else ON_A_MONITOR


def strip(
    station: Station,
    room: FRect,
    cards: Sequence[Card | None],
    cm: float,
    *,
    worded: bool,
    named: bool,
) -> Strip:
    """It keeps to its `room`, unless the chips would then be too small for a finger.

    Then it grows inwards until it is as deep as a hand, and only after that wider. The chips of a
    pack with `named` cards are wider.
    """
    edge = station.frame.rect.inflate(-2 * PLATES, -2 * PLATES)
    width, depth = min(CUPPED_HAND * cm, room.w) - 2 * _RIM, room.h - 2 * _RIM
    # A shallow strip needs the width for a question's answers.
    share = 0.38 if depth >= _THREE_BUTTONS else 1
    beside = clamp(share * width, *_BESIDE) + _GAP if worded and cm == ON_A_TABLET else 0
    below = _BELOW + _GAP if worded and not beside else 0
    count, least = max(1, len(cards)), _LEAST * cm
    narrowest, widest = (_NAMED * cm, 1.3 * _NAMED * cm) if named else (least, _WIDEST * cm)
    # Words give way before a long hand grows inwards, over the cards on the table.
    spare = width - math.ceil(count / max(1, depth // least)) * narrowest - 1
    if _BESIDE[0] + _GAP <= spare < beside:
        beside = spare

    across = width - beside if below else max(narrowest, min(width - beside, count * widest))
    columns = max(1, int(across // narrowest))
    rows = int(clamp((depth - below) // least, 1, min(count, len(_SUITS))))
    deepest = int((min(CUPPED_HAND * cm, edge.h) - 2 * _RIM - below) // least)
    rows = max(rows, min(math.ceil(count / columns), deepest))
    if rows * columns < count:
        columns = math.ceil(count / rows)
        across = min(columns * narrowest, edge.w - 2 * _RIM - beside)
    tall = clamp((depth - below) / rows, least, _TALLEST * cm)

    panel = FRect(0, 0, beside + across, max(below + rows * tall, depth * bool(beside)))
    panel.inflate_ip(2 * _RIM, 2 * _RIM)
    panel.centerx = station.with_tab.centerx
    panel.clamp_ip(room if panel.w <= room.w + 1 else edge)
    panel.bottom = room.bottom
    inside = panel.inflate(-2 * _RIM, -2 * _RIM)
    words = FRect(0, 0, beside - _GAP, depth) if beside else FRect(0, 0, across, worded * _BELOW)
    words.bottomleft = inside.bottomleft
    left, bottom = inside.x + beside, inside.bottom - below

    lines = _rows(cards, rows, columns)
    step = min(widest, across / max(map(len, lines), default=1))
    chips = {
        position: FRect(left + n * step, bottom - (row + 1) * tall, step, tall)
        for row, line in enumerate(lines)
        for n, position in enumerate(line)
    }
    in_order = [chips[n].inflate(-_GAP, -_GAP) for n in range(len(cards))]
    bands = [FRect(left, bottom - (row + 1) * tall, across, tall) for row in range(rows)]
    bands = [band.inflate(-_GAP, -_GAP) for band in bands]
    first = left + (least + min(widest, across)) / 4, bottom - tall / 2
    return Strip(station.frame, panel, in_order, words, first, bands)


def _rows(cards: Sequence[Card | None], rows: int, columns: int) -> list[list[int]]:
    """Positions, a suit to a row. A long suit wraps, and short ones share a row if they must."""
    suits: dict[tuple[int, str], list[int]] = {}
    for position, card in enumerate(cards):
        suits.setdefault(_suit_of(card), []).append(position)
    runs = [suits[suit] for suit in sorted(suits)]
    lines = [line for run in runs for line in _wrapped(run, columns)]
    while len(lines) > rows:
        length, n = min((len(a) + len(b), n) for n, (a, b) in enumerate(pairwise(lines)))
        if length > columns:
            return _wrapped([*chain(*runs)], columns)
        lines[n : n + 2] = [lines[n] + lines[n + 1]]
    return lines


def _wrapped(run: list[int], columns: int) -> list[list[int]]:
    return [run[n : n + columns] for n in range(0, len(run), columns)]


def _suit_of(card: Card | None) -> tuple[int, str]:
    """Jokers count as one more suit, and so does each colour of a user's own cards."""
    if card and card.face:
        return len(_SUITS) + 1, str(card.face.colour)
    return len(_SUITS) if not card or card.rank is Rank.JOKER else _SUITS.index(card.suit), ""
