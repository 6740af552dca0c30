"""What a phone may send. Anything else does not decode."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from cardtable.table.actions.pile_actions import Order

Word = Annotated[str, Meta(max_length=200)]
Count = Annotated[int, Meta(ge=0, le=2**53)]
Signed = Annotated[int, Meta(ge=-(2**53), le=2**53)]
Answers = Annotated[tuple[Word, ...], Meta(max_length=4)]


class _Packet(Struct, frozen=True, tag=str.lower):
    pass


class Hello(_Packet, frozen=True):
    """Each `tab` of a browser numbers its acts for itself.

    The page names the `language` that it was served in, so the two always agree.
    """

    token: Word | None = None
    tab: Word = ""
    language: Word = ""


class Ping(_Packet, frozen=True):
    pass


class Sit(_Packet, frozen=True):
    seat: Count | None = None
    name: Word = ""


class Claim(_Packet, frozen=True):
    """Asks the table for a seat that cannot simply be taken or, with None, stops asking."""

    seat: Count | None


class Leave(_Packet, frozen=True):
    pass


class History(_Packet, frozen=True):
    pass


class Read(_Packet, frozen=True):
    """The result with this number has been closed."""

    result: Count


class Review(_Packet, frozen=True):
    """Asks for the seat's own review of the round that had this result."""

    result: Count


class Try(_Packet, frozen=True):
    """A try at the better move of a review's `moment`: some `cards`, or a `move` it was offered."""

    result: Count
    moment: Count
    cards: Annotated[tuple[Word, ...], Meta(max_length=32)] = ()
    move: Word = ""


class Painted(_Packet, frozen=True):
    """The phone's screen shows this `chance` of a race, and those before it."""

    chance: Count


class Miss(_Packet, frozen=True):
    """The card at this `place` in the seat's rack was touched, and did not fit."""

    place: Count


class Act(_Packet, frozen=True):
    """An act names no seat: it is always for the one that its link's token was issued for."""

    seq: Count


class Chosen(Struct, frozen=True):
    position: Count
    card: Word


class WithCard(Act, frozen=True):
    """The card is named as well as placed, so that an act on a stale hand is refused."""

    position: Count
    card: Word


class Play(WithCard, frozen=True):
    """Cards of the hand or, under the referee, of a `pile` on the felt with those on top of it.

    In free play they may go `onto` any pile on the felt, after its cards or `first`.
    """

    answers: Answers = ()
    pile: Count | None = None
    more: tuple[Chosen, ...] = ()
    onto: Count | None = None
    first: bool = False
    sure: bool = False


class Lay(WithCard, frozen=True):
    up: bool
    more: tuple[Chosen, ...] = ()


class Give(WithCard, frozen=True):
    to: Count
    more: tuple[Chosen, ...] = ()


class Reorder(WithCard, frozen=True):
    to: Count


class Draw(Act, frozen=True):
    pile: Count | None = None
    sure: bool = False


class Take(Act, frozen=True):
    """The card at a `position` of a `pile`: the top one, and the discards, if they are left out."""

    card: Word | None = None
    pile: Count | None = None
    position: Count | None = None


class Sweep(Act, frozen=True):
    """All `count` cards of a pile go into the hand, or under the place that they are sent `to`."""

    pile: Count
    count: Count
    to: Count | None = None


class Unseen(Act, frozen=True):
    giver: Count


class Score(Act, frozen=True):
    seat: Count
    row: Count
    score: Signed | None


class Rename(Act, frozen=True):
    name: Word


class Face(Act, frozen=True):
    face: Word


class Sort(Act, frozen=True):
    """With no order it sorts as the window's button does: one way, and next time the other."""

    by: Order | None = None


class Offer(Act, frozen=True):
    """Takes one of the view's offers or buttons, which stood at that `decision`."""

    id: str
    decision: Count
    amount: Count = 0
    cards: tuple[Chosen, ...] = ()
    answers: Answers = ()
    sure: bool = False


