"""An actor is one card on the screen: where it belongs, and how it is getting there."""

from __future__ import annotations

import math

from msgspec import Struct
from pygame import Surface

from cardtable.art import DeckBack, DeckStyle
from cardtable.cards import Card
from cardtable.engine.presentation import Special
from cardtable.ui.geometry import Pose, clamp
from cardtable.ui.paint import cards
from cardtable.ui.paint.cards import Look, Showing
from cardtable.ui.paint.compositor import Sprite

_ANGLE_STEP = 2


class Flight(Struct, frozen=True):
    """`was` is the side that showed at the start. If it differs, the card turns over on the way."""

    start: Pose
    begins: float
    lasts: float
    was: Card | None

    def share(self, now: float) -> float:
        return clamp((now - self.begins) / self.lasts, 0, 1)


class Brush(Struct, frozen=True):
    """What it takes to picture a card: pixels per point, the deck's style, and who wears a mark."""

    scale: float
    style: DeckStyle
    special: tuple[Special, ...] = ()

    def showing(self, card: Card | None, back: DeckBack | None) -> Showing:
        mark = next((each.mark for each in self.special if card in each.cards), "") if card else ""
        return Showing(card, self.style, back, mark)


class Actor(Struct, eq=False):
    """`pose` is its place in the view. A flight or a carrying pointer only delays its arrival."""

    pile: int
    card: Card | None
    pose: Pose
    back: DeckBack | None = None
    look: Look = Look.PLAIN
    flight: Flight | None = None
    carried: Pose | None = None
    _still: tuple[object, Surface] | None = None
    _lifted: tuple[object, Surface] | None = None

    @property
    def resting(self) -> bool:
        return self.flight is None and self.carried is None

    def pose_at(self, now: float) -> Pose:
        if self.carried:
            return self.carried
        if self.flight is None:
            return self.pose
        return self.flight.start.towards(self.pose, 1 - (1 - self.flight.share(now)) ** 3)

    def pictured(self, brush: Brush) -> bool:
        return self._still is not None and self._still[0] == self._wanted(brush)

    def at_rest(self, brush: Brush) -> Sprite:
        return _placed(self._picture(brush), self.pose, brush)

    def in_hand(self, brush: Brush, *, concealed: bool) -> Sprite:
        """Carried: a little larger, over a deeper shadow."""
        pose = self.carried or self.pose
        showing = brush.showing(None if concealed else self.card, self.back)
        wanted = showing, round(pose.height * brush.scale), round(pose.angle) % 360
        if self._lifted is None or self._lifted[0] != wanted:
            still = self._still[1] if self._still and self._still[0] == wanted else None
            self._lifted = wanted, cards.lifted(still or cards.at_rest(*wanted), *wanted[1:])
        return _placed(self._lifted[1], pose, brush)

    def in_flight(self, brush: Brush, now: float) -> Sprite:
        assert self.flight
        pose, share = self.pose_at(now), self.flight.share(now)
        turning = self.flight.was != self.card and share < 1
        square = (round(pose.angle - self.pose.angle) % 360, pose.height) == (0, self.pose.height)
        if square and not turning:
            return _placed(self._picture(brush), pose, brush)
        card = self.flight.was if share < 0.5 else self.card
        showing = brush.showing(card, self.back)
        drawn_at = round(max(self.flight.start.height, self.pose.height) * brush.scale)
        height = round(pose.height * brush.scale / 3) * 3
        angle = round(pose.angle / _ANGLE_STEP) * _ANGLE_STEP
        if turning and share > 0:
            width = abs(math.cos(share * math.pi))
            return _placed(cards.flipping(showing, drawn_at, height, angle, width), pose, brush)
        picture = cards.in_flight(showing, drawn_at, height, angle)
        return _placed(cards.dressed(picture, showing, self.look, height, angle), pose, brush)

    def put_down(self) -> None:
        self.carried = self._lifted = None

    def _wanted(self, brush: Brush) -> tuple[Showing, int, int]:
        showing = brush.showing(self.card, self.back)
        return showing, round(self.pose.height * brush.scale), round(self.pose.angle) % 360

    def _picture(self, brush: Brush) -> Surface:
        wanted = self._wanted(brush)
        if self._still is None or self._still[0] != wanted:
            self._still = wanted, cards.at_rest(*wanted)
        return cards.dressed(self._still[1], wanted[0], self.look, *wanted[1:])


def riffle(actors: list[Actor], share: float, brush: Brush) -> list[Sprite]:
    """The top of a pile parts into two halves, which fall together again card by card."""
    leaves = actors[-12:]
    sprites = []
    for index, actor in enumerate(leaves):
        falls = 0.35 + 0.45 * index / len(leaves)
        apart = min(clamp(share / 0.25, 0, 1), 1 - clamp((share - falls) / 0.2, 0, 1))
        apart = math.sin(apart * math.pi / 2) * (1 if index % 2 else -1)
        pose = actor.pose.along(apart * actor.pose.width * 0.55, -abs(apart) * index)
        height = round(pose.height * brush.scale)
        showing = brush.showing(actor.card, actor.back)
        picture = cards.in_flight(showing, height, height, round(pose.angle + round(apart * 3) * 3))
        sprites.append(_placed(picture, pose, brush))
    return sprites


def _placed(picture: Surface, pose: Pose, brush: Brush) -> Sprite:
    return Sprite.centred(picture, pose.x * brush.scale, pose.y * brush.scale)
