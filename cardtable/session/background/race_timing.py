"""Times the entries in each race, enters the computers, and gives the win to the quickest."""

import math
from typing import NamedTuple

from cardtable.engine import racing
from cardtable.referee.guidance import Call, Tie
from cardtable.referee.moves import races
from cardtable.referee.on_table.table_round import TableRound
from cardtable.session.races import Entry
from cardtable.session.session import Session
from cardtable.session.snapshot import Step

# In seconds: how long a card that should be slapped is safe from being covered,
ON_SHOW = 1.0
# how long after any card nothing points at the next turn,
LOOK = 1.5
# how long everybody has to get ready after a pause or an undo,
GET_READY = 1.5
# and how soon after a chance was covered a slap is taken to have been meant for it.
JUST_MISSED = 0.5
# Nobody reacts in less than this, whatever a phone says.
QUICKEST = 0.1
COUNT_FROM = 3


class _Chance(NamedTuple):
    number: int
    opened: float
    follows_a_race: bool


class _Slap(NamedTuple):
    entry: Entry
    after: float


class RaceTiming:
    """It winds the races' own `clock`.

    An entry's time is its reaction less its seat's head start. A race is decided as soon as no
    seat that has yet to enter could still do better.
    """

    def __init__(self, session: Session) -> None:
        self._session, self._races = session, session.races
        self._last: float | None = None
        self._ready_at = -math.inf
        self._rewinds = self._races.rewinds
        self._chances: dict[int, _Chance] = {}
        self._slaps: list[_Slap] = []
        self._slappable: set[int] = set()
        self._on_show: set[int] = set()
        self._revision: int | None = None

    @property
    def holds_play(self) -> bool:
        """Whether the computers' other moves must wait, so as not to cover a card that is due."""
        return self._races.getting_ready or bool(self._slaps or self._races.guarded)

    def pause(self, now: float) -> None:
        """What was entered in the frame of the pause still counts."""
        guidance = self._session.guidance(None)
        if guidance and guidance.races and not guidance.result:
            self._time_entries()
            self._last, self._ready_at = now, now + GET_READY
            self._races.countdown = COUNT_FROM

    def tick(self, now: float) -> Step | None:
        round = self._session.round
        if round is None or not round.game.rules.races:
            self._races.entries, self._races.countdown, self._slaps = [], 0, []
            self._races.guarded, self._races.looking = set(), False
            return None
        if self._rewinds != self._races.rewinds:
            self._rewinds, self._slappable = self._races.rewinds, set()
            self.pause(now)
        elif self._last is None:
            self.follow()
            if self._slappable:  # A table has been opened in mid-race.
                self.pause(now)
        self._races.countdown = math.ceil(max(0.0, self._ready_at - now) / GET_READY * COUNT_FROM)
        if self._last is not None:
            self._races.clock += max(0.0, now - max(self._last, self._ready_at))
        self._last = now
        self.follow()
        self._time_entries()
        self._guard(round)
        if self._races.getting_ready:
            return None
        for slap in self._slaps:
            if self._open_for(slap.entry.pile) >= slap.after:
                self._races.add(slap.entry)
        return self._decide(round)

    def follow(self) -> None:
        """Start the clock on each new chance. Ask straight after a step, and no frame is lost."""
        round = self._session.round
        if self._revision == self._session.revision or not (round and round.game.rules.races):
            return
        self._revision = self._session.revision
        for pile in self._races.piles:
            number = self._races.chance(pile)
            if pile not in self._chances or self._chances[pile].number != number:
                self._chances[pile] = _Chance(number, self._races.clock, pile in self._slappable)
        self._races.note_fits(races.fits(round))
        self._slaps, self._slappable, self._on_show = [], set(), set()
        for seat in map(round.table.seat, round.seats):
            if call := races.slap(round, seat.id):
                pile = races.prize(round, call)
                self._on_show.add(pile)
                if not call.idle:
                    self._slappable.add(pile)
                if not seat.person and (after := races.slap_time(round, seat.id, call)):
                    entry = Entry(seat.id, Call(str(call)), pile, call.idle, after)
                    self._slaps.append(_Slap(entry, after))

        self._guard(round)

    def _guard(self, round: TableRound) -> None:
        self._races.guarded = {
            pile
            for pile in self._slappable
            if any(self._best_left(round, seat, pile) < ON_SHOW for seat in round.seats)
        }
        longest = LOOK + max(seat.head_start for seat in round.table.seats)
        self._races.looking = any(
            self._open_for(pile) < longest or self._races.entries for pile in self._on_show
        )

    def _open_for(self, pile: int) -> float:
        return self._races.clock - self._chances[pile].opened if pile in self._chances else 0.0

    def _time_entries(self) -> None:
        for entry in self._races.entries:
            if entry.reaction is None:
                entry.reaction = most = self._open_for(entry.pile)
                if entry.claimed is not None:
                    least = max(QUICKEST, most - self._races.phone_lag)
                    entry.reaction = min(max(entry.claimed, least), most)

    def _decide(self, round: TableRound) -> Step | None:
        entries = self._races.entries
        for entry in list(entries):
            if entry.wrong:
                entries.remove(entry)
                person = round.table.seat(entry.seat).person
                missed = person and self._chances[entry.pile].follows_a_race
                if not (missed and (entry.reaction or 0) < JUST_MISSED):
                    return self._make(round, entry)
        for pile in dict.fromkeys(entry.pile for entry in entries):
            rivals = {entry.seat: entry for entry in entries if entry.pile == pile}
            times = {
                seat: (entry.reaction or 0) - round.table.seat(seat).head_start
                for seat, entry in rivals.items()
            }
            others = (seat for seat in races.contenders(round, pile) if seat not in rivals)
            if all(self._best_left(round, seat, pile) >= min(times.values()) for seat in others):
                self._races.entries = [entry for entry in entries if entry.pile != pile]
                first = racing.quickest(times)
                if len(first) == 1:
                    unaided = {seat: entry.reaction or 0 for seat, entry in rivals.items()}
                    helped = racing.quickest(unaided) != first
                    return self._make(round, rivals[first[0]], helped=helped)
                self._races.reopen(pile)
                step = self._session.act(Tie(first))
                return step if isinstance(step, Step) else None
        return None

    def _best_left(self, round: TableRound, seat: int, pile: int) -> float:
        """The least time that a seat could still enter with."""
        delay = self._races.phone_lag if seat in self._session.phone_seats else 0
        return self._open_for(pile) - delay - round.table.seat(seat).head_start

    def _make(self, round: TableRound, entry: Entry, *, helped: bool = False) -> Step | None:
        """An entry may have stopped being legal while it waited, and is then dropped."""
        automatic = not round.table.seat(entry.seat).person
        step = self._session.act(entry.call, entry.seat, automatic=automatic, helped=helped)
        return step if isinstance(step, Step) else None
