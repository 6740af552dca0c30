"""Every screen and panel is opened, and drawn in a language that has no plain English word."""

import pkgutil
from concurrent.futures import Future
from importlib import import_module
from threading import Event

import pygame
import pytest
from msgspec.structs import replace

import cardtable.ui
from cardtable import pictures
from cardtable.engine.record import Record
from cardtable.session.session import Session, TableOptions
from cardtable.session.settings import Coach
from cardtable.session.snapshot import Snapshot
from cardtable.text import Message
from cardtable.ui import farewell
from cardtable.ui.stage import Layer
from cardtable.ui.tablet.panels import InUseScreen
from cardtable.ui.widgets.panel import MessagePanel
from tests import own_decks, survey, tables
from tests.devices import InstantThinker, post
from tests.driver import DECK, PLAY_POINT
from tests.referee.test_chips import carry_on
from tests.text.made_up import spoken
from tests.ui.screens.test_dealer import over
from tests.ui.screens.test_pieces import FELT, piece, with_chips
from tests.ui.screens.test_progress import stock
from tests.ui.screens.test_review import with_a_wasted_eight

TYPED = "Ann"
# Each tour, and the names of the classes that it must show.
TOURS = {}


class Tourist:
    """Checks the window after each thing that it does, and notes the classes that it has seen."""

    def __init__(self, launch, home, monkeypatch):
        self._launch, self.home, self.monkeypatch = launch, home, monkeypatch
        self.seen, self.faults = set(), {}

    def open(self, session=None, **how):
        self.window = self._launch(session, **how)
        self.window.stage.change_settings(reduced_motion=True)
        self.look()
        return self.window

    def look(self):
        stage = self.window.stage
        self.faults |= dict.fromkeys(survey.untranslated(stage, [TYPED]), type(stage.top).__name__)
        shown = {type(layer).__name__ for layer in (stage.top, stage.side) if layer}
        if not shown <= self.seen:
            with spoken():
                stage.refresh()
                self.window.app.draw()
            stage.refresh()
        self.seen |= shown

    def press(self, *labels):
        for label in labels:
            self.window.choose(label, settle=False)
            self.look()

    def key(self, *keys):
        for key in keys:
            self.window.key(key)
            self.look()

    def menu_at(self, place, *labels):
        self.window.right_click(place)
        self.look()
        self.press(*labels)

    def enter_a_name(self):
        self.window.type(TYPED)
        self.key("return")


def shows(classes):
    return lambda tour: TOURS.setdefault(tour, set(classes.split())) and tour


@shows("StartScreen SettingsPanel WhoIsHerePanel PeoplePanel _ColourPanel SamePersonPanel Menu")
def the_start_screen(you):
    you.open()
    you.press(
        "Settings",
        "felt",
        "Blue",
        "Close",
        "Who is here?",
        "Add a person",
        "By name, to be remembered…",
        "Show a keyboard",
    )
    you.window.type("Bo")
    you.press("Done", "Edit people", "Colour of Bo", "Close", "Bo")
    you.enter_a_name()


@shows("LibraryPanel SetUpPanel CoursePanel NameEntry MessagePanel FacePicker")
def the_library(you):
    you.open()
    you.press("Set up Crazy Eights", "Face of You", "Close", "Close")
    you.press("Learn to play", "Close", "Game library", "family", "Any family", "crazy-eights")
    you.press(
        "Read the rules", "Close", "Start from", "Mau-Mau", "Scoring", "Save as a game", "Done"
    )


@shows("StatisticsPanel LeaderboardPanel _ResetPanel DealsPanel CodeEntry ShufflePanel")
def the_statistics(you):
    stock(you.home, ("Bo", "You", "You"))
    you.open(keeps=True)
    you.press("Statistics", "Leaderboard", "Close", "Reset…", "Cancel", "game", "Hearts", "Close")
    you.press("Deal of the day", "Play a deal’s code", "Deal", "Cancel", "How the shuffle works")


@shows("RecentPanel HoldPanel")
def the_saved_tables(you):
    you.open(tables.play_on(tables.dealt("crazy-eights", 2), 2), keeps=True)
    you.key("h")
    you.press("Menu", "Start screen", "Recent tables", "More for Crazy Eights", "Export")


