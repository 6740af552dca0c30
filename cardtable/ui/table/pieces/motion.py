"""Dice tumbling and chips sliding, worked out by comparing the pieces before and after."""

import math
import random
from typing import NamedTuple

from pygame import FRect, Vector2

from cardtable.table.model.pieces import Die, Pieces
from cardtable.ui import theme
from cardtable.ui.geometry import Point, around, point
from cardtable.ui.sheet import Sheet
from cardtable.ui.table.pieces import painter
from cardtable.ui.table.pieces.places import Kind, Places, Token

_TURN_STEP = 15
_FACES_SHOWN = 9


class _Slide(NamedTuple):
    amount: int
    source: Point
    target: Point
    since: float


class Motion:
    def __init__(self) -> None:
        self.tumbles: dict[int, float] = {}
        self._slides: list[_Slide] = []

    @property
    def busy(self) -> bool:
        return bool(self.tumbles or self._slides)

    def begin(self, before: Pieces, was: Places, after: Pieces, places: Places, now: float) -> None:
        self.tumbles.update(dict.fromkeys((die.id for die in rolled(before, after)), now))
        cells, changes = was.cells | places.cells | places.unseen, gains(before, after)
        moved = {cells[t].on_screen.center: n for t, n in changes.items() if t in cells}
        self._slides += (
            _Slide(min(gain, -loss), source, target, now)
            for source, loss in moved.items()
            for target, gain in moved.items()
            if loss < 0 < gain
        )

    def hurry(self, now: float) -> None:
        self.tumbles, self._slides = dict.fromkeys(self.tumbles, now - theme.TUMBLE), []

    def advance(self, now: float) -> list[int]:
        """Return the dice that have just come to rest."""
        self._slides = [slide for slide in self._slides if now < slide.since + theme.CHIPS_SLIDE]
        landed = [die for die, since in self.tumbles.items() if now >= since + theme.TUMBLE]
        self.tumbles = {die: since for die, since in self.tumbles.items() if die not in landed}
        return landed

    def show(self, sheet: Sheet, pieces: Pieces, places: Places, now: float) -> None:
        for slide in self._slides:
            share = 1 - (1 - min(1, (now - slide.since) / theme.CHIPS_SLIDE)) ** 2
            at = point(Vector2(slide.source).lerp(slide.target, share))
            painter.heap(sheet, slide.amount, around((at[0], at[1] - 8), 52, 34))
        for die_id, since in self.tumbles.items():
            if isinstance(die := pieces.find(die_id), Die):
                rect = places.cells[Token(Kind.PIECE, die_id)].rect
                _tumble(sheet, die, rect, min(1, (now - since) / theme.TUMBLE))


def _tumble(sheet: Sheet, die: Die, rect: FRect, share: float) -> None:
    """It bounces three times and slows. The faces on the way are for show."""
    left, chance = (1 - share) ** 2, random.Random(f"{die.id} {die.rolls}")
    spin, drift = chance.choice((-540, 540)), chance.uniform(-0.5, 0.5)
    faces = [die.value, *(chance.randint(1, die.sides) for _ in range(_FACES_SHOWN))]
    hop = abs(math.sin(3 * math.pi * share)) * (1 - share) * rect.h * 0.55
    angle = round(spin * left / _TURN_STEP) * _TURN_STEP % 360
    at = rect.move(drift * rect.w * math.sin(math.pi * share) * (1 - share), -hop)
    painter.die(sheet, die.sides, faces[round(left * _FACES_SHOWN)], at, angle)


def rolled(before: Pieces, after: Pieces) -> list[Die]:
    rolls = {die.id: die.rolls for die in before.felt if isinstance(die, Die)}
    return [d for d in after.felt if isinstance(d, Die) and d.rolls > rolls.get(d.id, d.rolls)]


def gains(before: Pieces, after: Pieces) -> dict[Token, int]:
    """By how much each stack, bet and pot has changed."""
    changes: dict[Token, int] = {}
    for sign, pieces in ((-1, before), (1, after)):
        held = {Token(Kind.PIECE, pot.id): pot.chips for pot in pieces.pots}
        for stack in pieces.stacks:
            held[Token(Kind.STACK, stack.seat)] = stack.chips
            held[Token(Kind.BET, stack.seat)] = stack.bet
        for token, amount in held.items():
            changes[token] = changes.get(token, 0) + sign * amount
    return {token: change for token, change in changes.items() if change}
