"""Why a move is good, and what one has over another. Cards are bits."""

from cardtable.engine.kit.melds import CARD, cards_of, completing, deadwood, points, unmelded
from cardtable.games.gin_rummy.prospects import UP_TO, neighbours, prospects
from cardtable.games.gin_rummy.tactics import (
    PARTNERS,
    Sight,
    after_taking,
    lightest,
    melds_upcard,
    uses,
)
from cardtable.text import Message, Words, one_of

_LOW = UP_TO[4]


def for_knocking(sight: Sight, card: int) -> Message:
    if not (left := deadwood(sight.hand ^ card)):
        return Message("Gin earns a bonus, and cannot be undercut.")
    if sight.draws <= 1:
        return Message("The deck has all but run out, so this may be your last chance to score.")
    return Message("Your deadwood is only {n}, and waiting lets the other hand improve.", n=left)


def for_playing_on(sight: Sight, card: int, knocking: int) -> Words:
    """Why to discard a card, when the `knocking` one would end the round."""
    if not (left := deadwood(sight.hand ^ knocking)):
        return ""
    if gins := (prospects(sight.hand ^ card, sight.limit).gins & sight.unseen).bit_count():
        return Message(
            "You could knock, but {count} unseen card would give you gin and its bonus.",
            "You could knock, but {count} unseen cards would give you gin and its bonus.",
            count=gins,
        )
    return Message("If you knock with {n} and the other player has no more, they score.", n=left)


def for_picking_up(sight: Sight, *, takes: bool) -> Words:
    return _for_taking(sight) if takes else _for_leaving(sight)


def _for_taking(sight: Sight) -> Words:
    now, after = deadwood(sight.hand), after_taking(sight)
    if after >= now:
        return ""
    if after <= sight.limit:
        return Message("It lets you knock.") if after else Message("It lets you go gin.")
    if melds_upcard(sight):
        return Message(
            "It goes in a meld, and can bring your deadwood down from {now} to {after}.",
            now=now,
            after=after,
        )
    return Message("It can bring your deadwood down from {now} to {after}.", now=now, after=after)


def _for_leaving(sight: Sight) -> Words:
    if not sight.upcard:
        return Message("There is no discard to take.")
    card = CARD[sight.upcard]
    if not sight.upcard & completing(sight.hand):
        return Message("{Card:the} makes no set or run with your cards.", card=card)
    if unmelded(sight.hand | sight.upcard) & sight.upcard:
        return Message("{Card:the} would only be deadwood.", card=card)
    if melds_upcard(sight):
        return Message(
            "{Card:the} saves only {n} of your deadwood, and a draw may do more.",
            card=card,
            n=deadwood(sight.hand) - after_taking(sight),
        )
    return Message("Melding {card:the} would not lower your deadwood.", card=card)


def for_discarding(sight: Sight, card: int, opponent: str) -> Words:
    """A beginner would let the highest deadwood go, so any other choice is set against that."""
    least, obvious = lightest(sight.hand, sight.barred)
    if least <= sight.limit and (words := for_playing_on(sight, card, obvious)):
        return words
    loose, after = unmelded(sight.hand), deadwood(sight.hand ^ card)
    highest = after == least
    if not highest and (words := between_discards(sight, card, obvious, opponent)):
        return words
    if not card & loose:
        return Message("Without it, your deadwood is {n}.", n=after)
    if not uses(sight, card):
        if highest:
            return Message("It is your highest deadwood, and gives the other player no new meld.")
        return Message("It is only deadwood, and the other player cannot make a new meld with it.")
    if any(pair & loose and pair & sight.unseen for pair in PARTNERS[card]):
        if highest:
            return Message(
                "It is your highest card outside a meld. Without it, your deadwood is {n}.", n=after
            )
        return Message("It is not in a meld. Without it, your deadwood is {n}.", n=after)
    if highest:
        return Message("It is your highest card outside a meld, and is not near a new one.")
    return Message(
        "It adds {n} to your deadwood, and is not close to making a new meld.", n=points(card)
    )


def between_discards(sight: Sight, card: int, other: int, opponent: str) -> Words:
    """The strongest true reason to discard one card and keep the other."""
    hand, kept = sight.hand, CARD[other]
    if deadwood(hand ^ other) > deadwood(hand) >= deadwood(hand ^ card):
        return by_deadwood(sight, card, other)
    if other & completing(sight.theirs) and not card & completing(sight.theirs):
        return Message("{Card:the} melds with cards that {who} took.", card=kept, who=opponent)
    both_loose = not (card | other) & ~unmelded(hand)
    # The unseen cards that would make a new meld, after each discard.
    outs, other_outs = (completing(unmelded(hand ^ bit)) & sight.unseen for bit in (card, other))
    if both_loose and outs.bit_count() > other_outs.bit_count():
        coming = one_of(cards_of(outs & ~other_outs)[:2], "the")
        return Message(
            "Keeping {card:the} gives you a meld if {outs} comes.", card=kept, outs=coming
        )
    if _near_theirs(sight, other) and not _near_theirs(sight, card):
        return Message(
            "{Who} took {taken:the}, and so may want {card:the}.",
            who=opponent,
            taken=cards_of(_near_theirs(sight, other))[0],
            card=kept,
        )
    if both_loose and other & _LOW and not card & _LOW:
        return Message("Keep {card:the}: low cards help you to knock.", card=kept)
    return by_deadwood(sight, card, other) or _by_chances(sight, card, other, opponent)


def by_deadwood(sight: Sight, card: int, other: int) -> Words:
    left, otherwise = deadwood(sight.hand ^ card), deadwood(sight.hand ^ other)
    if otherwise > deadwood(sight.hand) >= left:
        return Message("Discarding {card:the} breaks up a meld.", card=CARD[other])
    if left >= otherwise:
        return ""
    return Message(
        "Discarding {card:the} leaves deadwood {n}, and {other:the} leaves {more}.",
        card=CARD[card],
        n=left,
        other=CARD[other],
        more=otherwise,
    )


def _near_theirs(sight: Sight, card: int) -> int:
    """The cards that the other player took, and might meld with this one."""
    return next((pair & sight.theirs for pair in uses(sight, card) if pair & sight.theirs), 0)


def _by_chances(sight: Sight, card: int, other: int, opponent: str) -> Words:
    if len(uses(sight, card)) < len(uses(sight, other)):
        return Message(
            "{Card:the} is safer than {other:the}: {who} could meld it in fewer ways.",
            card=CARD[card],
            other=CARD[other],
            who=opponent,
        )
    if neighbours(card) & sight.unwanted and not neighbours(other) & sight.unwanted:
        return Message(
            "{Who} did not want {unwanted:the}, so {card:the} is likely to be safe.",
            who=opponent,
            unwanted=cards_of(neighbours(card) & sight.unwanted)[0],
            card=CARD[card],
        )
    return ""
