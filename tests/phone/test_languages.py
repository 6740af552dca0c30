"""All that a phone is sent to show goes through the catalogue of its own browser's language."""

import json
import re
from contextlib import suppress

import pytest

from bundle.catalogue import page_entries
from cardtable.phone.web.browser_language import language_for
from cardtable.phone.web.page_text import PAGE, script_texts
from cardtable.referee.moves import chores
from cardtable.text import Message, render_in, use_language
from cardtable.text.language import load
from tests import tables
from tests.phone.echo import SECRET, Echo
from tests.phone.languages import nothing_left_in_english, spoken
from tests.phone.links import (
    NORTH,
    Phone,
    follow_the_hint,
    hub_for,
    lock,
    poker,
    seated,
    with_pieces,
)
from tests.text.made_up import english_in, translated
from tests.text.real import CODES

# The names and notes that these tables were given by their players.
OWN_WORDS = (*tables.NAMES, "Lives", "Aces wild")
# The page acts on these fields, and shows none of them.
KEYS = {
    "type",
    "token",
    "id",
    "key",
    "actions",
    "can",
    "dealing",
    "greyed",
    "marks",
    "kind",
    "fortune",
    "verdict",
    "portrait",
    "mood",
    "tone",
}
MOVES = 6


def assert_no_english_was_sent(*phones):
    def found(value, field=""):
        if isinstance(value, dict):
            # An exchange's answer is a sentence, and an offer's or a hint's is a key.
            unshown = KEYS if "asker" in value else {*KEYS, "answer"}
            for key in value.keys() - unshown:
                yield from found(value[key], key)
        elif isinstance(value, list):
            for each in value:
                yield from found(each, field)
        elif isinstance(value, str) and english_in(value, OWN_WORDS):
            yield f"{field}: {value}"

    packets = (json.loads(text) for phone in phones for text in phone.wire)
    english = sorted({each for packet in packets for each in found(packet)})
    assert not english, "\n".join(english)


def played_through(game, **hello):
    session = tables.dealt(game, tables.book(game).usual_players)
    north, *_ = phones = seated(session, **hello)
    north.act("rules")
    for _ in range(MOVES):
        while chore := chores.automatic(session.round):
            session.act(chore.call)
        north.hub.tick()
        for phone in phones:
            if phone.view["hand"] and not phone.view["offers"]:
                phone.play(phone.hand.split()[0])
        if mover := next((phone for phone in phones if "hint" in phone.view["can"]), None):
            follow_the_hint(mover)
    # A patience may go round its deck for ever.
    tables.play_on(session, 3000 if phones[1:] else 60)
    north.hub.tick()
    north.say(type="history")
    return phones


@pytest.mark.parametrize("game", tables.every_game())
@pytest.mark.long
def test_a_refereed_game_is_played_through(game):
    with spoken():
        assert_no_english_was_sent(*played_through(game))


@pytest.mark.long
@pytest.mark.parametrize("code", CODES)
def test_a_real_language_has_all_that_a_phone_is_sent(code, page):
    with nothing_left_in_english(code):
        for path in (f"/{SECRET}/", f"/{SECRET}/deck.json", "/mistyped/"):
            assert page(path, code) != page(path)
        for game in tables.REFEREED:
            north, *_ = played_through(game, language=code)
            if game == "crazy-eights":
                assert north.review()["moments"]


@pytest.mark.parametrize("game", ["blackjack", "kings-in-the-corner", "rummy", "texas-holdem"])
def test_a_game_with_no_referee(game):
    players = tables.book(game).usual_players
    with spoken():
        north, *_ = phones = seated(poker(players, game))
        for kind in ("rules", "hint", "draw", "take", "show", "takeback", "fold", "nextdeal"):
            north.act(kind)
    assert_no_english_was_sent(*phones)


def test_pieces_refusals_and_coming_and_going():
    session = with_pieces(poker())
    with spoken():
        north, east, south = seated(session)
        east.act("bet", amount=10)
        north.act("call", amount=5)
        north.act("allin")
        south.say(type="leave")
        south.say(type="sit", seat=NORTH)
        south.say(type="claim", seat=NORTH)
        south.say(type="unheard of")
        lock(session)
        north.act("nextdeal")
        late = Phone(north.hub, seat=None)
    assert_no_english_was_sent(north, east, south, late)


def facts(value):
    """A packet with its words taken out."""
    if isinstance(value, dict):
        kept = {*KEYS, "card"}
        return {key: each if key in kept else facts(each) for key, each in value.items()}
    if isinstance(value, list):
        return [facts(each) for each in value]
    return "" if isinstance(value, str) else value


