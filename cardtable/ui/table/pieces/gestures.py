"""What each gesture and key does to chips and pieces."""

import math
from collections.abc import Callable, Hashable

import pygame
from msgspec import Struct
from pygame import FRect

from cardtable.table.actions.piece_actions import Count, RemovePiece, UseButton
from cardtable.table.actions.shows_and_looks import Fold
from cardtable.table.chips.bet_actions import AllIn
from cardtable.table.model.pieces import Counter, Die, Note, Pot
from cardtable.text import Message
from cardtable.ui import theme
from cardtable.ui.geometry import Edge, Point, around
from cardtable.ui.input.gestures import HAND_SPAN, MOUSE, Act, Gesture
from cardtable.ui.input.keys import ARROWS, Key
from cardtable.ui.scene.hit_tests import Hit
from cardtable.ui.table.pieces.commands import PieceCommands
from cardtable.ui.table.pieces.menus import PieceMenus
from cardtable.ui.table.pieces.places import Kind, Places, Token

_KEYS = "keys"
_BETTING_KEYS = (pygame.K_c, pygame.K_a, pygame.K_k)
_STEP, _FINE_STEP = 32, 8


class Hold(Struct):
    """A pointer on a token, whose middle is at an `offset` from it."""

    token: Token
    at: Point
    offset: Point
    since: float
    carrying: bool = False
    spent: bool = False

    @property
    def centre(self) -> Point:
        return self.at[0] + self.offset[0], self.at[1] + self.offset[1]


