"""A picture of one moment of any game, drawn from its zones."""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations
from math import ceil

from msgspec import Struct
from pygame import FRect

from cardtable.art import ASPECT, CORNER
from cardtable.cards import Card
from cardtable.engine.rules.zones import At
from cardtable.portraits import Portrait
from cardtable.referee.layout.diagram import Diagram, Heap, Holding
from cardtable.text import Words, count_cards, joined, seat_name
from cardtable.ui import theme
from cardtable.ui.geometry import Pose, around
from cardtable.ui.scene.layouts.card_fit import TIGHT_BACK, TIGHT_FACE, column_steps
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.widgets.basics import Cards, Name

_CELL = 148
_NAME = 24
_TAG = 30
_RIM = 10
_FACT = 26
_CAPTION = 18
# In widths of a card: from one card of a fan to the next, and between two heaps.
_STEP, _BETWEEN = 0.3, 0.16


class Tag(Struct, frozen=True):
    word: Words
    colour: str


class Board(Struct):
    """A card in `tags` stands out.

    The felt may hold several copies of it, so only the uppermost in each of the `sources` does.
    """

    diagram: Diagram
    names: Sequence[str]
    portraits: Sequence[Portrait]
    tags: Mapping[Card, Tag]
    sources: Collection[At | None] = ()

    def place(self, sheet: Sheet, rect: FRect) -> None:
        lit, dim = theme.FELTS[sheet.settings.felt]
        sheet.box(rect, lit, theme.PANEL_RADIUS, dim, 2)
        room = rect.inflate(-2 * _RIM, -2 * _RIM)
        if not self.diagram.hands:
            self._layout(sheet, room)
            return
        room.h -= self._facts(sheet, room)
        own, *others = self.diagram.hands
        rows = ceil(len(others) / max(1, room.w // _CELL))
        spare = room.h - (rows + 1) * _NAME - _TAG - 3 * theme.GAP
        tall = 1 + 0.5 * (own.rows - 1)
        card = min(170, spare / (1 + tall * (1 + 0.62 * rows)), room.w / 3.6)
        top = FRect(room.x, room.y, room.w, rows * (_NAME + 0.62 * card * tall + 4))
        bottom = FRect(room.x, room.bottom - card * tall - _TAG, room.w, card * tall + _TAG)
        self._others(sheet, others, top, rows)
        self._middle(sheet, FRect(room.x, top.bottom, room.w, bottom.top - top.bottom), card * 0.9)
        if own.laid:
            bottom, laid = _shared_with_places(bottom, own)
            self._in_lines(sheet, own.laid, laid.inflate(0, -8), card, own.rows)
        self._hand(sheet, own.cards, bottom, card)

    def _facts(self, sheet: Sheet, room: FRect) -> float:
        """In a row along the foot, as many as fit. Return the height that they take."""
        facts = list(self.diagram.facts)
        widths = [sheet.text_width(fact, theme.SMALL_BOLD) + 20 for fact in facts]
        while sum(widths) + 6 * (len(widths) - 1) > room.w:
            del facts[-1], widths[-1]
        x = room.centerx - (sum(widths) + 6 * (len(widths) - 1)) / 2
        for fact, width in zip(facts, widths, strict=True):
            pill = FRect(x, room.bottom - _FACT, width, _FACT)
            sheet.box(pill, theme.PANEL, _FACT / 2)
            sheet.text(fact, pill, theme.SMALL_BOLD, theme.INK, Align.CENTRE)
            x += width + 6
        return _FACT + 8 if facts else 0

    def _others(self, sheet: Sheet, others: Sequence[Holding], room: FRect, rows: int) -> None:
        across = ceil(len(others) / max(1, rows))
        for index, hand in enumerate(others):
            row, column = divmod(index, across)
            width = room.w / min(across, len(others) - row * across)
            cell = FRect(room.x + column * width, room.y + row * room.h / rows, width, _NAME)
            name = seat_name(self.names[hand.seat])
            words = joined(
                [
                    name,
                    hand.fact
                    or (count_cards(len(hand.cards)) if hand.cards or not hand.laid else ""),
                ],
                " · ",
            )
            words = words if sheet.fits(words, theme.SMALL_BOLD, width - 34) else name
            used = min(width - 34, sheet.text_width(words, theme.SMALL_BOLD))
            line = around((cell.centerx + 13, cell.centery - 2), used, _NAME)
            sheet.portrait(self.portraits[hand.seat], (line.x - 15, line.centery), 20)
            Name(words, theme.SMALL_BOLD, theme.INK_ON_FELT).place(sheet, line)
            height = room.h / rows - _NAME - 4
            if hand.laid:
                under = FRect(cell.x + 4, cell.bottom, width - 8, height)
                cell, laid = _shared_with_places(under, hand)
                self._in_lines(sheet, hand.laid, laid, height, hand.rows)
                cell, width = cell.move_to(bottom=cell.top), cell.w
                height = min(height, max(1, width - 12) / ASPECT)
            step = 0.5 if any(hand.cards) else 0.16
            spread = min(width - 12, height * ASPECT * (1 + step * (len(hand.cards) - 1)))
            fan = around((cell.centerx, cell.bottom + height / 2), spread, height)
            Cards(hand.cards, height).place(sheet, fan)

    def _middle(self, sheet: Sheet, room: FRect, card: float) -> None:
        heaps = self.diagram.heaps
        if any(heap.fanned for heap in heaps):
            self._in_lines(sheet, heaps, room, card)
            return
        step = min(card * ASPECT + 56, room.w / max(1, len(heaps)))
        card = min(card, (step - 6) / ASPECT)
        for index, heap in enumerate(heaps):
            x = room.centerx + (index - (len(heaps) - 1) / 2) * step
            pose = Pose(x, room.centery - _NAME / 2 + 2, 0, card)
            self._stack(sheet, heap, pose)
            line = around((x, pose.y + card / 2 + _NAME / 2 + 1), step - 4, _NAME)
            if heap.seat is not None:
                sheet.portrait(self.portraits[heap.seat], line.center, 20)
            elif heap.caption:
                sheet.text(heap.caption, line, theme.SMALL, theme.INK_ON_FELT, Align.CENTRE)

    def _in_lines(
        self, sheet: Sheet, heaps: Sequence[Heap], room: FRect, largest: float, rows: int = 0
    ) -> None:
        """In so many `rows`, or else in as many as make the cards largest."""
        below = _CAPTION * any(heap.caption and (heap.fanned or not rows) for heap in heaps)

        def split(count: int) -> list[Sequence[Heap]]:
            abreast = ceil(len(heaps) / count)
            return [heaps[n : n + abreast] for n in range(0, len(heaps), abreast)]

        def card_for(lines: list[Sequence[Heap]]) -> float:
            across = min(room.w / sum(map(_width, line)) / ASPECT for line in lines)
            return max(1, min(largest, across, room.h / len(lines) - below - 3))

        lines = max(map(split, [rows] if rows else range(1, len(heaps) + 1)), key=card_for)
        card = card_for(lines)
        width, pitch = card * ASPECT, card + below + 3
        for row, line in enumerate(lines):
            x = room.centerx - sum(map(_width, line)) * width / 2
            y = room.centery + (row - (len(lines) - 1) / 2) * pitch - below / 2
            for heap in line:
                cell = FRect(x, y + card / 2, _width(heap) * width, below)
                first = Pose(x + width * (1 + _BETWEEN) / 2, y, 0, card)
                for place in range(len(heap.cards)) if heap.fanned else ():
                    pose = first.shifted(place * _STEP * width, 0)
                    _card(sheet, heap.cards[place], pose, self._tag(heap, place))
                if not (heap.fanned and heap.cards):
                    self._stack(sheet, heap, first)
                if below and sheet.fits(heap.caption, theme.TINY, cell.w):
                    sheet.text(heap.caption, cell, theme.TINY, theme.INK_ON_FELT, Align.CENTRE)
                x = cell.right

    def _hand(self, sheet: Sheet, cards: Sequence[Card | None], room: FRect, card: float) -> None:
        width = card * ASPECT
        step = min(width + 14, (room.w - width) / max(1, len(cards) - 1))
        left, tags = room.centerx - step * (len(cards) - 1) / 2, dict(self.tags)
        widest = step + 8 if len(tags) > 1 else room.w
        for index, face in enumerate(cards):
            tag = tags.pop(face, None) if face else None
            pose = Pose(left + index * step, room.bottom - card / 2 - 12 * bool(tag), 0, card)
            _card(sheet, face, pose, tag)
            if tag and (pill := sheet.text_width(tag.word, theme.TINY) + 12) <= widest:
                label = FRect(pose.x - width / 2 - 5, pose.y - card / 2 - 19, pill, 19)
                label.right = min(label.right, room.right + 5)
                sheet.box(label.inflate(0, 2), tag.colour, 5)
                sheet.text(tag.word, label, theme.TINY, theme.INK_ON_ACCENT, Align.CENTRE)

    def _layout(self, sheet: Sheet, room: FRect) -> None:
        """A game with no hands, as it lies on the table."""
        heaps = self.diagram.heaps
        down = max(3.6, 2.2 + max(map(_length, heaps)))
        rows = (abs(a.x - b.x) for a, b in combinations(heaps, 2) if a.y == b.y)
        apart = min(rows, default=1)
        card = min(room.h / down, (room.w * apart - 4) / (1 + apart) / ASPECT)
        below = (abs(a.y - b.y) for a, b in combinations(heaps, 2) if a.in_a_grid and a.x == b.x)
        if step := min(below, default=0.0):
            card = min(card, (room.h * step - 4) / (1 + step))
        felt, first = room.inflate(-card * ASPECT, -card), min(heap.y for heap in heaps)
        for heap in heaps:
            y = felt.y + heap.y * felt.h
            y = max(y, felt.y + card + 8) if heap.column and heap.y > first else y
            pose = Pose(felt.x + heap.x * felt.w, y, 0, card)
            if heap.column and heap.cards:
                faces = [face is not None for face in heap.cards]
                steps = column_steps(faces[:-1], card, felt.bottom - y)
                for place, step in enumerate((*steps, 0)):
                    _card(sheet, heap.cards[place], pose, self._tag(heap, place))
                    pose = pose.shifted(0, step)
            else:
                self._stack(sheet, heap, pose)

    def _tag(self, heap: Heap, place: int) -> Tag | None:
        face, *above = heap.cards[place:]
        in_blocks = heap.fanned or any(hand.laid for hand in self.diagram.hands)
        meant = (
            heap.at in self.sources and face not in above and (in_blocks or not self.diagram.hands)
        )
        return self.tags.get(face) if face and meant else None

    def _stack(self, sheet: Sheet, heap: Heap, pose: Pose) -> None:
        if heap.cards:
            _card(sheet, heap.cards[-1], pose, self._tag(heap, len(heap.cards) - 1))
        else:
            place = around(pose.centre, pose.width, pose.height)
            sheet.box(place, theme.FELT_MARK, pose.height * CORNER, theme.FELT_LINE)


def _width(heap: Heap) -> float:
    """In cards, with the felt beside it."""
    return 1 + _BETWEEN + _STEP * len(heap.cards[1:]) * heap.fanned


def _shared_with_places(room: FRect, holding: Holding) -> tuple[FRect, FRect]:
    """The room for a seat's hand, if it has one, and beside that the room for its places."""
    hand = FRect(room.topleft, (room.w * 0.45 * bool(holding.cards), room.h))
    return hand, FRect(hand.right, room.y, room.w - hand.w, room.h)


def _length(heap: Heap) -> float:
    """How far down a column reaches when it is closed up, in cards."""
    covered = heap.cards[:-1] if heap.column else ()
    return sum(TIGHT_FACE if face else TIGHT_BACK for face in covered)


def _card(sheet: Sheet, card: Card | None, pose: Pose, tag: Tag | None) -> None:
    if tag:
        edge = around(pose.centre, pose.width + 10, pose.height + 10)
        sheet.box(edge, tag.colour, pose.height * CORNER + 5)
    sheet.card(card, pose)
