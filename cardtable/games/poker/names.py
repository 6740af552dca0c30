"""What poker hands are called."""

from cardtable.cards import Rank
from cardtable.games.poker.ranking import Kind, deciding_ranks, kind_of
from cardtable.text import Message

# Short enough for a name plate.
KINDS = {
    Kind.HIGH_CARD: Message("High card"),
    Kind.PAIR: Message("One pair"),
    Kind.TWO_PAIRS: Message("Two pairs"),
    Kind.THREE: Message("Three of a kind"),
    Kind.STRAIGHT: Message("Straight"),
    Kind.FLUSH: Message("Flush"),
    Kind.FULL_HOUSE: Message("Full house"),
    Kind.FOUR: Message("Four of a kind"),
    Kind.STRAIGHT_FLUSH: Message("Straight flush"),
}
# Any hand of a kind, and a better one of the same kind, within a sentence.
ANY_AND_BETTER = {
    Kind.HIGH_CARD: (Message("higher cards"), Message("higher cards")),
    Kind.PAIR: (Message("a pair"), Message("a better pair")),
    Kind.TWO_PAIRS: (Message("two pairs"), Message("two better pairs")),
    Kind.THREE: (Message("three of a kind"), Message("a better three of a kind")),
    Kind.STRAIGHT: (Message("a straight"), Message("a higher straight")),
    Kind.FLUSH: (Message("a flush"), Message("a higher flush")),
    Kind.FULL_HOUSE: (Message("a full house"), Message("a better full house")),
    Kind.FOUR: (Message("four of a kind"), Message("a better four of a kind")),
    Kind.STRAIGHT_FLUSH: (Message("a straight flush"), Message("a higher straight flush")),
}


def name_hand(value: int) -> Message:
    """Within a sentence, such as "a pair of nines"."""
    rank, *others = deciding_ranks(value)
    match kind_of(value):
        case Kind.HIGH_CARD:
            return Message("{rank} high", rank=rank)
        case Kind.PAIR:
            return Message("a pair of {rank:plural}", rank=rank)
        case Kind.TWO_PAIRS:
            return Message("two pairs, {rank:plural} and {low:plural}", rank=rank, low=others[0])
        case Kind.THREE:
            return Message("three {rank:plural}", rank=rank)
        case Kind.STRAIGHT:
            return Message("a straight to the {rank}", rank=rank)
        case Kind.FLUSH:
            return Message("a flush, {rank} high", rank=rank)
        case Kind.FULL_HOUSE:
            return Message("a full house, {rank:plural} and {low:plural}", rank=rank, low=others[0])
        case Kind.FOUR:
            return Message("four {rank:plural}", rank=rank)
    if rank is Rank.ACE:
        return Message("a royal flush")
    return Message("a straight flush to the {rank}", rank=rank)


def alike(one: int, other: int) -> bool:
    """Whether two strengths have the same name."""
    named = 2 if kind_of(one) in (Kind.TWO_PAIRS, Kind.FULL_HOUSE) else 1
    same_ranks = deciding_ranks(one)[:named] == deciding_ranks(other)[:named]
    return kind_of(one) is kind_of(other) and same_ranks


def kicker(better: int, worse: int) -> Rank | None:
    """The rank that decides between two hands of the same name."""
    if better == worse or not alike(better, worse):
        return None
    pairs = zip(deciding_ranks(better), deciding_ranks(worse), strict=False)
    return next((ours for ours, theirs in pairs if ours is not theirs), None)
