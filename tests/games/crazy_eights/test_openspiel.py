"""A second opinion: OpenSpiel's `crazy_eights`, followed move by move where the rules coincide."""

import os
from random import Random

import pytest

from cardtable.cards import RANKS, Card, Suit
from cardtable.games.crazy_eights import Round, Rules

if os.environ.get("CI"):
    import pyspiel
else:
    pyspiel = pytest.importorskip("pyspiel", reason="install the openspiel extra to compare rules")

CARDS = [Card(rank + suit) for rank in RANKS for suit in Suit]
DRAW, PASS, FIRST_SUIT = 52, 53, 54
GAMES = 25


def deal_alike(state, rules, players, chance):
    """Steer their dealer, so that both games start from the same cards."""
    ours = Round.deal(players, rules, seed=chance.getrandbits(64))
    # A special starter takes effect in their game and not in ours.
    while ours.top.rank in rules.roles.values():
        ours = Round.deal(players, rules, seed=chance.getrandbits(64))
    state.apply_action(state.legal_actions()[-1])  # the last seat deals, so seat 0 leads
    for cards in (*zip(*ours.hands, strict=True), ours.discards):
        for card in cards:
            state.apply_action(CARDS.index(card))
    return ours


def action_for(move):
    return CARDS.index(move.card) if move.card else {"draw": DRAW, "pass": PASS}[move]


def make_move(state, ours, move):
    later = ours.play(move)
    state.apply_action(action_for(move))
    if move.suit:
        state.apply_action(FIRST_SUIT + list(Suit).index(move.suit))
    for card in later.hands[ours.turn][len(ours.hand) :]:
        assert state.is_chance_node()
        state.apply_action(CARDS.index(card))
    return later


def their_hands(state, players):
    """A seat's observation opens with two places for each card, the second set if it is held."""
    return [
        {
            card
            for card, held in zip(CARDS, state.observation_tensor(seat)[1::2], strict=False)
            if held
        }
        for seat in range(players)
    ]


@pytest.mark.parametrize("special", [False, True])
@pytest.mark.parametrize(("players", "limit"), [(2, 5), (3, 2), (4, 3), (5, 5)])
def test_both_games_agree_at_every_move(players, limit, special):
    game = pyspiel.load_game(
        "crazy_eights",
        {
            "players": players,
            "max_draw_cards": limit,
            "use_special_cards": special,
            "max_turns": 10_000,
        },
    )
    roles = {"skip": "Q", "reverse": "A", "penalty": "stack"} if special else {}
    rules = Rules(
        must_play=False, draw="up-to-limit", draw_limit=limit, empty_deck="play-on", **roles
    )
    chance, gone_out = Random(players), 0
    for _ in range(GAMES):
        state = game.new_initial_state()
        ours = deal_alike(state, rules, players, chance)
        while not ours.over:
            legal = ours.legal_moves()
            assert state.current_player() == ours.turn
            assert set(state.legal_actions()) == set(map(action_for, legal))
            plays = [move for move in legal if move.card]
            move = chance.choice(plays if plays and chance.random() < 0.8 else legal)
            # They count the passes of a block differently, and ignore a two on an empty deck.
            if move == "pass" and ours.passes == players - 1:
                break
            if not ours.deck and move.card and move.card.rank is rules.penalising:
                break
            ours = make_move(state, ours, move)
        assert their_hands(state, players) == list(map(set, ours.hands))
        assert state.is_terminal() == ours.over
        gone_out += ours.over
    assert gone_out > GAMES // 3
