"""The panel that lists every gesture and key."""

import sys
from collections.abc import Iterable, Iterator, Sequence

from cardtable.session.session import Session
from cardtable.text import Message, Words
from cardtable.ui import theme
from cardtable.ui.stage import Stage
from cardtable.ui.table.state.occasion import is_for_one
from cardtable.ui.widgets.basics import Column, Label, Row, Widget, heading
from cardtable.ui.widgets.panel import Panel

_COMMAND = Message("Cmd") if sys.platform == "darwin" else Message("Ctrl")
# A Mac keeps F11 for showing the desktop.
_FULL_SCREEN = Message("Ctrl+Cmd+F") if sys.platform == "darwin" else "F11"
GESTURES_AND_KEYS = Message("Gestures and keys")
_PINCH = Message("Pinch"), Message("the felt to change the size of the cards")
_WHEEL = Message("{key}+wheel", key=_COMMAND), Message("change the size of the cards")
_PATIENCE = (
    (Message("Drag"), Message("a card, with any that lie on it, to where it should go")),
    (Message("Tap or click"), Message("a card to send it to its best place, or the stock to deal")),
)
_FINGER = (
    (Message("Drag"), Message("a card anywhere; a pile by its count; the felt to select")),
    (Message("Tap the deck"), Message("to draw")),
    (Message("Tap a plate"), Message("to open that hand")),
    (
        Message("Tap in your hand"),
        Message("to lift one card or several; tap a lone lifted card again to play it"),
    ),
    (Message("Tap twice"), Message("to flip a card on the table")),
    (
        Message("Tap three times"),
        Message("on the felt to make a play point, or on an empty one to remove it"),
    ),
    (Message("Hold"), Message("on loose cards to combine them; on anything else for its menu")),
    _PINCH,
    (Message("Twist"), Message("a card or pile with two fingers to turn it")),
    (Message("Two fingers"), Message("pull the felt along; its menu zooms out")),
)
_MOUSE = (
    (Message("Drag"), Message("a card anywhere; a pile by its count; the felt to select")),
    (Message("Click the deck"), Message("to draw")),
    (Message("Click a plate"), Message("to open that hand")),
    (Message("Click twice"), Message("to flip a card on the table, or to play one from your hand")),
    (
        Message("Triple-click"),
        Message("the felt to make a play point, or an empty one to remove it"),
    ),
    (Message("Hold"), Message("on loose cards to combine them; on anything else for its menu")),
    (Message("Right-click"), Message("anything for its menu")),
    (Message("Shift"), Message("drop from the hand face down, or click to lift several cards")),
    (Message("Shift on the felt"), Message("drag to pull it along; turn the wheel to zoom")),
    (Message("Alt"), Message("drop a card without lining it up")),
    _WHEEL,
)


def _keys(session: Session) -> Iterator[tuple[Words, Words]]:
    """Only those that do something at this table."""
    guidance, now = session.guidance(None), session.round
    locked, alone = session.options.locked, is_for_one(session)
    yield Message("Tab, arrows"), Message("move the focus, or what is being carried")
    yield Message("Space"), Message("pick up and put down; with Shift, the whole pile")
    yield Message("Enter"), Message("play, draw or choose; with Shift, select")
    yield Message("Esc"), Message("back out")
    if guidance is None:
        on_a_pile = Message("F flip · G combine · S shuffle · M menu · Q and E turn")
        yield Message("On a card or pile"), on_a_pile
        yield Message("Anywhere"), Message("D draw · P new play point · N next player · O history")
        yield Message("A number"), Message("take that many cards from a pile")
        dealing = Message("B burn · V show or peek · Shift+V show all · X fold · R next deal")
        yield Message("Dealing"), dealing
    else:
        yield Message("On a card"), Message("M menu · W why not this card")
        yield Message("Anywhere"), Message("D draw · H hint · O history")
    if guidance and not alone:
        yield Message("In a round"), Message("I what do I know · L last trick · F finish it")
        if now and now.game.rules.call_verbs:
            calls = Message("C call your last card · X catch somebody who forgot")
            yield Message("Out of turn too"), calls
        yield Message("A number"), Message("with Enter, bid it")
    if guidance and guidance.for_chips and session.uses_hands:
        yield Message("Chips"), Message("K bet or raise · C call or check · A all in · X fold")
    elif guidance and guidance.for_chips:
        yield Message("Chips"), Message("K bet any amount")
    elif session.snapshot.table.pieces.stacks:
        yield Message("Chips"), Message("K bet · C call or check · A all in")
    yield "Z", Message("show each card that is pointed at large, or stop")
    if guidance is None and not locked:
        moving = Message("zoom out, zoom in, fit all; {key}+arrows pull the felt", key=_COMMAND)
        yield Message("[, ], Home"), moving
    if not locked:
        yield "+, −", Message("larger and smaller cards")
    if session.options.undo and not locked:
        yield Message("{key}+Z", key=_COMMAND), Message("undo; with Shift, redo")
    yield Message("Help"), Message("F1 rules · ? this list · {keys} full screen", keys=_FULL_SCREEN)


class GesturesPanel(Panel):
    width = 660

    def __init__(self, stage: Stage, session: Session) -> None:
        super().__init__(stage)
        self._session = session

    def title(self) -> Words:
        return GESTURES_AND_KEYS

    def body(self) -> Sequence[Widget]:
        def rows(pairs: Iterable[tuple[Words, Words]]) -> Widget:
            cells = (
                [Label(how, theme.LABEL), Label(what, colour=theme.INK_SOFT)] for how, what in pairs
            )
            return Column([Row(pair, (150,)) for pair in cells], 4)

        by_touch = self.stage.attention.by_touch
        gestures: Sequence[tuple[Words, Words]] = _FINGER if by_touch else _MOUSE
        if is_for_one(self._session) and self._session.refereed:
            gestures = (*_PATIENCE, _PINCH if by_touch else _WHEEL)
        return [
            heading(Message("By finger") if by_touch else Message("By mouse")),
            rows(gestures),
            heading(Message("Keys")),
            rows(_keys(self._session)),
        ]
