"""What a phone is sent. It is made from one seat's view and guidance, and from nothing else."""

from collections.abc import Collection, Iterable, Mapping
from itertools import zip_longest

from msgspec import Struct

from cardtable.engine.presentation import Shown
from cardtable.phone import felt, outgoing
from cardtable.phone.outgoing import Face, Plate, Verb
from cardtable.referee.guidance import Arrangement, Guidance, Result, ScoreSheet
from cardtable.table.views import View


class Outlook(Struct, frozen=True):
    """All that one seat may know. `away` are the seats whose phones are not connected."""

    seat: int
    view: View
    guidance: Guidance | None
    arrangement: Arrangement
    decision: int
    title: str
    latest: str
    uses_hands: bool
    highlights: bool
    prompts: bool
    away: frozenset[int]


def lobby(view: View, free: Collection[int], can_add: bool, note: str) -> outgoing.Lobby:
    seats = tuple(outgoing.LobbySeat(s.id, s.number, s.name, s.id in free) for s in view.seats)
    if not (free or can_add or note):
        note = "No seat is free. Ask at the table for one to be freed."
    return outgoing.Lobby(seats, can_add, note)


def seat_view(now: Outlook) -> outgoing.View:
    return _under_the_referee(now, now.guidance) if now.guidance else _in_free_play(now)


def _in_free_play(now: Outlook) -> outgoing.View:
    view, piles = now.view, felt.in_free_play(now.view, now.seat)
    rows = tuple(zip_longest(*(seat.scores for seat in view.seats)))
    can: dict[Verb, object] = {
        "play": True,
        "lay": True,
        "give": view.seats[1:],
        "take": piles.discard and piles.discard.count,
        "draw": view.deck.cards or view.deck.draws_to_a_place,
        "sort": True,
    }
    return outgoing.View(
        title=now.title,
        you=now.seat,
        seats=_plates(now),
        hand=tuple(map(Face.of, view.by_id[now.seat].cards)),
        felt=piles,
        latest=now.latest,
        actions=("sort", "draw", "take"),
        can=_those(can),
        scores=ScoreSheet("Score pad", "", rows, tuple(seat.total for seat in view.seats)),
    )


def _under_the_referee(now: Outlook, guidance: Guidance) -> outgoing.View:
    deck, recap, result = now.view.deck, guidance.recap, guidance.result
    piles = felt.under_the_referee(now.view, guidance, now.arrangement, now.highlights)
    deciding = guidance.offers and not guidance.assisted
    actions: dict[Verb, object] = {
        "sort": now.uses_hands,
        "draw": piles.deck and (piles.discard or deck.draws_to_a_place),
        "hint": now.prompts,
    }
    can: dict[Verb, object] = {
        "play": deciding,
        "draw": any(offer.pile == deck.id for offer in guidance.offers),
        "sort": now.uses_hands,
        "hint": deciding and now.prompts,
    }
    # Only a match has a goal to play to.
    scored = result.scored if result else bool(guidance.goal)
    return outgoing.View(
        title=now.title,
        you=now.seat,
        seats=_plates(now),
        hand=_hand(now, guidance) if now.uses_hands else None,
        felt=piles,
        latest=now.latest,
        actions=_those(actions),
        can=_those(can),
        scores=guidance.sheet if scored else None,
        refereed=True,
        stage=guidance.stage,
        headline=guidance.headline,
        prompt=_prompt(now, guidance),
        decision=now.decision,
        offers=guidance.offers,
        buttons=tuple(guidance.buttons),
        recap=outgoing.Recap(recap.title, _shown(recap.rows)) if recap else None,
        result=_result(result) if result else None,
    )


def _those(verbs: Mapping[Verb, object]) -> tuple[Verb, ...]:
    return tuple(verb for verb, holds in verbs.items() if holds)


def _hand(now: Outlook, guidance: Guidance) -> tuple[Face, ...]:
    """While cards are being chosen, only the chosen ones stand out."""
    lit = now.highlights and guidance.offers and not guidance.choosing
    playable = guidance.playable(now.seat)
    return tuple(
        Face.of(card, position in playable if lit else None, position in guidance.marked)
        for position, card in enumerate(now.view.by_id[now.seat].cards)
    )


def _prompt(now: Outlook, guidance: Guidance) -> str:
    if now.seat not in guidance.actors and now.away.intersection(guidance.actors):
        if len(guidance.actors) == 1:
            return "Their phone is not connected."
        return "Waiting for a phone that is not connected."
    return guidance.prompt if now.prompts else ""


def _plates(now: Outlook) -> tuple[Plate, ...]:
    view, guidance = now.view, now.guidance
    return tuple(
        Plate(
            seat.id,
            seat.number,
            seat.name,
            cards=len(view.by_id[seat.id].cards),
            facts=guidance.facts.get(seat.id, "") if guidance else "",
            turn=guidance is not None and seat.id in guidance.actors,
            sets=felt.sets_of(view, now.arrangement, seat.id),
        )
        for seat in view.seats
    )


def _shown(rows: Iterable[Shown]) -> tuple[outgoing.Shown, ...]:
    return tuple(
        outgoing.Shown(row.seat, tuple(map(Face.of, row.cards)), row.sum, row.won) for row in rows
    )


def _result(result: Result) -> outgoing.Result:
    return outgoing.Result(result.title, result.detail, _shown(result.hands), result.triumph)
