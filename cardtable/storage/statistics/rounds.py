"""The rules for what counts, as queries and changes on the database's rounds."""

# verbatim: the plain strings here are SQL.
import json
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from sqlite3 import Connection

import msgspec
from msgspec.structs import replace

from cardtable.session.fair_play.round_marks import Mark
from cardtable.session.played import Ending, Played
from cardtable.storage.files import UnreadableError, encode
from cardtable.text import Message

MOST_UNREVIEWED = 50
_FIRST_GO_FIRST = "ORDER BY ending = 'practice', id"
_FIELDS = Played.__struct_fields__
_COLUMNS = ", ".join(f'"{field}"' for field in _FIELDS)


def select(db: Connection, rest: str, *values: object) -> Iterator[tuple[int, Played]]:
    """Each round with its id. `rest` is the SQL that follows FROM."""
    for id, *cells in db.execute(f"SELECT id, {_COLUMNS} FROM {rest}", values):
        row = dict(zip(_FIELDS, cells, strict=True))
        try:
            row["marks"] = row["marks"].split()
            row["unreviewed"] = row["unreviewed"] and json.loads(row["unreviewed"])
            yield id, msgspec.convert(row, Played, strict=False)
        except (ValueError, AttributeError) as error:
            raise UnreadableError(
                Message("round {id} is damaged ({cause})", id=id, cause=str(error))
            ) from None


def insert(db: Connection, rounds: Iterable[Played]) -> None:
    holes = ", ".join("?" * len(_FIELDS))
    db.executemany(f"INSERT INTO rounds ({_COLUMNS}) VALUES ({holes})", map(_cells, rounds))


def _cells(round: Played) -> list[object]:
    row = msgspec.structs.asdict(round)
    row["finished"] = time_text(round.finished)
    row["marks"] = " ".join(round.marks)
    row["unreviewed"] = round.unreviewed and encode(round.unreviewed).decode()
    return list(row.values())


def time_text(time: datetime) -> str:
    return time.replace(tzinfo=None).isoformat(" ", "seconds")


def go_at(db: Connection, person: str, deal: str) -> Played | None:
    """The person's go at a deal, if they have had one."""
    which = f"deal = ? AND person = ? AND reset = 0 {_FIRST_GO_FIRST}"
    return next((round for _, round in select(db, f"rounds WHERE {which}", deal, person)), None)


def marks_at(db: Connection, deal: str) -> set[Mark]:
    """The marks of everybody's goes and looks at a deal."""
    found = select(db, "rounds WHERE deal = ? AND reset = 0", deal)
    return {mark for _, round in found for mark in round.marks}


def note(db: Connection, name: str, new: Played) -> None:
    """Keep how a round now stands, unless that deal has been counted or is being played again."""
    goes = dict(select(db, f"rounds WHERE deal = ? AND reset = 0 {_FIRST_GO_FIRST}", new.deal))
    same_go = (
        id for id, old in goes.items() if new.go and (old.go, old.seat) == (new.go, new.seat)
    )
    same = next(same_go, None)
    theirs = next((id for id, old in goes.items() if old.person == new.person), None)
    if theirs and theirs != same and not goes[theirs].marks_only:
        _mark_first_go(db, theirs, goes[theirs], new)
        return
    if same and not _gives_way(goes[same], new):
        return
    for earlier in filter(None, (same, theirs)):
        new = replace(new, marks=tuple(sorted({*goes[earlier].marks, *new.marks})))
        db.execute("DELETE FROM rounds WHERE id = ?", [earlier])
    if new.against is None and new.ending is not Ending.PRACTICE and not new.marks_only:
        db.execute(
            "UPDATE rounds SET ending = 'given-up' WHERE ending = 'unfinished' AND go != ''"
            " AND against IS NULL AND person = ? AND game = ?",
            [new.person, new.game],
        )
    add_person(db, new.person, name)
    insert(db, [new])
    db.execute(
        "UPDATE rounds SET unreviewed = NULL WHERE id IN (SELECT id FROM rounds"
        " WHERE unreviewed IS NOT NULL ORDER BY id DESC LIMIT -1 OFFSET ?)",
        [MOST_UNREVIEWED],
    )


