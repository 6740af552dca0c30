"""Guesses at the other hand, from what its player took, turned down and discarded."""

from itertools import pairwise
from math import exp, sqrt
from random import Random
from typing import NamedTuple

from cardtable.engine.kit.melds import (
    BIT,
    PACK,
    bits,
    completing,
    deadwood,
    extending,
    mask_of,
    points,
    same_rank,
)
from cardtable.games.gin_rummy.notes import Round, Verb, turned_down
from cardtable.games.gin_rummy.prospects import neighbours, of_these_ranks, rank_of
from cardtable.games.gin_rummy.tactics import Sight
from cardtable.games.gin_rummy.weights import Style, weighed, weights

_KING = 12
_FOURS = [same_rank(1 << rank) for rank in range(_KING + 1)]
_SETS = [four ^ card for four in _FOURS for card in (0, *bits(four))]
_RUNS = [run for card in bits(PACK) for n in (3, 4, 5) if not (run := (card << n) - card) & ~PACK]
# A player who could have knocked probably would have, so such a guess is made again this often.
_TRIES = 4
_LATELY = 4


class Guess(NamedTuple):
    """A `beginner` always discards the highest deadwood. The deck's top card is last."""

    hand: int
    deck: list[int]
    beginner: bool


class Guesses:
    def __init__(self, known: Round, seat: int, sight: Sight, chance: Random) -> None:
        self._chance, self._unseen, self._deck = chance, list(bits(sight.unseen)), len(known.deck)
        events = (e for e in known.notes.history if e.verb is Verb.DISCARD and e.seat != seat)
        thrown = [rank_of(BIT[event.card]) for event in events if event.card]
        self.beginner = _chance_of_a_beginner(thrown)
        styles = weights().regular, weights().beginner
        self._hands = [_Hands(known, 1 - seat, sight, thrown, style, chance) for style in styles]

    def guess(self) -> Guess:
        beginner = self._chance.random() < self.beginner
        hand = self._hands[beginner].hand()
        rest = [card for card in self._unseen if not card & hand]
        return Guess(hand, self._chance.sample(rest, self._deck), beginner)


def _chance_of_a_beginner(thrown: list[int]) -> float:
    """A regular gives it away by letting middling cards go early, and higher ones after them."""
    found: dict[str, float] = {
        "always": 1,
        "first_below_ten": max(0, 9 - thrown[0]) / 4 if thrown else 0,
        "rises": sum(max(0, after - before) for before, after in pairwise(thrown[:6])) / 8,
        "long_round": max(0, len(thrown) - 6) / 4,
    }
    for turn, rank in enumerate(thrown[:3], 1):
        found |= {f"made_{turn}": 1, f"lowness_{turn}": (_KING - rank) / 4}
    return 1 / (1 + exp(-weighed(found, weights().is_beginner)))


