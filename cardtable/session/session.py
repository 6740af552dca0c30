"""The session: the only thing that replaces the current snapshot."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from cardtable.referee.guidance import Call, Guidance, Hint, Passage, Question
from cardtable.referee.protocol import Referee
from cardtable.refusal import Refusal
from cardtable.rulebooks.rulebook import Rulebook
from cardtable.session.history import History
from cardtable.session.phones import Phones, PhoneSeat
from cardtable.session.snapshot import Command, Snapshot, Step, step_from
from cardtable.table.events import trace
from cardtable.table.piles import PileKind
from cardtable.table.plans import SetOut
from cardtable.table.views import View, view_of

LOG_LINES = 500


@dataclass(frozen=True, slots=True)
class TableOptions:
    """What the people at this table have agreed. It is saved with the table, and never undone."""

    open_hands: bool = False
    flat: bool = False
    undo: bool = True
    front_seat: int | None = None


class Session:
    def __init__(
        self,
        snapshot: Snapshot,
        log: Iterable[str] = (),
        customs: TableOptions | None = None,
        book: Rulebook | None = None,
        phones: Phones | None = None,
    ) -> None:
        self._history = History(Step(snapshot))
        self.log = deque(log, maxlen=LOG_LINES)
        self.customs = customs or TableOptions()
        self.book, self.phones = book, phones
        self._phones_away: set[int] = set()
        self.revision = 0
        self.on_change: Callable[[], None] = lambda: None

    @property
    def snapshot(self) -> Snapshot:
        return self._history.current.snapshot

    @property
    def refereed(self) -> bool:
        return self.snapshot.refereed

    def act(
        self,
        command: Command,
        seat: int | None = None,
        answers: Sequence[str] = (),
        *,
        automatic: bool = False,
    ) -> Step | Question | Refusal:
        """Carry out a command from a seat, or from the room, unless it is refused or unclear."""
        before = self.snapshot
        step = step_from(before, command, seat, answers)
        if not isinstance(step, Step) or step.snapshot == before:
            return step
        # A seat whose arrival was undone can no longer be redone, and its id will be used again.
        self._phones_away = {each for each in self._phones_away if each < before.table.next_id}
        if self.customs.undo or not (before.refereed or step.snapshot.refereed):
            self._history.push(replace(step, automatic=True) if automatic else step)
        else:
            self._history = History(step)
        if not step.quiet:
            self.log.append(step.words)
        self._changed()
        return step

    def allows(self, command: Command, seat: int | None) -> bool:
        return not isinstance(step_from(self.snapshot, command, seat, ()), Refusal)

    def agree(self, customs: TableOptions) -> None:
        if customs != self.customs:
            self.customs = customs
            self._changed()

    @property
    def can_undo(self) -> bool:
        return self._history.can_undo

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    def undo(self) -> str | Refusal:
        """Go back to a person's last choice, and say what was taken back."""
        steps = self._history.undo()
        if not steps:
            off = self.refereed and not self.customs.undo
            return Refusal("Undo is off in this match." if off else "There is nothing to undo.")
        states = [self.snapshot, *(step.snapshot for step in steps)]
        seen = any(map(_showed_a_card, states, states[1:]))
        return self._note("Undid", steps, " A card had been seen." if seen else "")

    def redo(self) -> str | Refusal:
        steps = self._history.redo()
        return self._note("Redid", steps) if steps else Refusal("There is nothing to redo.")

    def _note(self, verb: str, steps: Sequence[Step], remark: str = "") -> str:
        words = steps[0].words
        if more := sum(not step.quiet for step in steps[1:]):
            words += f" Also the {'move' if more == 1 else f'{more} moves'} that followed."
        self.log.append(f"{verb}: {words}{remark}")
        self._changed()
        return words

    def use_phones(self, phones: Phones | None) -> None:
        self.phones = phones
        self._changed()

    @property
    def phone_seats(self) -> frozenset[int]:
        return frozenset(self.phones.seats if self.phones else ())

    def _changed(self) -> None:
        self._follow_the_seats()
        self.revision += 1
        self.on_change()

    def _follow_the_seats(self) -> None:
        """A token goes with its seat. If undo or redo brings the seat back, it awaits a phone."""
        if self.phones is None:
            self._phones_away.clear()
            return
        seats = {seat.id for seat in self.snapshot.table.seats}
        gone, back = self.phone_seats - seats, self._phones_away & seats
        self._phones_away = (self._phones_away | gone) - back
        self.phones = self.phones.without(*gone)
        for seat in back:
            self.phones = self.phones.with_seat(seat, PhoneSeat())

    def may_show(self, seat_id: int) -> bool:
        """A phone's hand never opens in the window, nor the computer's in a refereed round."""
        seats = self.snapshot.table.seats
        here = any(seat.id == seat_id and (seat.person or not self.refereed) for seat in seats)
        return here and seat_id not in self.phone_seats

    def view(self, open_hands: Collection[int] = ()) -> View:
        """What the window may show."""
        return view_of(self.snapshot.table, list(filter(self.may_show, open_hands)))

    def phone_view(self, seat: int) -> View:
        return view_of(self.snapshot.table, self.phone_seats & {seat})

    def guidance(self, seat: int | None) -> Guidance | None:
        now = self.snapshot
        return now.referee.guide(now.table, seat) if now.refereed else None

    def hint(self, seat: int) -> Hint | None:
        now = self.snapshot
        return now.referee.hint(now.table, seat) if now.refereed else None

    def bot_task(self) -> Callable[[], Call] | None:
        now = self.snapshot
        return now.referee.bot_task(now.table) if now.refereed else None

    @property
    def position(self) -> object:
        """Changes with every move under the referee, but not when cards are only tidied."""
        return self.snapshot.referee if self.refereed else None

    def blank_referee(self) -> Referee:
        """The referee with its house rules, and none of its notes."""
        return self.snapshot.referee.with_options(self.snapshot.referee.options)

    @property
    def laid_out(self) -> bool:
        """Whether this is a game that a rulebook sets out and nobody referees."""
        return self.book is not None and self.book.referee is None

    @property
    def uses_hands(self) -> bool:
        plans = self.book.plans.values() if self.book else ()
        return not plans or any(plan.hand != 0 or not plan.places for plan in plans)

    @property
    def title(self) -> str:
        if self.book:
            return self.book.name
        return self.snapshot.referee.title if self.refereed else "Free play"

    def fresh_layout(self) -> SetOut | Refusal:
        assert self.book, "only a rulebook has a layout"
        book, players = self.book, len(self.snapshot.table.seats)
        if players not in book.plans:
            return Refusal(f"{book.name} is for {book.for_whom}, and the table has {players}.")
        return SetOut(book.plans[players], book.name)

    def rules_page(self) -> tuple[str, Sequence[Passage]]:
        now, book = self.snapshot, self.book
        refereed = () if self.laid_out else now.referee.passages(len(now.table.seats))
        own = book.passages if book else ()
        # A book's first section introduces the game; its tips make sense only after the rules.
        return book.name if book else now.referee.title, (*own[:1], *refereed, *own[1:])


def _showed_a_card(before: Snapshot, after: Snapshot) -> bool:
    """Whether a hidden card came face up or into another hand, judged from the room's view."""
    old, new = view_of(before.table), view_of(after.table)
    for moved in trace(old, new):
        if moved.source and old.by_id[moved.source.pile].cards[moved.source.position] is None:
            pile = new.by_id[moved.target.pile]
            taken = pile.kind is PileKind.HAND and pile.id != moved.source.pile
            if taken or pile.cards[moved.target.position] is not None:
                return True
    return False
