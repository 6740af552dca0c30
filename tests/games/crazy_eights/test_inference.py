from collections import Counter
from random import Random

import pytest
from hypothesis import given

from cardtable.cards import DECK, Card, Suit
from cardtable.games.crazy_eights.bot.inference import Guesser
from cardtable.games.crazy_eights.bot.masks import Masks
from cardtable.games.crazy_eights.bot.playout import Playout
from cardtable.games.crazy_eights.notes import Entry, Kind
from tests.games.crazy_eights.members import positions
from tests.games.crazy_eights.tables import (
    after,
    any_position,
    holding,
    noted,
    notes_of,
    parts,
    reshuffled,
    seeded,
)


def fits_the_king_of_hearts(card):
    return card.suit == "H" or card.rank in ("K", "8")


def guesser_for(now, seat):
    rules, known = parts(now).rules, now.view(seat).state()
    masks = Masks(rules.pack.decks, rules.options.jokers)
    *_, unseen = masks.encode(known.hands[seat], now.cards("discards"), rules.unseen(known, seat))
    playout = Playout(rules.options, rules.players, masks)
    return Guesser(playout, known, seat, 0, unseen, Random(1)), masks


def guesses(now, seat, count):
    """Each guess as the hands, then the deck, in cards."""
    guesser, masks = guesser_for(now, seat)
    for _ in range(count):
        hands, deck, *_ = guesser.guess()
        yield [
            [card for bit, card in masks.cards.items() if bit & pile]
            for pile in (*hands, sum(deck))
        ]


def carelessness(now):
    guesser, _ = guesser_for(now, 0)
    return sum(guesser.guess().careless[1] for _ in range(300)) / 300


def test_a_player_who_wastes_a_wild_is_taken_for_careless_and_one_who_saves_it_is_not():
    now = holding("4D 3H 9H 2C 3C", on="KH", others=["8C 5H 6H 7H 3S"], turn=1)
    assert carelessness(after(now, "8C=D", "4D", "draw", "draw")) > 0.4
    assert carelessness(after(now, "8C=H", "3H", "5H", "9H", "6H", "draw", "7H")) > 0.5
    assert carelessness(after(now, "5H", "3H", "6H", "9H", "7H", "draw", "8C=S")) < 0.15


def test_a_card_played_after_a_draw_on_its_suit_was_the_one_drawn():
    now = holding("4H 9H 2C", on="KH", others=["3S 5S 6S"], deck="7H", turn=1)
    now = after(now, "draw", "4H", "7H")
    assert not any(fits_the_king_of_hearts(c) for _, hand, _ in guesses(now, 0, 99) for c in hand)


def test_a_player_who_drew_holds_no_playable_card_but_the_one_drawn():
    now = holding("4H 9D", on="KH", others=["3S 4S 5S 6S"], turn=1).play("draw")
    playable = {sum(map(fits_the_king_of_hearts, hand)) for _, hand, _ in guesses(now, 0, 200)}
    assert playable == {0, 1}


def test_a_draw_proves_nothing_when_playing_is_optional():
    now = holding("4H", on="KH", others=["3S 4S 5S 6S"], turn=1, must_play=False).play("draw")
    assert max(sum(map(fits_the_king_of_hearts, hand)) for _, hand, _ in guesses(now, 0, 200)) > 1


def test_but_it_makes_a_hand_with_nothing_playable_much_likelier():
    now = holding("4H", on="KH", others=["3S 4S 5S 6S"], turn=1, must_play=False).play("draw")
    few = [sum(map(fits_the_king_of_hearts, hand)) <= 1 for _, hand, _ in guesses(now, 0, 300)]
    assert sum(few) > 0.75 * len(few)


def test_cards_shuffled_back_into_the_deck_are_not_guessed_into_a_hand():
    rest = [card for card in DECK if card not in ("4H", "9S", "5H", "6H", "KH")]
    now = holding("4H 9S", on=["KH"], others=[["5H", "6H", *rest]], deck="", turn=1)
    now = reshuffled(after(now, "5H", "4H", "6H"))
    assert all({"4H", "5H"} <= set(deck) for *_, deck in guesses(now, 0, 50))


def test_a_history_that_cannot_be_true_still_yields_a_guess():
    drew = [Entry(1, Kind.DREW, count=1, top=Card("KH"), in_force=suit) for suit in Suit]
    now = holding("4H", on="KH", others=["3S 4S 5S 6S 7S 9S"], history=tuple(drew))
    assert all(len(hand) == 6 for _, hand, _ in guesses(now, 0, 5))


@seeded(40)
@given(any_position())
def test_a_guess_deals_exactly_the_unseen_cards_even_if_the_history_starts_late(now):
    history, (_, *others) = notes_of(now).history, now.cards("hands")
    now = noted(now, history=history[len(history) // 3 :])
    for *hands, deck in guesses(now, 0, 3):
        assert list(map(len, hands[1:])) == list(map(len, others))
        assert Counter(sum(hands, deck)) == Counter(sum(others, now.cards("deck")))


def test_the_cards_given_away_in_a_swap_are_guessed_into_the_hand_that_has_them():
    now = holding("7H 2C 9D", on="KH", others=["3S", "5S 6S"], swap="7")
    now = after(now, "7H=1", "draw")
    assert all({"2C", "9D"} < set(hand) for _, hand, *_ in guesses(now, 0, 20))
    assert not all("2C" in hand for _, hand, *_ in guesses(now, 2, 20))


def test_what_a_hand_has_shown_goes_with_it_in_a_swap():
    now = holding("4C 9D", on="KH", others=["3S 4S 5S", "7H 6S"], swap="7", turn=1)
    now = after(now, "draw", "7H=1")
    assert max(sum(map(fits_the_king_of_hearts, hand)) for *_, hand, _ in guesses(now, 0, 99)) == 1


@pytest.mark.parametrize("seeds", [range(8), pytest.param(range(8, 80), marks=pytest.mark.long)])
def test_what_is_taken_as_certain_is_true_of_the_real_hands(seeds):
    """Some reading must leave room for each real card."""
    for now in positions(seeds, each=6):
        guesser, masks = guesser_for(now, 0)
        for seat, (readings, _) in guesser._readings.items():
            possible = guesser._certain[seat]
            for odds in {id(each): each for r in readings for each in r.cards}.values():
                steps = zip(guesser._unseen, [0, *odds], odds, strict=False)
                possible |= sum(card for card, low, high in steps if high - low > 1e-8 * odds[-1])
            assert all(masks.of_card(card) & possible for card in now.cards("hands", seat))
