"""How every seat in a playout chooses a card: much as Normal does, or else carelessly."""

from cardtable.cards import RANKS, Card, Rank
from cardtable.games.crazy_eights.advice.play import SHORT_HAND
from cardtable.games.crazy_eights.bot.masks import Masks
from cardtable.games.crazy_eights.bot.powers import PowerMasks
from cardtable.games.crazy_eights.options import CrazyEightsOptions, Several

_UPWARDS = (Rank.ACE, *RANKS)
# In units of one more unseen card in the suit, as in `advice/maxims.py`.
_PAIR, _LAST_OF_SUIT, _DREW_ON = 5, 3, 6
# A remainder by this prime serves as a roll of the dice.
_DICE = 1009


class Habits:
    def __init__(self, options: CrazyEightsOptions, masks: Masks) -> None:
        self._suit_and_rank, self._wild_on_wild = masks.suit_and_rank, options.wild_on_wild
        self._suits = tuple(masks.suits.values())
        runs = options.several is Several.RUNS
        self._runs = {bit: _runs(masks, card) if runs else [] for bit, card in masks.cards.items()}
        # For each card, those that could be played straight after it in the same move.
        self.companions = {
            bit: masks.ranks[card.rank] ^ bit | sum(run[0] for run in self._runs[bit])
            for bit, card in masks.cards.items()
            if options.several is not Several.ONE
        }

    def hardest_to_follow(self, fitting: int, hand: int, unseen: int, drew_on: int) -> int:
        """One of the cards that fit. `drew_on` is the suit that the next seat last lacked."""
        best, least = 0, 999
        while fitting:
            card = fitting & -fitting
            fitting ^= card
            suit, rank = self._suit_and_rank[card]
            cost = (unseen & suit).bit_count()
            if hand & rank != card:
                cost += _PAIR
            if hand & suit == card:
                cost -= _LAST_OF_SUIT
            if suit == drew_on:
                cost -= _DREW_ON
            if cost < least:
                best, least = card, cost
        return best

    def suit_to_name(self, hand: int, unseen: int, drew_on: int) -> int:
        """Of the suits in the hand, the hardest to follow."""
        best, least = 0, 999
        for suit in self._suits:
            cost = (unseen & suit).bit_count() - _DREW_ON * (suit == drew_on)
            if (cost := cost if hand & suit else cost + 99) < least:
                best, least = suit, cost
        return best

    def any_card(self, fitting: int, naming: int, luck: int) -> int:
        """A card that names a suit makes four moves, so it is four times as likely."""
        roll = luck % _DICE % (fitting.bit_count() + 3 * (fitting & naming).bit_count())
        while True:
            card = fitting & -fitting
            if (roll := roll - (4 if card & naming else 1)) < 0:
                return card
            fitting ^= card

    def any_suit(self, luck: int) -> int:
        return self._suits[luck % _DICE % 4]

    def preferred(
        self, fitting: int, hands: list[int], seat: int, following: int, does: PowerMasks
    ) -> int:
        """The best of the cards that fit, by their powers. `following` is the next seat."""
        hand = hands[seat]
        size = hand.bit_count()
        if size <= SHORT_HAND and (forbidden := fitting & does.never_last):
            fitting = forbidden if size == 2 else forbidden & does.plain or fitting
        if fitting & does.swaps:
            gains = min(map(int.bit_count, hands)) < size - 1
            fitting = fitting & (does.swaps if gains else ~does.swaps) or fitting
        if hands[following].bit_count() <= SHORT_HAND:
            fitting = fitting & does.attacks or fitting
        fitting = fitting & does.plain or fitting
        untried = fitting & does.repeats
        while untried:
            card = untried & -untried
            suit, rank = self._suit_and_rank[card]
            if hand & (suit | rank) != card or (size == 2 and hand & does.wilds):
                return card
            untried ^= card
        fitting = fitting & ~does.repeats or fitting
        return fitting & ~does.weapons or fitting

    def laid(self, first: int, hand: int, does: PowerMasks, answering: bool) -> list[int]:
        """The longest set or run that begins with a card. Wilds join one only to go out."""
        rest = hand ^ first
        whole_hand = self._wild_on_wild and not rest & ~self._suit_and_rank[first][1]
        spare = rest if whole_hand else rest & does.plain
        best = self._set(first, spare, rest, does)
        for run in () if answering else self._runs[first]:
            cards = [first]
            for copies in run:
                if not (held := spare & copies):
                    break
                cards.append(held & -held)
            if len(cards) > len(best):
                best = cards
        if best[-1] & does.never_last and len(best) == hand.bit_count():
            return [first]
        return best

    def _set(self, first: int, spare: int, rest: int, does: PowerMasks) -> list[int]:
        """It ends on the suit of which most is left. A card that would cancel it stays behind."""
        others = spare & self._suit_and_rank[first][1]
        if others != rest:
            others &= ~does.cancels
        cards, most, rest = [first], -1, rest ^ others
        while others:
            card = others & -others
            others ^= card
            if (length := (rest & self._suit_and_rank[card][0]).bit_count()) > most:
                cards.append(card)
                most = length
            else:
                cards.insert(1, card)
        return cards


def shortest_other(hands: list[int], seat: int) -> int:
    others = (other for other in range(len(hands)) if other != seat)
    return min(others, key=lambda other: hands[other].bit_count())


def _runs(masks: Masks, card: Card) -> list[list[int]]:
    """The cards that carry on from this one, upwards and downwards."""
    orders = (_UPWARDS, _UPWARDS[::-1]) if card.rank in RANKS else ()
    return [
        [masks.suits[card.suit] & masks.ranks[rank] for rank in ranks[ranks.index(card.rank) + 1 :]]
        for ranks in orders
    ]
