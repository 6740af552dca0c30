"""What a phone is sent. It is made from one seat's view and guidance, and from nothing else."""

from collections.abc import Collection
from itertools import zip_longest

from cardtable.cards import Card
from cardtable.phone.commands import played_to
from cardtable.referee.guidance import Guidance, Result
from cardtable.table.seats import MAX_SEATS
from cardtable.table.views import View

Json = dict[str, object]

_OR_ADD = ", or for the referee to be switched off while you add one"


def lobby(view: View, free: Collection[int], refereed: bool, note: str) -> Json:
    seats = [
        {"id": s.id, "number": s.number, "name": s.name, "free": s.id in free} for s in view.seats
    ]
    room = len(seats) < MAX_SEATS
    if not free and (refereed or not room):
        note = note or f"No seat is free. Ask at the table for one to be freed{_OR_ADD * room}."
    return {"type": "lobby", "seats": seats, "can_add": room and not refereed, "note": note}


def seat_view(
    seat: int,
    view: View,
    guidance: Guidance | None,
    title: str,
    latest: str,
    *,
    guided: tuple[bool, bool],
    away: Collection[int],
) -> Json:
    """`guided` is whether the table has highlights on, and whether it has prompts on.

    `away` are the seats whose phones are not connected.
    """
    highlights, prompts = guided
    offers = guidance.offers if guidance else ()
    playable = {position for offer in offers for position in offer.positions}
    hand = [
        _card(card) | {"playable": position in playable if offers and highlights else None}
        for position, card in enumerate(view.by_id[seat].cards)
    ]
    pile = played_to(view, seat)
    discards = pile.cards if pile else ()
    shown: Json = {
        "type": "view",
        "title": title,
        "you": seat,
        "refereed": guidance is not None,
        "seats": _seats(view, guidance),
        "hand": hand,
        "deck": len(view.deck.cards),
        "discard": _card(discards[-1]) if discards else None,
        "buttons": [offer.label for offer in guidance.buttons] if guidance else [],
        "latest": latest,
    }
    if guidance is None:
        draws = view.deck.cards or view.deck.draws_to_a_place
        can = {"play": True, "lay": True, "give": view.seats[1:], "take": discards, "draw": draws}
        blank: Json = {"marker": None, "headline": "", "prompt": "", "result": None}
        return shown | blank | {"can": [word for word in can if can[word]], "scores": _pad(view)}
    sheet, marker = guidance.sheet, guidance.marker
    choosing = offers and not guidance.forced
    can = {"play": choosing, "draw": any(o.draws for o in offers), "hint": choosing and prompts}
    prompt = guidance.prompt if prompts else ""
    return shown | {
        "can": [word for word in can if can[word]],
        "headline": "Your turn." if guidance.turn == seat else guidance.headline,
        "prompt": "Their phone is not connected." if guidance.turn in away else prompt,
        "marker": marker
        and {key: getattr(marker, key) for key in ("suit", "title", "caption", "figure")},
        "result": guidance.result and _result(guidance.result),
        "scores": {
            "title": sheet.title,
            "goal": sheet.goal,
            "rows": sheet.rows,
            "totals": sheet.totals,
        },
    }


def _card(card: Card | None) -> Json:
    return {"card": card, "name": card.name if card else "face-down card"}


def _seats(view: View, guidance: Guidance | None) -> list[Json]:
    return [
        {
            "id": seat.id,
            "number": seat.number,
            "name": seat.name,
            "cards": len(view.by_id[seat.id].cards),
            "standing": guidance.standings.get(seat.id, "") if guidance else "",
            "turn": guidance is not None and guidance.turn == seat.id,
        }
        for seat in view.seats
    ]


def _pad(view: View) -> Json:
    columns = [seat.scores for seat in view.seats]
    totals = [seat.total for seat in view.seats]
    return {"title": "Score pad", "goal": "", "rows": list(zip_longest(*columns)), "totals": totals}


def _result(result: Result) -> Json:
    hands = [
        {"seat": hand.seat, "cards": list(map(_card, hand.cards)), "sum": hand.sum, "won": hand.won}
        for hand in result.hands
    ]
    return {"title": result.title, "detail": result.detail, "hands": hands}
