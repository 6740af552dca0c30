"""Nothing on the table's page is cut short, covered or off the screen, in any game."""

from pathlib import Path

import pytest

from tests import tables
from tests.browsers import SMALL, SMALL_SIDEWAYS
from tests.phone.languages import nothing_left_in_english
from tests.phone.links import poker
from tests.phone.page.playing import north_is_due
from tests.text.real import CODES

SURVEY = (Path(__file__).parent / "survey.js").read_text("utf-8")
SMALLEST = (SMALL, SMALL_SIDEWAYS)
SCREENS = (SMALL, (375, 667), (667, 375), SMALL_SIDEWAYS)
# One game for each way in which the page lays a table out, and how many play it.
KINDS = {
    "crazy-eights-with-action-cards": 8,
    "mau-mau": 2,
    "spades": 4,
    "euchre": 4,
    "hearts": 4,
    "cribbage": 2,
    "go-fish": 3,
    "cheat": 4,
    "palace": 3,
    "gin-rummy": 2,
    "six-card-golf": 2,
    "texas-holdem": 8,
    "blackjack": 1,
    "snap": 2,
    "klondike": 1,
}
THE_PACK = [rank + suit for suit in "SHDC" for rank in [*"A23456789", "10", *"JQK"]]
ADD_A_RULE = """(rule) => {
  const sheet = [...document.styleSheets].at(-1);
  sheet.insertRule(rule, sheet.cssRules.length);
}"""


def faults(phone, screens=SCREENS):
    found = []
    for size in screens:
        phone.resize(size)
        found += [f"{size[0]}x{size[1]}: {fault}" for fault in phone.page.evaluate(SURVEY)]
    return found


def seatings():
    """Every game for its usual number, and for the most that it takes."""
    for game in tables.LIBRARY:
        book = tables.book(game)
        for players in sorted({book.usual_players, book.players[-1]}):
            yield game, players


def faults_in_a_round(sit, game, players, screens=SCREENS, late=True):
    """At the deal, and then at North's turns early and late in the round."""
    if game in tables.REFEREED:
        session = tables.dealt(game, players, computers=range(1, players))
    else:
        session = tables.starts.from_book(tables.book(game), tables.guests(players), seed=1)
    north = sit(session, SMALL)
    found = faults(north, screens)
    for moves in (0, 2 * players + 1, 7 * players)[: 2 + late] if session.refereed else ():
        tables.play_on(session, moves, tables.Player.NORMAL)
        if not north_is_due(north):
            break
        found += faults(north, screens)
    return sorted(set(found))


def test_spades_fits(sit):
    north = sit(tables.dealt("spades", 4, computers=(1, 2, 3)), SMALL)
    tables.play_on(north.window.session, 10, tables.Player.NORMAL)
    assert north_is_due(north) and faults(north) == []


@pytest.mark.long
@pytest.mark.parametrize(("game", "players"), list(seatings()))
def test_every_game_fits(sit, game, players):
    assert not (found := faults_in_a_round(sit, game, players)), "\n".join(found)


@pytest.mark.long
@pytest.mark.parametrize(("game", "players"), KINDS.items())
@pytest.mark.parametrize("locale", CODES)
def test_every_kind_of_table_fits_in_every_language(sit, locale, game, players):
    with nothing_left_in_english(locale):
        found = faults_in_a_round(sit, game, players, SMALLEST, late=False)
    assert not found, "\n".join(found)


@pytest.mark.long
@pytest.mark.parametrize("locale", CODES)
def test_free_play_and_a_question_fit_in_every_language(sit, locale):
    with nothing_left_in_english(locale):
        for session in (poker(), tables.free(["AS 2C", "KD"], "7H")):
            found = faults(north := sit(session, SMALL), SMALLEST)
            north.resize(SMALL)
            north.tap(north.hand.split()[0])
            assert found + faults(north, SMALLEST) == []
        north = sit(tables.refereed(["8S 2C", "KD"], "7H"), SMALL)
        north.tap("8S", times=2)
        north.until(north.page.locator("#question .suit").first.is_visible)
        assert faults(north, SMALLEST) == []


@pytest.mark.long
def test_two_buttons_leave_the_prompt_in_sight_sideways(sit):
    north = sit(tables.dealt("gin-rummy", 2, computers=(1,)), SMALL_SIDEWAYS)
    assert north_is_due(north) and north.page.locator("#banner-actions button").count() == 2
    assert north.page.locator("#prompt").is_visible() and faults(north, [SMALL_SIDEWAYS]) == []


@pytest.mark.long
@pytest.mark.parametrize("held", [19, 33, 45])
def test_a_huge_hand_leaves_room_for_the_deck(sit, held):
    hands = [" ".join(THE_PACK[:held]), "QC JC"]
    assert faults(sit(tables.refereed(hands, "KC"), SMALL)) == []


@pytest.mark.long
def test_the_suit_picker_fits_and_keeps_its_hint(sit):
    north = sit(tables.refereed(["8S 2C 3D 4D 9H", "KD"], "7H"), SMALL)
    north.tap("8S", times=2)
    north.until(north.page.locator("#question .suit").first.is_visible)
    assert faults(north) == []
    north.choose("Hint")
    assert north.page.locator("#question .suit.primary").count() == 1
    assert north.findings() == []


@pytest.mark.long
def test_nine_melds_are_all_in_sight(sit):
    melds = [tables.pile(" ".join(THE_PACK[n : n + 4])) for n in range(0, 36, 4)]
    assert faults(sit(tables.free(["2C 3C 4C", "5C"], "KC", piles=melds), SMALL)) == []


@pytest.mark.long
@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("#status { max-width: 60px; overflow: hidden; white-space: pre }", "is cut short"),
        ("#deck { translate: -200px }", "is off the screen"),
        ("#banner { translate: 0 -100px }", "overlaps"),
        ("#actions { position: fixed; inset: 0 0 auto }", "is under"),
    ],
)
def test_the_survey_finds_what_is_wrong(sit, damage, fault):
    north = sit(tables.refereed(["8S 2C", "KD"], "7H"), SMALL)
    north.page.evaluate(ADD_A_RULE, damage)
    assert any(fault in found for found in north.page.evaluate(SURVEY))
