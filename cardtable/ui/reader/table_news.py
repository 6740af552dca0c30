"""What is announced at the table: moves, cards that come into view, refusals, hints and turns."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from cardtable.cards import Card
from cardtable.table.model.piles import PileKind
from cardtable.text import Message, Words, joined, render
from cardtable.ui.access_tree import Deed
from cardtable.ui.reader.outline import prose, read_out
from cardtable.ui.reader.table_items import TableItems, card_name, holding
from cardtable.ui.table.hud import banner_text
from cardtable.ui.table.hud.seats import cover
from cardtable.ui.table.keyboard.keys import KEYS
from cardtable.ui.table.screen import TableScreen


class TableNews:
    """Moves come from the log, so none is missed however many are made between two frames."""

    def __init__(self, screen: TableScreen) -> None:
        self.screen, self._display = screen, screen.controller
        lines = self._display.session.log.lines
        self._logged = lines[-2] if len(lines) > 1 else None
        self._open: object = None
        self._seen: Counter[Card] = Counter()
        self._notice: object = None
        self._turn: object = None
        self._chosen = 0
        self._carried: object = None
        self._aim: int | None = None

    def changed_hands(self) -> bool:
        """Whether other hands are in view than when this was last asked."""
        before, self._open = self._open, (self._display.layout.open, set(self._display.strips))
        return before != self._open

    def news(self) -> list[Words]:
        items = TableItems(self.screen)
        moves, cards = self._moves(), self._new_cards(items)
        logged = read_out(moves)
        # A notice or a headline often repeats the log.
        shown = (*self._new_notice(), *self._new_turn())
        fresh = [words for words in shown if render(words).rstrip(".! ") not in logged]
        chosen = list(self._choosing())  # A hint that lifts cards has already named them.
        return [*moves, *cards, *(fresh or chosen), *self._carrying(items)]

    def everything(self) -> list[Words]:
        items, display = TableItems(self.screen), self._display
        said = [display.session.log.news, *self._prompt(), banner_text.news(display)]
        prompt = read_out(said)
        said += map(items.contents, items.piles)
        said += (seat.name for seat in items.seats)
        # The pieces, whatever else is written on the table, and the score.
        rest = items.on_the_sheet()
        said += (item.name for item in rest if Deed.SHOW_CONTEXT_MENU in item.deeds)
        said += (text for text in prose(rest) if text.rstrip(":") not in prompt)
        return [*said, *(item.description for item in rest if item.key == Message("Scores"))]

    def _moves(self) -> list[Words]:
        lines = self._display.session.log.lines
        fresh = list(takewhile(lambda line: line is not self._logged, reversed(lines)))
        self._logged = lines[-1] if lines else None
        return [line.words for line in reversed(fresh) if line.cover is None]

    def _new_cards(self, items: TableItems) -> list[Words]:
        """Those that were drawn or dealt to the open hand or, in a game with none, turned up."""
        hands, said = self._display.layout.hands, list[Words]()
        piles = [pile for pile in items.piles if pile.kind is PileKind.HAND or not hands]
        known, self._seen = self._seen, Counter()
        for pile in piles:
            showing = Counter(items.showing(pile))
            new = list((showing - known).elements())
            known -= showing
            self._seen += showing
            if new and hands and len(new) < len(pile.cards):
                said.append(
                    Message("New in your hand: {cards}.", cards=joined(map(card_name, new)))
                )
            elif new:
                said.append(holding(items.name(pile), new))
        return said

    def _new_notice(self) -> list[Words]:
        """Everybody in the room hears it, so a secret one is kept to its Peek strip."""
        before, notice = self._notice, self._display.notices.notice
        self._notice = notice
        if notice is None or notice is before:
            return []
        return [notice.in_public.title, notice.in_public.text]

    def _prompt(self) -> tuple[Words, ...]:
        display = self._display
        if display.covered:
            return cover.words(display)
        if display.layout.flat and not display.layout.held:
            return () if display.turn is None else banner_text.before_a_seat(display, display.turn)
        return banner_text.over_the_hand(display)

    def _new_turn(self) -> tuple[Words, ...]:
        """Among several players it is said at every turn, and alone only when it changes."""
        display, prompt = self._display, self._prompt()
        mine = display.guidance and display.layout.seats[1:] and display.guidance.offers
        before = self._turn
        self._turn = prompt, display.session.decision(display.acting) if mine else None
        if self._turn == before:
            return ()
        return (*prompt, banner_text.news(display)) if mine else prompt

    def _choosing(self) -> Iterator[Words]:
        """Enter may only lift a card, as when it could begin a meld."""
        display = self._display
        before, self._chosen = self._chosen, len(display.selection.lifted(display.layout.open))
        if display.guidance and self._chosen not in (0, before):
            yield Message("{count} card chosen", "{count} cards chosen", count=self._chosen)

    def _carrying(self, items: TableItems) -> Iterator[Words]:
        """The focus stays behind when Space picks cards up, so each place is announced."""
        display, drag = self._display, self.screen.pointers.drags.active.get(KEYS)
        aim = drag.target.pile if drag and drag.target else None
        if drag and drag is not self._carried:
            names = [items.described(pile) for pile in drag.piles]
            if drag.cards:
                cards = display.view.by_id[drag.piles[0]].cards
                names = [card_name(cards[n]) for n in display.scene.positions_of(drag.cards)]
            yield Message(
                "Picked up: {cards}. Tab chooses a place, Enter moves there, and Escape cancels.",
                cards=joined(names),
            )
        if aim is not None and aim != self._aim:
            yield Message("Move to {pile}", pile=items.described(aim))
        self._carried, self._aim = drag, aim
