"""How a patience and a trick lie, and what is drawn with their cards."""

from itertools import pairwise

import pytest
from pygame import Color, Vector2, Vector3

from cardtable.ui import theme
from tests import survey, tables


def colour_at(window, place):
    x, y = Vector2(place) * window.stage.scale
    return window.app.window.surface.get_at((int(x), int(y)))


def gold(window, place):
    return Vector3(colour_at(window, place)[:3]).distance_to(Color(theme.ACCENT)[:3]) < 30


def crowned(window):
    layout = window.controller.layout
    return [
        str(actor.card)
        for actor in window.controller.scene.actors[layout.arrangement.trick[0]]
        if gold(window, actor.pose.bounds().move(-12, 3).topright)
    ]


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)], ids=str)
@pytest.mark.parametrize("game", ["klondike", "spider"])
def test_a_patience_lies_together_and_clear_of_the_bar(launch, game, size):
    window = launch(tables.dealt(game), size=size)
    layout = window.controller.layout
    places = [layout.base(pile).bounds() for pile in window.controller.view.heaps]
    columns = sorted((p for p in places if p.y > places[0].bottom), key=lambda p: p.x)
    assert len(columns) >= 7 and min(p.top for p in places) >= layout.area.top + 16
    assert all(5 < right.left - left.right < left.w * 0.3 for left, right in pairwise(columns))


def test_solitaire_keeps_its_name_and_its_places_say_only_what_starts_them(launch):
    window = launch(tables.dealt("klondike"))
    sheet = survey.Survey(window.stage)
    survey._lay_out(sheet, window.stage)
    read = {mark.name for mark in sheet.marks}
    assert {"'Solitaire'", "'cards left'", "'A'"} <= read
    assert not read & {"'Klondike'", "'Waste'", "'Foundation'"}


def test_the_crown_follows_the_card_that_is_winning_the_trick(launch):
    session = tables.dealt("whist", 4, seed=2)
    window, moved = launch(session, size=(800, 600)), set()
    trump = session.round.state.notes.trump
    for _ in range(9):
        window.app.open_table(tables.play_on(session, 1))
        window.stage.change_settings(reduced_motion=True)
        window.step()
        trick = window.controller.view.by_id[window.controller.layout.arrangement.trick[0]].cards
        if trick:
            best = max(
                trick,
                key=lambda c: (
                    c.suit is trump,
                    c.suit is trick[0].suit,
                    "23456789TJQKA".index(str(c)[-2].replace("0", "T")),
                ),
            )
            assert crowned(window) == [str(best)]
            moved.add(trick.index(best))
    assert len(moved) > 1


def test_a_trick_in_a_low_window_keeps_its_cards_large_and_apart(launch):
    layout = launch(tables.dealt("hearts"), size=(800, 600)).controller.layout
    places = [pose.bounds() for pose in layout.trick_places.values()]
    assert layout.card >= 105
    assert all(len(place.collidelistall(places)) == 1 for place in places)


def test_an_unbroken_line_leads_from_a_far_hint_to_its_card(launch):
    columns = ["KS", "[2C] KC", "[3C 4C] 9S", "[5C 6C 7C] 9C", "[8C 2S 3S 4S] 5S"]
    columns += ["[2D 3D 4D 5D 6D] 7S", "[7D 8D 9D 10D JD QD] JS"]
    window = launch(tables.arranged("klondike", columns=columns, waste="8H"), size=(800, 600))
    window.right_click("8H")
    window.choose("Why not this card?")
    card = window.controller.layout.base(window.places("Waste")[0]).bounds()
    assert any(
        all(gold(window, (x, y)) for y in range(int(card.centery) + 12, int(card.bottom) + 100))
        for gap in range(1, 9)
        for x in (card.left - gap, card.right + gap)
    )


def test_a_card_that_cannot_be_played_is_a_light_grey_with_no_green_in_it(launch):
    window = launch(
        tables.arranged("crazy-eights", hands=["9H 2S", "3C"], discards="7H", computers=[1])
    )
    hand = window.controller.scene.actors[window.controller.layout.open]
    pose = next(actor.pose for actor in hand if str(actor.card) == "2S")
    paper = colour_at(window, pose.along(-pose.width * 0.38, 0).centre)
    assert 200 < paper.r < 230 and paper.g <= paper.b
