"""Brings earlier saves of a table up to date."""

from contextlib import suppress
from typing import Any

from msgspec import ValidationError, convert
from msgspec.structs import replace

from cardtable.engine.rules import rounds
from cardtable.referee.on_table.table_round import TableRound
from cardtable.referee.referee import Referee
from cardtable.refusal import Refused
from cardtable.session.people.household import first_id
from cardtable.table.model.pieces import Pot
from cardtable.table.model.seats import is_chosen
from cardtable.table.model.table import Table

FORMAT = 3

_THE_ONLY_LESSON = "crazy-eights/five-moves"
_REFEREES_OWN = ("options", "seats", "sheet", "left_at", "scored", "record", "single", "waiting")
_COVER_LIFTED = " cover was lifted."  # verbatim: as format 2 wrote it
_NO_SEAT = -1


def bring_up_to_date(save: dict[str, Any], format: int) -> None:
    """Change a save in place. What is damaged is left as it is, for the reader to name.

    A step of the undo file has only the `table` and the `referee`, and is changed in the same way.
    """
    if format >= FORMAT:
        return
    steps = (
        _name_the_lesson,
        _identify_the_people,
        _separate_the_notes,
        _name_the_pots,
        _mark_the_covers,
    )
    for step in steps:
        with suppress(LookupError, TypeError, AttributeError, ValidationError):
            step(save)


def _name_the_lesson(save: dict[str, Any]) -> None:
    """There was one lesson, and its progress was read from the moves made."""
    notes = save["referee"]["notes"]
    if notes.get("lesson") and not notes.get("lesson_progress"):
        movers = [entry.get("seat", 0) for entry in notes.get("history", ())]
        made = [movers.count(seat) for seat, _ in enumerate(notes["seats"])]
        notes["lesson_progress"] = {"name": _THE_ONLY_LESSON, "made": made}


def _identify_the_people(save: dict[str, Any]) -> None:
    """People had no ids. Those in the household were given the first id of their name."""
    names = (seat["name"] for seat in save["table"]["seats"])
    save.setdefault("people", {name: first_id(name) for name in names if is_chosen(name)})


def _separate_the_notes(save: dict[str, Any]) -> None:
    """The referee's own fields were among the game's notes."""
    referee = save["referee"]
    notes = {**referee["notes"]}
    referee.update({name: notes.pop(name) for name in _REFEREES_OWN if name in notes})
    in_a_lesson, progress = notes.pop("lesson", False), notes.pop("lesson_progress", None)
    referee.update(notes=notes or None, lesson=progress if in_a_lesson else None)


def _name_the_pots(save: dict[str, Any]) -> None:
    """A pot's default name was stored as its label, and a bank was known only by that label."""
    for piece in save["table"]["pieces"]["felt"]:
        if piece["kind"] == "pot" and "label" in piece:
            pot = convert(piece, Pot, strict=False)
            pot = pot.named(pot.label)
            piece.update(label=pot.label, role=pot.role, number=pot.number)


def _mark_the_covers(save: dict[str, Any]) -> None:
    """Lines stay as the text they were. One about a lifted cover was known only by that text."""
    for number, line in enumerate(save["log"]):
        if line.endswith(_COVER_LIFTED):
            save["log"][number] = {"words": line, "cover": _NO_SEAT}


def with_todays_fingerprint(referee: Referee, table: Table) -> Referee:
    """Crazy Eights once noted its top discard and its piles' sizes when the referee was stopped.

    If the cards still match that note, it becomes today's fingerprint. Otherwise it is left as it
    is, so the referee sees that the cards were moved.
    """
    if " " not in referee.left_at or not set(referee.seats) <= {seat.id for seat in table.seats}:
        return referee
    with suppress(Refused, KeyError):
        now = TableRound(referee, table)
        (discards,) = now.state.piles["discards"]
        sizes = map(len, (*now.state.hands, now.state.deck, discards))
        if referee.left_at == " ".join(map(str, (*discards[-1:], *sizes))):
            return replace(referee, left_at=rounds.fingerprint(now.state))
    return referee
