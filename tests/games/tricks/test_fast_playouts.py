"""The playouts on sets of bits keep to the real rules."""

from random import Random

import pytest

from cardtable.engine.position import Position
from cardtable.engine.rules import rounds
from cardtable.games.tricks.advice.bit_state import BitState
from cardtable.games.tricks.advice.contracts.tactics import ContractTactics
from cardtable.games.tricks.advice.hearts.tactics import HeartsTactics
from cardtable.games.tricks.bot.steps import Steps
from cardtable.games.tricks.notes import Phase
from cardtable.games.tricks.rules import play
from cardtable.games.tricks.rules.contract import Contract
from tests.conformance.rounds import random_game, random_round
from tests.games.tricks.tables import hearts, inside

GAMES = ["hearts", "spades", "euchre", "oh-hell", "whist", "callbreak"]
VARIANTS = [
    {"card_points": "AS=7 KS=10", "players": 3},
    {"scoring": "tricks", "trumps": "clubs", "must_trump": True, "must_beat": True},
    {"scoring": "tricks", "trumps": "hearts", "must_trump": True, "bowers": True},
]


def watch(playout, methods):
    """Note each choice that these methods make: the cards on offer, and the one chosen.

    Each name comes with the place of the cards on offer among that method's arguments.
    """
    choices = []

    def watched(method, place):
        def choose(*arguments):
            if card := method(*arguments):
                choices.append((arguments[place], card))
            return card

        return choose

    for name, place in methods.items():
        setattr(playout, name, watched(getattr(playout, name), place))
    return choices


def check_playout(game, state, chance):
    """Replay a fast playout by the rules. Each turn offers the same cards, and the end agrees."""
    options, order, now = game.options, play.order(game.options, state), Position(game, state)
    first = chance.choice(now.legal_moves())
    if options.avoiding:
        playout = HeartsTactics(options, game.rules.pack.cards, game.players)
        choices = watch(playout, {"_shoot": 0, "_lead": 1, "_follow": 1, "_discard": 1})
    else:
        playout = ContractTactics(Contract.of(options, state), order, play.sitting_out(state))
        choices = watch(playout.style, {"lead": 2, "follow": 2})
    bits = BitState.of(options, game.rules.pack.cards, state)
    result = playout.play_out(bits, bits.hands, order.bit[first])

    now = now.play(first)
    while not now.over:
        card, *others = legal = now.legal_moves()
        # A playout of Hearts stops after the trick in which the last point falls.
        left = [*now.cards("trick"), *(card for hand in now.cards("hands") for card in hand)]
        if others and (choices or not options.avoiding or any(map(options.points.get, left))):
            offered, bit = choices.pop(0)
            assert offered == order.mask(legal)
            card = order.card[bit]
        now = now.play(card)
    assert not choices
    if options.avoiding:
        assert result == now.scores
    else:
        assert list(result) == play.tricks(inside(now)[1])


@pytest.mark.parametrize("kind", GAMES + VARIANTS, ids=str)
@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(3, 40), marks=pytest.mark.long)])
def test_a_fast_playout_is_a_legal_round_with_the_same_result(kind, seeds):
    for chance in map(Random, seeds):
        game = random_game(kind, chance) if kind in GAMES else hearts(**kind)._game
        states = [
            state
            for state in random_round(game, chance)
            if state.notes.stage is Phase.PLAYING and rounds.actors(game.rules, state)
        ]
        for state in states[:1] + chance.sample(states, min(2, len(states))):
            check_playout(game, state, chance)


@pytest.mark.parametrize("kind", GAMES + VARIANTS, ids=str)
def test_steps_on_bits_offer_the_same_cards_and_retrace_the_round(kind):
    for chance in map(Random, range(2)):
        game = random_game(kind, chance) if kind in GAMES else hearts(**kind)._game
        options, pack, played = game.options, game.rules.pack.cards, []
        for state in random_round(game, chance):
            if state.notes.stage is not Phase.PLAYING or not rounds.actors(game.rules, state):
                continue
            steps, bits = Steps(options, state), BitState.of(options, pack, state)
            (seat,) = rounds.actors(game.rules, state)
            assert steps.actor(bits) == seat
            if not play.opening_card(options, state, state.hands[seat]):
                legal = steps.order.mask(play.playable(options, state, seat))
                assert steps.legal(bits, bits.hands[seat]) == legal
            past = [(steps.actor(then), then.live, then.barred) for then, _ in steps.history(bits)]
            assert past == played
            played.append((seat, bits.live, bits.barred))
