"""The grid that sets how many the pack has of each standard card."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from cardtable.art import suit_colour
from cardtable.cards import DECK, JOKERS, MAX_CARDS, RANKS, Card, Pack, Rank, Suit
from cardtable.text import Message, Words, corner
from cardtable.ui import theme
from cardtable.ui.geometry import Edge, around
from cardtable.ui.sheet import Align, Sheet
from cardtable.ui.stage import Stage
from cardtable.ui.widgets.basics import Column, Label, Row, Widget
from cardtable.ui.widgets.controls import Button, stepper
from cardtable.ui.widgets.panel import Panel

_GAP = 3
_COPIES = range(1, 100)
_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_NOT_ITALIAN = (Rank.EIGHT, Rank.NINE, Rank.TEN)
_PRESETS = {
    Message("Standard 52"): Pack().standard,
    Message("Pinochle 48"): Pack(2, lowest=Rank.NINE).standard,
    Message("Italian 40"): Counter(card for card in DECK if card.rank not in _NOT_ITALIAN),
    Message("None", context="no cards"): Counter[Card](),
}


class _Heading(Button):
    shown: Words = ""
    suit: Suit | None = None

    def _content(self, sheet: Sheet, rect: FRect, ink: str) -> None:
        if self.suit:
            sheet.box(around(rect.center, 30, 30), theme.PAPER, 15)
            sheet.suit(self.suit, rect.center, 19)
        else:
            sheet.text(self.shown, rect.inflate(-4, 0), theme.LABEL, ink, Align.CENTRE)


class _Cell(Widget):
    """It is white and shows a count if the pack has the card, and is dark if it has none."""

    card: Card
    count: int
    press: Callable[[], object]

    def place(self, sheet: Sheet, rect: FRect) -> None:
        card = self.card
        sheet.control(card, Message("{card}", card=card), rect, self.press)
        edge = theme.ACCENT if sheet.hot(card) else None
        sheet.box(rect, theme.PAPER if self.count else theme.SUNKEN, 6, edge, 2)
        ink = suit_colour(card.suit, sheet.settings.deck) if self.count else theme.INK_OFF
        words = f"×{self.count}" if self.count else "–"
        sheet.text(words, rect.inflate(-4, 0), theme.LABEL, ink, Align.CENTRE)
        sheet.focus_ring(card, rect, 6)


class _Grid(Widget):
    """A column for each rank, in two blocks where one would not fit."""

    headings: Sequence[Widget]
    columns: Sequence[Sequence[Widget]]

    def height(self, sheet: Sheet, width: float) -> float:
        return self._blocks(width).height(sheet, width)

    def place(self, sheet: Sheet, rect: FRect) -> None:
        self._blocks(rect.w).place(sheet, rect)

    def _blocks(self, width: float) -> Widget:
        count = len(self.columns)
        across = count if width + _GAP >= (count + 1) * (theme.TOUCH + _GAP) else count // 2
        blocks = []
        for start in range(0, count, across):
            rows = zip(self.headings, *self.columns[start : start + across], strict=True)
            blocks.append(Column([Row(row, gap=_GAP) for row in rows], _GAP))
        return Column(blocks, 14)


class PackGridPanel(Panel):
    """Cards of one's own stay in the pack."""

    width = 772
    closes_outside = False

    def __init__(self, stage: Stage, edge: Edge, pack: Pack, use: Callable[[Pack], object]) -> None:
        super().__init__(stage, edge)
        self._own, self._counts, self._use = pack.own, pack.standard, use
        self._copies = _commonest(self._counts)
        self.focus = next(iter(_PRESETS))

    def title(self) -> Words:
        return Message("Choose each card")

    def body(self) -> Sequence[Widget]:
        presets = [Button(name, partial(self._start, counts)) for name, counts in _PRESETS.items()]
        headings = [self._heading(Message("Every card"), DECK, shown=Message("All"))]
        for suit in _SUITS:
            cards = [card for card in DECK if card.suit is suit]
            headings.append(self._heading(Message("All {suit}", suit=suit), cards, suit=suit))
        columns = [self._column(rank) for rank in (*RANKS, Rank.JOKER)]
        copies = stepper(
            Message("Copies"), self._copies, _COPIES, partial(setattr, self, "_copies")
        )
        how = Message("Tap a card, a rank or a suit for that many copies, and again for none.")
        return [
            Row(presets),
            Row([copies, Label(how, theme.SMALL, theme.INK_SOFT)], (226,), 20),
            _Grid(headings, columns),
        ]

    def footer(self) -> Sequence[Widget]:
        size = self._counts.total() + sum(count for _, count in self._own)
        if not 1 <= size <= MAX_CARDS:
            fault = Message(
                "A pack has 1 to {most:,} cards, not {size:,}", most=MAX_CARDS, size=size
            )
            return [Button(fault, None)]
        use = partial(self._use, Pack.of(self._counts, self._own))
        return [
            Button(
                Message("Use {count} card", "Use {count} cards", count=size),
                use,
                primary=True,
                key="use",
            )
        ]

    def _column(self, rank: Rank) -> list[Widget]:
        cards = {card.suit: card for card in DECK + JOKERS if card.rank is rank}
        shown = Message("JKR", context="joker") if rank is Rank.JOKER else corner(rank)
        cells = [
            self._heading(
                Message("All {rank:plural}", rank=rank), list(cards.values()), shown=shown
            )
        ]
        for card in map(cards.get, _SUITS):
            cell = card and _Cell(card, self._counts[card], partial(self._tap, [card]))
            cells.append(cell or Widget())
        return cells

    def _heading(
        self, label: Words, cards: Sequence[Card], shown: Words = "", suit: Suit | None = None
    ) -> Widget:
        return _Heading(label, partial(self._tap, cards), radius=6, shown=shown, suit=suit)

    def _tap(self, cards: Sequence[Card]) -> None:
        have = {self._counts[card] for card in cards}
        for card in cards:
            self._counts[card] = 0 if have == {self._copies} else self._copies

    def _start(self, counts: Counter[Card]) -> None:
        self._counts, self._copies = counts.copy(), _commonest(counts)


def _commonest(counts: Counter[Card]) -> int:
    usual = Counter(count for count in counts.values() if count in _COPIES).most_common(1)
    return usual[0][0] if usual else 1
