"""Answers to a player's own questions: what do I know, and what did I miss."""

from msgspec import Struct
from msgspec.structs import replace

from cardtable.engine import whereabouts
from cardtable.engine.record import RecordError, replay
from cardtable.engine.rules import rounds
from cardtable.referee.guidance import Knowledge
from cardtable.referee.on_table.table_round import TableRound
from cardtable.text import Words

# Alone, nothing happens between turns, so the latest few moves are told.
_LATEST = 6


class Missed(Struct, frozen=True):
    """One move, explained in `words`, and as it was `logged`. One that made itself has no seat."""

    seat: int | None
    words: Words
    logged: Words


def what_is_known(now: TableRound, seat: int) -> Knowledge | None:
    if (index := now.index(seat)) is None or now.over:
        return None
    known, seats = now.known_to(seat), now.seats
    cards = whereabouts.whereabouts(now.game, known, index)
    revealed = now.game.advice.revealed(known, index, now.names)
    return Knowledge(
        {seats[each]: hand for each, hand in cards.hands.items()},
        cards.seen,
        cards.unseen,
        tuple(r if r.seat is None else replace(r, seat=seats[r.seat]) for r in revealed),
    )


def missed(now: TableRound, seat: int) -> list[Missed]:
    """From the seat's last turn on, as the room saw it. Empty if the round has no record."""
    game, index = now.game, now.index(seat)
    if now.referee.record is None:
        return []
    try:
        moments = list(replay(game, now.referee.record))
    except RecordError:
        return []
    movers = [None if m.move and game.rules.is_call(m.move) else m.seat for m in moments]
    others = [n for n, mover in enumerate(movers) if mover not in (None, index)]
    own = [n for n in range(max(others, default=0)) if index is not None and movers[n] == index]
    first = max(1, len(moments) - _LATEST) if game.rules.solitary else max(own, default=1)
    told = []
    for earlier, moment in zip(moments[first - 1 :], moments[first:], strict=False):
        before, after = (
            rounds.known_to(game.rules, each.state, None) for each in (earlier, moment)
        )
        assert moment.move is not None, "only the deal has none"
        words = game.text.recount(before, moment.seat, moment.move, after, now.names)
        logged = game.text.narrate(before, moment.seat, moment.move, after, now.names).words
        told.append(Missed(None if moment.seat is None else now.seats[moment.seat], words, logged))
    return told
