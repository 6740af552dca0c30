"""What must hold under any options, however the round is played."""

import pickle
from collections import Counter
from itertools import chain, islice
from random import Random

import msgspec
from hypothesis import given

from cardtable.cards import Card, Suit
from cardtable.games.crazy_eights.history import Entry, Kind
from cardtable.games.crazy_eights.wording import narrate, prompt
from tests.games.crazy_eights.tables import (
    any_deal,
    any_position,
    random_play,
    rearranged,
    seeded,
    with_hidden_cards_exchanged,
)

LONGER_THAN_ANY_ROUND = 10_000
TOLD = {
    Kind.PLAYED: "played the",
    Kind.DREW: "drew a card",
    Kind.PAID: "for the penalty",
    Kind.PASSED: "passed",
    Kind.SKIPPED: "missed a turn",
    Kind.REVERSED: "reversed",
    Kind.RESHUFFLED: "became a new deck",
}


@seeded(120)
@given(any_deal())
def test_a_round_keeps_every_card_always_has_a_move_and_ends(dealt):
    pack = Counter(dealt.rules.pack_for(dealt.players).cards)
    for round in islice(random_play(dealt), LONGER_THAN_ANY_ROUND):
        assert Counter(chain(round.deck, round.discards, *round.hands)) == pack
        legal = round.legal_moves()
        assert bool(legal) != round.over
        assert len(legal) == len(set(legal))
    assert round.winners


@seeded(60)
@given(any_position())
def test_exactly_the_legal_moves_escape_refusal(round):
    cards = {*round.hand, *round.deck[:2], round.top}
    tried = {"draw", "pass", *cards, *(f"{card}={suit}" for card in cards for suit in Suit)}
    assert {move for move in tried if round.refusal(move) is None} == set(round.legal_moves())


@seeded(60)
@given(any_position())
def test_the_prompt_offers_exactly_the_kinds_of_move_that_are_legal(round):
    legal, offered = set(round.legal_moves()), prompt(round).lower().rpartition(": ")[2]
    assert ("draw " in offered) == ("draw" in legal)
    assert ("pass" in offered) == ("pass" in legal)
    assert ("play " in offered) == bool(legal - {"draw", "pass"})


@seeded(25)
@given(any_deal())
def test_a_round_can_be_rebuilt_from_its_attributes(dealt):
    for round in random_play(dealt):
        assert rearranged(round) == round


@seeded(25)
@given(any_position())
def test_the_history_can_be_saved_and_told_and_names_only_played_cards(round):
    saved = msgspec.json.encode(round.history, enc_hook=str)
    read = msgspec.json.decode(saved, type=tuple[Entry, ...], dec_hook=lambda _, text: Card(text))
    assert read == round.history
    for entry in round.history:
        assert (entry.card is not None) == (entry.kind is Kind.PLAYED)
        told = narrate(entry, "Zoë", round.rules)
        assert TOLD[entry.kind] in told
        assert told.startswith("Zoë ") == (entry.kind is not Kind.RESHUFFLED)
        named = {card for card in round.rules.pack_for(round.players).cards if card.name in told}
        assert named == {entry.card} - {None}
        assert (" named " in told) == (entry.suit is not None)


@seeded(40)
@given(any_position())
def test_a_view_does_not_depend_on_hidden_cards(round):
    for seat in range(round.players):
        view = round.view(seat)
        assert with_hidden_cards_exchanged(round, seat, Random(seat)).view(seat) == view
        others = (hand for other, hand in enumerate(round.hands) if other != seat)
        assert Counter(view.unseen()) == Counter(chain(round.deck, *others))
    assert pickle.loads(pickle.dumps(view)) == view
