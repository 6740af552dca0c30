"""Divides the space along one edge between the hand, the banner and the two corners."""

from msgspec import Struct
from pygame import FRect

from cardtable.ui import theme
from cardtable.ui.geometry import Frame, clamp

HAND_SHOWN = 0.86
HAND_LIFT = 0.15
NARROW = 760
WIDEST_COVER, ROOMY_COVER = 560, 240
# Lying flat, how far in from an edge come its plates, what lies behind them, and its banner.
PLATES, TRAYS, BANNERS = 66, 114, 178
_COVER = 196
_CORNER = theme.PLATE[1] + 2 * (theme.TOUCH + 6)
_WIDEST_HAND = 900
_WIDEST_BANNER = 620
_TALLEST_BANNER = 82


class Zones(Struct, frozen=True):
    """In the frame's own coordinates. Corners and banner fill upward from their bottom edges."""

    frame: Frame
    hand: FRect
    left: FRect
    right: FRect
    banner: FRect

    @property
    def cover(self) -> FRect:
        """What a cover with one line of story takes, with the disc on top of it."""
        room = self.hand.bottom - self.banner.top
        cover = FRect(0, 0, min(WIDEST_COVER, self.hand.w), 208 if room > ROOMY_COVER else 176)
        cover.midbottom = self.hand.midbottom
        return cover


def zones(frame: Frame, hand_height: float, *, flat: bool, hands: bool, hemmed: bool) -> Zones:
    """Lying flat, an edge is `hemmed` in if somebody sits at an edge beside it."""
    width, height = frame.rect.size
    shown = hand_height * HAND_SHOWN
    above_hand = height - shown - hand_height * HAND_LIFT - theme.GAP
    corner = clamp(width * 0.3 - 90, theme.PLATE[0] + theme.MARGIN, 310)
    beside = not flat and (not hands or width >= max(height, NARROW))
    span = width - 2 * (corner + theme.GAP if beside else PLATES if flat else theme.MARGIN)
    hand = FRect(0, height - shown, min(span, _WIDEST_HAND), shown)
    tall = BANNERS - TRAYS if flat else _TALLEST_BANNER
    if flat:
        span = flat_banner(frame).w if hemmed else width - 2 * theme.MARGIN
    banner = FRect(0, above_hand - tall, min(span, _WIDEST_BANNER), tall)
    hand.centerx = banner.centerx = width / 2
    floor = height - theme.MARGIN
    if not beside:
        floor, corner = min(banner.top, height - _COVER) - theme.GAP, min(width / 2, 310)
    left = FRect(theme.MARGIN, floor - _CORNER, theme.PLATE[0], _CORNER)
    right = FRect(width - corner, floor - _CORNER, corner - theme.MARGIN, _CORNER)
    if not hands:
        banner.size = min(width - 2 * theme.MARGIN, _WIDEST_BANNER), theme.BANNER
        banner.midbottom = width / 2, height - theme.GAP
        right.bottom = banner.top - theme.GAP
        left.bottom = right.bottom if left.right > banner.left else left.bottom
    return Zones(frame, hand, left, right, banner)


def flat_banner(frame: Frame, *, refereed: bool = True) -> FRect:
    """The banner's place in front of an edge's plates.

    A long edge leaves the corners to the banners of the short ones. With no referee the felt is
    the players' own, so the banner covers only the backs of their cards.
    """
    width, height = frame.rect.size
    if not refereed:
        return FRect(TRAYS, height - TRAYS - 4, width - 2 * TRAYS, theme.BANNER)
    inset = (BANNERS if width >= height else TRAYS) + 4
    return FRect(inset, height - BANNERS, width - 2 * inset, BANNERS - TRAYS)
