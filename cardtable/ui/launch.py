"""Opens the window, runs it until it closes or fails, and reports anything that was not saved."""

import os
import signal
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from cardtable.session.session import Session
from cardtable.storage.files import cannot_save, clear_leftovers, data_folder, tablet_file
from cardtable.storage.migrations.rulebooks import convert_to_utf_8
from cardtable.storage.settings_file import SettingsFile
from cardtable.text import Message
from cardtable.ui import theme
from cardtable.ui.paint import shapes
from cardtable.ui.window import NoDisplayError, Window

if TYPE_CHECKING:
    from cardtable.session.recorded_round import RecordedRound
    from cardtable.ui.app import App
    from cardtable.ui.table.screen import TableScreen

# Each import inside a function keeps a screen or a panel out of launch.

_KEY_REPEAT = (350, 45)


class LaunchError(Exception):
    """One sentence for the terminal."""


def run(
    session: Session | None,
    opened: Path | None,
    size: tuple[int, int] | None,
    fullscreen: bool,
    *,
    phones: bool = False,
    tablet: bool = False,
    listen: tuple[str, int] | None = None,
    review: "RecordedRound | None" = None,
    language: str = "",
) -> None:
    try:
        window = Window(size, fullscreen=fullscreen)
    except NoDisplayError as error:
        raise LaunchError(str(error)) from None
    pygame.key.set_repeat(*_KEY_REPEAT)
    home, app, signals = data_folder(), None, []

    def stop(number: int, _: object) -> None:
        signals.append(number)
        if app:
            app.quit()

    try:
        _lay_the_felt(window, home)
        app = _new_app(window, home, language, keeps=True)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, stop)
        app.open_table(session, opened) if session else app.open_start()
        if review:
            _open_review(app, review)
        if phones and app.table_shown:
            _invite_phones(app.table_shown, listen)
            listen = listen and (listen[0], 0)
        if tablet:
            _invite_a_tablet(app, listen)
        elif tablet_file(home).exists():
            app.use_tablet().resume()
        app.run()
        app.close()
        title, said, summary = Message("Not saved"), app.stage.unsaved, []
    except LaunchError:
        assert app, "only a server that cannot start raises this"
        app.close()
        raise
    except Exception as error:
        from cardtable.ui.farewell import UNEXPECTED, rescue

        title, said = UNEXPECTED, rescue(app, home, error)
        summary = [f"{UNEXPECTED} ({type(error).__name__})."]
    _tidy(home)
    # A signal may mean that the system is shutting down, with nobody there to answer.
    if said and not signals:
        from cardtable.ui.farewell import say

        say(window, home, title, said, app.stage.language_code if app else language)
    window.close()
    if said:
        raise LaunchError(" ".join(map(str, [*summary, *said])))


def _lay_the_felt(window: Window, home: Path) -> None:
    """The bare table shows while the rest of the program loads."""
    surface, colours = window.surface, theme.FELTS[SettingsFile(home, keeps=False).current.felt]
    window.show([surface.blit(shapes.felt(*surface.size, *colours))])


def _new_app(window: Window, home: Path, language: str, *, keeps: bool) -> "App":
    from cardtable.session.background.thinker import ProcessThinker
    from cardtable.ui.app import App

    return App(window, home, ProcessThinker(), keeps=keeps, language=language)


def _tidy(home: Path) -> None:
    """Done at the end, so that it does not slow the launch."""
    clear_leftovers(home)
    convert_to_utf_8(home / "games")


def _open_review(app: "App", played: "RecordedRound", *, finished: bool = False) -> None:
    from cardtable.ui.screens.review.panel import review_record

    panel = review_record(app.stage, app, played)
    if finished:
        panel.review.finish()
        panel.tick()


def _invite_phones(screen: "TableScreen", listen: tuple[str, int] | None) -> None:
    from cardtable.ui.table.phones.join_panel import open_join_panel

    if listen or screen.phones.hub is None:
        screen.phones.start(listen)
    if screen.phones.url is None:
        raise LaunchError(screen.phones.trouble)
    print(f"Phones join at {screen.phones.url}", flush=True)  # verbatim
    open_join_panel(screen.controller, screen.phones)


def _invite_a_tablet(app: "App", listen: tuple[str, int] | None) -> None:
    tablet = app.use_tablet()
    tablet.resume(listen)
    if not tablet.in_use:
        tablet.invite(listen)
    if tablet.listener.url is None:
        raise LaunchError(tablet.listener.trouble)
    print(f"A tablet joins at {tablet.listener.url}", flush=True)  # verbatim


def screenshot(
    session: Session | None,
    size: tuple[int, int] | None,
    path: Path,
    review: "RecordedRound | None" = None,
    language: str = "",
) -> None:
    """Draw one settled frame with no display, touching no table or setting on the disk."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    app = _new_app(Window(size), data_folder(), language, keeps=False)
    app.open_table(session) if session else app.open_start()
    if table := app.table_shown:
        table.controller.settle()
    if review:
        _open_review(app, review, finished=True)
    while not session and app.stage.screen.moving:
        app.stage.screen.tick()
    app.draw()
    try:
        with path.open("wb") as file:
            pygame.image.save(app.window.surface, file, path.name if path.suffix else "table.png")
    except (OSError, pygame.error) as error:
        raise LaunchError(
            Message(
                "{problem}.", problem=cannot_save(Message("The screenshot"), path.parent, error)
            )
        ) from None
