"""A mistake and the position that it was made in. It holds only what that seat saw."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct, to_builtins

from cardtable.cards import Card
from cardtable.engine.review.round_review import Review
from cardtable.referee.referee import Referee
from cardtable.table.model.piece_limits import MAX_CHIPS
from cardtable.table.model.seats import MAX_SCORE

_Count = Annotated[int, Meta(ge=0, le=MAX_SCORE)]
_Score = Annotated[int, Meta(ge=-MAX_SCORE, le=MAX_SCORE)]
_Chips = Annotated[int, Meta(ge=0, le=MAX_CHIPS)]
_Value = Annotated[float, Meta(ge=-MAX_SCORE, le=MAX_SCORE)]


class Position(Struct, frozen=True, omit_defaults=True):
    """It is stored, so the fields must last. Most are those of `Observation` and `Judgement`.

    title: the game's name, in English.
    piles: a card that the seat could not see is None.
    down: a zone, a pile's number, and how many of its cards lie face down.
    """

    title: str
    game: str
    options: Mapping[str, str]
    names: tuple[str, ...]
    seat: _Count
    piles: Mapping[str, tuple[tuple[Card | None, ...], ...]]
    notes: dict[str, Any]
    dealer: _Count
    number: _Count
    totals: tuple[_Score, ...]
    played: str
    better: str
    worth: _Value
    value: _Value | None = None
    proved: bool = False
    down: tuple[tuple[str, _Count, _Count], ...] = ()
    previous: tuple[_Score, ...] = ()
    stacks: tuple[_Chips, ...] = ()
    bets: tuple[_Chips, ...] = ()
    pots: tuple[_Chips, ...] = ()
    brought: tuple[_Chips, ...] = ()

    @classmethod
    def of(cls, review: Review, step: int, referee: Referee, title: str) -> "Position":
        asked = review.better_move(step)
        view, found = asked.view, asked.mistake
        return cls(
            title,
            referee.game,
            referee.options,
            tuple(review.names),
            view.seat,
            view.piles,
            to_builtins(view.notes, enc_hook=str),
            view.dealer,
            view.number,
            view.totals,
            str(found.played),
            str(asked.best),
            found.worth,
            found.value,
            found.proved,
            tuple((*at, count) for at, count in view.down.items()),
            view.previous,
            view.stacks,
            view.bets,
            view.pots,
            view.brought,
        )
