"""The odds of each question, from all that the table has seen. They are Normal's rules of thumb."""

from collections import Counter
from collections.abc import Sequence

from cardtable.cards import DECK, Rank
from cardtable.engine.bots import sampling
from cardtable.engine.rules.moves import Move
from cardtable.games.go_fish import inference
from cardtable.games.go_fish.notes import Round

# At first a catch that makes no book is worth little, since it shows where the cards are. Once the
# deck is down to so many cards for these numbers of players, or else 3, keeping the turn matters.
_EARLY_CATCH, _LATE_CATCH, _LATE = 0.02, 5, {3: 6, 4: 6}
# If each seat knows that the other has a rank, whoever waits loses it.
RACE = 2


def catch_worth(deck: int, players: int) -> float:
    """In books."""
    return _LATE_CATCH if deck <= _LATE.get(players, 3) else _EARLY_CATCH


def ranked(known: Round, seat: int, moves: Sequence[Move], book: int) -> list[Move]:
    """The questions, the most promising first."""
    hands = [[{card.rank for card in clue} for clue in hand] for hand in inference.clues(known)]
    loose = Counter(card.rank for card in sampling.unseen(known, DECK))
    for other, hand in enumerate(hands):
        if other != seat:
            loose -= Counter(min(ranks) for ranks in hand if len(ranks) == 1)
    catch = catch_worth(len(known.deck), len(hands))

    def promise(move: Move) -> float:
        asked, rank = move.argument
        odds, race = (
            _odds(hands[asked], rank, loose),
            {rank} in hands[asked] and {rank} in hands[seat],
        )
        return RACE * race + sum(odds[book - len(move.cards) :]) + catch * (1 - odds[0])

    return sorted(moves, key=promise, reverse=True)


def _odds(hand: Sequence[set[Rank]], rank: Rank, loose: Counter[Rank]) -> list[float]:
    """The chance that a hand holds none of a rank, one, two and so on.

    `hand` has the ranks that each card might be, and `loose` counts the cards not yet placed.
    """
    odds = [1.0] + [0.0] * loose[rank]
    pools = sorted(
        (sum(loose[each] for each in ranks), rank in ranks) for ranks in hand if len(ranks) > 1
    )
    for dealt, (pool, possible) in enumerate(pools):
        for found in reversed(range(loose[rank] if possible else 0)):
            another = odds[found] * min(1, (loose[rank] - found) / max(1, pool - dealt))
            odds[found] -= another
            odds[found + 1] += another
    return [0.0] * hand.count({rank}) + odds
