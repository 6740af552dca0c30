"""Calls at a table: what each seat is offered, which one a request means, and the computers'."""

from cardtable.engine import calling
from cardtable.engine.rules import rounds
from cardtable.engine.rules.moves import Move
from cardtable.referee import lessons
from cardtable.referee.guidance import Call, Offer
from cardtable.referee.on_table.table_round import TableRound
from cardtable.refusal import Refused


def offers(now: TableRound) -> dict[int, tuple[Offer, ...]]:
    """Only the seats that have a call to make are listed. Slaps are in `races.py`."""
    rules = now.game.rules
    if not (rules.call_verbs and now.actors):
        return {}
    known = now.known_to(None)
    return {
        seat: tuple(offer_for(now, call) for call in calls)
        for index, seat in enumerate(now.seats)
        if (calls := [call for call in rounds.calls(rules, known, index) if not call.raced])
    }


def aloud(now: TableRound) -> dict[int, tuple[Offer, ...]]:
    """The actors' answers, if the whole room may know them. They are shown as calls are."""
    rules = now.game.rules
    if not (now.actors and rules.asked_aloud(known := now.known_to(None))):
        return {}
    answers = {seat: rules.moves(known, now.seats.index(seat)) for seat in now.actors}
    return {seat: tuple(offer_for(now, move) for move in own) for seat, own in answers.items()}


def offer_for(now: TableRound, call: Move) -> Offer:
    target = now.binding.piles[call.target].id if call.target else None
    return Offer(str(call), call.label, target=target)


def meant(now: TableRound, seat: int | None, request: Call) -> Move | None:
    """The call that is being made, if it is one. Raises `Refused` if it cannot be made now."""
    index = now.index(seat)
    if index is None or not now.actors:
        return None
    call = now.game.call(now.state, index, request.word)
    if call and call.raced and lessons.has_steps_left(now) and not lessons.counts(now, seat, call):
        # It would move cards that the steps to come depend on.
        raise Refused("Not yet", "wait until the lesson says to slap")
    return call


def by_computer(now: TableRound, seat: int) -> Offer | None:
    """The call that a computer thinks of. Until a lesson's steps are done, it keeps to a script."""
    rules, index = now.game.rules, now.seats.index(seat)
    known = now.known_to(None)
    call = lessons.scripted(now, seat)
    if call is None and not lessons.has_steps_left(now):
        level, seed = now.table.seat(seat).player.value, now.table.shuffler.seed("calls")
        call = calling.thought_of(
            level, known, index, calling.worthwhile(rules, known, index), seed
        )
    return offer_for(now, call) if call and rules.is_call(call) else None
