"""What a translation's slots can ask for, and the faults that the checker finds in them."""

import pytest
from babel.messages import Catalog

from bundle import translations
from cardtable.cards import Card, parse_cards
from cardtable.text import Message, all_of, count_cards, render_in

KING, QUEEN = Card("KH"), Card("QS")
NAMES = {
    ("card:the", "king of hearts"): "der Herzkönig",
    ("card:the@acc", "king of hearts"): "den Herzkönig",
    ("card:the", "queen of spades"): "die Pikdame",
    ("gender", "queen"): "f",
    ("seat:", "you"): "du",
}


def catalogue_of(english, translation, locale="de"):
    catalogue = Catalog(locale=locale)
    for (context, name), text in NAMES.items():
        catalogue.add(name, text, context=context)
    catalogue.add("{first} and {last}", "{first} und {last}")
    catalogue.add(english, translation)
    return catalogue


def said(message, translation, locale="de"):
    catalogue = catalogue_of(message.text, translation, locale)
    assert not list(translations.faults(catalogue))
    return render_in(translations.compiled(catalogue), message)


@pytest.mark.parametrize(
    ("who", "german"),
    [
        ("ann", "ann hat gewonnen."),
        ("You", "Du hast gewonnen."),
        (["Bo", "Cy"], "Bo und Cy haben gewonnen."),
        (["You", "Cy"], "Du und Cy habt gewonnen."),
    ],
)
def test_a_verb_agrees_with_its_seats(who, german):
    won = Message("{Who} won.", who=who)
    assert said(won, "{Who:# hat|du hast|# haben|# habt} gewonnen.") == german


@pytest.mark.parametrize(
    "cards", [(KING, QUEEN), all_of([KING, QUEEN], "the")], ids=["a list", "a phrase"]
)
def test_a_case_reaches_each_card_and_a_name_without_one_stays_as_it_is(cards):
    play = Message("Play {cards:the}.", cards=cards)
    assert said(play, "Spiel {cards:the@acc}.") == "Spiel den Herzkönig und die Pikdame."


def test_a_phrase_can_have_an_entry_for_a_case():
    catalogue = catalogue_of("Take {cards}.", "Возьмите {cards:@acc}.", "ru")
    counted = "{count} card", "{count} cards"
    catalogue.add(counted, ["{count} карта", "{count} карты", "{count} карт"])
    catalogue.add(counted, ["{count} карту", "{count} карты", "{count} карт"], context="@acc")
    russian = translations.compiled(catalogue)
    taken = [render_in(russian, Message("Take {cards}.", cards=count_cards(n))) for n in (21, 111)]
    assert taken == ["Возьмите 21 карту.", "Возьмите 111 карт."]
    assert render_in(russian, count_cards(1)) == "1 карта"


def test_words_agree_with_a_number_and_with_the_gender_and_number_of_cards():
    points = [said(Message("{n}", n=n), "{n:# очко|# очка|# очков}", "ru") for n in (1, 1.5, 12)]
    assert points == ["1 очко", "1,5 очка", "12 очков"]
    lists = map(parse_cards, ("KH", "QS", "KH QS"))
    assert [said(Message("{c}", c=cards), "{c:er/sie|beide}") for cards in lists] == [
        "er",
        "sie",
        "beide",
    ]


def test_a_number_is_written_locally_and_what_is_missing_stays_english():
    german = translations.compiled(catalogue_of("Deal", "Geben"))
    assert render_in(german, Message("Bet {n:,.1f}", n=-1234.5)) == "Bet −1.234,5"


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("Spiel sie.", "leaves out {card}"),
        ("Spiel {card} {karte}.", "has no value for {karte}"),
        ("Spiel {card}}.", "brace"),
        ("Spiel {card:die}.", "the form “die”"),
        ("Spiel {card:the@akk}.", "the case “akk”"),
    ],
)
def test_a_slot_that_does_not_match_is_a_fault(translation, fault):
    (found,) = translations.faults(catalogue_of("Play {card:the}.", translation))
    assert fault in found


def test_updating_keeps_cases_drops_what_is_gone_and_counts_what_is_new():
    english = Catalog()
    english.add("king of hearts", context="card:the")
    english.add("Undo")
    english.add("{first}, {last}")
    catalogue = translations.updated(catalogue_of("Gone", "Weg"), english)
    assert [entry.id for entry in translations.missing(catalogue)] == ["Undo"]
    assert [*translations.compiled(catalogue).texts.values()] == ["der Herzkönig", "den Herzkönig"]
