"""The statistics as a window uses them. One thread does all the reading and writing."""

import os
from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import nullcontext, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from cardtable.storage import files
from cardtable.storage.files import UnreadableError
from cardtable.storage.migrations.statistics import old_file
from cardtable.storage.statistics import database, rounds
from cardtable.storage.statistics.json_import import import_json
from cardtable.storage.statistics.summary import Summary, is_unsettled, settle, summary_of
from cardtable.text import Message, Words, as_sentence, sentences, words_of

T = TypeVar("T")
Change = Callable[[Connection], object]


class Statistics:
    """Each change is one transaction, so windows can share the database.

    A change that cannot be written waits, and is tried again with the next. `notice` says what
    went wrong, once, and `trouble` for as long as it lasts. Unless it `keeps`, it works on a copy
    in memory. No file is made until there is a round to keep.
    """

    def __init__(self, home: Path, *, keeps: bool = True) -> None:
        self.path, self._home, self._keeps = home / "statistics.db", home, keeps
        self.summary = Summary()
        self.notice: Words | None = None
        self.trouble: Words = ""
        self._db: Connection | None = None
        # The file that `_db` has open, or 0 while it is in memory.
        self._identity = 0
        self._summed_at: object = None
        self._closed = self._import_tried = False
        self._names: Mapping[str, str] = {}
        self._unwritten: deque[Change] = deque()
        self._worker = ThreadPoolExecutor(1, "statistics")
        self._latest: Future[None] = self._worker.submit(self._catch_up)

    @property
    def busy(self) -> bool:
        return not self._latest.done()

    @property
    def unsaved(self) -> Words:
        """Why there are changes that are not in the database, if there are."""
        return self.trouble if self._keeps and self._unwritten else ""

    def change(self, change: Change) -> None:
        self._unwritten.append(change)
        self.look()

    def rename(self, names: Mapping[str, str]) -> None:
        """Give people their names, by their ids. This alone writes nothing if they have them."""
        self._names = names
        self.look()

    def look(self) -> None:
        """Take in what other windows have written."""
        self._latest = self._worker.submit(self._catch_up)

    def wait(self, seconds: float | None = None) -> None:
        for done in wait([self._latest], seconds).done:
            done.result()

    def read(self, query: Callable[[Connection], T], seconds: float | None = None) -> T | None:
        """None if the database cannot be read, or not in that time."""
        with suppress(OSError, UnreadableError, *database.ERRORS):
            return self._worker.submit(lambda: query(self._connection())).result(seconds)
        return None

    def close(self) -> None:
        if not self._closed:
            self._worker.submit(self._finish)
        self._closed = True
        self._worker.shutdown()

    def _finish(self) -> None:
        self._catch_up()
        if self._db and self._identity:
            backup = files.stamp_of(files.backup_of(self.path))
            if self._db.total_changes or not backup.size:
                database.back_up(self._db, self.path)
        self._disconnect()

    def _catch_up(self) -> None:
        trouble: Words = ""
        file = files.stamp_of(self.path).identity
        try:
            try:
                self._exchange()
            except database.ERRORS as error:
                if not database.is_damage(error):
                    raise
                if not self._keeps:
                    why = Message("it cannot be read ({cause})", cause=words_of(error))
                    raise UnreadableError(why) from None
                self._recover(file, error)
                self._exchange()
        except UnreadableError as error:
            trouble = Message(
                "{path} is left alone, as {cause}.", path=str(self.path), cause=words_of(error)
            )
        except Exception as error:  # Nobody would see this thread's work fail.
            trouble = as_sentence(files.cannot_save(Message("The statistics"), self._home, error))
        if trouble and trouble != self.trouble and self._keeps:
            self.notice = sentences(trouble, Message("You can play on."))
        self.trouble = trouble

    def _exchange(self) -> None:
        changes, names = list(self._unwritten), self._names
        importing = not self._import_tried and os.path.lexists(old_file(self._home))
        db = self._connection(to_write=bool(changes or importing))
        if importing:
            self._import(db)
        try:
            if changes or is_unsettled(db) or rounds.misnamed(db, names):
                with database.transaction(db):
                    for change in changes:
                        change(db)
                    rounds.rename(db, names)
                    settle(db)
                for _ in changes:
                    self._unwritten.popleft()
            if self._names is names:
                self._names = {}
        finally:
            self._sum_up(db)

    def _connection(self, *, to_write: bool = False) -> Connection:
        """A database that has been deleted is written again from the connection to it."""
        if self._keeps and (to_write or self._identity) and not os.path.lexists(self.path):
            self._db = self._db or database.in_memory(self.path)
            with files.locked(self._home, self.path):
                if not os.path.lexists(self.path):
                    database.write_copy(self._db, self.path)
        identity = files.stamp_of(self.path).identity if self._keeps else 0
        if self._db is None or identity != self._identity:
            self._disconnect()
            self._db = database.connect(self.path) if identity else database.in_memory(self.path)
            self._identity = identity
        return self._db

    def _import(self, db: Connection) -> None:
        with files.locked(self._home, self.path) if self._keeps else nullcontext():
            if os.path.lexists(old_file(self._home)):
                self.notice = (
                    import_json(db, old_file(self._home), keeps=self._keeps) or self.notice
                )
        self._import_tried = True

    def _sum_up(self, db: Connection) -> None:
        """The summary stays the same object for as long as nothing has changed."""
        with database.transaction(db, writes=False):
            now = db, db.total_changes, db.execute("PRAGMA data_version").fetchone()
            if now != self._summed_at:
                self.summary, self._summed_at = summary_of(db), now

    def _recover(self, file: int, damage: Exception) -> None:
        self._disconnect()
        with files.locked(self._home, self.path):
            if files.stamp_of(self.path).identity == file:  # Or another window has just done this.
                self.notice = database.recover(self.path, damage)

    def _disconnect(self) -> None:
        if self._db:
            self._db.close()
        self._db, self._identity = None, 0
