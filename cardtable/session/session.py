"""The session carries out commands, undo and redo. Nothing else replaces the current snapshot."""

from collections import deque
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from msgspec import structs

from cardtable.cards import by_suit
from cardtable.engine.presentation import Effect, Passage
from cardtable.engine.rules.moves import Move, Question
from cardtable.engine.rules.zones import HANDS
from cardtable.engine.text import TOO_LATE
from cardtable.referee import presentation, rulings
from cardtable.referee.guidance import DEAL, RESTART, Call, Guidance, Hint, Request
from cardtable.referee.layout import blocks
from cardtable.referee.layout.arrangement import Arrangement
from cardtable.referee.layout.from_zones import arrangement
from cardtable.referee.match.results import is_mid_round
from cardtable.referee.moves import races
from cardtable.referee.on_table import hand_order
from cardtable.referee.on_table.table_round import TableRound
from cardtable.referee.referee import PRACTICE
from cardtable.refusal import Refusal, Refused
from cardtable.rulebooks.rulebook import Rulebook
from cardtable.session import book_steps, lock, own_choices
from cardtable.session.clock import Clock
from cardtable.session.decisions import Decisions
from cardtable.session.fair_play import looks
from cardtable.session.fair_play.looks import Sighting
from cardtable.session.fair_play.round_marks import Mark, RoundMarks
from cardtable.session.fair_play.seen_cards import SeenCards, is_gathered
from cardtable.session.history import History, summary_of
from cardtable.session.log import Line, Log
from cardtable.session.moods import Moods
from cardtable.session.phones import AbsentSeats, Phones
from cardtable.session.races import Entry, Races, crediting_a_head_start, won_by_a_head_start
from cardtable.session.snapshot import Command, DealFreely, Snapshot, Step
from cardtable.table.actions.pile_actions import Order, Sort
from cardtable.table.actions.plans import SetOut
from cardtable.table.actions.seat_actions import AddSeat, RenameSeat, SetFace
from cardtable.table.chips.bet_actions import Check
from cardtable.table.model.action import Action
from cardtable.table.model.piles import Sorting
from cardtable.table.model.views import View, view_of
from cardtable.table.turns import has_turns
from cardtable.text import Message, Words, sentences

FREE_PLAY = Message("Free play")
NOT_READY = Refusal("Not yet", "everybody is getting ready")
LOOK_FIRST = Refusal("Not so fast", "look at the pile first")
_EFFECTS_KEPT = 8


@dataclass(frozen=True, slots=True)
class TableOptions:
    """What the people at this table have agreed. It is saved with the table, and never undone."""

    open_hands: bool = False
    flat: bool = False
    undo: bool = True
    front_seat: int | None = None
    locked: bool = False
    show_hands: bool = False


