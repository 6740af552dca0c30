"""All that a phone is sent to show goes through the catalogue."""

import json
import re

import pytest

from bundle.catalogue import page_entries
from cardtable.phone.page_text import PAGE, script_texts
from cardtable.referee import chores
from tests import tables
from tests.phone.echo import SECRET, Echo
from tests.phone.links import NORTH, Phone, follow_the_hint, lock, poker, seated, with_pieces
from tests.text.made_up import english_in, spoken, translated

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


@pytest.mark.parametrize("game", tables.every_game())
def test_a_refereed_game_is_played_through(game):
    session = tables.dealt(game, tables.book(game).usual_players)
    with spoken():
        north, *_ = phones = seated(session)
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
    assert_no_english_was_sent(*phones)


@pytest.mark.parametrize("game", sorted({*tables.LIBRARY} - {*tables.REFEREED}))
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


def test_a_packet_is_rendered_as_it_is_sent():
    north, _ = seated(tables.free(["AS", "KD"]))
    assert north.view["hand"][0]["name"] == "ace of spades"
    with spoken():
        abroad = Phone(north.hub, token=north.last("seated")["token"])
    assert abroad.view["hand"][0]["name"] == translated("ace of spades")


@pytest.fixture
def page():
    echo = Echo()
    yield lambda path=f"/{SECRET}/": echo.get(path)[2].decode()
    echo.server.close()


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
