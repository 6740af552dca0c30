"""What hangs on a trick, in words: what a seat still needs, and what winning it would settle."""

from collections.abc import Iterator

from cardtable.cards import Card
from cardtable.engine.presentation import Names
from cardtable.games.tricks.advice.contracts.outlook import Outlook
from cardtable.games.tricks.advice.contracts.taking import Aim
from cardtable.games.tricks.options.choices import Scoring
from cardtable.text import Message, Words

TO_LOSE = (Aim.NIL, Aim.ENOUGH, Aim.SURE)


def need(at: Outlook) -> Words:
    """It is empty where every trick is simply welcome."""
    short = at.short(at.seat) or 0
    match at.aim:
        case Aim.NIL:
            return Message("You bid nil.")
        case Aim.ENOUGH if at.options.bag_penalty:
            return Message("Any more tricks of yours are bags.")
        case Aim.ENOUGH if not short and at.options.scoring is Scoring.EXACT:
            return Message("Another trick would take you over your bid.")
        case Aim.ENOUGH:
            return Message("You want no more tricks.")
        case Aim.SURE if at.options.bag_penalty:
            return Message("Your top trumps will make the bid, so avoid bags.")
        case Aim.SURE:
            return Message("Your top trumps will make your bid, so avoid winning with other cards.")
        case Aim.SET:
            return Message("You have your bid, so try to stop theirs.")
        case Aim.OVER:
            return Message("You are sure to end over your bid, so take what you can.")
        case Aim.ALL if short == at.left:
            return Message("You need every trick.")
        case Aim.EXACT:
            return Message(
                "You need {count} more trick.", "You need {count} more tricks.", count=short
            )
    return ""


def settled_by(at: Outlook, card: Card, names: Names) -> Iterator[Message]:
    """What a card settles by being sure to take the trick."""
    if not at.is_certain(card) or at.contract.is_nil(at.seat):
        return
    bidding, exact = bool(at.contract.bids), at.options.scoring is Scoring.EXACT
    if at.short(at.seat) == 1 and at.options.scoring is not Scoring.TRICKS:
        if exact:
            yield Message("It takes the one trick that you still need.")
        elif bidding:
            yield Message("It takes the trick, which makes your bid.")
        else:
            yield Message("It takes the last trick that you need to score.")
    if at.options.scoring is Scoring.TRICKS or (exact and at.aim is Aim.ENOUGH):
        return
    for side in at.contract.sides:
        if at.seat not in side and at.short(side[0]) == at.left:
            if not bidding:
                yield Message("It takes the trick that defeats the makers.")
            elif side[1:]:
                yield Message("It takes the trick, so the other side cannot make its bid.")
            else:
                yield Message("It takes a trick that {who} cannot do without.", who=names[side[0]])
