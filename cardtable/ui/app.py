"""The main loop: take in events, let time pass, draw what changed."""

from __future__ import annotations

import gc
import threading
import time
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from cardtable.session.background.thinker import Thinker
from cardtable.session.people.attendance import Attendance
from cardtable.session.people.household import Household
from cardtable.session.session import Session
from cardtable.storage.settings_file import SettingsFile
from cardtable.text import Language, Message, Words, use_language
from cardtable.ui.display import Display, WindowDisplay
from cardtable.ui.languages import chosen_language
from cardtable.ui.paint.cache import SMALLEST_BUDGET, cached
from cardtable.ui.router import Router
from cardtable.ui.stage import Stage
from cardtable.ui.widgets.panel import MessagePanel
from cardtable.ui.window import Window

if TYPE_CHECKING:
    from cardtable.session.background.reviews import Reviews
    from cardtable.storage.statistics.keeper import ProgressKeeper
    from cardtable.ui.deck_import.importer import DeckImporter
    from cardtable.ui.reader.reader import ScreenReader
    from cardtable.ui.screens.host import Posed
    from cardtable.ui.table.screen import TableScreen
    from cardtable.ui.tablet.remote_table import RemoteTable

# Each import inside a method keeps a screen, or the statistics, out of launch.

_FRAME = 1 / 60
# Waiting on SDL's queue spins, so an idle table looks at it now and then instead.
_IDLE_POLL = 1 / 20
_STAYS_ALERT = 1.0
_CACHED_BYTES_A_PIXEL = 8
_REDRAW_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSHOWN)
_HIDING_EVENTS = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)


