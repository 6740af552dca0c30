"""Save as a game: the panel that writes the table as a rulebook, and one for its instructions."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from cardtable.engine.presentation import Passage
from cardtable.rulebooks import parser
from cardtable.rulebooks.rulebook import Rulebook
from cardtable.rulebooks.table_plan import plans_of
from cardtable.rulebooks.writer import laid_out, with_translations_from
from cardtable.table.actions.plans import Plan
from cardtable.table.model.pieces import Counter
from cardtable.table.model.piles import PileKind
from cardtable.table.model.places import MAX_PLACES
from cardtable.table.model.seats import MAX_SEATS
from cardtable.table.model.table import Table
from cardtable.text import Message, Words, count_cards, joined, render, sentences
from cardtable.ui import theme
from cardtable.ui.screens.host import Host
from cardtable.ui.screens.library.actions import seat_players
from cardtable.ui.screens.library.save_game import save_game
from cardtable.ui.sheet import Align
from cardtable.ui.stage import Stage
from cardtable.ui.table.controller import TableController
from cardtable.ui.widgets.basics import Label, Row, Widget, heading
from cardtable.ui.widgets.controls import CANCEL, CROSS, DONE, Button, Switch, stepper
from cardtable.ui.widgets.panel import Panel
from cardtable.ui.widgets.prose_entry import FieldButton, LabelEntry, ProseEntry, field

_FIELD = 380
_NAME, _HEADING = Message("Name"), Message("Heading")
_UP = "M12 19V5M6 11l6-6 6 6"


class _Kind(NamedTuple):
    """The labels for one kind of entry in a section. `numbered` and `remove` take its number."""

    title: Words
    add: Words
    numbered: Callable[[int], Words]
    remove: Callable[[int], Words]


_PARAGRAPH = _Kind(
    Message("Paragraph"),
    Message("Add a paragraph"),
    lambda n: Message("Paragraph {number}", number=n),
    lambda n: Message("Remove paragraph {number}", number=n),
)
_POINT = _Kind(
    Message("Point", context="of a list"),
    Message("Add a point"),
    lambda n: Message("Point {number}", number=n),
    lambda n: Message("Remove point {number}", number=n),
)


class SaveAsGamePanel(Panel):
    """One is kept for a table, so what was typed is still there when it is opened again."""

    width = 560
    closes_outside = False

    def __init__(self, controller: TableController, host: Host) -> None:
        super().__init__(controller.stage)
        self._host, self._session = host, controller.session
        book = self._session.book
        self._name, self._summary = self._session.name, book.own_summary if book else ""
        self._passages = list(book.passages if book else ())
        table = self._session.snapshot.table
        # Once hands are dealt or drawn to, what lies on the felt is more likely play than set-up.
        uneven = len({len(hand.cards) for hand in table.of_kind(PileKind.HAND)}) > 1
        in_play = uneven or (table.last_deal is not None and table.last_deal.each != 0)
        self._lying = not (self._session.laid_out or in_play)
        self._chosen = book.players if book else None
        self.focus = _NAME

    def title(self) -> Words:
        return Message("Save as a game")

    @property
    def takes_text(self) -> bool:
        return self.focus == _NAME

    def type(self, text: str) -> None:
        if self.takes_text and text.strip():
            self._ask_name()
            self.stage.top.type(text)

    def _plans(self, players: range) -> dict[int, Plan]:
        session = self._session
        return plans_of(session.snapshot.table, session.book, players, lying=self._lying)

    @property
    def _players(self) -> range:
        """Until somebody chooses, as many as there are cards for."""
        if self._chosen:
            return self._chosen
        seats, plans = len(self._session.snapshot.table.seats), self._plans(range(1, MAX_SEATS + 1))
        most = max((n for n, plan in plans.items() if not _fault(plan, n)), default=seats)
        return range(1, 2) if seats == 1 else range(2, max(seats, most) + 1)

    def body(self) -> Sequence[Widget]:
        players, seats = self._players, len(self._session.snapshot.table.seats)
        fewest, most = players[0], players[-1]
        plan = self._plans(range(seats, seats + 1))[seats]
        sections = [self._section(n, passage) for n, passage in enumerate(self._passages)]
        room = len(sections) < parser.MAX_SECTIONS
        return [
            field(_NAME, self._name, Message("Needed"), self._ask_name, _FIELD),
            field(
                Message("Summary"),
                self._summary,
                Message("A line for the library"),
                self._ask_summary,
                _FIELD,
            ),
            stepper(
                Message("Fewest players"), fewest, range(1, most + 1), lambda n: self._seat(n, most)
            ),
            stepper(
                Message("Most players"),
                most,
                range(fewest, MAX_SEATS + 1),
                partial(self._seat, fewest),
            ),
            Switch(
                Message("Start with piles as they are now"),
                self._lying,
                partial(setattr, self, "_lying"),
            ),
            Label(_contents(plan, self._session.snapshot.table), theme.SMALL, theme.INK_SOFT),
            heading(Message("Instructions")),
            *sections,
            Button(Message("Add a section"), partial(self._edit, len(sections)) if room else None),
        ]

    def footer(self) -> Sequence[Widget]:
        faults = (_fault(plan, n) for n, plan in self._plans(self._players).items())
        fault = next(filter(None, faults), "")
        save = Button(Message("Save"), None if fault else self._save, primary=True)
        return [Label(fault, theme.SMALL, theme.WARNING), Row([Button(CANCEL, self.close), save])]

    def _section(self, index: int, passage: Passage) -> Widget:
        name, edit = passage.heading or Message("No heading"), partial(self._edit, index)
        earlier = partial(self._raise, index) if index else None
        cells = [
            Button(name, edit, key=("section", index), align=Align.LEFT),
            Button(
                Message("Move {section} up", section=name), earlier, key=("up", index), icon=_UP
            ),
            Button(
                Message("Remove {section}", section=name),
                partial(self._passages.pop, index),
                key=index,
                icon=CROSS,
            ),
        ]
        return Row(cells, (0, theme.TOUCH, theme.TOUCH))

    def _raise(self, index: int) -> None:
        self._passages.insert(index - 1, self._passages.pop(index))

    def _edit(self, index: int) -> None:
        def keep(passage: Passage) -> None:
            blank = passage == Passage("", "")
            self._passages[index : index + 1] = [] if blank else [passage]

        old = self._passages[index] if index < len(self._passages) else Passage("", "")
        self.stage.open(_SectionPanel(self.stage, old, keep))

    def _seat(self, fewest: int, most: int) -> None:
        self._chosen = range(fewest, most + 1)

    def _ask_name(self, *, then_save: bool = False) -> None:
        def named(name: str) -> None:
            self._name = name.strip()
            if then_save and self._name:
                self._save()

        title, most = Message("Name this game"), parser.MAX_NAME
        self.stage.open(LabelEntry(self.stage, title, self._name, named, self.edge, most))

    def _ask_summary(self) -> None:
        keep, most = partial(setattr, self, "_summary"), parser.MAX_SUMMARY
        self.stage.open(
            ProseEntry(self.stage, Message("Summary"), self._summary, keep, self.edge, most)
        )

    def _save(self) -> None:
        if not self._name:
            self._ask_name(then_save=True)
            return
        book, plans = self._session.book, self._plans(self._players)
        listing = book.listing if book else None
        source = laid_out(self._name, self._summary, plans, self._passages, listing)
        source = with_translations_from(book, source)
        save_game(self.stage, self._host, source, self._saved)

    def _saved(self, book: Rulebook) -> Button:
        def play() -> None:
            self.stage.close(self.stage.top)
            seat_players(self.stage, self._host, book)

        self.close()
        return Button(Message("Play it"), play, primary=True)


class _SectionPanel(Panel):
    """Each paragraph and each point of the list is typed by itself, and kept at once."""

    width = 560
    closes_outside = False

    def __init__(self, stage: Stage, passage: Passage, keep: Callable[[Passage], None]) -> None:
        super().__init__(stage)
        self._heading, self._keep = render(passage.heading), keep
        self._text, self._points = render(passage.text), list(map(render, passage.items))
        self._cards, self.focus = passage.cards, _HEADING

    def title(self) -> Words:
        return Message("A section")

    def close(self) -> None:
        super().close()
        self._keep(Passage(self._heading, self._text, self._cards, tuple(self._points)))

    def body(self) -> Sequence[Widget]:
        paragraphs = list(filter(None, self._text.split("\n")))
        room = parser.MAX_TEXT - len(self._text) - 1
        return [
            field(_HEADING, self._heading, Message("None"), self._ask_heading, _FIELD),
            *self._rows(_PARAGRAPH, paragraphs, lambda old: room + len(old), self._write),
            *self._rows(_POINT, self._points, lambda _: parser.MAX_ITEM, self._list),
        ]

    def footer(self) -> Sequence[Widget]:
        return [Button(DONE, self.close, primary=True)]

    def _ask_heading(self) -> None:
        old, most = self._heading, parser.MAX_HEADING
        self.stage.open(LabelEntry(self.stage, _HEADING, old, self._head, self.edge, most))

    def _rows(
        self,
        kind: _Kind,
        texts: Sequence[str],
        longest: Callable[[str], int],
        keep: Callable[[list[str]], None],
    ) -> list[Widget]:
        def put(index: int, text: str) -> None:
            keep(list(filter(None, [*texts[:index], text.strip(), *texts[index + 1 :]])))

        def ask(index: int, old: str) -> None:
            done = partial(put, index)
            self.stage.open(ProseEntry(self.stage, kind.title, old, done, self.edge, longest(old)))

        rows: list[Widget] = []
        for index, text in enumerate(texts):
            name = kind.numbered(index + 1)
            words = FieldButton(name, partial(ask, index, text), fill=theme.SUNKEN, text=text)
            remove = Button(kind.remove(index + 1), partial(put, index, ""), icon=CROSS)
            rows.append(Row([words, remove], (0, theme.TOUCH)))
        room = len(texts) < parser.MAX_ITEMS and longest("") > 0
        add = partial(ask, len(texts), "") if room else None
        return [*rows, Button(kind.add, add)]

    def _head(self, text: str) -> None:
        self._heading = text.strip()

    def _write(self, paragraphs: list[str]) -> None:
        self._text = "\n".join(paragraphs)

    def _list(self, points: list[str]) -> None:
        self._points = points


def _fault(plan: Plan, players: int) -> Words:
    needed, there = plan.cards_needed(players), plan.cards_in_the_deck
    places = sum(players if place.each_seat else 1 for place in plan.places)
    if needed > there:
        return Message(
            "With {count} player it needs {needed} cards, and the deck has {there}.",
            "With {count} players it needs {needed} cards, and the deck has {there}.",
            count=players,
            needed=needed,
            there=there,
        )
    if places > MAX_PLACES:
        return Message(
            "With {count} player it has {places} places and piles, and the most is {most}.",
            "With {count} players it has {places} places and piles, and the most is {most}.",
            count=players,
            places=places,
            most=MAX_PLACES,
        )
    if plan.hand is None and any(place.down is None for place in plan.places):
        return Message("The hands and a place cannot both share out all the cards.")
    return ""


def _contents(plan: Plan, table: Table) -> Words:
    titles = {pile.place.label: pile.place.title for pile in table.piles if pile.place}
    piles = sum(place.kind is PileKind.PILE for place in plan.places)
    counted = (
        count_cards(len(plan.pack.cards)),
        Message("{count} place", "{count} places", count=len(plan.places) - piles),
        Message("{count} pile", "{count} piles", count=piles),
        Message("{count} piece", "{count} pieces", count=len(plan.pieces)),
        Message("{count:,} chip each", "{count:,} chips each", count=plan.chips),
    )
    has = Message("It has {things}.", things=joined(c for c in counted if c.values["count"]))
    if plan.hand is None:
        deals = Message("It deals all the cards.")
    elif plan.hand:
        deals = Message("It deals {count} to each player.", count=plan.hand)
    else:
        deals = Message("It deals no cards to each player.")
    starts = [
        Message(
            "{count} card on {place}",
            "{count} cards on {place}",
            count=laid,
            place=titles.get(place.label, place.label) or place.tag or Message("the felt"),
        )
        for place in plan.places
        if (laid := (place.down or 0) + place.up)
    ]
    starts += (
        Message(
            "{counter} at {value:,}",
            counter=piece.title or Message("a counter"),
            value=piece.value,
        )
        for piece in plan.pieces
        if isinstance(piece, Counter) and piece.value
    )
    start = Message("It starts with {things}.", things=joined(starts)) if starts else ""
    return sentences(has, deals, start)
