"""Keeps the household up to date with who sits at a table."""

from collections.abc import Collection
from dataclasses import replace

from msgspec import structs

from cardtable.engine.presentation import YOU
from cardtable.session.household import Household
from cardtable.session.phones import Phones
from cardtable.session.session import Session
from cardtable.table.names import same_name
from cardtable.table.seats import Guest, Seat, default_name, free_name, is_chosen


class Attendance:
    """A seat that only makes up the numbers is nobody, until it is named or a phone takes it.

    `renamed` gathers each old and new name of somebody in the household.
    """

    def __init__(self, session: Session) -> None:
        self._session, self._revision = session, session.revision
        self._seats, self._tokens = self._people(), self._phone_tokens()
        self._flat = session.options.flat
        self._known_as: dict[int, str] = {}
        self._named_here: set[str] = set()
        self.renamed: list[tuple[str, str]] = []
        book, referee = session.book, session.snapshot.referee
        self._for_one = bool(referee.lesson or referee.single or (book and book.players[-1] == 1))

    def begin(self, household: Household, *, reopened: bool) -> Household:
        """Strangers at a table that is `reopened` are guests, so the forgotten stay forgotten."""
        expected = [guest.name for guest in household.guests]
        for seat in self._seats.values():
            if is_chosen(seat.name) or seat.id in self._tokens or seat.name in expected:
                self._count(seat)
        if reopened and len(self._seats) > 1:
            household = structs.replace(household, flat=self._flat)
        if not self._known_as:
            return household
        return self._recorded(household, () if reopened else self._known_as)

    def follow(self, household: Household) -> Household:
        session = self._session
        if session.revision == self._revision:
            return household
        self._revision = session.revision
        if session.options.flat != self._flat:
            self._flat = session.options.flat
            household = structs.replace(household, flat=self._flat)
        before, tokens = self._seats, self._tokens
        self._seats, self._tokens = self._people(), self._phone_tokens()
        known, joined = dict(self._known_as), self._seats.keys() - before.keys()
        self._known_as = {seat: name for seat, name in known.items() if seat in self._seats}
        for seat in self._seats.values():
            new_phone = self._tokens.get(seat.id) not in (None, tokens.get(seat.id))
            if seat.id in before and seat.name != before[seat.id].name:
                household = self._renamed(household, seat, somebody_else=new_phone)
            elif (joined or new_phone) and seat.id not in self._known_as:
                self._count(seat)
        if self._known_as == known:
            return household
        fresh = [seat for seat, name in self._known_as.items() if name != known.get(seat)]
        after = self._recorded(household, fresh)
        self._named_here |= {p.name for p in after.people if not household.find(p.name)}
        return after

    def rename(self, old: str, new: str) -> None:
        """Somebody has been renamed in the household, and not at this table."""
        self._known_as = {seat: new if n == old else n for seat, n in self._known_as.items()}

    def phones_for(self, following: Session) -> Phones | None:
        """The phones, moved to the next table. They wait out a game that somebody plays alone."""
        if self._session.phones is None:
            return None
        arriving = [seat for seat in following.view().seats if seat.person]
        before = [
            replace(self._seats[seat], name=next(alike, name))
            for seat, name in self._known_as.items()
            for alike in [(each.name for each in arriving if same_name(each.name, name))]
        ]
        phones = self._session.phones.moved(before, arriving)
        return phones if phones.seats or len(arriving) > 1 else None

    def _people(self) -> dict[int, Seat]:
        return {seat.id: seat for seat in self._session.snapshot.table.seats if seat.person}

    def _phone_tokens(self) -> dict[int, str]:
        held = self._session.phones.seats if self._session.phones else {}
        return {seat: phone.token for seat, phone in held.items() if phone.token}

    def _count(self, seat: Seat) -> None:
        names = [each.name for each in self._seats.values()]
        unnamed = free_name(default_name(seat.player, seat.number), names)
        self._known_as[seat.id] = unnamed if seat.name == YOU else seat.name

    def _renamed(self, household: Household, seat: Seat, *, somebody_else: bool) -> Household:
        """A new name is the same person's, unless it is a known one or comes with another phone."""
        person = household.find(self._known_as.get(seat.id, ""))
        self._count(seat)
        if person is None or somebody_else:
            return household
        if is_chosen(seat.name) and household.find(seat.name) in (None, person):
            self.renamed.append((person.name, seat.name))
            return household.renaming(person, seat.name)
        # As when the naming is undone.
        return household.forgetting(person) if person.name in self._named_here else household

    def _recorded(self, household: Household, newcomers: Collection[int]) -> Household:
        here = {
            seat.id: Guest(self._known_as[seat.id], number=seat.number)
            for seat in self._seats.values()
            if seat.id in self._known_as
        }
        after = household if self._for_one else household.with_only(())
        for seat in newcomers:
            after = after.remembering(here[seat].name, here[seat].number)
        if self._for_one:
            return after
        if len(after.people) > len(household.people):
            after = after.in_order([guest.name for guest in here.values()])
        return after.with_only(here.values())
