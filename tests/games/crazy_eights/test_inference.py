from collections import Counter
from random import Random

from hypothesis import given

from cardtable.cards import DECK, Card, Suit
from cardtable.games.crazy_eights.history import Entry, Kind
from cardtable.games.crazy_eights.players.inference import Guesser
from cardtable.games.crazy_eights.players.masks import Masks
from tests.games.crazy_eights.tables import after, any_position, holding, rearranged, seeded


def guesses(round, seat, count):
    """Each guess as the hands, then the deck, in cards."""
    view, masks = round.view(seat), Masks(round.rules.decks_for(round.players))
    *_, unseen = masks.encode(view.hand, view.discards, view.unseen())
    guesser = Guesser(view, masks, unseen, Random(1))
    for _ in range(count):
        hands, deck = guesser.guess()
        yield [
            [card for bit, card in masks.cards.items() if bit & pile]
            for pile in (*hands, sum(deck))
        ]


def test_a_player_who_drew_holds_no_playable_card_but_the_one_drawn():
    round = holding("4H 9D", on="KH", others=["3S 4S 5S 6S"], turn=1).play("draw")
    playable = {sum(map(round.playable, hand)) for _, hand, _ in guesses(round, 0, 200)}
    assert playable == {0, 1}


def test_a_draw_proves_nothing_when_playing_is_optional():
    round = holding("4H", on="KH", others=["3S 4S 5S 6S"], turn=1, must_play=False).play("draw")
    assert max(sum(map(round.playable, hand)) for _, hand, _ in guesses(round, 0, 200)) > 1


def test_but_it_makes_a_hand_with_nothing_playable_much_likelier():
    round = holding("4H", on="KH", others=["3S 4S 5S 6S"], turn=1, must_play=False).play("draw")
    few = [sum(map(round.playable, hand)) <= 1 for _, hand, _ in guesses(round, 0, 300)]
    assert sum(few) > 0.75 * len(few)


def test_cards_shuffled_back_into_the_deck_are_not_guessed_into_a_hand():
    rest = [card for card in DECK if card not in ("4H", "9S", "5H", "6H", "KH")]
    round = holding("4H 9S", on=["KH"], others=[["5H", "6H", *rest]], deck="", turn=1)
    round = after(round, "5H", "4H", "6H").reshuffle()
    assert all({"4H", "5H"} <= set(deck) for *_, deck in guesses(round, 0, 50))


def test_a_history_that_cannot_be_true_still_yields_a_guess():
    drew = [Entry(1, Kind.DREW, count=1, top=Card("KH"), in_force=suit) for suit in Suit]
    round = holding("4H", on="KH", others=["3S 4S 5S 6S 7S 9S"], history=drew)
    assert all(len(hand) == 6 for _, hand, _ in guesses(round, 0, 5))


@seeded(40)
@given(any_position())
def test_a_guess_deals_exactly_the_unseen_cards_even_if_the_history_starts_late(round):
    round = rearranged(round, history=round.history[len(round.history) // 3 :])
    for *hands, deck in guesses(round, 0, 3):
        assert list(map(len, hands[1:])) == list(map(len, round.hands[1:]))
        assert Counter(sum(hands, deck)) == Counter(round.view(0).unseen())
