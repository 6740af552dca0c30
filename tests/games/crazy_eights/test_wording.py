import pytest
from hypothesis import given

from cardtable.games.crazy_eights import IllegalMove, Rules
from cardtable.games.crazy_eights.pages import rules_page
from cardtable.games.crazy_eights.refusals import RefusalKind
from cardtable.games.crazy_eights.wording import narrate, prompt
from tests.games.crazy_eights.tables import after, any_deal, holding, seeded

OWING = {"on": "2H", "owed": 4, "penalty": "stack"}
REFUSALS = [
    (holding("", on="KH"), "draw", "ROUND_OVER", "The round is over: deal again to play on."),
    (holding("4H", on="KH"), "snap", "NOT_A_MOVE", "'snap' is not a move"),
    (holding("4H", on="KH"), "3S", "NOT_YOUR_CARD", "play one from your own hand."),
    (holding("2C 8D", **OWING), "8D=C", "CARDS_OWED", "You owe 4 cards: play a two, or draw 4."),
    (
        holding("KH 4D", on="KC"),
        "4D",
        "NO_MATCH",
        "The 4 of diamonds does not match: play a club, a king or an eight.",
    ),
    (holding("4D", on="KC"), "4D", "NO_MATCH", "without a club, a king or an eight, draw a card."),
    (
        holding("4C 9D", on="8C", suit="D"),
        "4C",
        "NOT_THE_NAMED_SUIT",
        "Diamonds were named: play a diamond or an eight.",
    ),
    (holding("8C 9D", on="KH"), "8C", "NAME_A_SUIT", "name a suit"),
    (holding("8C", on="KH"), "8C=D", "NO_SUIT_TO_NAME", "Your last card ends the round"),
    (holding("4H 9D", on="KH"), "4H=D", "NO_SUIT_TO_NAME", "Only eights are wild"),
    (holding("4H", on="KH"), "draw", "MUST_PLAY", "You cannot draw while you can play"),
    (holding("4H", on="KH"), "pass", "MUST_PLAY", "You cannot pass while you can play"),
    (holding("4C", on="KH"), "pass", "MUST_DRAW", "draw a card."),
    (holding("4C", on="KH", draw="one-and-play", drawn=1), "draw", "NO_MORE_DRAWS", ": pass."),
    (holding("4C", on="KH", deck=""), "draw", "NOTHING_TO_DRAW", "nothing to draw: pass."),
]


@pytest.mark.parametrize(("round", "move", "kind", "words"), REFUSALS)
def test_each_refusal_says_what_to_do(round, move, kind, words):
    refusal = round.refusal(move)
    assert refusal.kind is RefusalKind[kind]
    assert words in refusal.reason
    with pytest.raises(IllegalMove) as caught:
        round.play(move)
    assert str(caught.value) == refusal.reason


def test_a_seat_out_of_turn_learns_nothing_from_its_refusal():
    round = holding("4H 9D", on="KH")
    (refusal,) = {round.refusal(move, seat=1) for move in ("4H", "9D", "3S", "AS", "draw", "pass")}
    assert refusal.kind is RefusalKind.OUT_OF_TURN


@pytest.mark.parametrize(
    ("round", "sentence"),
    [
        (holding("4H", on="KH"), "Play a heart, a king or an eight."),
        (holding("4H", on="KH", wild="J"), "Play a heart, a king or a jack."),
        (
            holding("4D", on="8H", suit="D", must_play=False),
            "Play a diamond or an eight, or draw a card.",
        ),
        (holding("2C", **OWING), "Play a two, or draw 4."),
        (holding("4C", **OWING), "The two is a penalty: draw 4."),
        (holding("4C", on="KH"), "Nothing matches: draw a card."),
        (
            holding("4C", on="KH", draw="up-to-limit", drawn=1),
            "Still nothing matches: draw another card.",
        ),
        (holding("4C", on="KH", deck=""), "Nothing matches and there is nothing to draw: pass."),
    ],
)
def test_the_prompt(round, sentence):
    assert prompt(round) == sentence


def test_the_log_tells_the_story_and_names_no_drawn_card():
    round = holding(
        "QH 8C 9D", on="KH", others=["AH 2D 3S"], skip="Q", reverse="A", penalty="stack"
    )
    story = after(round, "QH", "8C=H", "AH", "draw", "draw").history
    assert [narrate(entry, ("You", "North")[entry.seat], round.rules) for entry in story] == [
        "You played the queen of hearts.",
        "North missed a turn.",
        "You played the 8 of clubs and named hearts.",
        "North played the ace of hearts.",
        "North reversed the direction of play.",
        "You drew a card.",
        "North drew a card.",
    ]


def test_with_jacks_wild_nothing_says_eight():
    round = holding("JC 8D 4H", on="KH", wild="J", scoring="values")
    said = [prompt(round), *(round.refusal(move).reason for move in ("JC", "8D", "4H=C", "draw"))]
    said += [section.heading + section.text for section in rules_page(round.rules, 8)]
    assert "eight" not in " ".join(said).lower()


def test_the_rules_page_tells_only_of_rules_in_force():
    def headings(**options):
        return {section.heading for section in rules_page(Rules(**options), 4)}

    extra = headings(skip="Q", reverse="A", penalty="draw") - headings()
    assert extra == {"Queens skip", "Aces reverse", "Twos are penalties"}


@seeded(60)
@given(any_deal())
def test_the_rules_page_shows_cards_from_the_pack(dealt):
    pack = dealt.rules.pack_for(dealt.players).cards
    page = {section.heading: section for section in rules_page(dealt.rules, dealt.players)}
    for section in page.values():
        assert len(section.cards) <= 5
        assert set(section.cards) <= set(pack)
    top, by_suit, by_rank = page["Your turn"].cards
    assert (by_suit.suit, by_rank.rank) == (top.suit, top.rank)
    assert all(card.name in page["Your turn"].text for card in (top, by_suit, by_rank))
    wild = dealt.rules.wild
    assert [card.rank for card in page[f"{wild.plural.capitalize()} are wild"].cards] == [wild] * 4
