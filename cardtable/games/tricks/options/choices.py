"""The values of those options that are chosen by name."""

from enum import StrEnum

# The `bag_penalty` is paid once for this many bags.
BAGS = 10
# By how much a side must trail, where only those who are behind may bid blind nil.
FAR_BEHIND = 100


class HandSizes(StrEnum):
    SAME = "same"
    DOWN = "down"
    UP = "up"
    DOWN_UP = "down-up"
    UP_DOWN = "up-down"


class Passing(StrEnum):
    ROTATE = "rotate"
    LEFT = "left"
    RIGHT = "right"
    NONE = "none"


class Bidding(StrEnum):
    NONE = "none"
    EACH = "each"
    AUCTION = "auction"


class BlindNil(StrEnum):
    NONE = "none"
    BEHIND = "behind"
    ALWAYS = "always"


class NilPassing(StrEnum):
    NONE = "none"
    ONE = "one"
    TWO = "two"
    # Two cards, and only on a blind nil.
    BLIND = "blind"


class Trumps(StrEnum):
    NONE = "none"
    CLUBS = "clubs"
    DIAMONDS = "diamonds"
    HEARTS = "hearts"
    SPADES = "spades"
    ROTATE = "rotate"
    TURNED = "turned"
    LAST_CARD = "last-card"
    CALLED = "called"
    HIGHEST_BIDDER = "highest-bidder"


FIXED_TRUMPS = (Trumps.CLUBS, Trumps.DIAMONDS, Trumps.HEARTS, Trumps.SPADES)


class FirstLead(StrEnum):
    LOWEST_CLUB = "lowest-club"
    AFTER_DEALER = "after-dealer"
    DEALER = "dealer"
    MAKER = "maker"


class MustBreak(StrEnum):
    HEARTS = "hearts"
    TRUMPS = "trumps"
    NONE = "none"


class Scoring(StrEnum):
    PENALTIES = "penalties"
    TRICKS = "tricks"
    AT_LEAST = "at-least"
    EXACT = "exact"
    MAJORITY = "majority"


class Missed(StrEnum):
    LOSE_BID = "lose-bid"
    LOSE_DIFFERENCE = "lose-difference"
    KEEP_TRICKS = "keep-tricks"
    NOTHING = "nothing"


class Moon(StrEnum):
    ADD = "add"
    SUBTRACT = "subtract"
    OFF = "off"
