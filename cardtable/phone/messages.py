"""What a phone may send. Anything else does not decode."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from cardtable.table.handling import Order

Word = Annotated[str, Meta(max_length=200)]
Count = Annotated[int, Meta(ge=0, le=2**53)]
Answers = Annotated[tuple[Word, ...], Meta(max_length=4)]


class _Message(Struct, frozen=True, tag=str.lower):
    pass


class Hello(_Message, frozen=True):
    token: Word | None = None


class Ping(_Message, frozen=True):
    pass


class Sit(_Message, frozen=True):
    seat: Count | None = None
    name: Word = ""


class Leave(_Message, frozen=True):
    pass


class Act(_Message, frozen=True):
    """An act names no seat: it is always for the one that its link's token was issued for."""

    seq: Count


class WithCard(Act, frozen=True):
    """The card is named as well as placed, so that an act on a stale hand is refused."""

    position: Count
    card: Word


class Play(WithCard, frozen=True):
    """A card of the hand or, under the referee, of a `pile` on the felt with those on top of it."""

    answers: Answers = ()
    pile: Count | None = None


class Lay(WithCard, frozen=True):
    up: bool


class Give(WithCard, frozen=True):
    to: Count


class Reorder(WithCard, frozen=True):
    to: Count


class Draw(Act, frozen=True):
    pass


class Take(Act, frozen=True):
    card: Word | None = None


class Sort(Act, frozen=True):
    by: Order


class Chosen(Struct, frozen=True):
    position: Count
    card: Word


class Offer(Act, frozen=True):
    """Takes one of the view's offers or buttons, which stood at that `decision`."""

    id: str
    decision: Count
    cards: tuple[Chosen, ...] = ()
    answers: Answers = ()


class Hint(Act, frozen=True):
    pass


Message = (
    Hello | Ping | Sit | Leave | Play | Lay | Give | Reorder | Draw | Take | Sort | Offer | Hint
)
_DECODER: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


def decode(text: str) -> Message | None:
    try:
        return _DECODER.decode(text)
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return None
