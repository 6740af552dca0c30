import pytest

from cardtable.rulebooks import game_search
from cardtable.rulebooks.game_search import Wanted
from cardtable.rulebooks.listing import Family, Listing
from cardtable.rulebooks.parser import parse, without_referee
from cardtable.rulebooks.rulebook import RulebookError
from cardtable.rulebooks.writer import house_rules, laid_out
from tests import tables
from tests.text.made_up import spoken, translated

TOP = 'format = 1\nname = "Café Snap"\n'


def listed(keys):
    return parse(f"{TOP}players = 2\n{keys}")


@pytest.mark.parametrize(
    ("keys", "family", "age"),
    [
        ('referee = "crazy-eights"', Family.SHEDDING, 6),
        ('referee = "tricks"', Family.TRICKS, 10),
        ('referee = "patience"', Family.PATIENCE, 8),
        ('referee = "go-fish"', Family.COLLECTING, 4),
        ("players = 2\n[chips]\neach = 5", Family.BETTING, 12),
        ("players = 2", Family.OTHER, 8),
        ('players = 2\nfamily = " Solitaire"\nage = "7+"', Family.PATIENCE, 7),
    ],
)
def test_family_and_age_are_written_or_worked_out(keys, family, age):
    book = parse(TOP + keys)
    assert (book.family, book.age) == (family, age)


@pytest.mark.parametrize(
    ("written", "picture"),
    [
        ('"kh, Back 8s"', (("KH", None, "8S"),)),
        ('["KH", "8S"]', (("KH", "8S"),)),
        ('["KH QH", "back"]', (("KH", "QH"), (None,))),
        ('""', ()),
    ],
)
def test_a_picture_is_cards_or_groups_of_them(written, picture):
    assert listed(f"picture = {written}").listing.picture == picture


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ('family = "trix"', 'the nearest is "tricks"'),
        ("age = 99", "from 3 to 18"),
        ('picture = "cat.png"', "picture has a mistake"),
        ('picture = ["2H 3H", "4H", "5H", "6H", "7H"]', "5 groups"),
        (f'picture = "{"back " * 13}"', "13 cards"),
        ("[cards]\nage = 5", "belongs at the top"),
    ],
)
def test_a_mistake_is_named(keys, cause):
    with pytest.raises(RulebookError, match=cause):
        listed(keys)


def test_a_game_saved_with_other_rules_is_described_by_them_alone():
    pesten = tables.book("pesten")
    rules = {"skip": "J", "penalty": "draw", "penalty_cards": "QS=5"}
    ours = parse(house_rules("Ours", pesten.referee.with_options(rules), pesten))
    assert ours.summary.startswith("Twos pick up two. The queen of spades picks up five.")
    assert ours.listing.picture == (("8C", "JD", "2H", "QS"),) and not ours.passages
    assert parse(house_rules("Ours", pesten.referee, pesten)).passages == pesten.passages
    wordy = parse(house_rules("Ours", pesten.referee)).summary
    assert wordy.startswith("Jacks and jokers are wild.") and wordy.endswith(".")


def test_saving_as_a_game_keeps_what_was_written_and_adds_nothing():
    hearts, rummy = tables.book("hearts"), without_referee(tables.book("rummy"))
    assert parse(house_rules("Ours", hearts.referee, hearts)).listing == hearts.listing != Listing()
    assert parse(laid_out("Ours", "", rummy.plans, (), rummy.listing)).listing == rummy.listing
    assert parse(house_rules("Ours", hearts.referee)).listing == Listing()


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("rummy", "Rummy"),
        ("HOLDEM", "Texas Hold'em"),
        ("eights act", "Crazy Eights with action cards"),
        ("cafe", "Café Snap"),
        ("klondyke", "Klondike"),
        ("gofish", "Go Fish"),
    ],
)
def test_the_game_that_was_meant_comes_first(typed, first):
    books = [*map(tables.book, tables.LIBRARY), listed("")]
    assert game_search.found(books, Wanted(typed))[0].name == first


def test_a_game_is_found_by_the_name_that_the_library_shows():
    books = list(map(tables.book, tables.LIBRARY))
    with spoken():
        assert game_search.found(books, Wanted(translated("Go Fish")))[0].name == "Go Fish"


@pytest.mark.parametrize(
    ("keys", "summary"),
    [
        ("players = 2", "A game to play freely, with no referee."),
        ('referee = "crazy-eights"', "Crazy Eights, by the standard rules."),
        ('referee = "crazy-eights"\n[rules]\nskip = "Q"', "Crazy Eights, by house rules."),
    ],
)
def test_a_game_with_no_summary_is_given_one(keys, summary):
    book = parse(TOP + keys)
    assert (book.own_summary, str(book.shown_summary)) == ("", summary)
