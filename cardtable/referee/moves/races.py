"""Races at a table: each seat's slap, whether a request enters a race, and the computers' times."""

from random import Random

from cardtable.cards import Card
from cardtable.engine import racing
from cardtable.engine.presentation import Verdict
from cardtable.engine.rules.moves import Move
from cardtable.referee import lessons
from cardtable.referee.guidance import Offer, Slapping
from cardtable.referee.moves.offers import legal_moves
from cardtable.referee.on_table.table_round import TableRound


def slaps(now: TableRound) -> dict[int, Offer]:
    """Only the seats that may slap are listed. No offer says whether the slap would be right."""
    return {
        seat: Offer(str(call), call.label, target=prize(now, call), raced=True)
        for seat in now.seats
        if (call := slap(now, seat))
    }


def slapping(now: TableRound) -> Slapping | None:
    slapped = now.game.rules.slapped
    return Slapping(now.binding.piles[slapped[0]].id, slapped[1]) if slapped else None


def slap(now: TableRound, seat: int) -> Move | None:
    if not (now.game.rules.races and now.actors):
        return None
    return racing.slap(now.game.rules, now.known_to(None), now.seats.index(seat))


def prize(now: TableRound, move: Move) -> int:
    """The pile that a raced move is for."""
    assert move.target, "a raced move has a target"
    return now.binding.piles[move.target].id


def contenders(now: TableRound, pile: int) -> list[int]:
    """The seats that have a move for a pile. A race for it waits for no others."""
    moves = {seat: (*legal_moves(now, seat), slap(now, seat)) for seat in now.seats}
    return [
        seat
        for seat, own in moves.items()
        if any(move and move.raced and prize(now, move) == pile for move in own)
    ]


def fits(now: TableRound) -> list[tuple[Card, int]]:
    """Each card that somebody could race with, and the pile that it would be for."""
    moves = (move for seat in now.seats for move in legal_moves(now, seat) if move.raced)
    return [(card, prize(now, move)) for move in moves for card in move.cards]


def by_id(now: TableRound, verdict: Verdict) -> Verdict:
    first, wrong = (tuple(now.seats[s] for s in each) for each in (verdict.first, verdict.wrong))
    return Verdict(first, wrong)


def slap_time(now: TableRound, seat: int, call: Move) -> float | None:
    """When a computer slaps, if it does. Until a lesson's steps are done, it keeps to a script."""
    rules, level = now.game.rules, now.table.seat(seat).player.value
    if lessons.has_steps_left(now):
        return racing.REFLEXES[level].usual if lessons.scripted(now, seat) == call else None
    top = now.table.pile(prize(now, call)).cards[-1].card
    return racing.slap_time(rules, level, call, _chance(now, seat, (top, now.state.notes.turn)))


def move_time(now: TableRound, seat: int) -> float:
    """How long a computer takes over a raced move in its hand."""
    rules, level = now.game.rules, now.table.seat(seat).player.value
    return racing.reaction_time(rules, level, _chance(now, seat, now.known_to(None).piles.values()))


def _chance(now: TableRound, seat: int, occasion: object) -> Random:
    """The same occasion gives the same time, so undo cannot buy a slower computer."""
    return Random(f"{now.table.shuffler.seed('races')}/{seat}/{occasion}")
