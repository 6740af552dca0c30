"""What Hard remembers, so that its guesses at the hidden cards fit the claims that were made."""

from collections.abc import Callable, Sequence
from random import Random

from cardtable.cards import Card
from cardtable.engine.bots import sampling
from cardtable.engine.bots.bot import Bot, ReviewScale
from cardtable.engine.rules import Move
from cardtable.engine.rules.zones import HANDS, At
from cardtable.games.cheat.rules import CHALLENGE, MOST, PASS, PILE, CheatRules, Round

# How often a player who could have told the truth is taken to have claimed another number.
_BLUFFS = 0.15
_TRIES = 6


class CheatBot(Bot[CheatRules]):
    playouts, horizon = 80, 400
    scale = ReviewScale(playouts=160, blunder=0.3, by_chance=True)

    def candidates(self, known: Round, seat: int) -> Sequence[Move]:
        """Up to two extra cards, or a challenge where memory or a near win calls for one."""
        notes, (usual, _) = known.notes, self.advice.suggest(known, seat)
        if not notes.doubting:
            choice = self.rules.choice(known, seat)
            least = max(1, sum(card.rank is notes.rank for card in choice.cards))
            sizes = range(least, min(least + 2, choice.takes) + 1)
            return list(dict.fromkeys([usual, *(choice.of(choice.cards[:n]) for n in sizes)]))
        claim, hand = notes.history[-1], At(HANDS, notes.turn)
        nearly_out = len(known.pile(hand)) == 1
        away = known.hands[seat] + [c for c, (at, _) in _traced(known, seat).items() if at != hand]
        doubtful = sum(card.rank is claim.rank for card in away) + claim.count > MOST
        return [PASS, CHALLENGE] if usual == PASS and (doubtful or nearly_out) else [usual]

    def proved(self, known: Round, seat: int, moves: Sequence[Move]) -> dict[Move, bool]:
        """Nothing is, since a challenge turns up cards that were only guessed."""
        return {}

    def clues(self, known: Round, seat: int) -> sampling.Clues:
        return _as_clues({card: at for card, (at, sure) in _traced(known, seat).items() if sure})

    def guesser(self, known: Round, seat: int, chance: Random) -> Callable[[], Round]:
        """The play in doubt is put back in its hand, and made again as Normal would make it."""
        before, notes = known.copy(), known.notes
        count, hand = notes.history[-1].count if notes.doubting else 0, before.hands[notes.turn]
        hand += [before.pile(PILE).pop() for _ in range(count)]
        cards = sampling.unseen(known, self.rules.pack.cards)
        clues = _as_clues({card: at for card, (at, _) in _traced(known, seat).items()})

        def guess() -> Round:
            for _ in range(_TRIES):
                sampling.fill(state := before.copy(), cards, clues, chance)
                true = sum(card.rank is notes.rank for card in state.hands[notes.turn])
                if count in (0, max(1, true)) or chance.random() < _BLUFFS:
                    break
            for card in self.rules.choice(state, notes.turn).cards[:count]:
                state.hands[notes.turn].remove(card)
                state.pile(PILE).append(card)
            return state

        return guess


def _traced(known: Round, seat: int) -> dict[Card, tuple[At, bool]]:
    """Where a seat thinks that each card went, before any play in doubt, and whether it is sure."""
    notes, places = known.notes, dict[Card, tuple[At, bool]]()
    for claim, laid in zip(notes.history, notes.laid, strict=True):
        hand, seen = At(HANDS, claim.seat), laid or claim.shown
        held = [] if seen else [card for card, (at, _) in places.items() if at == hand]
        places |= dict.fromkeys(held, (hand, False)) | dict.fromkeys(seen, (PILE, True))
        if not (notes.doubting and claim is notes.history[-1]):
            believed = [card for card in held if card.rank is claim.rank][: claim.count]
            places |= dict.fromkeys(believed, (PILE, False))
        if claim.loser is not None:
            taker = At(HANDS, claim.loser)
            places |= {card: (taker, sure) for card, (at, sure) in places.items() if at == PILE}
    own = At(HANDS, seat)
    return {c: to for c, to in places.items() if to[0] != own and c not in known.hands[seat]}


def _as_clues(places: dict[Card, At]) -> sampling.Clues:
    return {at: [(card,) for card in places if places[card] == at] for at in set(places.values())}
