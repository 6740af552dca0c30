"""What Normal counts each feature of a Hearts hand as, roughly in points. Fitted by self-play."""

from msgspec import Struct


class Weights(Struct, frozen=True):
    # The danger of a suit's lowest card, its second and so on, if every other card is under it.
    height: tuple[float, ...]
    # The danger of having one card of a suit, a second, a third, and each one more.
    length: tuple[float, ...]
    # Height counts so many times in hearts, and each heart adds so much.
    in_hearts: float
    a_heart: float
    # Height counts so many times in the queen's suit, until she has gone.
    in_spades: float
    # The comfort of a suit's lowest card, which is sure to lose the lead.
    way_out: float
    # The costs of taking a trick: for having to lead, each discard on it, each heart that follows.
    the_lead: float = 0
    a_discard: float = 0
    a_follower: float = 0
    # The gain from a lead that may force out the queen, and the cost of leading hearts.
    flushing: float = 0
    leading_hearts: float = 0


# The stages of a round. Where other cards are as dear as the queen, they count as she does.
QUEEN_GONE, QUEEN_OUT, QUEEN_HELD, PASSING = range(4)
BY_STAGE = (
    Weights(
        (4.5, 0.7, 0.3, 0.3), (1.1, 1.3, 1.2, 0.0), 1.3, 0.4, 0.7, 0.1, 1.0, 3.6, 2.8, 1.6, -0.8
    ),
    Weights(
        (4.8, 1.8, 1.0, 0.1), (1.0, 1.1, 0.6, -0.7), 1.0, 2.2, 1.6, -0.3, 0.4, 18.4, 4.4, 5.8, -0.6
    ),
    Weights(
        (6.0, 3.6, 1.0, 0.3), (2.7, 1.5, -1.3, 0.7), 1.4, 0.2, 1.1, 1.2, 0.6, 3.9, 1.5, -0.2, -1.3
    ),
    Weights((6.8, 3.6, 2.2, 1.0), (-0.3, 0.4, 0.3, 0.0), 1.5, -0.9, 0.2, 0.5),
)

# Shares of a dear card's points, by how many other cards of its suit guard it: the danger of
# holding it, and of holding a higher card while somebody else has it.
STUCK_WITH = (0.83, 0.56, 0.45, 0.37, 0.02, 0.0)
CATCHING = (0.27, 0.23, 0.2, 0.07)
# How many times its points a card counts if it may win, and one that may be played under it.
OWN_POINTS, DROPPED_UNDER = 2.3, 1.6

# A hand tries for the moon with so few losers, and so many more by the time it has every point.
MOON_LOSERS, MOON_LOSERS_WITH_ALL, A_LOSING_HEART = 1.2, 6.1, 1.4
# As shares of all the points: when a moon is worth stopping, and what stopping it is worth.
NEAR_MOON, STOPPING = 0.6, 0.23
