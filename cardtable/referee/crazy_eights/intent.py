"""Works out which move a player meant by the way they handled the cards."""

from msgspec import Struct

from cardtable.cards import Card
from cardtable.referee.crazy_eights.reading import Reading, read
from cardtable.refusal import Refused
from cardtable.table.action import Action, Change
from cardtable.table.handling import Cut, Shuffle
from cardtable.table.moving import AddToDeck, Deal, Gather, Merge, MoveCards, Onto, TakeUnseen
from cardtable.table.piles import Pile, PileKind
from cardtable.table.setting import AddSeat, RemovePlayPoint, RemoveSeat, UsePack
from cardtable.table.table import Table

NO_PEEKING = "No peeking: the deck stays face down. To take its top card, draw it into your hand."
NOT_YOUR_CARD = "That is not your card: play from your own hand, or draw from the deck."
NOT_YOUR_HAND = "That is not your hand: each player draws for themselves, with their hand open."


class Play(Struct, frozen=True):
    """`lifted` is the table with that very card out of the hand, in case it has a twin there."""

    card: Card
    lifted: Table


class Draw(Struct, frozen=True):
    pass


class Reshuffle(Struct, frozen=True):
    pass


Intent = Play | Draw | Reshuffle | Change


def intent(table: Table, before: Reading, action: Action, seat: int | None) -> Intent:
    """A move, or the `Change` itself if it leaves the round as it was. Raises `Refused`."""
    if isinstance(action, MoveCards) and (move := _card_move(table, action, seat)):
        return move
    change = action.apply(table)
    try:
        after = read(change.table)
    except Refused:
        raise Refused(_objection(action)) from None
    if after.hands == before.hands and after.discards == before.discards[-1:] != before.discards:
        return Reshuffle()
    # A shuffle is refused even if it happens to change nothing, which would itself be news.
    if after.position != before.position or change.table.shuffler != table.shuffler:
        raise Refused(_objection(action))
    return change


def _card_move(table: Table, move: MoveCards, seat: int | None) -> Play | Draw | None:
    source = table.pile(move.picks[0].pile)
    target = table.pile(move.to.pile) if isinstance(move.to, Onto) else None
    if source is target:
        return None
    if source.kind is PileKind.DECK:
        if target is None or target.kind is not PileKind.HAND:
            raise Refused(NO_PEEKING)
        if target.id != seat:
            raise Refused(NOT_YOUR_HAND)
        return Draw()
    if source.kind is PileKind.HAND:
        if source.id != seat:
            raise Refused(NOT_YOUR_CARD)
        return _play(table, move, source, target)
    return None


def _play(table: Table, move: MoveCards, hand: Pile, target: Pile | None) -> Play:
    if target is None or target.kind is not PileKind.PLAY_POINT or move.up is False:
        raise Refused("A card leaves your hand only to be played: put it face up on the discards.")
    if len(move.picks) > 1:
        raise Refused("Play one card at a time.")
    position = move.picks[0].find(table)
    rest = hand.cards[:position] + hand.cards[position + 1 :]
    return Play(hand.cards[position].card, table.with_pile(hand.holding(rest)))


def _objection(action: Action) -> str:
    match action:
        case AddSeat() | RemoveSeat():
            return "Players join and leave between games: switch the referee off first."
        case Gather() | UsePack() | Deal():
            return "The referee does the dealing: use the Deal button, or switch the referee off."
        case Shuffle() | Cut():
            return "The cards stay in their order until the deck runs out."
        case TakeUnseen():
            return NOT_YOUR_CARD
        case AddToDeck():
            return "The top discard stays out of the deck: move it aside, then add the rest."
        case RemovePlayPoint():
            return "The discards need their play point."
        case MoveCards() | Merge():
            return "The discards stay where they were played. If you need a card, draw one."
    return "The discards stay face up and in the order they were played."
