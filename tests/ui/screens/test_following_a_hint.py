"""What the table shows of the next step in Golf, Palace and Rummy."""

import pytest

from cardtable.text import Message, render
from cardtable.text.language import codes
from tests import survey, tables
from tests.driver import DECK
from tests.ui.screens.test_palace_and_golf import golf, palace, place
from tests.ui.screens.test_rummy import melds, sit


def test_enter_gives_the_hinted_answer_in_a_panel(launch):
    layouts = ["AC | 3D | QD | [7S] | [AH] | [2D]", "5C | 8H | [9D] | [6H] | [JC] | [7D]"]
    window = launch(session := golf(layouts))
    window.tap(DECK)
    window.key("h")
    wanted = session.hint(window.controller.acting).offer.answer
    assert wanted not in ("", "0")
    window.key("return")
    window.key("return")
    assert session.round.state.piles["layouts"][int(wanted)] == ["KH"]


@pytest.mark.long
def test_enter_gives_the_hinted_answer_in_a_row(launch):
    window = sit(launch, "8H", "rummy-500", melds=["5H 6H 7H", "8S 8C 8D"])
    window.tap(DECK)
    window.key("h")
    wanted = window.controller.selection.hinted.answer
    window.key("return")
    assert window.stage.top.focus == wanted
    window.key("return")
    assert "8H" in " ".join(melds(window))


@pytest.mark.long
def test_golf_tags_the_deck_and_asks_in_the_shape_of_the_six_cards(launch):
    window = launch(golf(), size=(800, 600))
    assert "Draw" in window.stage.top.sheet.texts
    window.tap(DECK)
    assert "Draw" not in window.stage.top.sheet.texts
    window.tap(place(window, "drawn", 0))
    where = {
        name: window.at(window.control(name)) for name in ("Top left", "Top right", "Bottom left")
    }
    assert where["Top left"][1] == where["Top right"][1]
    assert where["Top left"][0] == where["Bottom left"][0]
    assert not survey.faults(window.stage)


@pytest.mark.long
@pytest.mark.parametrize(
    ("hand", "top", "prompt"),
    [
        ("9D 10D", "7C", "Play a seven or higher."),
        ("2D 10D", "7C", "Play a seven or higher, or a two."),
        ("KD 10D", "QC", "Play a queen or higher, or a ten."),
    ],
)
def test_palace_names_a_wild_card_only_if_it_is_not_high_enough(launch, hand, top, prompt):
    assert prompt in launch(palace(hand, "[3H] KS | |", top)).words


@pytest.mark.long
def test_palace_counts_the_pile_and_spreads_the_three_that_a_fourth_would_burn(launch):
    window = launch(palace("9D 3C", "[3H] KS | |", "4C 5C 6C 7C 7H 7S"))
    layout, view = window.controller.layout, window.controller.view
    pile = view.by_id[view.play_point]
    assert layout.badge(pile) and len({pose.x for pose in layout.poses(pile)}) == 3


@pytest.mark.long
def test_a_first_game_of_golf_gives_its_prompt_with_its_aim(launch):
    window = launch(session := tables.dealt("six-card-golf", 3, (1, 2)), size=(1180, 820))
    window.settle()
    prompt = session.guidance(session.round.seats[0]).prompt
    assert render(session.book.aim) in window.words and render(prompt) in window.words


@pytest.mark.long
@pytest.mark.parametrize("language", codes())
def test_rummys_two_ways_to_pick_up_have_different_words(launch, language):
    window = sit(launch, "9C 5H 2S")
    window.stage.change_settings(language=language)
    window.settle()
    take = render(Message("Take"))
    assert window.stage.top.sheet.texts.count(take) == 1
    window.choose(take)
    assert "JD" in window.cards("North")
