"""Watches a table, and says how each person's round stands whenever that changes."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from cardtable.referee.on_table.table_round import TableRound
from cardtable.referee.referee import PRACTICE
from cardtable.session.fair_play.round_marks import MarkedRound, deal_of
from cardtable.session.people.household import first_id
from cardtable.session.played import Ending, Played, Unreviewed
from cardtable.session.session import Session
from cardtable.session.statistics_name import statistics_name
from cardtable.table.model.seats import Player, Seat, is_chosen
from cardtable.text import YOU

_WEAKEST_FIRST = (Player.PERSON, Player.EASY, Player.NORMAL, Player.HARD)


class _Sight(Struct, frozen=True):
    now: TableRound
    marked: MarkedRound


class RoundFollower:
    def __init__(self, session: Session) -> None:
        self.session = session
        # The name that went with each id in the news.
        self.names: dict[str, str] = {}
        self._revision = -1
        self._last: _Sight | None = None
        self._marks_told: MarkedRound | None = None

    def news(self) -> list[Played]:
        session = self.session
        if session.revision == self._revision:
            return []
        self._revision, last, marked = session.revision, self._last, self._marked()
        news: list[Played] = []
        if last and (marked is None or marked.deal != last.marked.deal):
            news, last, self._last = self.parting(given_up=True), None, None
        now = session.round
        if marked and now and (marked.go or now.over or now.referee.single == PRACTICE):
            self._last = _Sight(now, marked)
            if last is None or (last.marked, last.now.over) != (marked, now.over):
                news += self._rounds(self._last)
        elif marked and marked.marks and marked != self._marks_told:
            self._marks_told = marked
            news += self._marks_only(marked)
        return news

    def parting(self, *, given_up: bool = False) -> list[Played]:
        """How far a game for one had got. A table that is only closed may be opened again."""
        if self._last is None or not self._last.now.game.rules.solitary:
            return []
        left = [each for each in self._rounds(self._last) if each.ending is Ending.UNFINISHED]
        return [replace(each, ending=Ending.GIVEN_UP) for each in left] if given_up else left

    def _marked(self) -> MarkedRound | None:
        referee = self.session.snapshot.referee
        if referee.single == PRACTICE and referee.record:
            return MarkedRound(deal_of(referee.record), ())
        return self.session.marks.current

    def _marks_only(self, marked: MarkedRound) -> Iterator[Played]:
        """A look needs neither a move nor the referee, and it follows a person to any table."""
        session = self.session
        seats = [s for s in session.snapshot.table.seats if s.id in session.snapshot.referee.seats]
        for seat in seats:
            if person := self._counted_as(seat, marked.players):
                when, marks = _this_second(), marked.marks
                yield Played(
                    person,
                    statistics_name(self.session),
                    when,
                    Ending.UNFINISHED,
                    marked.deal,
                    marks=marks,
                )

    def _counted_as(self, seat: Seat, players: Sequence[Player]) -> str | None:
        """The person's id. An unnamed person counts as "You" if alone, and otherwise not at all."""
        named = is_chosen(seat.name)
        if not (seat.person and (named or players.count(Player.PERSON) == 1)):
            return None
        name = seat.name if named else YOU
        id = self.session.people.get(name) or first_id(name)
        self.names[id] = name
        return id

    def _rounds(self, sight: _Sight) -> Iterator[Played]:
        now = sight.now
        game, record = now.game, now.referee.record
        seats = [now.table.seat(seat) for seat in now.seats]
        for index, seat in enumerate(seats):
            if (person := self._counted_as(seat, [each.player for each in seats])) is None:
                continue
            others = (each.player for each in seats if each is not seat)
            ending, unreviewed = _ending(now, index), None
            if record and ending is not Ending.PRACTICE and (now.over or game.rules.solitary):
                options, names = now.referee.options, tuple(now.names)
                unreviewed = Unreviewed(now.referee.game, options, record, index, names)
            yield Played(
                person,
                statistics_name(self.session),
                _this_second(),
                ending,
                sight.marked.deal,
                sight.marked.go,
                seat.id,
                against=max(others, key=_WEAKEST_FIRST.index, default=None),
                score=game.rules.scores(now.state)[index] if now.over or game.rules.solitary else 0,
                unit=game.rules.goal.unit,
                lowest_wins=game.rules.goal.lowest_wins,
                moves=sum(turn.seat == index for turn in record.turns) if record else 0,
                match=_result(now.match.winners, index, game.players) if now.match.over else None,
                marks=sight.marked.marks,
                unreviewed=unreviewed,
            )


def _this_second() -> datetime:
    return datetime.now().replace(microsecond=0)


def _ending(now: TableRound, seat: int) -> Ending:
    if now.referee.single == PRACTICE:
        return Ending.PRACTICE
    if not now.over:
        return Ending.UNFINISHED
    if now.game.rules.house and not now.game.rules.scores(now.state)[seat]:
        return Ending.DRAWN
    if now.game.rules.house:
        return Ending.WON if now.game.rules.scores(now.state)[seat] > 0 else Ending.LOST
    return _result(now.game.rules.winners(now.state), seat, now.game.players)


def _result(winners: tuple[int, ...], seat: int, players: int) -> Ending:
    if len(winners) == players > 1:
        return Ending.DRAWN
    return Ending.WON if seat in winners else Ending.LOST
