"""Finds moves that win whatever the hidden cards are, and whatever the others do."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any

from cardtable.engine.bots import sampling
from cardtable.engine.rules import rounds
from cardtable.engine.rules.base import Rules
from cardtable.engine.rules.moves import Move, spelt_out
from cardtable.engine.rules.state import UNSEEN, N, State
from cardtable.engine.rules.zones import HANDS

# Positions looked at for each move, and the longest line that is followed.
_POSITIONS = 1500
_DEEPEST = 40


def proved(
    rules: Rules[Any, N], known: State[N], seat: int, moves: Sequence[Move], effort: float
) -> dict[Move, bool]:
    """A proof is a run of the seat's own turns that takes no unseen card or, once every unseen
    card must be in one hand, any line at all. Each move that is settled says whether it wins.
    """
    unseen = sampling.unseen(known, rules.pack.cards)
    hiding = [(at, pile) for at, pile in known.every_pile() if any(c is UNSEEN for c in pile)]
    deduced = [(at.zone, len(pile)) for at, pile in hiding] == [(HANDS, len(unseen))]
    state = known.copy()
    sampling.fill(state, unseen, {}, Random(0))
    left = 0

    def wins(before: State[N], mover: int, move: Move, depth: int) -> bool | None:
        """None where it cannot be told."""
        nonlocal left
        left -= 1
        blind = move.source is not None and not move.cards
        if left < 0 or depth > _DEEPEST or (blind and not deduced):
            return None
        after = before.copy()
        rules.apply(after, mover, move)
        if rounds.settle(rules, after).shuffles:
            return None
        if rules.over(after):
            # How a blocked round is counted depends on cards that were only guessed.
            return rules.winners(after) == (seat,) if deduced or not rules.blocked(after) else None
        mover = rules.actors(after)[0]
        # A play may itself bring new cards into the hand, and those were only guessed.
        if not deduced and (mover != seat or _took_cards(before, after, seat)):
            return None
        wanted = mover == seat
        outcome: bool | None = not wanted
        for reply in spelt_out(rules.moves(after, mover)):
            if (line := wins(after, mover, reply, depth + 1)) is wanted:
                return wanted
            outcome = None if line is None else outcome
        return outcome

    found = {}
    for move in moves:
        left = max(_DEEPEST, int(_POSITIONS * min(1, effort)))
        if (outcome := wins(state, seat, move, 1)) is not None:
            found[move] = outcome
    return found


def _took_cards(before: State[N], after: State[N], seat: int) -> bool:
    return HANDS in after.piles and bool(Counter(after.hands[seat]) - Counter(before.hands[seat]))