class PieceGestures:
    def __init__(self, commands: PieceCommands, places: Callable[[], Places]) -> None:
        self._commands, self._controller, self._places = commands, commands.controller, places
        self.holds: dict[Hashable, Hold] = {}

    @property
    def places(self) -> Places:
        return self._places()

    def there(self, token: Token) -> bool:
        empty = token.kind is Kind.BET and not self._commands.pieces.stack(token.id).bet
        return token in self.places.cells and not empty

    def stops(self) -> dict[Hashable, FRect]:
        rects = {t: cell.on_screen for t, cell in self.places.cells.items() if self.there(t)}
        return {
            token: rect
            for token, rect in rects.items()
            if self.places.layout.area.colliderect(rect)
        }

    def token_at(self, at: Point) -> Token | None:
        if any(strip.on_screen.collidepoint(at) for strip in self._controller.strips.values()):
            return None
        token = self.places.at(at)
        return token if token and self.there(token) else None

    def target(self, hold: Hold) -> int | None:
        """The seat or pot that it would be handed to if it were let go now."""
        token, pieces = hold.token, self._commands.pieces
        if token.kind is Kind.PIECE and not isinstance(pieces.find(token.id), Pot):
            return None
        under, seat = self.places.at(hold.at), self.places.seat_at(hold.at)
        if under and under != token and token.kind is not Kind.BUTTON:
            seat = under.id if isinstance(pieces.find(under.id), Pot) else seat
        return None if token == Token(Kind.STACK, seat or 0) else seat

    def handle(self, gesture: Gesture) -> bool:
        """Return whether it was on a token."""
        pointer, act, (x, y) = gesture.pointer, gesture.act, gesture.at
        if act is Act.PRESS and (token := self.token_at(gesture.at)):
            middle = self.places.cells[token].on_screen.center
            taken = any(hold.token == token and hold.carrying for hold in self.holds.values())
            offset, now = (middle[0] - x, middle[1] - y), self._controller.stage.now
            self.holds[pointer] = Hold(token, gesture.at, offset, now, spent=taken)
        if (hold := self.holds.get(pointer)) is None:
            return False
        if act in (Act.RELEASE, Act.CANCEL):
            del self.holds[pointer]
        elif not hold.spent and self.there(hold.token):
            self._follow(hold, gesture)
        return True

    def _follow(self, hold: Hold, gesture: Gesture) -> None:
        match gesture.act:
            case Act.TAP:
                self._activate(hold.token, gesture.at, -hold.offset[0])
            case Act.LONG_PRESS:
                hold.spent = True
                if gesture.pointer == MOUSE or not self._shielding(gesture.at):
                    self.menu(hold.token, gesture.at)
            case Act.DRAG_START:
                hold.carrying = True
            case Act.DRAG:
                self._carry(hold, gesture.at)
            case Act.DROP:
                self._drop(hold)

    def _shielding(self, at: Point) -> bool:
        strips = self._controller.strips.values()
        return any(math.dist(strip.on_screen.center, at) < HAND_SPAN for strip in strips)

    @property
    def carrying(self) -> bool:
        return any(hold.carrying for hold in self.holds.values())

    @property
    def waiting(self) -> list[Hold]:
        """Those that may still become a long press."""
        return [hold for hold in self.holds.values() if not (hold.carrying or hold.spent)]

    def let_go(self) -> None:
        self.holds.pop(_KEYS, None)
        for hold in self.holds.values():
            hold.carrying, hold.spent = False, True

    def _carry(self, hold: Hold, to: Point) -> None:
        before, hold.at = self.target(hold), to
        if self.target(hold) != before:
            self._controller.stage.refresh()

    def _drop(self, hold: Hold) -> None:
        token, target, hold.carrying = hold.token, self.target(hold), False
        if target is not None:
            self._commands.hand_over(token, target, self._edge(token, hold.at))
        elif piece := self._commands.pieces.find(token.id):
            self._commands.move(piece, hold.centre)
        elif token.kind is Kind.STACK and self.places.seat_at(hold.at) is None:
            self._commands.bet(token.id, self.places.cells[token].on_screen.center)

    def _edge(self, token: Token, at: Point) -> Edge:
        """Lying flat, a panel about a seat's chips faces that seat."""
        if token.kind in (Kind.STACK, Kind.BET):
            return self._controller.layout.edge_of(token.id)
        return self._controller.edge_facing(at)

    def menu(self, token: Token, at: Point) -> None:
        PieceMenus(self._commands, at, self._edge(token, at)).open(token)

    def _activate(self, token: Token, at: Point, aside: float) -> None:
        """`aside` is how far to the right of its middle it was pressed."""
        commands, edge = self._commands, self._edge(token, at)
        piece, rect = commands.pieces.find(token.id), self.places.cells[token].on_screen
        if token.kind is Kind.STACK:
            commands.bet(token.id, rect.center)
        elif isinstance(piece, Die):
            commands.roll_together(piece, self.places)
        elif isinstance(piece, Note):
            commands.relabel(piece, edge)
        elif isinstance(piece, Counter) and abs(aside) < rect.w / 2 - theme.TOUCH:
            commands.set_counter(piece, edge)
        elif isinstance(piece, Counter):
            self._controller.act(Count(piece.id, 1 if aside > 0 else -1))
        else:
            self.menu(token, at)

    def key(self, key: Key, focus: Hashable) -> bool:
        """Return whether the key was for the pieces."""
        if _KEYS in self.holds:
            return self._steer(key, self.holds[_KEYS])
        attention = self._controller.stage.attention
        mouse = None if attention.by_keys else attention.mouse
        token = self.token_at(mouse) if mouse else None
        if attention.by_keys and isinstance(focus, Token) and self.there(focus):
            token = focus
        if key.code in _BETTING_KEYS and self._controller.layout.chips:
            self._bet(key, self._pointed_seat(mouse, focus if attention.by_keys else None))
            return True
        if key.code == pygame.K_x and self._commands.refereed:
            if (seat := self._controller.acting) is not None:
                self._commands.stake(Fold(seat), seat)
            return True
        if token is None:
            return False
        at = mouse or self.places.cells[token].on_screen.center
        if key.code == pygame.K_m:
            self.menu(token, at)
        elif key.code in (pygame.K_DELETE, pygame.K_BACKSPACE) and token.kind is Kind.PIECE:
            self._controller.act(RemovePiece(token.id))
        elif key.code in (pygame.K_DELETE, pygame.K_BACKSPACE) and token.kind is Kind.BUTTON:
            self._controller.act(UseButton(None))
        elif key.code == pygame.K_RETURN and not mouse:
            self._activate(token, at, -math.inf if key.shift else math.inf)
        elif key.code == pygame.K_SPACE and not mouse:
            self.holds[_KEYS] = Hold(token, at, (0, 0), self._controller.stage.now, carrying=True)
        else:
            return False
        return True

    def _pointed_seat(self, mouse: Point | None, focus: Hashable) -> int | None:
        """The seat under the mouse or in focus, or else the one that has the screen."""
        controller, layout = self._controller, self._controller.layout
        if self._commands.refereed:
            return layout.front if controller.acting is None else controller.acting
        seat = self.places.seat_at(mouse) if mouse else None
        if isinstance(focus, Hit | Token):
            seat = focus.pile if isinstance(focus, Hit) else focus.id
        if seat in layout.seats:
            return seat
        return controller.acting if layout.flat and not layout.held else layout.front

    def _bet(self, key: Key, seat: int | None) -> None:
        if seat is None:
            self._controller.say(
                Message("Whose chips?"), Message("Point at a seat, or reach it with Tab.")
            )
        elif key.code == pygame.K_k:
            stack = self.places.cells.get(Token(Kind.STACK, seat))
            self._commands.bet(
                seat, (stack.on_screen if stack else self.places.of_seat(seat)).center
            )
        elif key.code == pygame.K_c:
            self._commands.call_or_check(seat)
        else:
            self._commands.stake(AllIn(seat), seat)

    def _steer(self, key: Key, hold: Hold) -> bool:
        """Keys for what Space has picked up."""
        layout, places = self._controller.layout, self.places
        if not self.there(hold.token):
            del self.holds[_KEYS]
        elif key.code in ARROWS:
            step, (dx, dy) = _FINE_STEP if key.shift else _STEP, ARROWS[key.code]
            moved = around(hold.at, 2, 2).move(dx * step, dy * step)
            hold.at = moved.clamp(layout.area).center
        elif key.code == pygame.K_TAB:
            pots = (Token(Kind.PIECE, pot.id) for pot in self._commands.pieces.pots)
            stops = [places.of_seat(seat) for seat in layout.seats]
            others = (pot for pot in pots if pot != hold.token and pot in places.cells)
            stops += (places.cells[pot].rect for pot in others)
            here = around(hold.at, 2, 2).collidelist(stops)
            hold.at = stops[(max(here, 0) - 1 if key.shift else here + 1) % len(stops)].center
        elif key.code in (pygame.K_SPACE, pygame.K_RETURN):
            self._drop(self.holds.pop(_KEYS))
        else:
            return False
        return True
