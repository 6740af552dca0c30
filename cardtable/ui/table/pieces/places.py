"""Where each seat's chips, the button and the pieces on the felt lie in this window."""

import math
from enum import Enum, auto
from typing import NamedTuple

from pygame import FRect

from cardtable.table.model.pieces import Counter, Die, Note, Piece, Pieces, Pot
from cardtable.table.model.piles import PileKind
from cardtable.text import joined, numeral, render
from cardtable.ui import theme
from cardtable.ui.geometry import Frame, Point, around, clamp
from cardtable.ui.scene import free_spots, hit_tests
from cardtable.ui.scene.free_spots import LABEL, RING
from cardtable.ui.scene.layouts.layout import Layout
from cardtable.ui.scene.seats.zones import flat_banner
from cardtable.ui.sheet import Sheet
from cardtable.ui.table.display import TableDisplay

NOTE_RIM = 12
# The height of a pot that shows only its name and total, and the least width.
POT_TAG, _LEAST_TAG = 26, 112
_USUAL_CARD = 157
_CLOSED_HAND = 58
_ON_THE_RAIL, _NARROW_RAIL = 56, 172
_NEARBY = 400
_FOUR_BUTTONS = 220
_WIDEST_ACTS = 292


class Kind(Enum):
    STACK = auto()
    BET = auto()
    BUTTON = auto()
    PIECE = auto()


class Token(NamedTuple):
    """Something to touch. Its `id` is a seat's or, for a PIECE, its own."""

    kind: Kind
    id: int = 0


BUTTON = Token(Kind.BUTTON)


class Cell(NamedTuple):
    frame: Frame
    rect: FRect

    @property
    def on_screen(self) -> FRect:
        return self.frame.rect_to_screen(self.rect)


