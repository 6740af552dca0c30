"""President, Old Maid and War, played through real input."""

from tests import stories, survey, tables


def test_president_a_pair_is_tapped_and_played_and_the_table_passes_for_you(launch):
    hands = ["3C 7H 7S KD", "4C 9C 9D", "5D AC 2S"]
    session = tables.arranged("president", (1, 2), hands=hands, rest="discards")
    window = launch(session, size=(800, 600), by="finger")
    for card in ("7H", "7S"):
        window.tap(card)
    assert not survey.faults(window.stage)
    window.choose("Play")
    assert session.round.state.hands[0] == ["3C", "KD"]
    stories.play_until(window, "became President!", stories.follow_a_hint)
    assert "North passed." in session.log