def test_three_phones_are_told_the_same_in_their_own_words_whatever_the_window_speaks():
    use_language(load("ru"))
    session, codes = tables.refereed(["KH 2S 3C", "KD 4C", "5D 6D"], "7H"), ("en", "de", "ru")
    hub = hub_for(session)
    north, east, _ = phones = [Phone(hub, n, language=code) for n, code in enumerate(codes, 1)]
    tabs = [Phone(hub, token=east.last("seated")["token"], language=code) for code in codes]
    north.play("KH")
    for phone, code in zip(phones, codes, strict=True):
        assert phone.since[-1] == render_in(load(code), session.log.news)
    names = [phone.view["felt"]["discard"]["cards"][-1]["name"] for phone in phones]
    assert names[0] == "king of hearts" and "König" in names[1].title() and "король" in names[2]

    asks = (dict(type="play", position=1, card="4C"), dict(type="hint"), dict(type="rules"))
    for seq, ask in enumerate(asks):
        for number, tab in enumerate(tabs, 1):
            tab.say(**ask, seq=len(tabs) * seq + number)
    for tab in tabs:
        tab.say(type="history")
    for kind in ("view", "refused", "hint", "rules", "story"):
        told = [tab.last(kind) | {"seq": 0} for tab in tabs]
        assert facts(told[0]) == facts(told[1]) == facts(told[2])
        assert told[0] != told[1] != told[2] != told[0]


def test_settings_can_keep_a_phones_corner_letters_english():
    north = Phone(hub_for(tables.free(["AS", "KD"])), NORTH, language="de")
    german = north.view
    assert german["corners"] == {"J": "B", "Q": "D", "K": "K", "A": "A"}
    north.hub.english_corners = True
    north.hub.tick()
    assert north.view == german | {"corners": {rank: rank for rank in "JQKA"}}


@pytest.mark.parametrize(
    ("wishes", "code"),
    [
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("en-GB,ru;q=0.9", "en"),
        ("ja, RU-ru ; q=0.5, en;q=0.4", "ru"),
        ("de;q=0.2,ru;q=0.7", "ru"),
        ("ru,de", "ru"),
        ("de;q=0", "en"),
        ("de;q=nan,de;q=9e99,de;q=-1,ru;q=0.1", "ru"),
        ("ja,*", "en"),
        ("", "en"),
        ("../languages/de,\0,<de>", "en"),
        pytest.param("ru," + "de-" * 1_000_000, "ru", id="huge"),
        pytest.param("," * 498 + "de;q=0", "en", id="cut short"),
    ],
)
def test_the_best_of_a_browsers_languages_is_chosen(wishes, code):
    assert language_for(wishes) is load(code)


@pytest.fixture
def page():
    echo = Echo()

    def fetched(path=f"/{SECRET}/", wishes=""):
        return echo.get(path, **{"Accept-Language": wishes})[2].decode()

    yield fetched
    echo.server.close()


def test_each_request_is_answered_in_its_own_language(page):
    use_language(load("de"))
    for code in ("ru", "en", "de"):
        home, mistyped = page(wishes=f"ja,{code};q=0.5"), page("/mistyped/", code)
        assert f'lang="{code}"' in home and f'lang="{code}"' in mistyped
        assert render_in(load(code), Message("No table here")) in mistyped
    deck = json.loads(page(f"/{SECRET}/deck.json?language=ru", "de"))
    assert deck["corners"]["A"] == "Т" and ">Т</text>" in deck["faces"]["AS"]


@pytest.mark.parametrize("wishes", ['"><script>', "\xff;q=;,", "x," * 3000, "de" * 50_000], ids=len)
def test_a_senseless_header_harms_nothing(page, wishes):
    with suppress(ConnectionError):
        assert "<script>" not in page(wishes=wishes)
    assert 'lang="ru"' in page(wishes="ru")


def test_in_english_the_page_is_sent_as_it_is_written(page):
    assert page().encode() == (PAGE / "index.html").read_bytes()


def test_in_another_language_the_page_brings_its_own_entries(page):
    with spoken():
        home, mistyped = page(), page("/mistyped/")
    [entries] = re.findall('id="catalogue">(.*?)</script>', home)
    catalogue = json.loads(entries)
    assert catalogue["texts"]["Cancel"] == translated("Cancel")
    assert catalogue["cards"]["the"]["QH"] == translated("the queen of hearts")
    cards = catalogue["texts"]["{count} card"]
    assert [cards[catalogue["plurals"][count]][-1] for count in (1, 3, 5)] == list("¹²³")
    for html in (home.replace(entries, ""), mistyped):
        labels = re.findall('(?:aria-label|lang)="(.*?)"', html)
        assert english_in(" ".join([re.sub("<.*?>", " ", html), *labels])) == []


def test_the_server_finds_the_same_texts_in_the_scripts_as_babel():
    extracted = [entry[:2] for path, _, entry in page_entries() if path.suffix == ".js"]
    assert extracted and script_texts() == extracted


def test_the_style_sheets_hold_no_words():
    styles = "".join(path.read_text("utf-8") for path in PAGE.rglob("*.css"))
    assert set(re.findall(r'\bcontent: "(.*?)"', styles)) == {""}