class Places:
    """Pieces give way to seats, marked piles and earlier pieces, without being moved for good.

    `calls` has room for a seat's own Call button, and `rail` and `fold` for the front seat's.
    The referee's bank is `unseen`: chips slide to and from the deck, and it takes no room.
    """

    def __init__(self, display: TableDisplay, pieces: Pieces) -> None:
        self.layout = layout = display.layout
        self.cells: dict[Token, Cell] = {}
        self.unseen: dict[Token, Cell] = {}
        self.calls: dict[int, Cell] = {}
        self.rail: Cell | None = None
        self.fold: Cell | None = None
        self._display, self._pieces = display, pieces
        self._refereed = bool(display.guidance and display.guidance.for_chips)
        self._sheet = display.stage.new_sheet()
        self._seated = [seat for seat in layout.seats if layout.has_plate(seat)]
        self._piles = marked_piles(display)
        self._taken = [self._on_screen(s, layout.stations[s].with_tab) for s in self._seated]
        self._taken += layout.folded_bar
        if layout.arrangement.beside:
            self._taken += (self._on_screen(seat, layout.tray(seat)) for seat in self._seated)
        if layout.flat and layout.refereed and not layout.held:
            frames = {station.side: station.frame for station in layout.stations.values()}.values()
            self._taken += (frame.rect_to_screen(flat_banner(frame)) for frame in frames)
        if layout.chips:
            self._seat_the_chips()
        self._place_the_button()
        self._taken += (*map(layout.taken_by, self._seated), *self._piles, *_the_hand(layout))
        self._taken += shown_cards(display)
        if layout.pots:
            self._line_up_the_pots(layout.pots)
        if self._refereed and pieces.bank:
            deck = Cell(self._sheet.frame, layout.base(display.view.deck).bounds())
            self.unseen[Token(Kind.PIECE, pieces.bank.id)] = deck
        for piece in pieces.felt:
            if Token(Kind.PIECE, piece.id) not in self.cells | self.unseen:
                self._place(piece)

    def at(self, point: Point) -> Token | None:
        found = (
            t for t, cell in reversed(self.cells.items()) if cell.on_screen.collidepoint(point)
        )
        return next(found, None)

    def seat_at(self, point: Point) -> int | None:
        """Whose plate, chips or open hand is there."""
        layout, token = self.layout, self.at(point)
        if token and token.kind in (Kind.STACK, Kind.BET):
            return token.id
        for seat in self._seated:
            plate = layout.stations[seat].with_tab
            rect = self._on_screen(seat, plate.union(layout.behind(seat)))
            if seat in layout.showing_all and (layout.flat or seat != layout.front):
                rect = layout.taken_by(seat).inflate(0, 12)
            if rect.collidepoint(point):
                return seat
        if (
            layout.held
            and layout.hands
            and layout.near.frame.rect_to_screen(layout.near.hand).collidepoint(point)
        ):
            return layout.front
        return None

    def of_seat(self, seat: int) -> FRect:
        """Its plate or, if that is put away, its edge."""
        layout = self.layout
        if layout.has_plate(seat):
            return layout.stations[seat].on_screen
        stack = self.cells.get(Token(Kind.STACK, seat))
        return stack.on_screen if stack else layout.near.frame.rect_to_screen(layout.near.hand)

    def _on_screen(self, seat: int, rect: FRect) -> FRect:
        return self.layout.stations[seat].frame.rect_to_screen(rect)

    def _cleared(self, frame: Frame, rect: FRect, others: list[FRect]) -> FRect:
        """Take the nearest room that is free, in the frame's coordinates."""
        wanted, room = frame.rect_to_screen(rect), self.layout.area
        near = [
            r for r in (*self._taken, *others) if r.colliderect(wanted.inflate(_NEARBY, _NEARBY))
        ]
        found = free_spots.clear_of(wanted, near, room)
        if found is None or found.collidelist(self._taken) >= 0:
            found = free_spots.clear_of(wanted, self._taken, room) or wanted
        self._taken.append(found)
        return around(frame.to_local(found.center), *rect.size)

    def _seat_the_chips(self) -> None:
        layout = self.layout
        for seat in self._seated:
            if layout.chips_behind(seat):
                self._behind_the_plate(seat)
        if layout.rail:
            frame, rail = layout.near.frame, self._room_for_the_rail(layout.rail)
            above = FRect(rail.topleft, (rail.w, _ON_THE_RAIL))
            row = FRect(rail.x, rail.bottom - theme.TOUCH, rail.w, theme.TOUCH)
            if layout.hands and not (layout.refereed or self._pieces.bank):
                # Fold starts the row or, where four buttons would be too narrow, goes above it.
                wide = rail.w >= _FOUR_BUTTONS
                shared, width = (
                    row if wide else above,
                    (rail.w - 15) / 4 if wide else (rail.w - 10) / 3,
                )
                self.fold = Cell(frame, FRect(shared.topleft, (width, theme.TOUCH)))
                shared.x, shared.w = shared.x + width + 5, shared.w - width - 5
            if layout.pots and not layout.flat and layout.pots.colliderect(above):
                shift = clamp(layout.pots.right - above.x, 0, above.w / 3)
                above.x, above.w = above.x + shift, above.w - shift
            stack, bet = _split(above, 2)
            self.cells[Token(Kind.STACK, layout.front)] = Cell(frame, stack)
            self.cells[Token(Kind.BET, layout.front)] = Cell(frame, bet)
            self.rail = Cell(frame, self._widened(row) if self._refereed else row)

    def _widened(self, row: FRect) -> FRect:
        """The referee's acts are named in words, so they take what an open hand leaves free."""
        layout, frame = self.layout, self.layout.near.frame
        if layout.open is None or row.bottom < layout.near.hand.top:
            return row
        own = frame.rect_to_screen(row).inflate(-2, -2)
        taken = [rect for rect in self._taken if not rect.colliderect(own)]
        taken += (*self._open_cards(), *self._piles)
        for width in range(_WIDEST_ACTS, int(row.w), -6):
            wide = FRect(row.right - width, row.y, width, row.h)
            if frame.rect_to_screen(wide.move(-theme.GAP, 0)).collidelist(taken) < 0:
                self._taken.append(frame.rect_to_screen(wide))
                return wide
        return row

    def _room_for_the_rail(self, rail: FRect) -> FRect:
        """Lying flat it keeps beside the open hand, unless there are too many cards for that."""
        display, layout, near = self._display, self.layout, self.layout.near
        if not layout.flat:
            recap = bool(display.guidance and display.guidance.recap)
            rail = rail.move(0, -(theme.TOUCH + 6) * recap)
            return self._cleared(near.frame, rail, self._piles if layout.refereed else [])
        rail = FRect(0, 0, _NARROW_RAIL, rail.h)
        rail.bottomright = near.hand.right, near.hand.bottom - theme.GAP
        self._taken += _the_hand(layout)[1:] if layout.open is None else self._open_cards()
        return self._cleared(near.frame, rail, self._piles)

    def _open_cards(self) -> list[FRect]:
        layout = self.layout
        poses = layout.open_hand(len(self._display.view.by_id[layout.front].cards))
        cards = [pose.bounds().union(layout.raised(pose).bounds()) for pose in poses]
        banner = layout.near.frame.rect_to_screen(layout.near.banner)
        return [banner, *(card.unionall(cards) for card in cards[:1])]

    def _behind_the_plate(self, seat: int) -> None:
        layout = self.layout
        frame, room = layout.stations[seat].frame, layout.behind(seat)
        hand = _CLOSED_HAND if layout.hands else 0
        calls = (layout.flat or not layout.hands) and not (self._pieces.bank or self._refereed)
        room.x, room.w = room.x + hand, max(room.w - hand, (2 + calls) * theme.TOUCH)
        others = _the_controls(layout)
        if self._refereed and layout.flat and layout.open is None:
            others += _the_hand(layout)[1:]
        if frame.rect_to_screen(room).collidelist([*self._taken, *others]) >= 0:
            others += (layout.taken_by(other) for other in self._seated if other != seat)
            others += (*self._piles, *_the_hand(layout))
        stack, bet, *call = _split(self._cleared(frame, room, others), 2 + calls)
        self.cells[Token(Kind.STACK, seat)] = Cell(frame, stack)
        self.cells[Token(Kind.BET, seat)] = Cell(frame, bet)
        for rect in call:
            self.calls[seat] = Cell(
                frame, around(rect.center, max(theme.TOUCH, rect.w - 6), theme.TOUCH)
            )

    def _place_the_button(self) -> None:
        layout, seat = self.layout, self._pieces.button
        if seat is not None and layout.has_plate(seat):
            frame, plate = layout.stations[seat].frame, layout.stations[seat].plate
            centre = plate.right - theme.TOUCH / 2, plate.centery
            if not layout.button_on_plate:
                centre = plate.right - 12, plate.bottom + 1
            self.cells[BUTTON] = Cell(frame, around(centre, theme.TOUCH, theme.TOUCH))
        elif seat == layout.front:
            frame, corner = layout.near.frame, layout.near.right
            rect = FRect(0, 0, theme.TOUCH, theme.TOUCH)
            rect.bottomright = corner.bottomright
            self.cells[BUTTON] = Cell(frame, self._cleared(frame, rect, []))

    def _line_up_the_pots(self, room: FRect) -> None:
        """In a row or, if that would cover something, as a list of their totals."""
        pots = [pot for pot in self._pieces.pots if pot.role in ("pot", "side")]
        if not pots:
            return
        sizes = [size_of(pot, self.layout, self._sheet) for pot in pots]
        width, height = max(w for w, _ in sizes) + 4, min(room.h, sizes[0][1])
        columns, whole = len(pots), around(room.center, width * len(pots), height)
        in_the_way = whole.collidelist(self._taken) >= 0 or not self.layout.area.contains(whole)
        if pots[1:] and whole.w > room.w and in_the_way:
            columns = math.ceil(len(pots) / max(1, room.h // POT_TAG))
            width, height = min(width, max(room.w / columns, _LEAST_TAG)), POT_TAG
            whole = around(room.center, width * columns, height * math.ceil(len(pots) / columns))
        for number, pot in enumerate(pots):
            row, column = divmod(number, columns)
            rect = FRect(whole.x + column * width, whole.y + row * height, width, height)
            self.cells[Token(Kind.PIECE, pot.id)] = Cell(self._sheet.frame, rect.inflate(-4, 0))
        self._taken.append(whole)

    def _place(self, piece: Piece) -> None:
        layout, screen = self.layout, self._sheet.frame
        rect = around(layout.point_of(piece.x, piece.y), *size_of(piece, layout, self._sheet))
        if layout.area.collidepoint(rect.center):
            rect = self._cleared(screen, rect.inflate(4, 4).clamp(layout.area), []).inflate(-4, -4)
        self.cells[Token(Kind.PIECE, piece.id)] = Cell(screen, rect)


def scale_of(layout: Layout) -> float:
    return clamp(layout.card / _USUAL_CARD, 0.8, 1.5)


def size_of(piece: Piece, layout: Layout, sheet: Sheet) -> tuple[float, float]:
    scale = scale_of(layout)
    match piece:
        case Pot():
            words = sheet.text_width(
                joined([piece.title, numeral(piece.chips)], "  "), theme.SMALL_BOLD
            )
            return clamp(words + 28, round(104 * scale), 220), round(54 * scale) + 26
        case Die():
            return round(58 * scale), round(58 * scale)
        case Counter():
            figure = sheet.text_width(numeral(piece.value), theme.FIGURE)
            label = sheet.text_width(piece.title, theme.SMALL)
            return 2 * theme.TOUCH + clamp(max(figure, label), theme.TOUCH, 160), 56
        case Note():
            text = render(piece.words)
            widest = 150 if len(text) < 60 else 210
            width = clamp(sheet.text_width(text, theme.BODY) + 1, 60, widest)
            lines = len(sheet.lines(text, theme.BODY, width))
            height = lines * sheet.line_height(theme.BODY)
            return width + 2 * NOTE_RIM, math.ceil(height) + 2 * NOTE_RIM


def marked_piles(display: TableDisplay) -> list[FRect]:
    """What the deck, the play points and the places take, with their names."""
    layout, taken = display.layout, []
    if layout.arrangement.trick:
        return [layout.trick_area]
    for pile in display.view.heaps:
        if bed := layout.bed_of(pile.id):
            taken.append(bed.room)
            continue
        if pile.kind is PileKind.PLAY_POINT:
            taken.append(around(layout.base(pile).centre, *[2 * RING * layout.card] * 2))
        if pile.kind is not PileKind.PILE and pile.id not in layout.arrangement.unused:
            rect = hit_tests.extent(display.scene, pile).inflate(LABEL, 0)
            taken.append(rect.union(rect.move(0, LABEL)))
    return taken


def shown_cards(display: TableDisplay) -> list[FRect]:
    shown = (pile for pile in display.view.piles if pile.shown_by is not None)
    return [hit_tests.extent(display.scene, pile) for pile in shown]


def _the_hand(layout: Layout) -> list[FRect]:
    """The open hand, and the cover that may stand over it."""
    near = layout.near
    if not layout.hands or (layout.flat and not layout.held):
        return []
    return [near.frame.rect_to_screen(rect) for rect in (near.hand, near.cover)]


def _the_controls(layout: Layout) -> list[FRect]:
    if layout.flat or not layout.rail or not layout.has_plate(layout.front):
        return []
    return [layout.taken_by(layout.front)]


def _split(rect: FRect, parts: int) -> list[FRect]:
    width = rect.w / parts
    return [FRect(rect.x + n * width, rect.y, width, rect.h) for n in range(parts)]
