"""Which suits another hand is short of, or may hold, by what its player has done."""

from msgspec import Struct

from cardtable.cards import Rank, Suit
from cardtable.games.crazy_eights.notes import CrazyEightsState, Entry, Kind
from cardtable.games.crazy_eights.options import CrazyEightsOptions
from cardtable.text import Message

# A hand that may have taken in more of a suit than this is no longer short of it.
_FEW = 3
_TAKING = Kind.DREW, Kind.PAID, Kind.CAUGHT
_NEW_HAND = Kind.SWAPPED, Kind.REFILLED


class Shortage(Struct):
    """A seat did not follow a suit. If it could not, it now holds `at_most` so many."""

    suit: Suit
    draws: int = 0
    at_most: int = 0

    def shown_by(self, who: str) -> Message:
        if not self.draws:
            return Message("{Who} passed when {suit} were wanted.", who=who, suit=self.suit)
        return Message(
            "{Who} drew when {suit} were wanted.",
            "{Who} drew {count} times when {suit} were wanted.",
            who=who,
            count=self.draws,
            suit=self.suit,
        )

    def guessed_of(self, who: str) -> Message:
        suit = self.suit
        if not self.draws:
            return Message(
                "{Who} passed when {suit} were wanted, so probably has none.", who=who, suit=suit
            )
        if self.at_most > 1:
            return Message(
                "{Who} drew when {suit} were wanted, so probably has few.", who=who, suit=suit
            )
        return Message(
            "{Who} drew when {suit} were wanted, so probably has none.", who=who, suit=suit
        )


def shortages(
    options: CrazyEightsOptions, known: CrazyEightsState, seat: int
) -> dict[Suit, Shortage]:
    found: dict[Suit, Shortage] = {}
    drew = False
    for entry in _with_this_hand(known, seat):
        # A pass after a draw may be keeping the card that was drawn.
        if entry.in_force and (entry.kind is Kind.DREW or not drew):
            shortage = found.setdefault(entry.in_force, Shortage(entry.in_force))
            shortage.draws, shortage.at_most = shortage.draws + (entry.kind is Kind.DREW), 0
        if entry.kind in _TAKING:
            for shortage in found.values():
                shortage.at_most += entry.count
        for card in entry.cards if found else ():
            if card.suit in found and card.rank is not Rank.JOKER:
                found[card.suit].at_most -= 1
                if found[card.suit].at_most < 0:
                    del found[card.suit]
        drew = entry.kind is Kind.DREW and options.may_keep_drawn
    most = min(_FEW, len(known.hands[seat]) - 1)
    return {suit: shortage for suit, shortage in found.items() if shortage.at_most <= most}


def named_by(known: CrazyEightsState, seat: int) -> Suit | None:
    """The suit that a seat named with its last card, unless it has failed to follow it since."""
    failed = set()
    for entry in reversed(_with_this_hand(known, seat)):
        if entry.card:
            return None if entry.suit in failed else entry.suit
        failed.add(entry.in_force)
    return None


def _with_this_hand(known: CrazyEightsState, seat: int) -> list[Entry]:
    """What a seat has done since it was dealt its hand, or got it in a swap. Calls are left out."""
    entries: list[Entry] = []
    for entry in known.notes.history:
        if entry.seat == seat or entry.other == seat:
            if entry.kind in _NEW_HAND:
                entries.clear()
            elif entry.seat == seat and entry.kind is not Kind.CALLED:
                entries.append(entry)
    return entries
