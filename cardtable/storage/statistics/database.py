"""The statistics' SQLite file: making it, opening it, and keeping a good copy of it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from cardtable.storage import files
from cardtable.storage.files import OutOfReachError, UnreadableError
from cardtable.storage.statistics.schema import FORMAT, SCHEMA
from cardtable.text import Message, Words, sentences, words_of

# SQLite's complaint about a damaged schema quotes it, and Python may then fail to decode that.
ERRORS = (sqlite3.Error, UnicodeDecodeError)


def connect(path: Path) -> Connection:
    """Open a database that is there. Raises `UnreadableError` or `sqlite3.Error`."""
    db = _connection(path)
    try:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise OutOfReachError(files.too_new(version))
        if version < 1:
            raise sqlite3.DatabaseError(Message("file is empty, or not Card Table’s"))
    except Exception:
        db.close()
        raise
    return db


def in_memory(path: Path) -> Connection:
    """A copy of the database at `path` or, if there is none, an empty one."""
    db = _connection(":memory:")
    if os.path.lexists(path):
        with closing(connect(path)) as stored:
            stored.backup(db)
    else:
        db.executescript(SCHEMA)
    return db


def _connection(path: Path | str) -> Connection:
    """Transactions are begun only by `transaction`. A damaged letter stops no query."""
    db = sqlite3.connect(path, timeout=files.LOCK_SECONDS, isolation_level=None)
    db.text_factory = partial(str, encoding="utf-8", errors="replace")
    return db


@contextmanager
def transaction(db: Connection, *, writes: bool = True) -> Iterator[None]:
    """All or nothing. No other window writes meanwhile."""
    db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
    with db:
        yield


def is_damage(error: Exception) -> bool:
    """SQLite raises its narrower errors for a full disk, a lock and the like."""
    return type(error) in (sqlite3.DatabaseError, UnicodeDecodeError)


def write_copy(db: Connection, path: Path) -> None:
    with files.writing(path) as beside, closing(sqlite3.connect(beside)) as copy:
        db.backup(copy)
        # SQLite would undo the last write of a file that is gone in the one that takes its place.
        path.with_name(f"{path.name}-journal").unlink(missing_ok=True)


def back_up(db: Connection, path: Path) -> None:
    """A damaged database never replaces its good copy."""
    with suppress(OSError, *ERRORS):
        if db.execute("PRAGMA quick_check").fetchone() == ("ok",):
            write_copy(db, files.backup_of(path))


def recover(path: Path, cause: Exception) -> Words:
    """Set a damaged database aside, put its good copy in its place, and say so."""
    aside, sequel = files.set_aside(path), Message("They start afresh.")
    backup = files.backup_of(path)
    with suppress(UnreadableError, sqlite3.Error):
        if os.path.lexists(backup):
            with closing(connect(backup)) as good:
                write_copy(good, path)
            sequel = Message("Their last good copy is in use.")
    damaged = Message(
        "The statistics are damaged ({cause}), and are kept as {file}.",
        cause=words_of(cause),
        file=aside.name,
    )
    return sentences(damaged, sequel)
