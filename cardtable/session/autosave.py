"""Writes a table to its file after every change, off the drawing thread."""

from __future__ import annotations

import threading
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from cardtable.session import saves
from cardtable.session.files import encode, write_safely
from cardtable.session.session import Session

if TYPE_CHECKING:
    from filelock import BaseFileLock

# Long enough to gather a burst of changes into one write, and well within the promised second.
PAUSE = 0.25
RETRY = 2.0


class Autosave:
    """`trouble` says why the last write failed, and is None again once one succeeds."""

    def __init__(self, session: Session, home: Path, path: Path) -> None:
        self.path = path
        self.trouble: str | None = None
        self.copied = False
        self._session, self._home = session, home
        self._latest = saves.save_of(session)
        self._written: saves.Save | None = None
        self._previous: bytes | None = None
        self._lock: BaseFileLock | None = None
        self._changed, self._closing = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="autosave", daemon=True)
        session.on_change = self._note_change
        self._changed.set()
        self._thread.start()

    def close(self) -> None:
        """Write what is left, and let go of the file."""
        self._closing.set()
        self._changed.set()
        self._thread.join()

    def _note_change(self) -> None:
        self._latest = saves.save_of(self._session)
        self._changed.set()

    def _run(self) -> None:
        closing = False
        while not closing:
            self._changed.wait(RETRY if self.trouble else None)
            self._closing.wait(PAUSE)
            self._changed.clear()
            closing = self._closing.is_set()
            try:
                self._write(self._latest)
                self.trouble = None
            except OSError as error:
                self.trouble = error.strerror or str(error)
        if self._lock:
            self._keep_history()
            self._lock.release()

    def _keep_history(self) -> None:
        """Only on closing, so that it costs a move nothing. Without it the table is still whole."""
        history, path = self._session.history, saves.history_of(self.path)
        with suppress(OSError):
            if not (history.can_undo and self._session.options.undo):
                path.unlink(missing_ok=True)
            elif not self.trouble:
                from cardtable.session import undo_file

                undo_file.write(path, history)

    def _write(self, save: saves.Save) -> None:
        if save is self._written:
            return
        if self._lock is None:
            self._claim()
        content = encode(save)
        if self._previous and self._previous != content:
            write_safely(saves.backup_of(self.path), self._previous)
        write_safely(self.path, content)
        self._written, self._previous = save, content

    def _claim(self) -> None:
        """Lock the file. If another window has it, this table carries on as a copy."""
        # Importing filelock takes as long as opening the window, so it waits until now.
        from filelock import FileLock, Timeout

        while self._lock is None:
            path = saves.lock_of(self._home, self.path)
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = FileLock(path, blocking=False)
            try:
                lock.acquire()
                self._lock = lock
            except Timeout:
                self.path, self.copied = saves.new_path(self._home), True
        if saves.is_sound(self.path):
            self._previous = self.path.read_bytes()
