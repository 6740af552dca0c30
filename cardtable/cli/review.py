"""The `review` command."""

import json
import os
from argparse import Namespace

from msgspec.structs import replace

from cardtable.cli.arguments import UsageError
from cardtable.engine.record import RecordError
from cardtable.engine.review.round_review import Review
from cardtable.engine.workers import shared_out
from cardtable.session.recorded_round import RecordedRound
from cardtable.storage import records
from cardtable.table.model.names import same_name
from cardtable.text import one_of


def round_named(arguments: Namespace) -> RecordedRound:
    try:
        played = records.load(arguments.file)
    except RecordError as error:
        raise UsageError(f"{arguments.file}: {error}", status=1) from None
    if arguments.seat is None:
        return played
    numbers = [str(seat) for seat in range(len(played.names))]
    named = (seat for seat, name in enumerate(played.names) if same_name(name, arguments.seat))
    seat = numbers.index(arguments.seat) if arguments.seat in numbers else next(named, None)
    if seat is None:
        choices = f"{one_of(played.names)}, or a number from 0 to {numbers[-1]}"
        raise UsageError(f"There is no seat {arguments.seat[:40]!r}: use {choices}.")
    return replace(played, seat=seat)


def print_judgements(arguments: Namespace) -> None:
    played = round_named(arguments)
    game = played.referee.game_for(len(played.names))
    seats = range(game.players) if arguments.seat is None else [played.seat]
    reviews = [Review(game, played.record, seat, played.names) for seat in seats]
    work = [(review, count) for review in reviews for count in range(len(review.decisions))]
    tasks = (review.task(count) for review, count in work)
    for (review, _), found in zip(work, shared_out(tasks, os.cpu_count() or 1), strict=True):
        review.add(found)
    decisions = sorted(
        (_decision(review, step) for review in reviews for step in review.decisions),
        key=lambda decision: int(str(decision["move"])),
    )
    report = {
        "game": played.referee.game,
        "measure": "chance" if game.bot.scale.by_chance else f"{game.rules.goal.unit}s",
        "seats": [_seat(review, played) for review in reviews],
        "decisions": decisions,
    }
    print(json.dumps(report))


def _seat(review: Review, played: RecordedRound) -> dict[str, object]:
    return {
        "seat": review.seat,
        "name": played.names[review.seat],
        "player": played.players[review.seat],
        "won": review.won,
        "mistakes": len(review.mistakes),
        "lost": round(review.lost, 4),
        "summary": str(review.summary),
    }


def _decision(review: Review, step: int) -> dict[str, object]:
    found, comment = review.judgements[step], review.comment(step)
    return {
        "move": review.number(step),
        "seat": review.seat,
        "played": found.played,
        "verdict": found.verdict,
        "best": found.best or found.played,
        "value": None if found.value is None else round(found.value, 4) + 0.0,
        "lost": round(found.worth, 4) if step in review.mistakes else 0.0,
        "noise": round(found.noise, 4),
        "proved": found.proved,
        "why": f"{comment.compared} {comment.why}".strip(),
    }
