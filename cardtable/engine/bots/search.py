"""The one search: it spends a fixed number of trials on finding the best of some moves."""

from collections.abc import Callable, Sequence
from math import ceil, log2, sqrt
from operator import sub
from typing import NamedTuple

from msgspec import Struct

from cardtable.engine.rules.moves import Move

# Tries each move on one fresh guess at the hidden cards, and says how well each came out.
Appraise = Callable[[Sequence[Move]], Sequence[float]]

# In standard errors: a lead that is clear, and one that is enough to overrule the usual move.
_CLEAR, _OVERRULES = 2.6, 1.0
# In blunders: a difference that is worth a word, and one that is not worth another trial.
_WORTH_SAYING, _NEGLIGIBLE = 0.3, 0.03
_HEATS = 16
_ROUNDING = 1e-9
# Nothing is dropped as clearly worse on fewer trials, and nothing is chosen on fewer than two.
FEWEST_TRIALS = 16


class Lead(NamedTuple):
    """How much better one move did than another, and the standard `error` of that."""

    mean: float = 0.0
    error: float = 0.0

    @classmethod
    def of(cls, ours: Sequence[float], theirs: Sequence[float], surprise: float = 0) -> "Lead":
        """Taken guess by guess, so that the luck of each cancels out.

        It allows for one `surprise` of this size that the guesses have not yet turned up.
        """
        gaps = list(map(sub, ours, theirs))
        count = len(gaps)
        mean = sum(gaps) / count
        squares = sum([(gap - mean) ** 2 for gap in gaps]) + surprise**2
        # Few trials also measure their own spread badly: this is close to Student's t.
        return cls(mean, (1 + 3 / count) * sqrt(squares / max(1, count - 1) / count))

    @property
    def noise(self) -> float:
        """Any lead under this could have been luck."""
        return _CLEAR * self.error

    def counts(self, blunder: float) -> bool:
        return self.mean > max(self.noise, _WORTH_SAYING * blunder)

    def cannot_count(self, blunder: float) -> bool:
        return self.mean + self.noise < _WORTH_SAYING * blunder


class Choice(Struct, frozen=True):
    """What a search found. The moves are `ranked` from the best down.

    The best was worth `value` over so many `trials`, and had a `lead` over the first that was
    clearly `worse`. If it is `proved`, it wins whatever the others hold or play.
    """

    ranked: tuple[Move, ...]
    value: float = 0.0
    trials: int = 0
    worse: Move | None = None
    lead: Lead = Lead()
    proved: bool = False

    @property
    def best(self) -> Move:
        return self.ranked[0]

    @property
    def rival(self) -> Move | None:
        return self.ranked[1] if self.ranked[1:] else None


def search(
    moves: Sequence[Move], budget: int, appraise: Appraise, blunder: float, usual: bool = True
) -> Choice:
    """Try the moves on the same guesses, in heats, until one is left or the budget is spent.

    After each heat the clear losers drop out, and so do enough of the worst to leave two by the
    end. If the first move is the `usual` one, it is kept unless another is really better.
    The budget is a count and not a time, so the answer is the same on any machine.
    """
    # Two moves may be written alike, and differ in how their playouts go on.
    trials: list[list[float]] = [[] for _ in moves]
    left, halvings = list(range(len(moves))), ceil(log2(len(moves)))
    for heat in range(1, _HEATS + 1):
        running = [moves[index] for index in left]
        count = budget // (_HEATS + 1 - heat) // len(left)
        for _ in range(max(count, 2 - len(trials[left[0]]))):
            for index, worth in zip(left, appraise(running), strict=True):
                trials[index].append(worth)
            budget -= len(left)
        left.sort(key=lambda index: (-sum(trials[index]), index))
        first, *others = left
        if len(trials[first]) >= FEWEST_TRIALS:
            leads = {each: Lead.of(trials[first], trials[each], blunder) for each in others}
            others = [each for each, lead in leads.items() if lead.mean <= lead.noise]
            if all(leads[each].noise < _NEGLIGIBLE * blunder for each in others):
                left = [first, *others]
                break
        room = max(2, ceil(len(moves) / 2 ** (heat * halvings // _HEATS)))
        left = [first, *(e for n, e in enumerate(others, 2) if n <= room or (usual and e == 0))]

    best = left[0]
    if usual and 0 in left and not _overrules(trials[best], trials[0]):
        best = 0
    order = sorted(
        range(len(moves)), key=lambda n: (n != best, -len(trials[n]), -sum(trials[n]), n)
    )
    ranked, ours = tuple(dict.fromkeys(moves[index] for index in order)), trials[best]
    found = ranked, sum(ours) / len(ours), len(ours)
    for index in order if len(ours) >= FEWEST_TRIALS else ():
        lead = Lead.of(ours, trials[index])
        if lead.counts(blunder) and moves[index] != moves[best]:
            return Choice(*found, moves[index], lead)
    return Choice(*found)


def _overrules(rival: Sequence[float], usual: Sequence[float]) -> bool:
    """On a handful of trials the lead must be clear, even if they happen all to agree."""
    lead = Lead.of(rival, usual)
    if len(rival) < FEWEST_TRIALS:
        return lead.mean > Lead.of(rival, usual, surprise=lead.mean).noise
    return lead.mean > _OVERRULES * lead.error + _ROUNDING
