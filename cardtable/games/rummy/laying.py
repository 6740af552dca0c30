"""What a hand can put on the table. The rules and the computer both ask this."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardtable.cards import Card
from cardtable.engine.kit import melds as kit
from cardtable.engine.kit.melds import Meld
from cardtable.games.rummy.notes import MELDS, Round
from cardtable.games.rummy.options import RummyOptions


class Lay(NamedTuple):
    """These `cards` leave the hand, and the pile at this `place` becomes that `meld`."""

    cards: tuple[Card, ...]
    place: int
    meld: Meld


class Holding(NamedTuple):
    """One seat's hand, and the melds on the table."""

    hand: tuple[Card, ...]
    melds: tuple[Meld, ...]
    ace_high: bool
    may_lay_off: bool

    @classmethod
    def of(cls, known: Round, seat: int, options: RummyOptions) -> Holding:
        hand, melds = kit.low_to_high(known.hands[seat]), tuple(map(tuple, known.piles[MELDS]))
        may_lay_off = not options.meld_first or known.notes.laid[seat] > 0
        return cls(hand, melds, options.ace_high, may_lay_off)

    def taking(self, cards: Sequence[Card]) -> Holding:
        return self._replace(hand=(*self.hand, *cards))

    def after(self, *lays: Lay) -> Holding:
        hand, melds = self.hand, self.melds
        for cards, place, meld in lays:
            hand, melds = kit.without(hand, cards), (*melds[:place], meld, *melds[place + 1 :])
        return Holding(hand, melds, self.ace_high, self.may_lay_off or bool(lays))

    def new(self, meld: Meld) -> Lay:
        return Lay(meld, len(self.melds), meld)

    def fits(self, card: Card) -> list[Lay]:
        """Each end of each meld that a card would go on, whoever held it."""
        return [
            Lay((card,), place, longer)
            for place, meld in enumerate(self.melds)
            for longer in kit.additions(meld, self.ace_high).get(card, ())
        ]

    def lays(self) -> list[Lay]:
        """Every meld and every lay-off."""
        found = list(map(self.new, kit.melds_in(self.hand, self.ace_high)))
        for card in dict.fromkeys(self.hand if self.may_lay_off else ()):
            found += self.fits(card)
        return found

    def lay_offs(self, card: Card) -> Iterator[tuple[Lay, ...]]:
        """The ways to lay off a card of the hand, after any others that lead up to it."""
        for place, meld in enumerate(self.melds if self.may_lay_off else ()):
            if stages := kit.bridge(meld, card, self.hand, self.ace_high):
                steps = zip((meld, *stages), stages, strict=False)
                yield tuple(Lay(kit.without(now, before), place, now) for before, now in steps)

    def uses(self, card: Card) -> Iterator[tuple[Lay, ...]]:
        yield from self.lay_offs(card)
        yield from ((self.new(meld),) for meld in kit.melds_with(card, self.hand, self.ace_high))

    def can_use(self, card: Card) -> bool:
        return any(self.uses(card))

    def allows(self, lay: Lay, owed: Card | None) -> bool:
        """Whether a card that must be laid this turn still can be, so that nobody is stranded."""
        return owed is None or owed in lay.cards or self.after(lay).can_use(owed)
