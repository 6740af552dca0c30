"""Palace's rules of thumb: play your lowest cards, and save those that go on anything."""

from collections.abc import Sequence
from random import Random

from cardtable.cards import RANKS, Card, Rank
from cardtable.engine.advice import Advice
from cardtable.engine.kit.watching import watched
from cardtable.engine.presentation import Names
from cardtable.engine.rules import Move
from cardtable.games.palace.rules import (
    PILE,
    READY,
    TAKE,
    PalaceRules,
    Round,
    burns,
    face_up,
    flip,
    held,
    in_use,
    places,
    played,
)
from cardtable.games.palace.text import PalaceText
from cardtable.text import Message, Words, count_cards

# How often Easy plays any cards that it can.
_WHIM = 0.3
_BEST_LAST = Message("Face-up cards come last, so they should be strong.")
_BLIND = Message("Nobody knows these cards, so one is as good as another.")
_STUCK = Message("None of your cards can be played.")
_SPECIAL = Message("No ordinary card of yours can be played, and this goes on anything.")
_LOWEST = Message("Play your lowest cards while you can, and keep the strong ones for later.")


class PalaceAdvice(Advice[PalaceRules]):
    def __init__(self, rules: PalaceRules, text: PalaceText) -> None:
        super().__init__(rules, text)
        # How much each rank is worth keeping.
        self.worth: dict[Rank, int] = {
            rank: rank.order + len(RANKS) * (rank in rules.wild) for rank in RANKS
        }

    def by_worth(self, card: Card) -> tuple[int, Card]:
        return self.worth[card.rank], card

    def suggest(self, known: Round, seat: int) -> tuple[Move, Words]:
        rules, cards = self.rules, in_use(known, seat)
        if known.notes.swapping:
            new = max(cards, key=self.by_worth, default=None)
            old = min(face_up(known, seat), key=self.by_worth, default=None)
            if new and old and self.worth[new.rank] > self.worth[old.rank]:
                return rules.swap(known, seat, new, old), _BEST_LAST
            return READY, Message("Your best cards are face up, where you will need them.")
        if not cards:
            place = next(n for n, at in enumerate(places(seat)) if known.pile(at))
            return flip(seat, place), _BLIND
        if not (ranks := rules.follows[rules.to_beat(known)].intersection([c.rank for c in cards])):
            return TAKE, _STUCK
        rank = min(ranks, key=self.worth.__getitem__)
        same = sorted([card for card in cards if card.rank is rank])
        if rank in rules.wild and (known.deck or len(same) < len(cards)):
            return rules.lay(known, seat, same[:1]), _SPECIAL
        return rules.lay(known, seat, same), _SPECIAL if rank in rules.wild else _LOWEST

    def beginner(self, known: Round, seat: int, moves: Sequence[Move], chance: Random) -> Move:
        """It makes no swaps, and now and then plays whatever catches its eye."""
        if known.notes.swapping:
            return READY
        if chance.random() < _WHIM:
            return chance.choice([move for move in moves if move != TAKE] or moves)
        return self.suggest(known, seat)[0]

    def contrast(self, known: Round, seat: int, better: Move, worse: Move, names: Names) -> Words:
        ours, theirs, pile = played(better), played(worse), known.pile(PILE)
        if known.notes.swapping:
            return super().contrast(known, seat, better, worse, names)
        if better.verb == "flip" or [c.rank for c in ours] == [c.rank for c in theirs]:
            return ""
        if len(ours) == held(known, seat) and not known.deck:
            return Message("It gets rid of your last cards.")
        if not theirs:
            return Message("It saves you from picking up {cards}.", cards=count_cards(len(pile)))
        if ours and burns([*pile, *ours]) and not burns([*pile, *theirs]):
            return Message("It burns the pile, and you play again.")
        if ours and self._stops(known, seat, ours) and not self._stops(known, seat, theirs):
            who = names[self.rules.holders(known, seat + 1)[0]]
            return Message("As far as you know, {who:has} nothing to play on it.", who=who)
        if ours and ours[0].rank is theirs[0].rank and len(ours) > len(theirs):
            return Message("It gets rid of {size:words} cards at once.", size=len(ours))
        if ours and self.worth[ours[0].rank] > self.worth[theirs[0].rank]:
            plain = not {ours[0].rank, theirs[0].rank} & {*self.rules.wild, Rank.SEVEN}
            return Message("A higher card is harder to follow.") if plain else ""
        kept = next(card for card in theirs if card not in ours)
        return Message("It keeps {card:the} for later.", card=kept)

    def _stops(self, known: Round, seat: int, cards: Sequence[Card]) -> bool:
        """Whether some of the next player's cards are known, and none of those can follow."""
        after, rank = self.rules.holders(known, seat + 1)[0], cards[0].rank
        seen = watched(known, after) if known.hands[after] else face_up(known, after)
        stopped = not self.rules.follows[rank].intersection(card.rank for card in seen)
        return bool(seen) and stopped and rank not in self.rules.wild
