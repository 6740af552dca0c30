"""Places on the screen, in points."""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple

from msgspec import Struct
from pygame import FRect, Vector2

from cardtable.art import ASPECT

Point = tuple[float, float]


def point(vector: Vector2) -> Point:
    return vector.x, vector.y


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))


def around(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


class Pose(NamedTuple):
    """A card's centre, its clockwise angle and its height."""

    x: float
    y: float
    angle: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x, self.y

    @property
    def width(self) -> float:
        return self.height * ASPECT

    def shifted(self, dx: float, dy: float) -> Pose:
        return Pose(self.x + dx, self.y + dy, self.angle, self.height)

    def along(self, right: float, down: float) -> Pose:
        """Shifted along the card's own sides."""
        return self.shifted(*point(Vector2(right, down).rotate(self.angle)))

    def towards(self, other: Pose, share: float) -> Pose:
        turn = (other.angle - self.angle + 180) % 360 - 180
        return Pose(
            self.x + (other.x - self.x) * share,
            self.y + (other.y - self.y) * share,
            self.angle + turn * share,
            self.height + (other.height - self.height) * share,
        )

    def contains(self, at: Point, margin: float = 0) -> bool:
        dx, dy = at[0] - self.x, at[1] - self.y
        if abs(dx) > self.height + margin or abs(dy) > self.height + margin:
            return False
        local = Vector2(dx, dy).rotate(-self.angle)
        return abs(local.x) <= self.width / 2 + margin and abs(local.y) <= self.height / 2 + margin

    def corners(self) -> list[Point]:
        signs = ((-1, -1), (1, -1), (1, 1), (-1, 1))
        return [self.along(x * self.width / 2, y * self.height / 2).centre for x, y in signs]

    def bounds(self) -> FRect:
        cos, sin = map(abs, Vector2(1, 0).rotate(self.angle))
        width, height = self.width * cos + self.height * sin, self.width * sin + self.height * cos
        return FRect(self.x - width / 2, self.y - height / 2, width, height)


def overlap(first: Pose, second: Pose) -> float:
    """The share of one card that another covers, found by clipping it against each edge."""
    if Vector2(first.centre).distance_to(second.centre) > first.height + first.width:
        return 0.0
    shape = [Vector2(corner) for corner in first.corners()]
    edges = [Vector2(corner) for corner in second.corners()]
    for start, end in _sides(edges):
        clipped = []
        for here, there in _sides(shape):
            near, far = (end - start).cross(here - start), (end - start).cross(there - start)
            if near >= 0:
                clipped.append(here)
            if near * far < 0:
                clipped.append(here.lerp(there, near / (near - far)))
        shape = clipped
    area = sum(here.cross(there) for here, there in _sides(shape)) / 2
    return abs(area) / (first.width * first.height)


def _sides(shape: list[Vector2]) -> list[tuple[Vector2, Vector2]]:
    return list(zip(shape, shape[1:] + shape[:1], strict=True))


class Edge(IntEnum):
    """Where a reader sits. The value is how far clockwise things are turned to face them."""

    BOTTOM = 0
    LEFT = 90
    TOP = 180
    RIGHT = 270


class Frame(Struct, frozen=True):
    """Part of the screen as seen from one edge, so that everything can be laid out just once."""

    area: FRect
    edge: Edge = Edge.BOTTOM

    @property
    def rect(self) -> FRect:
        """The area in the reader's own coordinates."""
        width, height = self.area.size
        return FRect(0, 0, height, width) if self.edge % 180 else FRect(0, 0, width, height)

    def to_screen(self, at: Point) -> Point:
        return point((Vector2(at) - self.rect.center).rotate(self.edge) + self.area.center)

    def to_local(self, at: Point) -> Point:
        if self.edge is Edge.BOTTOM:
            return at[0] - self.area.x, at[1] - self.area.y
        return point((Vector2(at) - self.area.center).rotate(-self.edge) + self.rect.center)

    def rect_to_screen(self, rect: FRect) -> FRect:
        if self.edge is Edge.BOTTOM:
            return rect.move(self.area.topleft)
        width, height = rect.size[::-1] if self.edge % 180 else rect.size
        return around(self.to_screen(rect.center), width, height)

    def pose_to_screen(self, pose: Pose) -> Pose:
        return Pose(*self.to_screen(pose.centre), pose.angle + self.edge, pose.height)