class CallOut(Act, frozen=True):
    """Makes one of the view's `calls`. It holds for as long as that is on offer."""

    id: Word


class Enter(Act, frozen=True):
    """Enters a raced offer, so many milliseconds after its pile's `chance` was painted."""

    id: Word
    chance: Count
    reaction: Count


class Hint(Act, frozen=True):
    pass


class Rules(Act, frozen=True):
    pass


class DealerAct(Act, frozen=True):
    """One that only free play has."""


class TakeSeveral(DealerAct, frozen=True):
    """They go `to` the hand, the seat's own place, or a new row that lies face `up` or down."""

    pile: Count
    count: Count
    to: Literal["hand", "place", "row"] = "hand"
    up: bool = True
    bottom: bool = False


class AddToDeck(DealerAct, frozen=True):
    """Shuffles a pile back into its deck."""

    pile: Count
    keep_top: bool = False


class Burn(DealerAct, frozen=True):
    pile: Count


class Show(DealerAct, frozen=True):
    """Some `cards` or, with none, the whole hand: `to` one seat, or to all."""

    cards: tuple[Chosen, ...] = ()
    to: Count | None = None


class TakeBack(DealerAct, frozen=True):
    pass


class Fold(DealerAct, frozen=True):
    pass


class ShowAll(DealerAct, frozen=True):
    pass


class Look(DealerAct, frozen=True):
    """At the top `count` cards, or the one at a `position`. With neither, it is a search."""

    pile: Count
    count: Count | None = None
    position: Count | None = None


class TakeSeen(DealerAct, frozen=True):
    pile: Count
    card: Word


class StopLooking(DealerAct, frozen=True):
    pile: Count


class NextDeal(DealerAct, frozen=True):
    pass


class PieceAct(Act, frozen=True):
    """One with chips, dice, counters, notes or the dealer's button."""


class Bet(PieceAct, frozen=True):
    amount: Count


class Call(PieceAct, frozen=True):
    """The `amount` is the one that the phone showed, so that nobody calls a raise unawares."""

    amount: Count


class Check(PieceAct, frozen=True):
    pass


class AllIn(PieceAct, frozen=True):
    pass


class ReturnBet(PieceAct, frozen=True):
    pass


class BuyIn(PieceAct, frozen=True):
    amount: Count


class Pay(PieceAct, frozen=True):
    to: Count
    amount: Count


class Collect(PieceAct, frozen=True):
    pot: Count


class Award(PieceAct, frozen=True):
    pot: Count
    seats: tuple[Count, ...]


class Settle(PieceAct, frozen=True):
    """The bank pays the seat's bet at these `odds` or, with None, takes it."""

    odds: tuple[Count, Count] | None


class Roll(PieceAct, frozen=True):
    dice: tuple[Count, ...]


class Tally(PieceAct, frozen=True):
    counter: Count
    by: Signed
    afresh: bool = False


class Write(PieceAct, frozen=True):
    note: Count
    text: Word


class PassButton(PieceAct, frozen=True):
    to: Count | None = None


_Seating = Hello | Ping | Sit | Claim | Leave | Rename | Face
_Cards = Play | Lay | Give | Reorder | Draw | Take | Sweep | Unseen | Sort | Offer | CallOut
_Showing = Show | TakeBack | Fold | ShowAll | Look | TakeSeen | StopLooking
_Dealing = TakeSeveral | AddToDeck | Burn | NextDeal
_Chips = Bet | Call | Check | AllIn | ReturnBet | BuyIn | Pay | Collect | Award | Settle
_Pieces = Roll | Tally | Write | PassButton
_Reading = Hint | Rules | History | Read | Review | Try
_Racing = Painted | Miss | Enter
Packet = _Seating | _Cards | _Showing | _Dealing | _Chips | _Pieces | _Reading | _Racing | Score
_DECODER: msgspec.json.Decoder[Packet] = msgspec.json.Decoder(Packet)


def decode(text: str) -> Packet | None:
    try:
        return _DECODER.decode(text)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return None
