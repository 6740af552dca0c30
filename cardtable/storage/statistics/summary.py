"""All that the screens and the command line show of the statistics."""

# verbatim: the plain strings here are SQL.
from contextlib import suppress
from sqlite3 import Connection
from typing import NamedTuple

import msgspec
from msgspec import Struct

from cardtable.session.played import Played
from cardtable.storage.statistics import rounds
from cardtable.storage.statistics.tally import Count, Tallies
from cardtable.table.model.names import clean_name
from cardtable.table.model.seats import free_name

# The latest rounds may still be finished or reviewed, so they are left out of the stored tallies.
UNSETTLED = 64


class Leader(NamedTuple):
    place: int
    name: str
    figures: Count


class Summary(Struct, frozen=True):
    """`people` have the tallies for each id, with whoever played last at the end."""

    people: dict[str, Tallies] = {}
    names: dict[str, str] = {}
    can_bring_back: bool = False
    to_review: tuple[int, Played] | None = None

    @property
    def games(self) -> set[str]:
        return {game for tallies in self.people.values() for game in tallies.games}

    def leaders(self, game: str | None = None, *, with_marked: bool = True) -> list[Leader]:
        """By rounds won and then by the share of theirs that they won. Equals share a place."""
        tallies = ((self.names[id], each.at(game)) for id, each in self.people.items())
        counts = [(name, each.every if with_marked else each.unmarked) for name, each in tallies]
        ranked = sorted(
            ((name, count) for name, count in counts if count.played),
            key=lambda pair: (-pair[1].won, -pair[1].share, pair[0].casefold()),
        )
        results = [(count.won, count.share) for _, count in ranked]
        return [Leader(results.index((c.won, c.share)) + 1, name, c) for name, c in ranked]


def summary_of(db: Connection) -> Summary:
    through, people = _stored(db)
    _add_up(db, people, "id > ?", through)
    names = names_of(db)
    known = {id: names.get(id, "?") for id in people}
    return Summary(people, known, rounds.latest_reset(db) > 0, rounds.next_to_review(db))


def is_unsettled(db: Connection) -> bool:
    """Whether the stored tallies are far behind."""
    (through,) = db.execute("SELECT coalesce(max(through), 0) FROM summary").fetchone()
    return bool(_last_id(db) - through > 2 * UNSETTLED)


def settle(db: Connection) -> None:
    if is_unsettled(db):
        (through, people), last = _stored(db), _last_id(db) - UNSETTLED
        _add_up(db, people, "id > ? AND id <= ?", through, last)
        db.execute("DELETE FROM summary")
        db.execute("INSERT INTO summary VALUES (?, ?)", [last, msgspec.json.encode(people)])


def _last_id(db: Connection) -> int:
    return int(db.execute("SELECT coalesce(max(id), 0) FROM rounds").fetchone()[0])


def names_of(db: Connection) -> dict[str, str]:
    """Somebody may have taken a forgotten person's name. One of the two is then "Ann 2"."""
    names: dict[str, str] = {}
    for id, name in db.execute("SELECT id, name FROM people ORDER BY rowid"):
        names[id] = free_name(clean_name(str(name)) or "?", names.values())
    return names


def _stored(db: Connection) -> tuple[int, dict[str, Tallies]]:
    for through, tallies in db.execute("SELECT through, tallies FROM summary"):
        with suppress(msgspec.MsgspecError, UnicodeDecodeError):
            return through, msgspec.json.decode(tallies, type=dict[str, Tallies])
    return 0, {}


def _add_up(db: Connection, people: dict[str, Tallies], which: str, *ids: int) -> None:
    for _, round in rounds.select(db, f"counted WHERE {which} ORDER BY id", *ids):
        people[round.person] = people.pop(round.person) if round.person in people else Tallies()
        people[round.person].add(round)
