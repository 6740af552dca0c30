"""An actor is one card on the screen: where it belongs, and how it is getting there."""

from __future__ import annotations

import math
from typing import NamedTuple

from msgspec import Struct
from pygame import Surface

from cardtable.art import DeckBack, DeckStyle
from cardtable.cards import Card
from cardtable.engine.presentation import Special
from cardtable.text import language_in_use
from cardtable.ui.geometry import Pose, clamp
from cardtable.ui.paint import cards
from cardtable.ui.paint.cards import Look, Showing
from cardtable.ui.paint.compositor import Sprite
from cardtable.ui.paint.emblems import marks_of

_ANGLE_STEP = 2
_ASIDE = 8
# The least alpha, of 255, that can be seen in a shadow.
_FAINTEST = 4


class Flight(Struct, frozen=True):
    """`was` is the side that showed at the start. If it differs, the card turns over on the way."""

    start: Pose
    begins: float
    lasts: float
    was: Card | None

    def share(self, now: float) -> float:
        return clamp((now - self.begins) / self.lasts, 0, 1)


class Brush(Struct, frozen=True):
    """What it takes to picture a card: pixels per point, the deck's style, and who wears a mark.

    own_special: the hands in which other cards do.
    """

    scale: float
    style: DeckStyle
    special: tuple[Special, ...] = ()
    own_special: tuple[tuple[int, tuple[Special, ...]], ...] = ()

    def showing(self, card: Card | None, back: DeckBack | None, pile: int = -1) -> Showing:
        special = next((own for hand, own in self.own_special if hand == pile), self.special)
        marks = marks_of(card, special) if card else ()
        return Showing(card, self.style, back, marks, language_in_use())


class Likeness(NamedTuple):
    """All that a card's picture depends on. Only one in flight is `drawn_at` another height."""

    showing: Showing
    height: int
    angle: int
    look: Look = Look.PLAIN
    drawn_at: int = 0
    width: float = 1

    @property
    def large(self) -> bool:
        return max(self.height, self.drawn_at) >= cards.LARGE_FROM


class _Picture(NamedTuple):
    """`plain` is the picture at rest without its look, which changes more often than the rest."""

    of: Likeness
    brush: Brush
    taken: float
    surface: Surface
    plain: Surface | None


