"""Divides the space along one edge between the hand, the banner and the two corners."""

from msgspec import Struct
from pygame import FRect

from cardtable.ui import theme
from cardtable.ui.geometry import Frame, clamp

HAND_SHOWN = 0.86
HAND_LIFT = 0.15
NARROW = 760
_COVER = 196
_CORNER = theme.PLATE[1] + 2 * (theme.TOUCH + 6)
_WIDEST_HAND = 900
_WIDEST_BANNER = 620


class Zones(Struct, frozen=True):
    """In the frame's own coordinates. Corners and banner grow upward from their bottom edges."""

    frame: Frame
    hand: FRect
    left: FRect
    right: FRect
    banner: FRect


def zones(frame: Frame, hand_height: float, *, flat: bool, hands: bool) -> Zones:
    width, height = frame.rect.size
    shown = hand_height * HAND_SHOWN
    above_hand = height - shown - hand_height * HAND_LIFT - theme.GAP
    corner = clamp(width * 0.3 - 90, theme.PLATE[0] + theme.MARGIN, 310)
    beside = not flat and (not hands or width >= max(height, NARROW))
    span = width - 2 * (corner + theme.GAP if beside else theme.MARGIN)
    hand = FRect(0, height - shown, min(span, _WIDEST_HAND), shown)
    span -= 2 * theme.PLATE[1] * flat
    banner = FRect(0, above_hand - theme.BANNER, min(span, _WIDEST_BANNER), theme.BANNER)
    hand.centerx = banner.centerx = width / 2
    floor = height - theme.MARGIN
    if not beside:
        floor, corner = min(banner.top, height - _COVER) - theme.GAP, min(width / 2, 310)
    left = FRect(theme.MARGIN, floor - _CORNER, theme.PLATE[0], _CORNER)
    right = FRect(width - corner, floor - _CORNER, corner - theme.MARGIN, _CORNER)
    if not hands:
        banner.w = min(width - 2 * theme.MARGIN, _WIDEST_BANNER)
        banner.midbottom = width / 2, height - theme.GAP
        right.bottom = banner.top - theme.GAP
    return Zones(frame, hand, left, right, banner)
