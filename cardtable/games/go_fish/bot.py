"""Go Fish's Hard remembers everything, and reckons the odds of each question.

Only a review uses playouts. A round is long and mostly luck, so the few that Hard would have time
for are noise.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from random import Random

from cardtable.cards import DECK, Card, Rank
from cardtable.engine.bots import sampling
from cardtable.engine.bots.bot import Appraise, Bot, ReviewScale
from cardtable.engine.rules.moves import Move
from cardtable.engine.rules.zones import HANDS, At
from cardtable.games.go_fish import inference
from cardtable.games.go_fish.inference import ANY, Clue
from cardtable.games.go_fish.notes import Round
from cardtable.games.go_fish.rules import GoFishRules

# With a deck this small, keeping the turn is what wins the last books.
_ENDGAME = 3
# Until then a catch that makes no book is worth only this, since it shows where the cards are.
_CATCH = 0.02
# True clues are met in far fewer swaps. The limit stops false ones from hanging the search.
_MOST_SWAPS = 2000


class GoFishBot(Bot[GoFishRules]):
    # The odds are the same every time, so one trial is enough.
    playouts = 1
    horizon = 1000
    scale = ReviewScale(playouts=120, blunder=1)

    def candidates(self, known: Round, seat: int) -> Sequence[Move]:
        """Every question. The hint comes first, so that it wins a tie."""
        hint, _ = self.advice.suggest(known, seat)
        return list(dict.fromkeys([hint, *self.rules.moves(known, seat)]))

    def clues(self, known: Round, seat: int) -> sampling.Clues:
        clues = enumerate(inference.clues(known))
        return {At(HANDS, other): hand for other, hand in clues if other != seat}

    def guesser(self, known: Round, seat: int, chance: Random) -> Callable[[], Round]:
        deal, clues = super().guesser(known, seat, chance), inference.clues(known)

        def guess() -> Round:
            state = deal()
            _break_up_books(state, seat, clues, self.rules.options.book, chance)
            return state

        return guess

    def appraiser(self, known: Round, seat: int, chance: Random) -> Appraise:
        hands = [[{card.rank for card in clue} for clue in hand] for hand in inference.clues(known)]
        loose = Counter(card.rank for card in sampling.unseen(known, DECK))
        for other, hand in enumerate(hands):
            if other != seat:
                loose -= Counter(min(ranks) for ranks in hand if len(ranks) == 1)

        @cache
        def promise(move: Move) -> float:
            asked, rank = move.argument
            odds = _odds(hands[asked], rank, loose)
            if len(known.deck) <= _ENDGAME:
                return 1 - odds[0]
            # If each player knows that the other has the rank, whoever waits loses it.
            urgent = {rank} in hands[asked] and {rank} in hands[seat]
            needed = self.rules.options.book - len(move.cards)
            return 2 * urgent + sum(odds[needed:]) + _CATCH * (1 - odds[0])

        return lambda moves: list(map(promise, moves))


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


def _break_up_books(
    guess: Round, seat: int, clues: Sequence[Sequence[Clue]], book: int, chance: Random
) -> None:
    """Swap guessed cards, within the clues, until no hand holds a book: it would have been laid.

    A swap is allowed to make a book elsewhere, since sometimes only a chain of swaps will do.
    """
    others = [other for other in range(len(clues)) if other != seat]
    places = [
        (guess.hands[other], position, clue)
        for other in others
        for position, clue in zip(range(len(guess.hands[other])), clues[other], strict=False)
    ]
    deck = [(guess.deck, position, ANY) for position in range(len(guess.deck))]
    for _ in range(_MOST_SWAPS):
        if all(_most_of_a_rank(guess.hands[other]) < book for other in others) or not places:
            return
        pile, position, clue = chance.choice(places)
        card = pile[position]
        # Mostly a card of a book is moved, but now and then any, to make room for one.
        if sum(each.rank is card.rank for each in pile) < book and chance.random() < 0.9:
            continue
        swaps = [(p, n) for p, n, wanted in places + deck if card in wanted and p[n] in clue]
        if swaps:
            other_pile, place = chance.choice(swaps)
            pile[position], other_pile[place] = other_pile[place], card


def _most_of_a_rank(hand: Sequence[Card]) -> int:
    return max(Counter(card.rank for card in hand).values(), default=0)
