"""What the window says before it closes, if something went wrong. There may be no terminal."""

import signal
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import pygame

from cardtable.session.background.thinker import ProcessThinker
from cardtable.storage.files import cannot_save
from cardtable.storage.reports import write_report
from cardtable.text import Message, Words, joined, render
from cardtable.ui.app import App
from cardtable.ui.table.practice import PracticeScreen
from cardtable.ui.table.screen import TableScreen
from cardtable.ui.widgets.controls import Button
from cardtable.ui.widgets.panel import MessagePanel
from cardtable.ui.window import Window

UNEXPECTED = Message("Something unexpected went wrong")
_SAVED = Message("The table was saved, and Continue on the start screen brings it back.")
# Set once the window has shown its last message, so that the built app does not repeat it.
spoken = threading.Event()


def rescue(app: App | None, home: Path, error: Exception) -> list[Words]:
    """Save what can be saved and write a report, however broken the rest is. Say how that went."""
    said = _save(app) if app else []
    try:
        report = write_report(home, error, f"pygame-ce {pygame.ver}")  # verbatim
        said.append(Message("The report is in {file}", file=str(report)))
    except OSError as failure:
        said.append(
            Message(
                "{problem}.", problem=cannot_save(Message("The report"), home / "reports", failure)
            )
        )
    return said


def _save(app: App) -> list[Words]:
    screen = app.stage.screen
    screen = screen.behind[0] if isinstance(screen, PracticeScreen) else screen
    saving, steps = None, [app.close]
    if isinstance(screen, TableScreen) and (saving := screen.saver):
        steps[:0] = saving.stop, screen.phones.close
    for step in steps:
        with suppress(Exception):
            step()
    saved = saving and not saving.autosave.trouble
    return [*([_SAVED] if saved else ()), *app.stage.unsaved]


class _LastWords(MessagePanel):
    closes_outside = False

    def __init__(self, app: App, title: Words, text: Words) -> None:
        super().__init__(app.stage, title, text, Button(Message("Quit"), app.quit, primary=True))
        self._quit = app.quit

    def close(self) -> None:
        self._quit()


def say(
    window: Window, home: Path, title: Words, lines: Sequence[Words], language: str = ""
) -> None:
    """Show a message until it is dismissed, on an empty felt, so that no open hand is seen."""
    text = joined(lines, "\n")
    spoken.set()
    try:
        app = App(window, home, ProcessThinker(), keeps=False, language=language)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: app.quit())
        # Closing a window sends two events, and the second is no answer to this.
        pygame.event.clear()
        app.stage.open(_LastWords(app, title, text))
        app.run()
    except Exception:  # It may be the drawing that is broken.
        with suppress(pygame.error):
            pygame.display.message_box(render(title), render(text), "error")
