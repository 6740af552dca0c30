"""The page follows its browser. In a made-up language, it shows and speaks no English."""

import re
from pathlib import Path

import pytest

from cardtable.cards import Card, Face
from cardtable.phone.web.page_text import PAGE
from cardtable.referee.guidance import Call
from cardtable.session.settings import Coach
from cardtable.table.actions.shows_and_looks import Show
from cardtable.table.chips.bet_actions import Bet
from cardtable.table.model.piles import Lie
from cardtable.text import all_of, render_in
from cardtable.text.language import load
from tests import tables
from tests.phone.languages import spoken
from tests.phone.links import (
    EAST,
    NORTH,
    SOUTH,
    lock,
    poker,
    with_an_eight_to_waste,
    with_own_cards,
    with_pieces,
)
from tests.phone.test_languages import OWN_WORDS
from tests.text.made_up import PLURAL_MARKS, english_in, translated

pytestmark = pytest.mark.long
CRAWL = (Path(__file__).parent / "crawl.js").read_text("utf-8")
TEA, MOON = Face("茶", "喝"), Face("月", deck="夜")


class Reader:
    """Visits tables in the made-up language, and keeps all that the page says at each."""

    def __init__(self, sit):
        self._sit, self.texts, self.sheets = sit, set(), set()

    def visit(self, session, *presses):
        self.phone = self._sit(session, seat=session.view().seats[0].name)
        self.phone.catch_up()
        for selector in presses:
            self.press(selector)
        self.read()

    def reload(self):
        self.phone.page.reload()
        self.phone.until(self.phone.page.locator("main:not([hidden])").count)
        self.phone.catch_up()

    def press(self, selector):
        self.phone.page.locator(selector).last.dispatch_event("click")
        self.phone.catch_up()

    def read(self):
        found = self.phone.page.evaluate(CRAWL, {})
        self.texts |= set(found["texts"])
        self.sheets |= set(found["sheets"])

    def read_once_open(self, topic):
        self.phone.until(self.phone.page.locator(f"#sheet[open][data-topic^={topic}]").count)
        self.read()

    def assert_no_english(self):
        english = sorted(text for text in self.texts if english_in(text, OWN_WORDS))
        assert not english, "\n".join(english)


@pytest.fixture
def made_up():
    with spoken():
        yield


def poker_under_way():
    session = with_pieces(poker())
    for action in (Bet(NORTH, 5), Bet(EAST, 10), Show(SOUTH), Show(EAST, to=NORTH)):
        session.act(action)
    return session


def look_back(reader):
    """The coach, the history and the review each wait for a word from the table."""
    reader.visit(session := with_an_eight_to_waste("3S 6S", deck="2S"))
    phone = reader.phone
    reader.press("#latest")
    reader.read_once_open("history")
    phone.window.stage.change_settings(coach=Coach.WARNS)
    reader.reload()
    for selector in (".card[data-card='8S']", "[data-same=play]", "[data-answer=S]"):
        reader.press(selector)
    reader.read_once_open("coach")
    reader.reload()  # Or the acts that the crawl dropped would be sent again on a new link.
    tables.play_on(session)
    phone.until(phone.page.locator("#sheet[open] .podium").count)
    reader.press("#sheet footer button:nth-last-child(2)")
    phone.until(phone.page.locator(".comment").count)
    reader.read()


def test_every_sheet_of_every_kind_of_table(sit, made_up):
    reader = Reader(sit)
    row = tables.pile("5S 6H 7D", up=False, lie=Lie.ROW)
    reader.visit(tables.free(["AS 2C", "KD"], "7H 8H", piles=[row]), "[data-same=rules]")
    reader.visit(with_own_cards([[TEA], []], deck=[MOON], face_up=[TEA]))
    reader.visit(poker_under_way())
    reader.visit(blackjack := poker(game="blackjack"))
    blackjack.act(Bet(NORTH, 50))
    reader.reload()
    reader.read()
    eight = ".card[data-card='8S']", "[data-same=play]"
    reader.visit(tables.refereed(["8S 3D", "KD"], "7H"), "[data-same=hint]", eight[1])
    reader.visit(tables.refereed(["8S", "KD"], "7H"), *eight)
    rules = {"several": "same-rank", "last_card": 2}
    reader.visit(eights := tables.refereed(["9H 9S", "9D 3D"], "7H", rules=rules))
    for selector in (".card[data-card='9H']", ".card[data-card='9S']"):
        reader.press(selector)
    eights.act(Call("9H"), NORTH)
    eights.act(Call("catch"), EAST)
    reader.phone.catch_up()
    reader.read()
    for game, moves in {
        "klondike": 0,
        "euchre": 0,
        "hearts": 12,
        "cribbage": 4,
        "go-fish": 2,
    }.items():
        reader.visit(tables.play_on(tables.dealt(game, tables.book(game).usual_players), moves))

    look_back(reader)

    scripts = "".join(path.read_text("utf-8") for path in PAGE.rglob("*.js"))
    assert reader.sheets == set(re.findall(r'\b(?:ask|openSheet)\(["`](\w+)', scripts))
    assert set(PLURAL_MARKS) <= set("".join(reader.texts))
    reader.assert_no_english()


def test_three_browsers_at_one_table_each_have_their_own_words_letters_and_numbers(launch, join):
    session = tables.refereed(["QH JS 2C", "QD JD", "QC JC"], "7H")
    window = launch(session)
    url = window.use_phones()
    north, east, south = (join(window, "about:blank", locale=tag) for tag in ("ja", "de-AT", "ru"))
    south.page.add_init_script("WebSocket = class { close() {} }")
    for phone, seat in zip((north, east, south), ("North", "East", "South"), strict=True):
        phone.page.goto(url)
        phone.sit(seat)
    north.tap("QH", times=2)
    marked = "async () => (await import('./words.js')).numeral(12345)"
    for phone, code, queen, number in (
        (north, "en", "Q", "12,345"),
        (east, "de", "D", "12.345"),
        (south, "ru", "Д", "12\u00a0345"),
    ):
        phone.until(phone.page.locator("#latest .little", has_text=queen).count)
        assert phone.page.locator("#discard text").first.text_content() == queen
        assert phone.page.get_attribute("html", "lang") == code
        assert phone.page.evaluate(marked) == number
        assert phone.button(render_in(load(code), all_of([Card("QH")]))).is_visible()

    window.stage.change_settings(english_corners=True)
    for phone in (east, south):
        phone.until(phone.page.locator("#discard text", has_text="Q").first.is_visible)
    assert east.hand == "QD JD" and east.page.get_attribute("html", "lang") == "de"
    assert north.errors == east.errors == south.errors == []


def test_before_a_phone_has_joined_and_after_it_is_dismissed_with_no_socket(launch, join, made_up):
    window = launch(session := tables.free(["AS", "KD"]))
    url, reader = window.use_phones(), Reader(None)
    reader.phone = phone = join(window, "about:blank")
    phone.page.add_init_script("WebSocket = class { close() {} }")
    phone.page.goto(url)
    phone.expect(translated("Choose a seat"))
    reader.read()
    lock(session)
    phone.expect(translated("Ask to sit here"))
    reader.press("#free-seats button:enabled")
    phone.until(phone.page.locator("#claim b").count)
    reader.read()
    window.stage.screen.phones.stop()
    phone.until(lambda: phone.page.inner_text("#connection"))
    reader.read()
    reader.assert_no_english()
    assert phone.errors == []
