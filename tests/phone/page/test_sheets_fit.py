"""No word is cut, covered or broken on any sheet or in the lobby, in any language."""

import re

import pytest

from cardtable.phone.web.page_text import PAGE
from cardtable.session.settings import Coach
from cardtable.table.actions.shows_and_looks import LookAt
from cardtable.table.chips.bet_actions import Bet
from cardtable.table.model.piles import Lie
from tests import tables
from tests.browsers import SMALL
from tests.phone.links import NORTH, lock, poker, with_an_eight_to_waste
from tests.phone.page.test_fit import ADD_A_RULE, SMALLEST, SURVEY, faults
from tests.phone.page.test_languages import CRAWL, poker_under_way
from tests.text.real import CODES

pytestmark = pytest.mark.long
LANGUAGES = ["en", *CODES]
RIVALS = ["KD", "3C", "4C", "5C", "6C", "7C", "8C"]
# A font is otherwise fetched when it is first needed, and words may be measured before it comes.
LOAD_THE_FONTS = "Promise.all([...document.fonts].map((font) => font.load())).then(() => {})"


class Surveyor:
    """Keeps the faults of every sheet that it opens, on the smallest phone held both ways."""

    def __init__(self, sit):
        self._sit, self.faults, self.sheets = sit, set(), set()

    def visit(self, session):
        self.phone = self._sit(session, SMALL, session.view().seats[0].name)
        self.phone.catch_up()
        self.phone.page.evaluate(LOAD_THE_FONTS)
        return session

    def wait_for(self, selector):
        self.phone.until(self.phone.page.locator(selector).count)

    def press(self, *selectors):
        for selector in selectors:
            self.wait_for(selector)
            self.phone.page.locator(selector).last.dispatch_event("click")

    def look_at(self, topic, part="h2"):
        """A sheet that comes with a word from the table, once that part of it has come."""
        self.wait_for(f"#sheet[open][data-topic^={topic}] {part}")
        self.sheets.add(topic)
        self.faults |= {f"{topic}: {fault}" for fault in faults(self.phone, SMALLEST)}

    def crawl(self, **only):
        """The sheets that the page opens by itself. This is the last thing done at a table."""
        survey = self.phone.page.evaluate_handle(f"() => {SURVEY}")
        for size in SMALLEST:
            self.phone.resize(size)
            found = self.phone.page.evaluate(CRAWL, dict(survey=survey, **only))
            self.sheets |= set(found["sheets"])
            self.faults |= {f"{size[0]}x{size[1]}: {fault}" for fault in found["faults"]}


def free_play(surveyor):
    row = tables.pile("5S 6H 7D", up=False, lie=Lie.ROW)
    meld = tables.pile("9C 10C JC", x=0.8, lie=Lie.FANNED)
    session = surveyor.visit(tables.free(["QD 2C", *RIVALS], "7H 8H", piles=[row, meld]))
    session.act(LookAt(NORTH, session.view().deck.id))
    surveyor.look_at("look")
    surveyor.crawl()


def betting(surveyor):
    surveyor.visit(poker_under_way())
    surveyor.crawl()
    (blackjack := poker(game="blackjack")).act(Bet(NORTH, 50))
    surveyor.visit(blackjack)
    surveyor.crawl(buttons="#pieces button")


def coach_and_review(surveyor):
    session = surveyor.visit(with_an_eight_to_waste("3S 6S", deck="2S"))
    surveyor.phone.window.stage.change_settings(coach=Coach.WARNS)
    surveyor.press("[data-same=rules]")
    surveyor.look_at("rules")
    surveyor.press("#sheet footer button", ".card[data-card='8S']", "[data-same=play]")
    surveyor.press("[data-answer=S]")
    surveyor.look_at("coach")
    surveyor.press("#sheet footer button:first-child")
    surveyor.wait_for("#hand:not(:has([data-card='8S']))")
    tables.play_on(session)
    surveyor.look_at("result")
    surveyor.press("#sheet footer button:nth-last-child(2)")
    surveyor.look_at("review", ".to-try")
    surveyor.press(".to-try button:first-child")
    surveyor.look_at("review", ".ways button:nth-child(4)")
    surveyor.press(".ways button:last-child")
    surveyor.look_at("review", ".meant")
    surveyor.press("#sheet .cancel", "#latest")
    surveyor.look_at("history")


def results(surveyor):
    """A match won from a crowd, a round won by partners, and hands that are counted."""
    for session in (
        tables.refereed(["KH", *RIVALS], "7H", rules={"scoring": "winner", "target": 5}),
        tables.dealt("spades", 4),
        tables.dealt("cribbage", 2),
    ):
        surveyor.visit(tables.play_on(session))
        surveyor.look_at("result")
        surveyor.crawl(buttons="#scores, #recap")


@pytest.mark.parametrize("locale", LANGUAGES)
def test_every_sheet_fits(sit, locale):
    surveyor = Surveyor(sit)
    for scene in (free_play, betting, coach_and_review, results):
        scene(surveyor)
    assert not surveyor.faults, "\n".join(sorted(surveyor.faults))
    scripts = "".join(path.read_text("utf-8") for path in PAGE.rglob("*.js"))
    assert surveyor.sheets == set(re.findall(r'\b(?:ask|openSheet)\(["`](\w+)', scripts))


@pytest.mark.parametrize("locale", LANGUAGES)
def test_the_lobby_and_the_farewell_fit(launch, shared_phone, locale):
    window = launch(session := tables.free(["AS", "KD", "2C", "3C"]), (800, 600))
    phone, found = shared_phone.visit(window, window.use_phones(), SMALL), []

    def look_at(selector):
        phone.until(phone.page.locator(selector).first.is_visible)
        phone.page.evaluate(LOAD_THE_FONTS)
        found.extend(faults(phone, SMALLEST))

    look_at("#free-seats .plus")
    lock(session)
    look_at("#lobby:has(#naming[hidden])")
    phone.page.locator("#free-seats button").first.dispatch_event("click")
    look_at("#claim b")
    window.stage.screen.phones.stop()
    look_at("#connection:not(:empty)")
    assert not found, "\n".join(found)


@pytest.mark.parametrize("locale", ["de"])
def test_a_button_that_begins_with_a_card_begins_with_a_capital(sit, locale):
    north = sit(tables.free(["QD 2C", "KD"], "7H"))
    north.tap("QD")
    north.press("#you")
    north.expect("Die Karo-Dame zeigen")


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("#sheet section:last-child p { white-space: pre }", "is cut short"),
        ("#sheet h2 { width: 30px }", "is broken"),
        ("#sheet footer { margin-top: -50px }", "is under"),
        ("#sheet .body { max-height: 60px }", "is below the edge"),
    ],
)
def test_the_survey_finds_what_is_wrong_with_a_sheet(sit, damage, fault):
    surveyor = Surveyor(sit)
    surveyor.visit(tables.refereed(["8S 2C", "KD"], "7H"))
    surveyor.phone.page.evaluate(ADD_A_RULE, damage)
    surveyor.press("[data-same=rules]")
    surveyor.look_at("rules")
    surveyor.crawl(buttons="#you")
    assert any(fault in found for found in surveyor.faults)
