"""Turns a scene into sprites, redrawing only the piles that changed."""

from collections.abc import Callable
from typing import NamedTuple

from cardtable.table.piles import PileKind, PileView
from cardtable.ui import theme
from cardtable.ui.geometry import Pose
from cardtable.ui.paint import cards
from cardtable.ui.paint.compositor import Sprite
from cardtable.ui.scene import marks
from cardtable.ui.scene.actors import Actor, Brush, riffle
from cardtable.ui.scene.scene import Scene
from cardtable.ui.sheet import Sheet

# A sharp picture takes milliseconds, so a large hand comes to rest over a few frames.
_NEW_PICTURES_PER_FRAME = 2


class _Drawn(NamedTuple):
    marks: list[Sprite]
    cards: list[Sprite]


class Painted(NamedTuple):
    """`behind` moves under the name plates, and `flying` over them."""

    resting: list[Sprite]
    behind: list[Sprite]
    flying: list[Sprite]


class Painter:
    def __init__(self, scene: Scene, new_sheet: Callable[[], Sheet]) -> None:
        self._scene, self._new_sheet = scene, new_sheet
        self._drawn: dict[int, _Drawn] = {}
        self._resting: list[Sprite] = []
        self._brush: Brush | None = None

    def paint(self, brush: Brush, now: float) -> Painted:
        scene = self._scene
        if brush != self._brush:
            self._brush = brush
            scene.stale.update(scene.actors)
        self._land(brush, now)
        if scene.stale:
            self._redraw(brush, now)
        painted = Painted(self._resting, [], [])
        carried: list[Sprite] = []
        for pile in sorted(scene.busy):
            closed = scene.view.by_id[pile].kind is PileKind.HAND and pile != scene.layout.open
            (painted.behind if closed else painted.flying).extend(self._moving(pile, brush, now))
            for actor in scene.actors[pile]:
                if actor.carried:
                    concealed = scene.layout.flat and pile == scene.layout.open
                    carried.append(actor.in_hand(brush, concealed=concealed))
        for pile, (dx, dy) in scene.slid.items():
            if pile in self._drawn:
                carried += self._slid(scene.view.by_id[pile], brush, dx, dy)
        painted.flying.extend(carried)
        return painted

    def _land(self, brush: Brush, now: float) -> None:
        scene, allowance = self._scene, _NEW_PICTURES_PER_FRAME
        for pile in sorted(scene.busy):
            actors = scene.actors[pile]
            seen: set[Pose] = set()
            for actor in reversed(actors):
                if actor.flight and actor.flight.share(now) >= 1:
                    if actor.card and actor.pose not in seen and not actor.pictured(brush):
                        allowance -= 1
                    if allowance >= 0:
                        actor.flight = None
                        scene.stale.add(pile)
                seen.add(actor.pose)
            if pile in scene.riffles and now >= scene.riffles[pile]:
                scene.stale.add(pile)
                if now >= scene.riffles[pile] + theme.RIFFLE:
                    del scene.riffles[pile]
            if pile not in scene.riffles and all(actor.resting for actor in actors):
                scene.busy.remove(pile)

    def _redraw(self, brush: Brush, now: float) -> None:
        scene = self._scene
        for pile in scene.stale:
            self._drawn.pop(pile, None)
            if pile in scene.actors:
                self._drawn[pile] = self._draw(scene.view.by_id[pile], brush, now)
        scene.stale.clear()
        felt: list[_Drawn] = []
        hands: list[_Drawn] = []
        for view in scene.view.piles:
            if view.id not in scene.slid:
                (hands if view.kind is PileKind.HAND else felt).append(self._drawn[view.id])
        self._resting = [sprite for drawn in felt for sprite in drawn.marks]
        self._resting += [sprite for drawn in felt + hands for sprite in drawn.cards]

    def _draw(self, pile: PileView, brush: Brush, now: float) -> _Drawn:
        scene = self._scene
        still, _ = self._split(pile.id, now)
        uppermost = {actor.pose: actor for actor in still}
        sprites = [actor.at_rest(brush) for actor in still if uppermost[actor.pose] is actor]
        if (pile.lone and not (pile.name or pile.pinned)) or pile.kind is PileKind.HAND:
            return _Drawn([], sprites)
        under, over = self._new_sheet(), self._new_sheet()
        if pile.kind is not PileKind.PILE:
            marks.under(under, scene.layout, scene.view, pile)
        marks.badge(over, scene.layout, pile)
        return _Drawn(under.sprites, sprites + over.sprites)

    def _split(self, pile: int, now: float) -> tuple[list[Actor], list[Actor]]:
        """A card above one in flight is drawn with those in flight, so that it stays above."""
        scene = self._scene
        actors = [actor for actor in scene.actors[pile] if actor.carried is None]
        riffling = pile in scene.riffles and now >= scene.riffles[pile]
        first = next((n for n, actor in enumerate(actors) if actor.flight or riffling), len(actors))
        return actors[:first], actors[first:]

    def _moving(self, pile: int, brush: Brush, now: float) -> list[Sprite]:
        _, actors = self._split(pile, now)
        if not actors:
            return []
        begun = self._scene.riffles.get(pile, now + 1)
        if now >= begun:
            return riffle(actors, (now - begun) / theme.RIFFLE, brush)
        uppermost = {actor.pose_at(now): actor for actor in actors}
        return [
            actor.in_flight(brush, now) if actor.flight else actor.at_rest(brush)
            for actor in actors
            if uppermost[actor.pose_at(now)] is actor
        ]

    def _slid(self, pile: PileView, brush: Brush, dx: float, dy: float) -> list[Sprite]:
        drawn, scale = self._drawn[pile.id], brush.scale
        sprites = list(drawn.marks)
        if actors := self._scene.actors[pile.id]:
            pose = actors[0].pose
            shade = cards.lifted_shadow(round(pose.height * scale), round(pose.angle) // 5 * 5)
            sprites.append(Sprite.centred(shade, pose.x * scale, (pose.y + 8) * scale))
        return [s.shifted(round(dx * scale), round(dy * scale)) for s in sprites + drawn.cards]