class _Hands:
    """Builds a hand as a player would read it: first its melds, and then its loose cards."""

    def __init__(
        self,
        known: Round,
        other: int,
        sight: Sight,
        thrown: list[int],
        style: Style,
        chance: Random,
    ) -> None:
        self._sight, self._style, self._chance = sight, style, chance
        self._size = len(known.hands[other])
        self._has_played, self._thrown = bool(thrown), thrown or [_KING]
        self._lately = mask_of(turned_down(known.notes, other)[-_LATELY:]) & ~sight.theirs
        hidden = sight.unseen | sight.theirs
        self._melds = {meld: self._for_meld(meld) for meld in _SETS + _RUNS if not meld & ~hidden}
        self._loose = [
            (card, self._for_loose(card, paired=False), self._for_loose(card, paired=True))
            for card in bits(sight.unseen)
        ]

    def hand(self) -> int:
        for _ in range(2):
            melded = self._some_melds()
            for _ in range(_TRIES):
                hand = self._filled(melded)
                if not self._has_played or deadwood(hand) > self._sight.limit:
                    return hand
        return hand

    def _some_melds(self) -> int:
        """Each upcard that they took is put in a meld or left loose. Other melds may follow."""
        theirs, melded, loose, count = self._sight.theirs, 0, 0, 0
        for card in bits(theirs):
            if not card & melded:
                found = {"always": 1, "ace_or_two": points(card) <= 2, "low": points(card) <= 4}
                none = exp(weighed(found, self._style.taken_but_loose))
                if meld := self._a_meld(card, melded, loose, none):
                    melded, count = melded | meld, count + 1
                else:
                    loose |= card
        while meld := self._a_meld(0, melded, loose, self._for_no_more(count, melded)):
            melded, count = melded | meld, count + 1
        return melded

    def _a_meld(self, needed: int, melded: int, loose: int, none: float) -> int:
        """One that has the `needed` card and fits in the hand, or 0, whose weight is `none`."""
        used, held = melded | loose, melded | self._sight.theirs
        melds = [
            meld
            for meld in self._melds
            if not meld & used
            and meld & needed == needed
            and (meld | held).bit_count() <= self._size
        ]
        return self._chance.choices([0, *melds], [none, *map(self._melds.__getitem__, melds)])[0]

    def _filled(self, melded: int) -> int:
        hand, longer = melded | self._sight.theirs, extending(melded)
        while hand.bit_count() < self._size:
            barred, near = hand | longer | completing(hand ^ melded), neighbours(hand ^ melded)
            if not self._sight.unseen & ~barred:
                barred = hand
            odds = [
                0 if card & barred else paired if card & near else alone
                for card, alone, paired in self._loose
            ]
            hand |= self._chance.choices(self._loose, odds)[0][0]
        return hand

    def _for_meld(self, meld: int) -> float:
        sight, height = self._sight, rank_of(meld) / _KING
        found = {
            "set": not meld & meld >> 1,
            "four": meld.bit_count() == 4,
            "five": meld.bit_count() == 5,
            "height": height,
            "height_late": height * sight.late,
            "addition_unwanted": bool(extending(meld) & sight.unwanted),
            "addition_unwanted_lately": bool(extending(meld) & self._lately),
            "cards_taken": (meld & sight.theirs).bit_count(),
            "ranks_unwanted": (meld & of_these_ranks(sight.unwanted)).bit_count(),
            "above_a_discard": rank_of(meld) > min(self._thrown),
        }
        return exp(weighed(found, self._style.held_meld))

    def _for_no_more(self, count: int, melded: int) -> float:
        late, recent = self._sight.late, self._thrown[-3:]
        found = {
            "no_melds": count == 0,
            "one_meld": count == 1,
            "two_melds": count == 2,
            "late": late,
            "under_way": sqrt(late),
            "last_discard": recent[-1] / _KING,
            "recent_discards": sum(recent) / len(recent) / _KING,
            "lowest_discard": min(self._thrown) / _KING,
            "cards_melded": melded.bit_count() / 5,
            "limit_late": late * self._sight.limit / 10,
            "melds_late": late * count,
        }
        return exp(weighed(found, self._style.no_more_melds))

    def _for_loose(self, card: int, *, paired: bool) -> float:
        """A `paired` card goes with another loose card in the guess."""
        rank, last = rank_of(card), self._thrown[-1]
        high, unwanted = (
            rank / _KING * self._sight.late,
            bool(card & neighbours(self._sight.unwanted)),
        )
        found = {
            "height_late": high,
            "above_last_discard": rank > last,
            "above_a_recent_discard": rank > min(self._thrown[-3:]),
            "above_a_discard": rank > min(self._thrown),
            "far_above_last_discard": max(0, rank - last) / 4,
            "near_unwanted": unwanted,
            "paired": paired,
            "paired_above_last_discard": paired and rank > last,
            "paired_near_unwanted": paired and unwanted,
            "paired_height_late": paired * high,
        }
        return exp(weighed(found, self._style.held_loose))
