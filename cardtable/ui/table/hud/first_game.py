"""The note on the felt of a game that is new: its aim, and how to play a card."""

from collections.abc import Iterable

from pygame import FRect

from cardtable.text import Message, Words
from cardtable.ui import theme
from cardtable.ui.geometry import Edge, Frame, around
from cardtable.ui.scene import hit_tests, marks
from cardtable.ui.scene.free_spots import LABEL
from cardtable.ui.sheet import Sheet
from cardtable.ui.table.clear_felt import ClearFelt
from cardtable.ui.table.display import TableDisplay
from cardtable.ui.table.state.notices import Notice
from cardtable.ui.widgets.basics import Column, Label, Row, Widget

_INSET, _SIGN = 12, 30
_CREAM, _SOFT_INK = "#f3e9cf", "#4d473c"
_LARGE, _SMALL = (theme.Type(theme.Typeface.SERIF, size) for size in (18, 15))
# Each width and type that the note may take, the best first.
_SHAPES = ((270, _LARGE), (230, _LARGE), (520, _LARGE), (210, _SMALL), (160, _SMALL), (560, _SMALL))
_CARD_AND_POINTER = "M9 19H4q-2 0-2-2V4q0-2 2-2h9q2 0 2 2v4M12 11l10 4.5-4.5 2-2 4.5z"


class _Sign(Widget):
    def height(self, sheet: Sheet, width: float) -> float:
        return _SIGN

    def place(self, sheet: Sheet, rect: FRect) -> None:
        sheet.icon(_CARD_AND_POINTER, rect.center, _SOFT_INK, _SIGN - 4)


class FirstGame:
    """The note stays until somebody has played a card, and is then never shown for that game.

    Where it would cover something, it is said once in a passing notice, unless the screen is flat.
    """

    def __init__(self, display: TableDisplay) -> None:
        self._display, session = display, display.session
        self._book = None if session.snapshot.referee.lesson else session.book
        self._tip = f"rules of {self._book.slug}" if self._book else ""  # verbatim
        self._opening = session.snapshot.table.piles
        # How many cards each pile had when a person was last offered one of them.
        self._offered: dict[int, int] = {}
        self._offered_at = 0.0
        self._crowded_out = self._cards_are_chosen = False

    @property
    def _wanted(self) -> bool:
        return bool(self._tip) and self._tip not in self._display.stage.settings.learned

    def tick(self) -> None:
        display = self._display
        if not (self._wanted and self._book):
            return
        if self._has_played():
            display.stage.learn(self._tip)
            return
        self._follow_the_offers()
        if self._crowded_out and not display.notices.notice:
            aim, seat = self._book.aim, display.acting
            display.tell(Notice(aim, self._how(), seat=seat, for_a_beginner=True))
            display.stage.learn(self._tip)

    def _has_played(self) -> bool:
        display, piles = self._display, self._display.view.by_id
        if display.guidance is None:
            return display.session.snapshot.table.piles != self._opening
        if display.layout.arrangement.grid:
            return display.layout.arrangement.begun
        if not display.layout.seats[1:] and display.stage.touched_at <= self._offered_at:
            return False  # A card that went home by itself was not played.
        counts = ((piles.get(pile), count) for pile, count in self._offered.items())
        return bool(display.guidance.result) or any(p and len(p.cards) < n for p, n in counts)

    def _follow_the_offers(self) -> None:
        display, guidance = self._display, self._display.guidance
        view, self._offered_at = display.view, display.stage.now
        to_choose = guidance.offers if guidance and not guidance.assisted else ()
        self._cards_are_chosen |= any(offer.fewest for offer in to_choose)
        self._cards_are_chosen |= bool(guidance and guidance.aloud)
        offers = [offer for offer in to_choose if offer.fewest or not offer.chooses]
        offers = [o for o in offers if o.positions or not view.deck or o.pile != view.deck.id]
        self._offered = {
            o.pile: len(view.by_id[o.pile].cards) for o in offers if o.pile is not None
        }

    def place(self, sheet: Sheet, taken: Iterable[FRect]) -> None:
        display, layout = self._display, self._display.layout
        if not (self._wanted and self._book) or display.notices.notice or display.strips:
            return
        felt = ClearFelt(display, [*taken, *sheet.solids, *self._played_on()])
        edge = display.edge if layout.flat else Edge.BOTTOM
        for width, style in _SHAPES:
            words = self._words(self._book.aim, style)
            inner = width - 2 * _INSET
            note = around((0, 0), width, words.height(sheet, inner) + 2 * _INSET)
            wanted = Frame(FRect(), edge).rect_to_screen(note)
            corner = layout.area.inflate(-2 * theme.MARGIN, -2 * theme.MARGIN)
            wanted.topleft = corner.x, corner.y if layout.hands else corner.bottom - wanted.h
            if rect := felt.find(wanted, max(layout.area.size)):
                with sheet.facing(Frame(around(rect.center, 0, 0), edge)):
                    sheet.panel(note, theme.RADIUS + 1, solid=False)
                    sheet.box(note, _CREAM)
                    words.place(sheet, note.inflate(-2 * _INSET, 0))
                return
        self._crowded_out = not layout.flat

    def _played_on(self) -> Iterable[FRect]:
        """Without the referee, a pile's label may lie under the ring around it."""
        display, layout = self._display, self._display.layout
        yield from hit_tests.in_use(display.scene)
        for mark in () if layout.refereed else layout.marked:
            centre = layout.base(display.view.by_id[mark.id]).centre
            yield mark.footprint(centre, layout.card).inflate(0, 2 * LABEL)

    def _words(self, aim: Words, style: theme.Type) -> Widget:
        parts: list[Widget] = [Label(aim, style, theme.INK_ON_ACCENT)]
        if how := self._how():
            parts.append(Row([_Sign(), Label(how, theme.SMALL, _SOFT_INK)], (_SIGN,), 6))
        return Column(parts, 6)

    def _how(self) -> Words:
        """Nothing while cards are passed, bid on or asked for, since the banner says how."""
        display = self._display
        by_touch = display.stage.attention.by_touch
        if display.guidance is None:
            deck = display.view.deck.place
            to = next((p for p in display.view.heaps if deck and p.id == deck.draws_to), None)
            if to and display.layout.hands:
                place = marks.label(display.view, to)
                if place and by_touch:
                    return Message("Tap the deck to deal to “{place}”.", place=place)
                if place:
                    return Message("Click the deck to deal to “{place}”.", place=place)
            return Message("Drag cards where they belong. Rules has the instructions.")
        if display.guidance.for_chips:
            return ""
        if display.layout.arrangement.grid:
            return (
                Message("Tap a card to turn it.")
                if by_touch
                else Message("Click a card to turn it.")
            )
        if not display.layout.seats[1:]:
            if by_touch:
                return Message("Tap a card to move it, or drag it.")
            return Message("Click a card to move it, or drag it.")
        layout = display.layout
        not_yet = display.guidance.choosing or self._cards_are_chosen or layout.arrangement.bidding
        offers = display.guidance.offers
        not_yet = not_yet or bool(
            offers
            and layout.arrangement.blocks
            and not any(offer.target == display.view.play_point for offer in offers)
        )
        # A Peek strip has a lesson of its own.
        if not_yet or display.in_strips or not (layout.hands and display.view.play_point):
            return ""
        if by_touch:
            return Message("To play a card, tap it twice or drag it to the middle.")
        if display.session.options.undo:
            return Message("Click a card to play it.")
        return Message("To play a card, click it twice or drag it to the middle.")