class Actor(Struct, eq=False):
    """`pose` is its place in the view. A flight or a carrying pointer only delays its arrival.

    One that is carried from the end of a closed hand `stands_for` the card at another position.
    """

    pile: int
    card: Card | None
    pose: Pose
    back: DeckBack | None = None
    look: Look = Look.PLAIN
    flight: Flight | None = None
    carried: Pose | None = None
    stands_for: int | None = None
    _picture: _Picture | None = None
    _lifted: tuple[object, Sprite] | None = None

    @property
    def resting(self) -> bool:
        return self.flight is None and self.carried is None

    def waiting(self, now: float) -> bool:
        return self.flight is not None and now < self.flight.begins

    def in_place(self, now: float) -> bool:
        """Whether it can be read where it belongs, though it may yet be rising or sinking."""
        if self.flight is None:
            return True
        here, turn = self.pose_at(now), math.radians(self.pose.angle)
        aside = (here.x - self.pose.x) * math.cos(turn) + (here.y - self.pose.y) * math.sin(turn)
        shown = self.flight.was == self.card or self.flight.share(now) >= 1
        return shown and abs(aside) < _ASIDE and here.contains(self.pose.centre)

    def pose_at(self, now: float) -> Pose:
        if self.carried:
            return self.carried
        if self.flight is None:
            return self.pose
        return self.flight.start.towards(self.pose, 1 - (1 - self.flight.share(now)) ** 3)

    @property
    def pictured_at(self) -> float:
        return self._picture.taken if self._picture else -math.inf

    def renew_picture(self, brush: Brush, now: float, *, hurried: bool) -> bool:
        """Return whether it is up to date. If `hurried`, a large card keeps its old picture.

        A back may stand in for any side, but a face only for itself.
        """
        wanted, last = self._likeness(brush, now), self._picture
        last = last if last and last.brush == brush else None
        if last and last.of == wanted:
            return True
        if hurried and wanted.large:
            if last and last.of.showing.card in (None, wanted.showing.card):
                return False
            if wanted.drawn_at and wanted.showing.card:
                back = wanted._replace(showing=brush.showing(None, self.back), look=Look.PLAIN)
                self._take_picture(back, brush, now)
                return False
        self._take_picture(wanted, brush, now)
        return True

    def _take_picture(self, wanted: Likeness, brush: Brush, now: float) -> None:
        showing, height, angle, look, drawn_at, width = wanted
        if drawn_at:
            upright = cards.dressed(cards.at_rest(showing, drawn_at, 0), showing, look, drawn_at, 0)
            rough, plain = height >= cards.LARGE_FROM, None
            surface = cards.in_flight(upright, height / drawn_at, angle, width, rough=rough)
        else:
            plain = self._plain(showing, height, angle)
            surface = cards.dressed(plain, showing, look, height, angle)
        self._picture = _Picture(wanted, brush, now, surface, plain)

    def sprite(self, now: float) -> Sprite:
        assert self._picture, "a picture is renewed before it is shown"
        return _placed(self._picture.surface, self.pose_at(now), self._picture.brush)

    def forget_picture(self) -> None:
        self._picture = None

    def in_hand(self, brush: Brush, *, concealed: bool) -> Sprite:
        """The sprite of a carried card: a little larger, over a deeper shadow."""
        pose = self.carried or self.pose
        wanted = None if concealed else self.card, self.back, self.pile, brush, pose[2:]
        if self._lifted is None or self._lifted[0] != wanted:
            size = round(pose.height * brush.scale), round(pose.angle) % 360
            picture = cards.lifted(self._plain(brush.showing(*wanted[:3]), *size), *size)
            # Every pixel of its box is painted on each frame, so the clear ones are left out.
            whole = Sprite.centred(picture, 0, 0)
            inked = picture.get_bounding_rect(_FAINTEST).move(whole.box[:2])
            self._lifted = wanted, whole.clipped(inked)
        return self._lifted[1].shifted(round(pose.x * brush.scale), round(pose.y * brush.scale))

    def put_down(self) -> None:
        self.carried = self.stands_for = self._lifted = None

    def _plain(self, showing: Showing, height: int, angle: int) -> Surface:
        last = self._picture
        if last and last.plain and last.of[:3] == (showing, height, angle):
            return last.plain
        return cards.at_rest(showing, height, angle)

    def _likeness(self, brush: Brush, now: float) -> Likeness:
        flight, pose, scale = self.flight, self.pose_at(now), brush.scale
        share = flight.share(now) if flight else 1
        turning = flight is not None and flight.was != self.card and share < 1
        square = (round(pose.angle - self.pose.angle) % 360, pose.height) == (0, self.pose.height)
        if flight is None or (square and not turning):
            showing = brush.showing(self.card, self.back, self.pile)
            angle = round(self.pose.angle) % 360
            return Likeness(showing, round(self.pose.height * scale), angle, self.look)
        return Likeness(
            brush.showing(flight.was if share < 0.5 else self.card, self.back, self.pile),
            round(pose.height * scale / 3) * 3,
            round(pose.angle / _ANGLE_STEP) * _ANGLE_STEP,
            Look.PLAIN if turning else self.look,
            round(max(flight.start.height, self.pose.height) * scale),
            abs(math.cos(share * math.pi)) if turning else 1,
        )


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
        picture = cards.riffled(showing, height, round(pose.angle + round(apart * 3) * 3))
        sprites.append(_placed(picture, pose, brush))
    return sprites


def _placed(picture: Surface, pose: Pose, brush: Brush) -> Sprite:
    return Sprite.centred(picture, pose.x * brush.scale, pose.y * brush.scale)
