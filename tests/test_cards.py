import pytest

from cardtable.cards import Card, Pack, Rank


@pytest.mark.parametrize("typed", ["10H", "th", " T♥ ", "10♡", "10♥\N{VARIATION SELECTOR-16}"])
def test_notation_is_read_as_people_type_it(typed):
    assert Card(typed) == "10H"


@pytest.mark.parametrize("typed", ["", "H", "1H", "KX", "JOKER"])
def test_what_is_no_card_is_refused(typed):
    with pytest.raises(ValueError, match="is not a card"):
        Card(typed)


def test_packs():
    assert len(Pack(lowest=Rank.SEVEN).cards) == 32
    assert len(Pack(decks=8, jokers=True).cards) == 432
    with pytest.raises(ValueError, match="1 to 8 decks"):
        Pack(decks=9)
