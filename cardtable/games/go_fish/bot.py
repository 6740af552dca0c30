"""Go Fish's search. It tries the likeliest questions once the deck is small."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random

from cardtable.cards import Card
from cardtable.engine.bots import sampling
from cardtable.engine.bots.bot import Bot, ReviewScale
from cardtable.engine.bots.search import Appraise
from cardtable.engine.rules import rounds
from cardtable.engine.rules.moves import Move
from cardtable.engine.rules.zones import HANDS, At
from cardtable.games.go_fish import inference
from cardtable.games.go_fish.advice import GoFishAdvice
from cardtable.games.go_fish.inference import ANY, Clue
from cardtable.games.go_fish.notes import Round
from cardtable.games.go_fish.rules import GoFishRules
from cardtable.games.go_fish.tally import PLACE, Tally

# How many questions Hard tries, and the cards that its playouts may come to, times the players.
_TRIED, _CARDS_A_MOVE = 4, 36_000
# With a deeper deck, the luck of the draw drowns what playouts could tell.
_DEEP = 12
# How often a playout takes an opponent to be asking at random.
_CARELESS = 0.1
# True clues are met in far fewer swaps. The limit stops false ones from hanging the search.
_MOST_SWAPS = 2000


class GoFishBot(Bot[GoFishRules]):
    scale = ReviewScale(playouts=120, blunder=1.5, by_lead=True)
    advice: GoFishAdvice

    def candidates(self, known: Round, seat: int) -> Sequence[Move]:
        return self.advice.ranked(known, seat)[: 1 if len(known.deck) > _DEEP else _TRIED]

    def budget(self, known: Round, moves: Sequence[Move]) -> int:
        cards = len(known.deck) + sum(map(len, known.hands))
        return _CARDS_A_MOVE // self.rules.players // (cards + 4)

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
        guess, tally = self.guesser(known, seat, chance), Tally(known, self.rules.options.book)
        others = [other for other in range(self.rules.players) if other != seat]

        def appraise(moves: Sequence[Move]) -> list[float]:
            state, careless = guess(), [other for other in others if chance.random() < _CARELESS]
            books = (
                tally.dealt(state).play_out(seat, asked, PLACE[rank], careless, state.seed)
                for asked, rank in (move.argument for move in moves)
            )
            return [rounds.lead(self.rules, each, seat) for each in books]

        return appraise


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
