"""Messages in English, in the made-up language, and through a file."""

import json
import pickle

import pytest

from cardtable.cards import Card, Face, Rank, Suit, parse_cards
from cardtable.text import Message, count_cards, one_of, render, sentences
from cardtable.text.stored import restore, store
from tests.text import made_up

KING = Card("KH")


def played(who, card=KING):
    return Message("{Who} played {card:the}.", who=who, card=card)


EXAMPLES = [
    (played("ann"), "ann played the king of hearts."),
    (played("You", Face("The Fool").card), "You played “The Fool”."),
    (played("{card}"), "{card} played the king of hearts."),
    (
        Message("{Who:has} it. It is {who:possessive} turn.", who="You"),
        "You have it. It is your turn.",
    ),
    (Message("{Who} won.", who=["You", "Bo", "Cy"]), "You, Bo and Cy won."),
    (Message("{Cards:the}.", cards=parse_cards("2C JS")), "The 2 of clubs and the jack of spades."),
    (one_of([Suit.HEARTS, Rank.EIGHT], "a"), "a heart or an eight"),
    (sentences(count_cards(1), "", count_cards(0)), "1 card 0 cards"),
    (Message("{n}, {n:words}, {share:.0%}", n=2, share=-0.5), "2, two, −50%"),
]


@pytest.mark.parametrize(("message", "english"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_a_message_reads_the_same_after_a_file_or_another_process(message, english):
    data, templates = store(message)
    stored = restore(json.loads(json.dumps(data)), templates)
    assert [str(message), render(message), str(stored)] == [english] * 3
    assert pickle.loads(pickle.dumps(message)) == message == stored


def test_a_message_cannot_be_mistaken_for_its_text():
    assert played("Bo") != "Bo played the king of hearts." and played("Bo") != played("Cy")
    with pytest.raises(TypeError):
        " ".join([played("Bo")])


@pytest.mark.parametrize("text", ["{n.__class__}", "{n:999999999}", "{n[0]}", "{other}", "{"])
def test_a_message_from_a_file_cannot_reach_into_its_values(text):
    assert str(Message(text, n=1)) in (text, "1")


def test_the_made_up_language_is_longer_and_has_three_plural_forms():
    with made_up.spoken():
        assert [render(count_cards(n))[-1] for n in (1, 3, 7)] == list(made_up.PLURAL_MARKS)
        said = render(Message("{Who} played {cards:the}.", who="Bo", cards=[KING]))
    assert len(said) > 1.1 * len(str(played("Bo")))
    assert made_up.english_in(said + " Undo KH", own=["Bo"]) == ["Undo"]
