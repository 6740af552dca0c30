"""The start screen: games as pictures, each one tap from its deal.

The first frame has every cloth and name. The pictures then arrive, one in each frame.
"""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from cardtable.referee.referee import HOUSE_REFEREE
from cardtable.rulebooks.rulebook import Rulebook
from cardtable.session import starts
from cardtable.session.people.lineup import Lineup
from cardtable.session.session import FREE_PLAY
from cardtable.storage import saves
from cardtable.storage.due_puzzles import count_due
from cardtable.table.model.seats import MAX_SEATS, Guest
from cardtable.text import Message, Words, joined, seat_name
from cardtable.ui import theme
from cardtable.ui.geometry import around
from cardtable.ui.screens import progress, table_summary
from cardtable.ui.screens.host import BACK_TO_THE_COMPUTER, PLAY_ON_A_TABLET, Host
from cardtable.ui.screens.library import actions
from cardtable.ui.screens.library.game_picture import GameCards
from cardtable.ui.screens.library.match import household_for, lineup_for
from cardtable.ui.screens.library.remembered_rules import remembered_referee
from cardtable.ui.screens.start.games import Cover, FrontGames
from cardtable.ui.screens.start.pictures import CardToPlay, Gathering, ManyGames, StrewnCards
from cardtable.ui.screens.start.tile import QuietButton, Tile
from cardtable.ui.screens.start.unfinished import Unfinished
from cardtable.ui.sheet import Sheet
from cardtable.ui.stage import Screen, Stage
from cardtable.ui.widgets.basics import Row, Widget

# Each import inside a method keeps a panel or a picture out of launch.

_CONTINUE, _LIBRARY = Message("Continue"), Message("Game library")
_LEARN, _RESUME = Message("Learn to play"), Message("Resume")
_STATISTICS = Message("Statistics")
_LARGEST = (1180, 800)
_SIDES, _GAP, _NARROWEST, _TWO_ROWS_FROM = 24, 16, 168, 540
_DUSK, _LEATHER, _BLACKBOARD = "#03100b8c", "#6b4630", "#35566b"
_NAME = theme.Type(theme.Typeface.SERIF, 38)
_BOOK = "M12 7q-4-3-9-2v13q5-1 9 2q4-3 9-2V5q-5-1-9 2v13"
_CALENDAR = "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4"
_BARS = "M6 20v-7M12 20V5M18 20V9"
_CLOCK = "M12 3a9 9 0 1 0 .01 0M12 7.5V12l3 2"
_PERSON = "M12 4a4 4 0 1 0 .01 0M4.5 20.5q1-5.5 7.5-5.5t7.5 5.5"
_GEAR = (
    "M12 5.5a6.5 6.5 0 1 0 .01 0M12 10.5a1.5 1.5 0 1 0 .01 0M12 2.5v3M12 18.5v3M2.5 12h3M18.5 12h3"
    "M5.3 5.3l2 2M16.7 16.7l2 2M5.3 18.7l2-2M16.7 7.3l2-2"
)
_TABLET = "M6 3h12q1 0 1 1v16q0 1-1 1H6q-1 0-1-1V4q0-1 1-1M11 17.5h2"
_COMPUTER = "M5 5h14v10H5zM2.5 19h19"
_TABLET_NAMED_FROM = 940
_POWER = "M12 3v9M7 6.5a8 8 0 1 0 10 0"


class _HereButton(QuietButton):
    """Names those who are here or, if that takes more than its `room`, counts them."""

    here: Sequence[Guest] = ()
    room: float = 0

    def width(self, sheet: Sheet) -> float:
        return min(self.room, self._shown(sheet).width(sheet))

    def _content(self, sheet: Sheet, rect: FRect, ink: str) -> None:
        self._shown(sheet)._content(sheet, rect, ink)

    def _shown(self, sheet: Sheet) -> QuietButton:
        names, count = joined(seat_name(guest.name) for guest in self.here), len(self.here)
        words = Message("Here: {names}", names=names) if count else self.label
        shown = QuietButton(words, None, leading=_PERSON)
        if count and shown.width(sheet) > self.room:
            shown.label = Message("One person is here", "{count} people are here", count=count)
        return shown