@shows("PreviewPanel ReadProgressPanel LargeCard")
def own_cards(you):
    window = you.open(own_decks.lantern_market(tables.guests(2), tables.OPEN_HANDS))
    you.menu_at(window.slot(window.pile("North").id, 0), "Show large", "Close")
    own_decks.drop(window, own_decks.LANTERN_MARKET)
    you.look()
    own_decks.drop(window, own_decks.write(you.home.parent / "bad.csv", "name,count\nTea,some"))
    you.look()
    go_on = Event()
    you.monkeypatch.setattr(pictures, "to_keep", lambda path: go_on.wait(30) and path.read_bytes())
    window = you.open()
    picture = own_decks.write(you.home.parent / "art" / "a.png", own_decks.picture())
    post(pygame.DROPFILE, file=str(picture.parent))
    window.step()
    you.look()
    go_on.set()


@shows(
    "TableScreen PlayersPanel SeatNamePanel GesturesPanel HistoryPanel ScorePad NumberEntry"
    " DealPanel"
)
def free_play(you):
    window = you.open(tables.free(["AS KD", "2C"], "7H"))
    you.press("Menu", "Gestures and keys", "Close", "History", "Close", "Deal", "Close", "Scores")
    window.tap(window.stage.top.sheet.controls[0].rect.center)
    you.look()
    you.key("escape", "escape")
    you.press("Menu", "Players…", "North")
    you.enter_a_name()


@shows("PackPanel PackGridPanel TakePanel LookPanel PlacePanel LabelEntry")
def the_cards_on_the_table(you):
    window = you.open(tables.free(["AS KD"], "7H"))
    you.press("Menu", "Cards in use…", "Choose each card…", "Close", "Close")
    you.menu_at(PLAY_POINT, "Edit place…", "Name", "Cancel", "Cancel")
    over(window, DECK, "2")
    you.look()
    you.press("Look at them")


@shows("RulesBeside SaveAsGamePanel _SectionPanel ProseEntry")
def a_game_with_no_referee(you):
    you.open(tables.laid_out("rummy"))
    you.press("Rules", "Menu", "Save as a game…", "Your turn", "Point 1")


@shows("BetEntry AmountEntry NoteEntry SplitPanel")
def chips_and_notes(you):
    window = you.open(with_chips(bets=(3, 3, 3)))
    you.menu_at(piece(window), "Split…", "Close")
    you.menu_at(FELT, "Chips, dice and more…", "Note…", "Cancel")
    window.lift_cover()
    you.press("Bet")
    you.open(tables.free(["AS", "KD"]))
    you.menu_at(FELT, "Chips, dice and more…", "Chips for everyone…")


@shows("WagerEntry")
def betting_under_the_referee(you):
    you.open(carry_on(tables.dealt("texas-holdem", 2, computers=[0])))
    you.press("Raise", "Close", "Fold")
    you.open(tables.dealt("blackjack", 1))
    you.press("Other…", "1", "5")


@shows("RulesPanel MatchSheet HouseRulesPanel _Unsaved CardTracker HistoryPanel RecapPanel")
def a_refereed_game(you):
    you.open(tables.play_on(tables.dealt("hearts"), 12), size=(700, 700))
    you.key("i", "escape", "o", "escape", "l", "escape")
    you.press("Rules", "Close", "Scores", "Close")
    you.open(tables.play_on(tables.dealt("crazy-eights"), 2))
    you.press("Menu", "House rules…", "Jokers", "Queens", "Skip", "More")
    you.key("down", "return", "escape")


@shows("RowQuestion CoachPanel")
def a_blunder(you):
    now = tables.arranged(
        "crazy-eights", [1], hands=["8S 5H 9H KC", "3C 4C 6S"], discards="7H"
    ).round
    window = you.open(
        Session(Snapshot(now.table, replace(now.referee, record=Record.of(now.state)), True))
    )
    window.stage.change_settings(coach=Coach.WARNS)
    window.drag("8S", to=PLAY_POINT)
    you.look()
    you.press("Spades")