class App:
    """Files are written under `home` only if `keeps` is true."""

    def __init__(
        self,
        window: Window,
        home: Path,
        thinker: Thinker,
        *,
        keeps: bool = True,
        language: str = "",
    ) -> None:
        self.window, self.home, self.thinker, self.keeps = window, home, thinker, keeps
        self.stage = Stage(SettingsFile(home, keeps=keeps), language)
        self._language: Language | None = None
        self._follow_the_language()
        self.router = Router(self.stage)
        self.running = True
        cached.home = home
        self._attendance: Attendance | None = None
        self._with_phones: Attendance | None = None
        # The open table, even while a practice round is shown in front of it.
        self._table: TableScreen | None = None
        self._practice: TableScreen | None = None
        self._progress: ProgressKeeper | None = None
        self._as_opened: object = None
        self._summary_shown: object = None
        self._woken = threading.Event()
        self.frames_drawn = 0
        self._last_event = -_STAYS_ALERT
        self.tablet: RemoteTable | None = None
        self._reader: ScreenReader | None = None
        self.show_on(WindowDisplay(window, self.router, self.stage))

    def show_on(self, display: Display) -> None:
        self.display = display
        self._fit()

    def _follow_the_language(self) -> None:
        stage = self.stage
        language = chosen_language(stage.language_code, stage.settings.english_corners)
        if language is not self._language:
            self._language = language
            use_language(language)
            self.window.translate_title()
            stage.refresh()

    def _fit(self) -> None:
        if self.display.fit():
            width, height = self.display.size
            cached.budget = max(SMALLEST_BUDGET, _CACHED_BYTES_A_PIXEL * width * height)

    def use_tablet(self) -> RemoteTable:
        from cardtable.ui.tablet.remote_table import RemoteTable

        self.tablet = self.tablet or RemoteTable(self, self.window, self.router, self.stage)
        return self.tablet

    def toggle_tablet(self) -> None:
        tablet = self.use_tablet()
        tablet.take_back() if tablet.in_use else tablet.invite()

    def cover_hands(self) -> None:
        for table in filter(None, (self._table, self._practice)):
            table.guard.cover()

    def open_start(self) -> None:
        from cardtable.ui.screens.start.screen import StartScreen

        self._leave_screen()
        self.stage.show(StartScreen(self.stage, self))

    def open_table(self, session: Session, opened: Path | None = None) -> None:
        from cardtable.ui.table.screen import TableScreen

        self.router.recogniser.cancel_all()
        self._leave_screen()
        phones = self._with_phones.phones_for(session) if self._with_phones and not opened else None
        if phones:
            session.use_phones(phones)
        self._attendance, self._as_opened = Attendance(session), session.snapshot.referee
        self._keep(self._attendance.begin(self.stage.settings.household, reopened=bool(opened)))
        if book := session.book:
            self.stage.change_settings(recent_games=self.stage.settings.having_played(book.slug))
        self.stage.show(screen := TableScreen(self.stage, self, session, opened))
        self._table = screen
        if phones:
            screen.phones.resume()

    def open_practice(self, session: Session) -> None:
        from cardtable.ui.table.practice import PracticeScreen

        self.router.recogniser.cancel_all()
        self._practice = PracticeScreen(self.stage, self, session)
        self.stage.show(self._practice)

    def open_puzzle(self, posed: Posed) -> None:
        from cardtable.ui.table.puzzle import PuzzleScreen

        self.router.recogniser.cancel_all()
        self._practice = PuzzleScreen(self.stage, self, posed)
        self.stage.show(self._practice)

    @property
    def table_shown(self) -> TableScreen | None:
        """The screen, if it is a table."""
        if self.stage.screen is self._practice:
            return self._practice
        return self._table if self.stage.screen is self._table else None

    def _tell(self, title: Words, notice: Words, *, in_passing: bool = True) -> None:
        """If it may be said `in_passing`, a table with no panel open goes on with its game."""
        if in_passing and (table := self.table_shown) and not self.stage.panels:
            table.controller.say(title, notice, warning=True)
        else:
            self.stage.open(MessagePanel(self.stage, title, notice))

    def _review_file(self, path: Path) -> None:
        from cardtable.ui.screens.review.panel import review_file

        review_file(self.stage, self, path)

    def rename_person(self, old: str, new: str) -> None:
        for attendance in filter(None, (self._attendance, self._with_phones)):
            attendance.rename(old, new)
        self.progress.follow_names(self.stage.settings.household)

    def _leave_screen(self) -> None:
        self._follow_the_table()
        self._attendance = self._table = self._practice = None
        if self._progress:
            self._progress.leave_table()
        self.stage.screen.close()

    def _follow_the_table(self) -> None:
        if self._attendance and (screen := self.table_shown):
            session, revision = screen.controller.session, screen.controller.session.revision
            self._keep(self._attendance.follow(self.stage.settings.household))
            if session.revision != revision:
                screen.controller.sync()
            if screen.phones.hub:
                self._with_phones = self._attendance
            if screen.keeps:
                self._follow_the_round(session)

    def _ask_about_new_names(self) -> None:
        """One at a time, and not in the middle of a drag."""
        if self._attendance and self._attendance.questions and not self.router.busy:
            from cardtable.ui.screens.people.same_person import SeatNamePanel

            if not any(isinstance(panel, SeatNamePanel) for panel in self.stage.panels):
                self.stage.open(SeatNamePanel(self.stage, self, self._attendance))

    def _follow_the_round(self, session: Session) -> None:
        """Statistics follow a round from its first move or mark.

        One that is already finished when the table opens may have been played elsewhere.
        """
        now, marked = session.snapshot, session.marks.current
        moved = self._as_opened is None or (now.refereed and now.referee is not self._as_opened)
        if moved or (marked and marked.marks and not (session.round and session.round.over)):
            self._as_opened = None
            self.progress.follow(session)

    @property
    def progress(self) -> ProgressKeeper:
        if self._progress is None:
            from cardtable.storage.statistics.keeper import ProgressKeeper

            self._progress = ProgressKeeper(self.home, keeps=self.keeps)
            self._progress.follow_names(self.stage.settings.household)
        return self._progress

    def _keep_progress(self) -> None:
        if self._progress is None:
            return
        stage, file = self.stage, self._progress.statistics
        self._progress.follow_names(stage.settings.household)
        if self.keeps and self._progress.has_a_round_to_review() and self._is_idle():
            self._progress.review(self.reviews, self.thinker)
        if file.summary is not self._summary_shown and not file.busy:
            self._summary_shown = file.summary
            for panel in stage.panels:
                panel.refresh()
        if notice := file.notice:
            file.notice = None
            self._tell(Message("Statistics"), notice)
        if (puzzles := self._progress.puzzles_if_read) and (notice := puzzles.notice):
            puzzles.notice = None
            self._tell(Message("Puzzles"), notice)

    def _is_idle(self) -> bool:
        """Whether nothing is moving, and no computer player needs the thinking process."""
        table = self.table_shown
        now = table.controller.session.round if table else None
        due = now is not None and any(not now.table.seat(seat).person for seat in now.actors)
        return not (due or self.router.busy or self.stage.screen.moving)

    def _keep(self, household: Household) -> None:
        if household != self.stage.settings.household:
            self.stage.change_settings(household=household)

    def _take_dropped(self, path: str) -> None:
        from cardtable.storage.records import is_a_record
        from cardtable.ui.screens.library import actions

        if (screen := self.table_shown) and screen.controller.session.options.locked:
            how = Message("Unlock it to add a game or cards.")
            screen.controller.say(Message("The table is locked"), how, warning=True)
        elif is_a_record(Path(path)):
            self._review_file(Path(path))
        elif self.cards.is_for_cards(Path(path)):
            self.cards.take(Path(path))
        else:
            actions.install(self.stage, self, path)

    @cached_property
    def cards(self) -> DeckImporter:
        from cardtable.ui.deck_import.importer import DeckImporter

        importer = self.stage.card_files = DeckImporter(self.stage, self)
        return importer

    @cached_property
    def reviews(self) -> Reviews:
        from cardtable.session.background.reviews import Reviews

        return Reviews()

    def _follow_the_cards(self) -> None:
        own = (table := self.table_shown) and table.controller.view.pack.own
        if own or self.stage.card_files:
            self.cards.tick(busy=self.router.busy)

    def toggle_fullscreen(self) -> None:
        self.window.toggle_fullscreen()

    def wake(self) -> None:
        self._woken.set()

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        # On Windows before Python 3.13, `monotonic` moves in steps as long as a frame.
        clock = time.perf_counter
        # First of all, since the first tick may set the computer players thinking.
        self.draw()
        # The library shows sooner without the table, which loads while the player looks at it.
        import cardtable.ui.table.screen  # noqa: F401

        self.window.welcome_screen_readers()
        started = clock()
        # What exists by now is there for good; a collection that walked it would drop a frame.
        gc.freeze()
        gc.enable()
        while self.running:
            now = clock() - started
            self.frame(now)
            alert = now - self._last_event < _STAYS_ALERT
            active = alert or self.router.busy or any(layer.moving for layer in self.stage.layers)
            self._woken.wait(max(0, now + (_FRAME if active else _IDLE_POLL) - (clock() - started)))
            self._woken.clear()

    def frame(self, now: float) -> None:
        stage = self.stage
        stage.now, stage.frame_began = now, time.perf_counter()
        events = pygame.event.get()
        if events:
            self._last_event = now
        exposed = any(event.type in _REDRAW_EVENTS for event in events)
        for event in self.tablet.events(events, exposed) if self.tablet else events:
            self._last_event = now
            if event.type in (*_HIDING_EVENTS, *_REDRAW_EVENTS):
                stage.hidden = event.type in _HIDING_EVENTS
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.quit()
            elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
                self.toggle_fullscreen()
            elif event.type == pygame.DROPFILE:
                self._take_dropped(event.file)
            else:
                self.router.handle(event)
        if self._reader:
            self._reader.obey()
        self.router.recogniser.long_press = stage.settings.long_press
        self.router.tick(now)
        if self.display.resizing():
            return
        self._fit()
        self._follow_the_language()
        self._follow_the_cards()
        for layer in (stage.screen, *stage.panels[-1:]):
            layer.tick()
        self._follow_the_table()
        self._keep_awake()
        self._ask_about_new_names()
        self._keep_settings()
        self._keep_progress()
        if stage.unsaved and self.running:
            stage.open(MessagePanel(stage, Message("Not saved"), stage.unsaved.pop(0)))
        self.draw(exposed)
        self.router.text_input.follow()
        self._tell_a_screen_reader()

    def _tell_a_screen_reader(self) -> None:
        """It reads the computer's window, which shows nothing of a table that is on a tablet."""
        bridge, reader = self.window.bridge, self._reader
        stage = self.tablet.side.stage if self.tablet and self.tablet.side else self.stage
        if reader and not (bridge and bridge.wanted and reader.stage is stage):
            reader.close()
            self._reader = None
        if bridge and bridge.wanted:
            from cardtable.ui.reader.reader import ScreenReader

            self._reader = self._reader or ScreenReader(bridge, stage)
            self._reader.follow()

    def draw(self, exposed: bool = False) -> None:
        self.frames_drawn += self.display.draw(exposed)

    def close(self) -> None:
        if self.tablet:
            self.tablet.close()
        self._leave_screen()
        settings = self.stage.settings_file
        settings.close()
        if settings.trouble:
            self.stage.unsaved.append(settings.trouble)
        if self._progress:
            self._progress.close()
            self.stage.unsaved += filter(None, [self._progress.statistics.unsaved])
        self.thinker.shutdown()

    def _keep_awake(self) -> None:
        """Nobody touches the computer while others play, and the table would sleep with it."""
        hub = self._table.phones.hub if self._table else None
        on_a_tablet = self.tablet is not None and self.tablet.in_use
        self.window.keep_awake(on_a_tablet or (hub is not None and hub.reached))

    def _keep_settings(self) -> None:
        stage, file = self.stage, self.stage.settings_file
        before = file.current
        if not self.router.busy:
            file.flush()
        if file.current is not before and file.current != before:
            stage.refresh()
        if notice := file.notice:
            file.notice = None
            # The household is written as people sit down, which is no time to stop the game.
            self._tell(Message("Settings"), notice, in_passing=bool(file.trouble))