class Session:
    def __init__(
        self,
        snapshot: Snapshot,
        log: Iterable[Words | Line] = (),
        options: TableOptions | None = None,
        book: Rulebook | None = None,
        phones: Phones | None = None,
    ) -> None:
        self.history = History(Step(snapshot))
        self.log = Log(log)
        self.options = options or TableOptions()
        self.book, self.phones = book, phones
        self.name = ""
        # The id of the person that each name at this table stands for. It is never undone.
        self.people: dict[str, str] = {}
        self.marks = RoundMarks().following(snapshot, self.options.open_hands)
        self.clock = Clock().following(snapshot)
        self.seen = SeenCards().in_a_new_round()
        self._announcements: list[Words] = []
        self._effects: deque[Effect] = deque(maxlen=_EFFECTS_KEPT)
        self._absent = AbsentSeats()
        self.revision = 0
        self._decisions = Decisions()
        self.races = Races()
        self.races.follow(snapshot.table)
        self._read: Snapshot | None = None
        self._round: TableRound | None = None
        self._guidance: dict[tuple[int | None, bool], Guidance] = {}
        self.on_change: Callable[[], None] = lambda: None

    @property
    def snapshot(self) -> Snapshot:
        return self.history.current.snapshot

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
        helped: bool = False,
    ) -> Step | Question | Refusal:
        """Carry out a command from a seat, or from the room, unless it is refused or unclear.

        An `automatic` move is undone along with the choice before it. An `automatic` action is
        its seat's own affair, such as sorting a hand on a phone, and is not undone at all.
        A `helped` move won its race only by its seat's head start.
        """
        before, acting, was = self.snapshot, self._actors, self.round
        again = command == DEAL and self.round is not None and is_mid_round(self.round)
        step = self._step(before, command, seat, answers)
        if not isinstance(step, Step) or step.snapshot == before:
            return step
        step = self._with_unseen_cards(step, lambda now: self._step(now, command, seat, answers))
        if not isinstance(step, Step):
            return step
        if helped and seat is not None:
            step = won_by_a_head_start(step, seat)
        self._absent.forget_redo(before.table)
        if isinstance(command, RenameSeat | AddSeat):
            # A name that is given afresh stands for whoever has it now.
            for name in _names(step.snapshot) - _names(before):
                self.people.pop(name, None)
        if automatic and isinstance(command, RenameSeat):
            name = step.snapshot.table.seat(command.seat).name
            self.history.rewrite(lambda table: own_choices.renamed(table, command.seat, name))
        elif isinstance(command, SetFace):
            self.history.rewrite(command.given)
        elif automatic and isinstance(command, Action):
            self.history.amend(step.snapshot.table)
        elif self.options.undo:
            self.history.push(replace(step, automatic=True) if automatic else step)
        else:
            self.history = History(step)
        if step.caller is not None and was and self.round:
            self._decisions.count_call(was, self.round)
        else:
            self._count_move(before, acting, None if step.dealt else seat)
        self._effects += (effect for effect in step.effects if not effect.only_felt)
        if not step.quiet:
            self.log.append(step.words)
        if step.dealt:
            self._follow_a_deal(restarted=command == RESTART, again=again)
        elif not automatic and _moves_in(step.snapshot) > _moves_in(before):
            self.marks = self.marks.begun()
        self._changed()
        return step

    def enter(
        self,
        request: Request,
        seat: int | None,
        answers: Sequence[str] = (),
        *,
        seen: int | None = None,
        reaction: float | None = None,
    ) -> Entry | Refusal | None:
        """Enter a raced move, which the scheduler makes if it wins. With None, `act` on it instead.

        A screen of its own says which was the `races.latest` that it had shown, and the `reaction`
        in seconds since it showed this chance.
        """
        round = self.round
        if round is None or seat is None or not round.game.rules.races:
            return None
        try:
            ruling = rulings.judge(round, request, seat, answers)
        except Refused:
            return None
        move = None if isinstance(ruling, Question) else ruling.move
        if not isinstance(move, Move):
            return None
        if self.races.getting_ready or seat in self.races.resting:
            return NOT_READY
        if not move.raced:
            at_stake = self.races.guarded | {entry.pile for entry in self.races.entries}
            return LOOK_FIRST if move.target and races.prize(round, move) in at_stake else None
        entry = Entry(seat, Call(str(move)), races.prize(round, move), move.idle, claimed=reaction)
        if seen is not None and seen < self.races.chance(entry.pile):
            return TOO_LATE
        self.races.add(entry)
        return entry

    def _with_unseen_cards(
        self, step: Step, again: Callable[[Snapshot], Step | Question | Refusal]
    ) -> Step | Question | Refusal:
        """The step taken `again` from a new shuffle, if it might bring out cards already seen."""
        now = self.snapshot
        known = self.seen.known_piles_used(now, step)
        if not known and not self.seen.needs_a_new_shuffle(now.table, step):
            return step
        table = self.seen.ready_to_shuffle(now.table)
        for pile in known:
            table = table.shuffling(pile)
        if not isinstance(fresh := again(replace(now, table=table)), Step):
            return fresh
        self.seen = self.seen.forgetting(known).in_a_new_round()
        if known:
            # Undo comes back to the shuffled cards, so it cannot buy yet another order.
            self.history.amend(table)
            if fresh.shuffled is None:
                self._announce(looks.SHUFFLED_FIRST)
        return fresh

    def _follow_a_deal(self, *, restarted: bool, again: bool) -> None:
        self.marks = self.marks.left().following(self.snapshot, self.options.open_hands)
        self.clock = self.clock.following(self.snapshot, dealt=True)
        if restarted:
            # Starting again is undoing every move.
            self.marks = self.marks.marking(Mark.UNDO)
        elif again:
            self.note_look(looks.DEALT_AGAIN)
        elif self.marks.current and self.marks.current.go:
            self.note_look(looks.REPLAYED)

    def allows(self, command: Command, seat: int | None) -> bool:
        return not isinstance(self._step(self.snapshot, command, seat, ()), Refusal)

    def _step(
        self, now: Snapshot, command: Command, seat: int | None, answers: Sequence[str]
    ) -> Step | Question | Refusal:
        if self.options.locked and lock.bars(command, self.guidance(None)):
            return lock.LOCKED
        if self.refereed and isinstance(command, Action) and command.unrefereed:
            return Refusal("The referee sets the table", "switch it off first")
        step = book_steps.step_by_the_book(self.book, now, command, seat, answers)
        if isinstance(step, Step) and self.options.locked and lock.rearranges(now, step.snapshot):
            return lock.LOCKED
        return step

    def agree(self, options: TableOptions) -> None:
        if options != self.options:
            self.options, self._read = options, None
            self._changed()

    def record(self, words: Words) -> None:
        """Log something that moved no card."""
        self.log.append(words)
        self._changed()

    def record_cover(self, seat: int) -> None:
        """A lifted cover is only logged, since with no referee it may be anybody's turn."""
        if self.log.append_cover(seat, self.snapshot.table.seat(seat).name):
            self._changed()

    def note_look(self, sighting: Sighting) -> None:
        """Announce it, log it, and mark the round in play. `looks.py` has the rule."""
        self.marks = self.marks.marking(sighting.mark)
        self._announce(sighting.words)
        self._changed()

    def identify(self, name: str, person: str) -> None:
        self.people[name] = person
        self._changed()

    def remember(self, seen: SeenCards) -> None:
        self.seen = seen
        self._changed()

    def _announce(self, words: Words) -> None:
        self.log.append(words)
        self._announcements.append(words)

    def take_announcements(self) -> list[Words]:
        """What the table is still to be told."""
        taken, self._announcements = self._announcements, []
        return taken

    def take_effects(self) -> tuple[Effect, ...]:
        """What the latest moves did, which the phones are still to act out."""
        taken = tuple(self._effects)
        self._effects.clear()
        return taken

    @property
    def just_dealt(self) -> bool:
        """Whether the table has had its opening deal, and nothing else has happened."""
        return len(self.log.lines) == 1 and not (self.history.can_undo or _moves_in(self.snapshot))

    @property
    def finished(self) -> bool:
        return self.round.over if self.round else self.snapshot.referee.scored

    @property
    def keeps_secrets(self) -> bool:
        """Whether a round is under way, with cards that somebody should not know."""
        table, referee = self.snapshot.table, self.snapshot.referee
        if self.finished or referee.lesson or referee.single == PRACTICE or is_gathered(table):
            return False
        return any(not placed.up for pile in table.piles for placed in pile.cards)

    @property
    def forgives_a_slip(self) -> bool:
        return self.options.undo and not self.options.locked

    @property
    def can_undo(self) -> bool:
        return self.history.can_undo and not self.options.locked

    @property
    def can_redo(self) -> bool:
        return self.history.can_redo and not self.options.locked

    def undo(self) -> Words | Refusal:
        """Go back to a person's last choice, and say what was taken back."""
        if self.options.locked:
            return lock.LOCKED
        steps = self._rewind(self.history.undo)
        if not steps:
            if self.options.undo:
                return Refusal("There is nothing to undo.")
            return Refusal("Undo is off in this match.")
        states = [self.snapshot, *(step.snapshot for step in steps)]
        if states[0].referee != states[-1].referee or any(step.move for step in steps):
            self.marks = self.marks.undoing(states[-1], states[0], self.options.open_hands)
        known = self.seen.piles
        for before, after in reversed(list(pairwise(states))):
            self.seen = self.seen.undoing(before, after)
        remarks = []
        if any(map(looks.showed_a_card, states, states[1:])):
            remarks.append(looks.CARD_SEEN)
        if any(step.afresh for step in steps) or self.seen.piles != known:
            remarks.append(looks.DEAL_SEEN)
        self._announcements += remarks
        words = summary_of(steps)
        self.record(sentences(Message("Undid: {moves}", moves=words), *remarks))
        return words

    def redo(self) -> Words | Refusal:
        if self.options.locked:
            return lock.LOCKED
        if not (steps := self._rewind(self.history.redo)):
            return Refusal("There is nothing to redo.")
        words = summary_of(steps)
        self.record(Message("Redid: {moves}", moves=words))
        return words

    def _rewind(self, go: Callable[[], list[Step]]) -> list[Step]:
        latest, steps = self.snapshot.table, go()
        if steps:
            self._decisions.count_move()
            self.races.rewind()
        if steps and self.phone_seats:
            self.history.amend(own_choices.held_as(self.snapshot.table, latest, self.phone_seats))
        return steps

    def use_phones(self, phones: Phones | None) -> None:
        self.phones = phones
        self._changed()

    @property
    def phone_seats(self) -> frozenset[int]:
        return frozenset(self.phones.seats if self.phones else ())

    def _changed(self) -> None:
        self.phones = self._absent.follow(self.phones, self.snapshot.table)
        self.marks = self.marks.following(self.snapshot, self.options.open_hands)
        self.clock = self.clock.following(self.snapshot)
        if self.refereed:
            self.races.follow(self.snapshot.table)
        self.revision += 1
        self.on_change()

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

    @property
    def round(self) -> TableRound | None:
        """The round under the referee. It holds every card, so screens ask for guidance instead."""
        now = self.snapshot
        if self._read is not now:
            self._read, self._guidance = now, {}
            self._round = TableRound(now.referee, now.table) if now.refereed else None
        return self._round

    def guidance(self, seat: int | None) -> Guidance | None:
        round, personal = self.round, seat in self.phone_seats
        if round and (seat, personal) not in self._guidance:
            guidance = presentation.guide(round, seat, personal=personal)
            guidance = crediting_a_head_start(guidance, self.history.current)
            if self.options.locked:
                deals = (deal for deal in guidance.deals if not lock.bars(deal.request, guidance))
                guidance = structs.replace(guidance, deals=tuple(deals))
            self._guidance[seat, personal] = guidance
        return self._guidance.get((seat, personal))

    def keeps_sorted(self, seat: int) -> bool:
        return self.refereed and self.snapshot.table.pile(seat).sorting is not None

    def next_sort(self, seat: int) -> Sort:
        """What a seat's Sort button does: the game's own order first, and then the other."""
        hand = self.snapshot.table.pile(seat)
        if self.round and (zone := self.round.binding.zones.get(HANDS)):
            by_rank = hand.sorting is Sorting.SUIT or (
                hand.sorting is None and hand_order.own_sorting(zone) is Sorting.RANK
            )
        else:
            cards = [placed.card for placed in hand.cards]
            by_rank = cards == sorted(cards, key=by_suit)
        return Sort(seat, Order.BY_RANK if by_rank else Order.BY_SUIT)

    @property
    def moods(self) -> Moods:
        return Moods(self.guidance(None), self.history.latest_first())

    def hint(self, seat: int) -> Hint | None:
        return presentation.hint(self.round, seat) if self.round else None

    @property
    def arrangement(self) -> Arrangement:
        if self.round:
            return arrangement(self.round)
        if self.book is None:
            return Arrangement()
        if left := blocks.as_left(self.snapshot.referee, self.snapshot.table):
            return Arrangement(blocks=left)
        deck = self.snapshot.table.deck
        unused = [deck.id] if not deck.cards and self.book.deals_out_the_deck else []
        return structs.replace(self.book.arrangement, unused=frozenset(unused))

    def decision(self, seat: int | None) -> int:
        return self._decisions.of(seat)

    def _count_move(self, before: Snapshot, acting: Collection[int], mover: int | None) -> None:
        now = self.snapshot
        if now.referee is not before.referee or now.refereed != before.refereed:
            others = set(acting) & set(self._actors) - {mover} if mover in acting else ()
            self._decisions.count_move(others)

    @property
    def _actors(self) -> tuple[int, ...]:
        return self.round.actors if self.round else ()

    @property
    def laid_out(self) -> bool:
        """Whether this is a game that a rulebook sets out and nobody referees."""
        return self.book is not None and self.book.referee is None

    @property
    def passes_turns(self) -> bool:
        """Whether the turn goes round by itself, with no referee."""
        return self.laid_out and has_turns(self.snapshot.table)

    def may_check(self, seat: int) -> bool:
        """A check only passes the turn, so there is none in a game that keeps no turns."""
        return self.passes_turns and self.allows(Check(seat), None)

    @property
    def uses_hands(self) -> bool:
        return self.book is None or self.book.uses_hands

    @property
    def shown_name(self) -> Words:
        """The name that somebody gave the table, if any."""
        return self.name

    @property
    def title(self) -> Words:
        if self.book:
            return self.book.shown_name
        return self.snapshot.referee.title if self.refereed else FREE_PLAY

    def fresh_layout(self) -> SetOut | DealFreely | Refusal:
        assert self.book, "only a rulebook has a layout"
        return book_steps.fresh_layout(self.book, len(self.snapshot.table.seats))

    def rules_page(self) -> tuple[Words, Sequence[Passage]]:
        now, book = self.snapshot, self.book
        refereed = () if self.laid_out else now.referee.passages(len(now.table.seats))
        own = book.shown_passages if book else ()
        # A book's first section introduces the game; its tips make sense only after the rules.
        return self.title if book else now.referee.title, (*own[:1], *refereed, *own[1:])


def _names(now: Snapshot) -> set[str]:
    return {seat.name for seat in now.table.seats}


def _moves_in(now: Snapshot) -> int:
    return len(now.referee.record.turns) if now.referee.record else 0