@shows("ResultPanel QuestionPanel ReviewPanel SharePanel PracticeScreen")
def the_end_of_a_round(you):
    session = tables.dealt(
        "crazy-eights", 2, rules={"hand_size": "2"}, options=TableOptions(show_hands=True)
    )
    window = you.open(tables.play_on(session))
    window.wait(1.5)
    you.look()
    you.press("Review", "North")
    while window.stage.top.moving:
        window.step()
    you.key("home", "right", "right", "end")
    you.press("Share", "Save the record", "Close", "Same deal again")


@shows("PuzzleScreen")
def the_better_move(you):
    window = you.open(tables.play_on(with_a_wasted_eight()))
    window.wait(1.5)
    you.press("Review")
    while window.stage.top.moving:
        window.step()
    you.look()
    you.press("Find the better move")
    window.drag("8S", to=PLAY_POINT)
    you.press("Spades", "Show me")
    window.wait(0.5)
    you.press("Continue")


class StalledThinker(InstantThinker):
    def submit(self, task):
        return Future()


@shows("SearchPanel AnswerPanel SolutionPlayer DealNumberEntry")
def the_solver(you):
    you.open(tables.dealt("golf", seed=3), thinker=StalledThinker())
    you.press("Deal", "Deal by number…", "Cancel", "Deal", "Can this still be won?")
    window = you.open(tables.dealt("golf", seed=3))
    you.press("Deal", "Can this still be won?")
    while "Show me" not in window.labels:
        window.step()
    you.look()
    you.press("Show me")


@shows("JoinPanel ConsentPanel")
def phones(you):
    you.open(tables.free(["AS", "KD"]))
    you.press("Menu", "Use phones", "Stop using phones")


@shows("InvitePanel InUseScreen")
def a_tablet(you):
    window = you.open()
    you.press("Play on a tablet")
    listener, door = window.app.tablet.listener, window.app.tablet.door
    window.stage.show(InUseScreen(window.stage, listener, door, lambda: None))
    you.look()


@shows("_LastWords")
def a_crash(you):
    def look_instead(app):
        you.window.app = app
        you.look()

    app = you.open().app
    you.monkeypatch.setattr(type(app), "run", look_instead)
    you.monkeypatch.setattr(farewell.signal, "signal", lambda *_: None)
    you.monkeypatch.setattr(farewell, "spoken", Event())
    farewell.say(
        app.window, you.home, farewell.UNEXPECTED, farewell.rescue(None, you.home, OSError())
    )


@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.long
def test_no_english_bypasses_the_catalogue(tour, launch, home, monkeypatch):
    tour(you := Tourist(launch, home, monkeypatch))
    assert not you.faults, "\n".join(f"{where}: {fault}" for fault, where in you.faults.items())
    assert not TOURS[tour] - you.seen


def test_the_tours_reach_every_screen_and_panel():
    def descendants(kind):
        return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}

    for module in pkgutil.walk_packages(cardtable.ui.__path__, "cardtable.ui."):
        import_module(module.name)
    layers = {kind for kind in descendants(Layer) if kind.__module__.startswith("cardtable.")}
    toured = [kind for kind in layers if any(kind.__name__ in names for names in TOURS.values())]
    assert len({kind.__name__ for kind in layers}) == len(layers)
    assert not layers - {base for kind in toured for base in kind.__mro__}


@pytest.mark.parametrize(
    "words",
    [
        "Nothing played yet.",
        str(Message("Nothing played yet.")),
        Message("Deleted {table}.", table="the table"),
        Message("This is in no catalogue."),
    ],
    ids=["plain", "rendered too soon", "in a slot", "not extracted"],
)
def test_english_that_bypasses_the_catalogue_is_found(launch, words):
    stage = launch(tables.free(["AS"])).stage
    stage.open(MessagePanel(stage, Message("Deleted {table}.", table="North"), ""))
    assert not survey.faults(stage)
    stage.open(MessagePanel(stage, Message("Settings"), words))
    (fault,) = survey.faults(stage)
    assert fault.endswith("is not translated")
