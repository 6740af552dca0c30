"""What everyone at the table saw happen. Entries are kept in saves, so their fields must last."""

from dataclasses import dataclass

from cardtable.cards import Card, Suit
from cardtable.keywords import Keyword


class Kind(Keyword):
    PLAYED = "played"
    DREW = "drew"
    PAID = "paid"
    PASSED = "passed"
    SKIPPED = "skipped"
    REVERSED = "reversed"
    RESHUFFLED = "reshuffled"


@dataclass(frozen=True, slots=True)
class Entry:
    """One public fact.

    seat: who did it; for SKIPPED, who missed the turn.
    card, suit: the card PLAYED, and the suit named with it.
    count: cards taken (DREW, PAID), now owed (PLAYED) or in the new deck (RESHUFFLED).
    top, in_force: the discard and the suit that a player who DREW or PASSED had to match.
    """

    seat: int = 0
    kind: Kind = Kind.PASSED
    card: Card | None = None
    suit: Suit | None = None
    count: int = 0
    top: Card | None = None
    in_force: Suit | None = None