class StartScreen(Screen):
    def __init__(self, stage: Stage, host: Host) -> None:
        super().__init__(stage)
        self._host = host
        self._games = FrontGames(host.home, stage.settings.recent_games)
        self._pictures: dict[Words, Widget] = {}
        # What the last sheet was drawn without, each as the call that fetches it.
        self._awaited: list[Callable[[], object]] = []
        self._look()
        self.focus = _CONTINUE if self._tables else FREE_PLAY

    def _look(self) -> None:
        self._tables = saves.recent_tables(self._host.home)
        self._any = bool(self._tables or saves.recent_tables(self._host.home, deleted=True))
        self._unfinished = Unfinished(self._host.home)
        self._latest: list[Words] = []
        self._pictures.pop(_CONTINUE, None)

    @property
    def moving(self) -> bool:
        return bool(self.sheet and self._awaited)

    def tick(self) -> None:
        if self.moving:
            self._awaited[0]()
            self.refresh()

    # Laying out

    def build(self, sheet: Sheet) -> None:
        self._awaited = []
        area = sheet.frame.rect
        sheet.wash(area, _DUSK)
        room = area.inflate(-2 * _SIDES, -2 * theme.GAP).clip(around(area.center, *_LARGEST))
        head, foot = room.h * 0.125, room.h * 0.1
        between = FRect(room.x, room.y + head, room.w, room.h - head - foot)
        self._place_tiles(sheet, between)
        self._place_foot(sheet, FRect(room.x, between.bottom + 4, room.w, foot))
        self._place_head(sheet, FRect(room.topleft, (room.w, head)))

    def _place_head(self, sheet: Sheet, rect: FRect) -> None:
        name = Message("Card Table")
        sheet.text(name, rect, _NAME, theme.PAPER)
        roomy = rect.w >= _TABLET_NAMED_FROM
        tablet, apart = self._tablet_button(named=roomy), theme.GAP * roomy
        taken = sheet.text_width(name, _NAME) + tablet.width(sheet) + 2 * theme.TOUCH + 4 * apart
        buttons = [
            _HereButton(
                Message("Who is here?"),
                self._who_is_here,
                here=self.stage.settings.household.here,
                room=rect.w - taken - _GAP,
            ),
            tablet,
            QuietButton(Message("Settings"), self._settings, icon=_GEAR),
            QuietButton(Message("Quit"), self._host.quit, icon=_POWER),
        ]
        widths = [button.width(sheet) for button in buttons]
        Row([Widget(), *buttons], [0, *widths], apart).place(sheet, rect.move(6, 2))

    def _tablet_button(self, *, named: bool) -> QuietButton:
        there, press = self.stage.on_a_tablet, self._host.toggle_tablet
        label, icon = (BACK_TO_THE_COMPUTER, _COMPUTER) if there else (PLAY_ON_A_TABLET, _TABLET)
        return (
            QuietButton(label, press, leading=icon)
            if named
            else QuietButton(label, press, icon=icon)
        )

    def _place_foot(self, sheet: Sheet, rect: FRect) -> None:
        stage, host = self.stage, self._host
        ways: Sequence[tuple[Words, Callable[[], object], str]] = (
            *[(_LEARN, self._learn, _BOOK)] * bool(self._tables),
            (Message("Deal of the day"), partial(progress.open_deals, stage, host), _CALENDAR),
            (_STATISTICS, partial(progress.open_statistics, stage, host), _BARS),
            *[(Message("Recent tables"), self._recent, _CLOCK)] * self._any,
        )
        buttons = [QuietButton(label, press, leading=icon) for label, press, icon in ways]
        if due := count_due(host.home, date.today()):
            self._mention_puzzles(sheet, buttons, due, rect.w)
        widths = [button.width(sheet) for button in buttons]
        if (over := sum(widths) - rect.w) > 0:
            widths = [width - max(2, over / len(widths)) for width in widths]
        gap = min(_GAP, (rect.w - sum(widths)) / len(widths))
        wide = sum(widths) + gap * (len(widths) - 1)
        Row(buttons, widths, gap).place(sheet, around(rect.center, wide, rect.h))

    def _mention_puzzles(
        self, sheet: Sheet, buttons: Sequence[QuietButton], due: int, room: float
    ) -> None:
        """They are under Statistics, whose button counts them if there is room."""
        button = next(each for each in buttons if each.label == _STATISTICS)
        count = Message("{count} puzzle", "{count} puzzles", count=due)
        button.key, button.label = _STATISTICS, joined([_STATISTICS, count], " · ")
        if sum(each.width(sheet) for each in buttons) > room:
            button.label = _STATISTICS

    def _place_tiles(self, sheet: Sheet, rect: FRect) -> None:
        """A row of large tiles, and under it a row or two of small ones."""
        across = min(5, int((rect.w + _GAP) // (_NARROWEST + _GAP)))
        lines = 2 if rect.h >= _TWO_ROWS_FROM else 1
        first, *covers = self._games.covers(across * lines)
        large = [
            self._continue_tile(sheet, rect.w / 3) if self._tables else self._learn_tile(),
            self._free_play_tile(),
            self._large_game_tile(sheet, first, rect.w / 3),
        ]
        small = list(map(self._game_tile, covers))
        library = partial(actions.open_library, self.stage, self._host)
        picture = self._picture(_LIBRARY, ManyGames)
        small.append(Tile(_LIBRARY, library, cloth=_LEATHER, picture=picture))

        rows = [large, *(small[n : n + across] for n in range(0, len(small), across))]
        share, y = (rect.h - _GAP * lines) / (lines + 1.4), rect.y
        for row in rows:
            step, tall = (rect.w + _GAP) / len(row), round(share * (1.4 if row is large else 1))
            for n, tile in enumerate(row):
                tile.place(sheet, FRect(round(rect.x + n * step), y, round(step - _GAP), tall))
            y += tall + _GAP

    # The tiles

    def _picture(self, key: Words, make: Callable[[], Widget]) -> Widget:
        if key not in self._pictures:
            self._awaited.append(lambda: self._pictures.update({key: make()}))
        return self._pictures.get(key, Widget())

    def _learn_tile(self) -> Tile:
        """It has Continue's place until there is a table, so that no other tile ever moves."""
        return Tile(
            _LEARN,
            self._learn,
            cloth=_BLACKBOARD,
            picture=self._picture(_LEARN, CardToPlay),
            large=True,
            caption=Message("Short lessons"),
        )

    def _continue_tile(self, sheet: Sheet, width: float) -> Tile:
        resume = partial(table_summary.resume, self.stage, self._host, self._tables[0].path)
        parts = self._latest
        captions = [joined(parts[:count], " · ") for count in range(len(parts), 0, -1)]
        return Tile(
            _CONTINUE,
            resume,
            primary=True,
            cloth=theme.FELTS[sheet.settings.felt][0],
            picture=self._picture(_CONTINUE, self._latest_table),
            large=True,
            caption=_longest_that_fits(sheet, captions, width - 40),
        )

    def _latest_table(self) -> Widget:
        """The cards on its felt or, if none of those is face up, the picture of its game."""
        from cardtable.ui.screens.start.miniature import CloseUp, sketch_of

        session = table_summary.peek(self._tables[0])
        name, details, _ = table_summary.describe(self._tables[0], session)
        self._latest = [name, *details]
        if session is None:
            return Widget()
        sketch = sketch_of(session, seated=False)
        bare = not any(card for card, _, _ in sketch.cards)
        cards = GameCards(session.book) if bare and session.book else CloseUp(sketch)
        faces = [seat.portrait for seat in session.view().seats]
        return Gathering(cards, faces) if faces[1:] else cards

    def _free_play_tile(self) -> Tile:
        felt = self.stage.settings.felt
        return Tile(
            FREE_PLAY,
            self._free_play,
            cloth=theme.FELTS[felt][0],
            picture=self._picture(FREE_PLAY, StrewnCards),
            large=True,
            caption=Message("A deck and no rules"),
        )

    def _game_tile(self, cover: Cover) -> Tile:
        if cover.book is None:
            self._awaited.append(partial(self._games.read, cover.slug))
        return Tile(
            cover.name,
            partial(self._with_book, cover.slug, self._play),
            key=cover.slug,
            cloth=cover.cloth,
            picture=GameCards(cover.book) if cover.book else Widget(),
            set_up=partial(self._with_book, cover.slug, self._set_up),
            badge=_RESUME if cover.book and self._resumes(cover.book) else "",
        )

    def _resumes(self, book: Rulebook) -> bool:
        table = partial(self._unfinished.table_of, book, self.stage.settings)
        if self._tables and not self._unfinished.has_read(book):
            self._awaited.append(table)
            return False
        return bool(self._tables and table())

    def _large_game_tile(self, sheet: Sheet, cover: Cover, width: float) -> Tile:
        """Its caption says who would play, and whether by their own rules."""
        tile, settings = replace(self._game_tile(cover), large=True), self.stage.settings
        if tile.badge:
            tile.caption = _longest_that_fits(sheet, [Message("Match under way")], width - 76)
        elif (book := cover.book) and book.referee:
            lineup = lineup_for(settings, book)
            seats = lineup.seats(household_for(settings, lineup))
            names = Message("{Who}", who=[guest.name for guest in seats])
            whom: list[Words] = [
                names,
                Message("{count} player", "{count} players", count=len(seats)),
            ]
            referee = remembered_referee(settings, book.referee, len(seats), book)
            if referee.options != book.referee.options:
                own = Message("House rules")
                whom = [*(joined([own, each], " · ") for each in whom), own]
            tile.caption = _longest_that_fits(sheet, whom, width - 76)
        return tile

    # What they do

    def _with_book(self, slug: str, do: Callable[[Rulebook], None]) -> None:
        """The book is read again, since it may have been edited or replaced."""
        if book := self._games.read(slug):
            do(book)

    def _play(self, book: Rulebook) -> None:
        if self._tables and (table := self._unfinished.table_of(book, self.stage.settings)):
            table_summary.resume(self.stage, self._host, table)
        else:
            actions.deal_at_once(self.stage, self._host, book)

    def _set_up(self, book: Rulebook) -> None:
        actions.seat_players(self.stage, self._host, book)

    def _free_play(self) -> None:
        stage, household = self.stage, self.stage.settings.household
        lineup = Lineup(FREE_PLAY, range(2, MAX_SEATS + 1))
        if lineup.too_many(household):
            actions.ask_who_is_here(stage, self._host, lineup, self._free_play, Message("Play"))
            return
        seats = lineup.seats(household)
        referee = remembered_referee(stage.settings, HOUSE_REFEREE, players=2)
        self._host.open_table(starts.free_play(seats, referee, options=lineup.options(household)))

    def _who_is_here(self) -> None:
        lineup = Lineup(Message("The table"), range(MAX_SEATS + 1))
        actions.ask_who_is_here(self.stage, self._host, lineup)

    def _learn(self) -> None:
        from cardtable.ui.screens.library.course import CoursePanel

        self.stage.open(CoursePanel(self.stage, self._host))

    def _recent(self) -> None:
        from cardtable.ui.screens.start.table_list import RecentPanel

        self.stage.open(RecentPanel(self.stage, self._host, self._look))

    def _settings(self) -> None:
        from cardtable.ui.screens.start.settings_panel import SettingsPanel

        self.stage.open(SettingsPanel(self.stage))


def _longest_that_fits(sheet: Sheet, captions: Sequence[Words], width: float) -> Words:
    fitting = (each for each in captions if sheet.text_width(each, theme.SMALL) <= width)
    return next(fitting, "")