def _mark_first_go(db: Connection, id: int, first: Played, other: Played) -> None:
    """Mark an unfinished first go, since its player has now seen more of the deal elsewhere."""
    if first.ending in (Ending.UNFINISHED, Ending.GIVEN_UP):
        marks = {*first.marks, *(other.marks if other.marks_only else [Mark.CARDS_SEEN])}
        db.execute("UPDATE rounds SET marks = ? WHERE id = ?", [" ".join(sorted(marks)), id])


def _gives_way(old: Played, new: Played) -> bool:
    """The first result stands, except that a game for one may be taken up again and won."""
    if new.ending is Ending.PRACTICE:
        return False
    if old.ending is Ending.GIVEN_UP:
        return new.ending in (Ending.WON, Ending.LOST)
    solved = old.ending is Ending.LOST and new.won and new.against is None
    return solved or old.ending is Ending.UNFINISHED


def next_to_review(db: Connection) -> tuple[int, Played] | None:
    latest = select(db, "counted WHERE unreviewed IS NOT NULL ORDER BY id DESC LIMIT 1")
    return next(((id, each) for id, each in latest if each.unreviewed), None)


def reviewed(db: Connection, id: int, mistakes: int | None) -> None:
    db.execute("UPDATE rounds SET mistakes = ?, unreviewed = NULL WHERE id = ?", [mistakes, id])


def add_person(db: Connection, id: str, name: str) -> None:
    db.execute("INSERT OR IGNORE INTO people VALUES (?, ?)", [id, name])


def misnamed(db: Connection, names: Mapping[str, str]) -> list[str]:
    """The ids of those whose name in the database is not the one in `names`."""
    return [
        id for id, name in db.execute("SELECT id, name FROM people") if names.get(id, name) != name
    ]


def rename(db: Connection, names: Mapping[str, str]) -> None:
    for id in misnamed(db, names):
        db.execute("UPDATE people SET name = ? WHERE id = ?", [names[id], id])


def hand_over(
    db: Connection, giver: str, taker: str, name: str, since: datetime = datetime.min
) -> None:
    """The giver's rounds, or those `since` a time, turn out to be the taker's."""
    add_person(db, taker, name)
    db.execute(
        "UPDATE rounds SET person = ? WHERE person = ? AND finished >= ?",
        [taker, giver, time_text(since)],
    )
    keep_first_goes(db)


def reset(db: Connection, person: str | None) -> None:
    """Put away one person's rounds, or everybody's."""
    db.execute(
        "UPDATE rounds SET reset = ? WHERE reset = 0 AND person = coalesce(?, person)",
        [latest_reset(db) + 1, person],
    )


def bring_back(db: Connection) -> None:
    """Take back the latest reset."""
    db.execute("UPDATE rounds SET reset = 0 WHERE reset > 0 AND reset = ?", [latest_reset(db)])
    keep_first_goes(db)


def latest_reset(db: Connection) -> int:
    (number,) = db.execute("SELECT max(reset) FROM rounds WHERE reset > 0").fetchone()
    return int(number or 0)


def keep_first_goes(db: Connection) -> None:
    """Of a person's goes at one deal, the first that counts stands and the rest are practice."""
    db.execute(
        """UPDATE rounds SET ending = 'practice', unreviewed = NULL WHERE id IN (
            SELECT id FROM (
                SELECT id, row_number() OVER (
                    PARTITION BY person, deal, reset
                    ORDER BY ending IN ('unfinished', 'practice'), go = '', id
                ) AS place FROM rounds
            ) WHERE place > 1
        ) AND ending != 'practice'"""
    )
