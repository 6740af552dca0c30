"""What a discard or a card is worth to the match, for Hard, the hint and the review."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate
from random import Random

from cardtable.cards import Card
from cardtable.engine.kit.turns import clockwise
from cardtable.engine.rules.moves import Move
from cardtable.games.cribbage import guesses, tactics
from cardtable.games.cribbage.board import Board, Race, usual_round
from cardtable.games.cribbage.guesses import Cribs, Holding
from cardtable.games.cribbage.habits import Spread, habits, mean
from cardtable.games.cribbage.notes import CRIB, ROW, STARTER, Round, owed, played_by
from cardtable.games.cribbage.play_tree import Guess, PlayTree, Points
from cardtable.games.cribbage.points import HEIGHT, heights, rank_points, shown, total
from cardtable.games.cribbage.rules import CribbageRules

# Where the guesses are only a sample, a card is chosen on no fewer than these.
_ENOUGH = 8
# Hands that are guessed one by one may need the same card. They are tried again so many times.
_TRIES = 20


class Discards:
    """Counts the hand over every starter and the crib over every gift, so nothing is sampled."""

    def __init__(self, rules: CribbageRules, known: Round, seat: int) -> None:
        self._rules, self._known, self._seat = rules, known, seat
        self._board, self._given = Board(rules, known, seat), heights(known.notes.given[seat])
        self._cribs = Cribs(known, seat, len(self._given) + owed(known, seat))
        self._splits = {frozenset(way.given): way for way in tactics.splits(rules, known, seat)}
        self._worth = cache(self._reckon)

    def appraise(self, moves: Sequence[Move]) -> list[float]:
        return [self._worth(frozenset(move.cards)) for move in moves]

    def _reckon(self, given: frozenset[Card]) -> float:
        seat, dealer, players = self._seat, self._known.dealer, self._rules.players
        split, usual = self._splits[given], usual_round(players, dealer)
        ours, theirs = habits(players, dealer, seat).pegs_with(heights(split.kept))
        more = [0 if each in self._rules.sides[seat] else theirs for each in range(players)]
        more[seat] = ours
        counts = [
            *((each, _tilted(spread, more[each])) for each, spread in usual[:players]),
            *((each, split.scores if each == seat else s) for each, s in usual[players:-1]),
            (dealer, self._cribs.spread(self._given + heights(split.given))),
        ]
        return self._board.worth((0,) * len(self._board.needs), Race(players, dealer, counts))


def _tilted(spread: Spread, more: float) -> Spread:
    """A spread of the same shape, whose mean is `more` higher. It is found by Newton's method."""
    wanted = max(0.3, mean(spread) + more)
    for _ in range(4):
        middle = mean(spread)
        variance = sum(chance * (points - middle) ** 2 for points, chance in enumerate(spread))
        factor = 1 + max(-0.3, (wanted - middle) / variance)
        weights = [chance * factor**points for points, chance in enumerate(spread)]
        whole = sum(weights)
        spread = [weight / whole for weight in weights]
    return spread


class Plays:
    """Values cards by playing on to the end of the pegging, and then counting the show in order."""

    def __init__(self, rules: CribbageRules, known: Round, seat: int, chance: Random) -> None:
        self._known, self._seat, self._chance = known, seat, chance
        self._board, players = Board(rules, known, seat), rules.players
        self._row, self._starter = heights(known.pile(ROW)), heights(known.pile(STARTER))
        self._played = [heights(played_by(known, each)) for each in range(players)]
        self._order = clockwise(known.dealer + 1, players)
        own = [*known.hands[seat], *played_by(known, seat)]
        self._own_show = total(shown(own, known.pile(STARTER)))
        self._unseen = guesses.unseen_by(known, seat)
        self._holdings = [
            [Holding(1, tuple(sorted(heights(hand))), False)]
            if each == seat
            else guesses.holdings(known, each, self._unseen)
            for each, hand in enumerate(known.hands)
        ]
        self._weights = [list(accumulate(h.weight for h in each)) for each in self._holdings]
        given = heights(known.notes.given[seat])
        crib = Cribs(known, seat, len(given)).spread(given) if known.pile(CRIB) else [1.0]
        self._race = Race(players, known.dealer, [(known.dealer, crib)])
        self._worth = cache(self._after_the_play)

    def worth(self, height: int, among: Sequence[Guess], *, complete: bool = False) -> float:
        """The average over some guesses, which are `complete` if they are all that could be."""
        needs = self._board.needs
        tree = PlayTree(self._seat, needs, self._worth, 1 if complete else _ENOUGH)
        worth = tree.play(among, self._row, self._seat, height, (0,) * len(needs))
        return worth / sum(guess.weight for guess in among)

    def on_a_guess(self, moves: Sequence[Move]) -> list[float]:
        among = [self.guess()]
        return [self.worth(HEIGHT[move.cards[0]], among) for move in moves]

    def guess(self) -> Guess:
        for _ in range(_TRIES):
            seats = zip(self._holdings, self._weights, strict=True)
            held = [self._chance.choices(each, cum_weights=weights)[0] for each, weights in seats]
            hidden = (h for each, one in enumerate(held) if each != self._seat for h in one.hand)
            if all(self._unseen[height] >= count for height, count in Counter(hidden).items()):
                break
        return self.guess_of(1, held)

    def every_guess(self, most: int) -> tuple[list[Guess], bool]:
        """With two players: all of the other's hands or an even sample, and whether it is all."""
        own, theirs = self._holdings[self._seat][0], self._holdings[1 - self._seat]
        complete = len(theirs) <= most
        found = theirs if complete else _even_sample(theirs, most, self._chance)
        pairs = ((each.weight, (each, own) if self._seat else (own, each)) for each in found)
        return [self.guess_of(*pair) for pair in pairs], complete

    def guess_of(self, weight: float, held: Sequence[Holding]) -> Guess:
        shows = [
            rank_points(tuple(sorted(each.hand + played + self._starter)))
            for each, played in zip(held, self._played, strict=True)
        ]
        shows[self._seat] = self._own_show
        hands, beginners = tuple(h.hand for h in held), tuple(h.beginner for h in held)
        return Guess(weight, hands, beginners, tuple(shows))

    def _after_the_play(self, pegged: Points, shows: Points) -> float:
        points = list(pegged)
        for seat in self._order:
            if any(map(int.__ge__, points, self._board.needs)):
                break
            points[seat % len(points)] += shows[seat]
        return self._board.worth(tuple(points), self._race)


def _even_sample(holdings: Sequence[Holding], size: int, chance: Random) -> Iterator[Holding]:
    """Those that lie at equal steps through the total weight, which covers every kind of hand."""
    step = sum(each.weight for each in holdings) / size
    reached = chance.random() * step
    for each in sorted(holdings, key=lambda each: each.beginner):
        steps, reached = divmod(reached + each.weight, step)
        if steps:
            yield each._replace(weight=steps)
