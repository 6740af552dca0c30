"""Following OpenSpiel's Spades, Euchre and Oh Hell move by move.

`python -m tests.games.tricks.openspiel_bidding 2000`
"""

import sys
from collections import Counter
from functools import cache
from random import Random

import pyspiel

from cardtable import load_game
from cardtable.cards import DECK, RANKS, Card, Suit

BY_RANK = [Card(rank + suit) for rank in RANKS for suit in Suit]
SHORT = BY_RANK[-24:]
ours_named, theirs_named = cache(load_game), cache(pyspiel.load_game)


def deal(theirs, cards, chance, hand_size, seats):
    """Deal in their game, a card to each of `seats` in turn. Return the hands and the rest."""
    rest, hands = chance.sample(cards, len(cards)), [[] for _ in seats]
    for seat in seats * hand_size:
        hands[seat].append(rest.pop())
        theirs.apply_action(cards.index(hands[seat][-1]))
    return hands, rest


def spades(number):
    chance, theirs = Random(number), theirs_named("spades").new_initial_state()
    hands, _ = deal(theirs, list(DECK), chance, 13, [0, 1, 2, 3])
    ours = ours_named("spades").arrange(hands=hands)
    bids, broken = [], False
    while not ours.over:
        seat, legal = ours.actors[0], set(ours.legal_moves())
        moves = {DECK[a] if a < 52 else f"bid {a - 52}": a for a in theirs.legal_actions()}
        if len(bids) < 4:
            most = 13 - (bids[seat - 2] if seat > 1 else 0)
            legal = {move for move in legal if move.argument <= most}
            move = f"bid {min(most, chance.choice([0, 1, 2, 2, 3, 3, 4, 7]))}"
            bids.append(int(move[4:]))
        else:
            if broken and not ours.cards("trick"):
                assert legal == set(ours.cards("hands", seat)), number
                legal = {card for card in legal if card in moves or not card.endswith("S")}
            move = chance.choice(sorted(moves))
            broken |= move.endswith("S")
        assert (seat, legal) == (theirs.current_player(), set(moves)), number
        ours = ours.play(move)
        theirs.apply_action(moves[move])
    assert theirs.is_terminal(), number
    compared = 0
    for side in (0, 1):
        if not any(bids[seat] == 0 and ours.cards("won", seat) for seat in (side, side + 2)):
            assert ours.scores[side] == theirs.returns()[side], number
            compared += 1
    return "both scores" if compared == 2 else "a failed nil"


def oh_hell(number):
    chance, players = Random(number), 3 + number % 5
    theirs = theirs_named(f"oh_hell(players={players})").new_initial_state()
    size, dealer = chance.randint(1, 51 // players), chance.randrange(players)
    theirs.apply_action(size)
    theirs.apply_action(dealer)
    hands, rest = deal(theirs, BY_RANK, chance, size, list(range(players)))
    theirs.apply_action(BY_RANK.index(rest[-1]))
    ours = ours_named("oh-hell", players=players).arrange(hands=hands, deck=rest, dealer=dealer)
    while not ours.over:
        moves = {BY_RANK[a] if a < 52 else f"bid {a - 52}": a for a in theirs.legal_actions()}
        assert ours.actors == (theirs.current_player(),), number
        assert set(ours.legal_moves()) == set(moves), number
        ours = ours.play(move := chance.choice(sorted(moves)))
        theirs.apply_action(moves[move])
    assert theirs.is_terminal() and list(ours.scores) == theirs.returns(), number
    return f"{players} players"


def euchre(number):
    chance, dealer = Random(number), number % 4
    theirs = theirs_named("euchre").new_initial_state()
    theirs.apply_action(dealer)
    hands, rest = deal(theirs, SHORT, chance, 5, [(dealer + step) % 4 for step in range(4)])
    theirs.apply_action(SHORT.index(rest[-1]))
    ours = ours_named("euchre").arrange(hands=hands, deck=rest, dealer=dealer)
    calls = ["pass", *(f"trump {suit}" for suit in Suit)]
    alone, with_partner, lone = 29, 30, False
    while not ours.over:
        if (actions := theirs.legal_actions()) == [alone, with_partner]:
            theirs.apply_action(alone if lone else with_partner)
            continue
        legal = {m for m in ours.legal_moves() if "alone" not in m and m != f"discard {rest[-1]}"}
        verb = "discard " * min(legal).startswith("discard")
        moves = {verb + SHORT[a] if a < 24 else calls[a - 24]: a for a in actions}
        assert (ours.actors, legal) == ((theirs.current_player(),), set(moves)), number
        move = "pass" if "pass" in moves and chance.random() < 0.6 else chance.choice(sorted(moves))
        theirs.apply_action(moves[move])
        if move.startswith("trump") and chance.random() < 0.3:
            move, lone = f"{move} alone", True
        ours = ours.play(move)
    assert theirs.is_terminal(), number
    assert list(ours.scores) == [max(0, points) for points in theirs.returns()], number
    return f"{max(ours.scores)} points"


def compare(follow, deals):
    return Counter(map(follow, range(deals)))


if __name__ == "__main__":
    for game in (spades, euchre, oh_hell):
        endings = compare(game, int(sys.argv[1]))
        print(f"{game.__name__}: {endings.total():,} deals agree at every move: {dict(endings)}")
