"""Turns a round into what the screen shows: prompts, offers, announcements and scores."""

from collections.abc import Sequence

from msgspec.structs import replace

from cardtable.cards import Suit, count_cards, count_of
from cardtable.games.crazy_eights import Match, Move, Round
from cardtable.games.crazy_eights.history import Entry, Kind
from cardtable.games.crazy_eights.wording import card_value, narrate, prompt
from cardtable.referee.crazy_eights.notes import Notes
from cardtable.referee.crazy_eights.reading import Reading
from cardtable.referee.guidance import (
    Announcement,
    Answer,
    Call,
    Guidance,
    Marker,
    Offer,
    Question,
    Result,
    ScoreSheet,
    Shown,
)
from cardtable.referee.protocol import NEW_MATCH
from cardtable.table import moving
from cardtable.table.table import Table

TITLE = "Crazy Eights"
DEAL = Call("deal")
PASS = Offer(Call("pass"), "Pass")
_STORY_LENGTH = 8


def suit_question(text: str, detail: str = "") -> Question:
    suits = tuple(Answer(suit, suit.plural.title(), suit=suit) for suit in Suit)
    return Question(text, suits, detail)


def guide(notes: Notes, table: Table, reading: Reading, now: Round, seat: int | None) -> Guidance:
    match, by_wins = notes.match, notes.options["scoring"] == "rounds"
    number = len(notes.sheet) + (not now.over)
    goal = f"first to {match.target}" if by_wins else f"ends at {count_of(match.target, 'point')}"
    unit = "win" if by_wins else "point"
    guidance = Guidance(
        title=f"round {number} · {goal}",
        headline="",
        sheet=_sheet(table, match, by_wins),
        deals=(Offer(DEAL, "Deal this round again"), Offer(NEW_MATCH, "Start a new match")),
        standings={
            seat_id: count_of(total, unit)
            for seat_id, total in zip(notes.seats, match.totals, strict=True)
            if total
        },
        clockwise=now.direction == 1,
    )
    if now.over:
        result = _result(notes, table, now)
        return replace(guidance, headline=result.title, result=result, deals=(result.onward,))

    mover = table.seats[now.turn]
    alone = sum(other.person for other in table.seats) == 1 and mover.person
    guidance = replace(
        guidance,
        headline="Your turn." if alone else f"{_capital(mover.possessive)} turn.",
        turn=mover.id,
        marker=_marker(table, reading, now),
        story=_story(table, now),
    )
    if seat != mover.id:
        return guidance
    moves = now.legal_moves()
    offers = tuple(
        dict.fromkeys(offer for move in moves for offer in offers_for(table, reading, seat, move))
    )
    forced = PASS if offers == (PASS,) else None
    return replace(guidance, prompt=prompt(now), offers=offers, forced=forced)


def offers_for(table: Table, reading: Reading, seat: int, move: Move) -> list[Offer]:
    """The ways to make a move at the table: with two decks a card may be held twice."""
    if str(move) == "pass":
        return [PASS]
    if move.card is None:
        return [Offer(moving.MoveCards((moving.Pick(table.deck.id),), moving.Onto(seat)))]
    return [
        Offer(
            moving.MoveCards(
                (moving.Pick(seat, position, placed.card),), moving.Onto(reading.point)
            )
        )
        for position, placed in enumerate(table.pile(seat).cards)
        if placed.card == move.card
    ]


def tell(
    table: Table, before: Round, after: Round, match: Match
) -> tuple[str, tuple[Announcement, ...]]:
    """What just happened, for the log and for showing beside the seats it happened to."""
    entries = after.history[len(before.history) :]
    words = _narrate(table, after, entries)
    if after.over:
        words += f" {_names(table, after.winners)} won the round."
        return f"{words} {_match_won(table, match)}" if match.over else words, ()
    said = [_announce(table, entry) for entry in entries]
    if after.owed > before.owed:
        said.append(Announcement(table.seats[after.turn].id, f"Owes {after.owed}"))
    return words, tuple(filter(None, said))


def _announce(table: Table, entry: Entry) -> Announcement | None:
    if entry.kind is Kind.RESHUFFLED:
        return Announcement(table.deck.id, "Reshuffled")
    text = {
        Kind.SKIPPED: "Skipped",
        Kind.REVERSED: "Reverse!",
        Kind.PASSED: "Pass",
        Kind.DREW: "Drew a card",
        Kind.PAID: f"Drew {entry.count}",
        Kind.PLAYED: f"{entry.suit.plural.title()}!" if entry.suit else "",
    }.get(entry.kind)
    return Announcement(table.seats[entry.seat].id, text) if text else None


def _narrate(table: Table, now: Round, entries: Sequence[Entry]) -> str:
    return " ".join(narrate(entry, table.seats[entry.seat].name, now.rules) for entry in entries)


def _story(table: Table, now: Round) -> str:
    since: list[Entry] = []
    for entry in reversed(now.history[-_STORY_LENGTH:]):
        if entry.seat == now.turn and entry.kind not in (Kind.SKIPPED, Kind.RESHUFFLED):
            break
        since.insert(0, entry)
    return _narrate(table, now, since)


def _marker(table: Table, reading: Reading, now: Round) -> Marker:
    played = next((entry for entry in reversed(now.history) if entry.kind is Kind.PLAYED), None)
    if now.owed:
        owing = table.seats[now.turn].object_name
        return Marker(
            reading.point, now.suit, f"{count_cards(now.owed)} owed", f"by {owing}", f"+{now.owed}"
        )
    if played and played.suit:
        caption = f"named by {table.seats[played.seat].object_name}"
    else:
        caption = "are in play" if now.suit is now.discards[-1].suit else "were named"
    return Marker(reading.point, now.suit, now.suit.plural.title(), caption)


def _sheet(table: Table, match: Match, by_wins: bool) -> ScoreSheet:
    goal = (
        f"The first to win {count_of(match.target, 'round')} takes the match."
        if by_wins
        else f"The match ends when a total reaches {match.target}, and the lowest total wins."
    )
    title = _match_won(table, match) if match.over else "Scores"
    return ScoreSheet(title, goal, match.sheet, tuple(match.totals))


def _result(notes: Notes, table: Table, now: Round) -> Result:
    scoring = notes.options["scoring"]
    hands = []
    for index, (seat, hand) in enumerate(zip(table.seats, now.hands, strict=True)):
        counted = count_cards(len(hand)) if hand else "Went out"
        if scoring == "values" and hand:
            counted = " + ".join(str(card_value(card, now.rules)) for card in hand)
        if scoring != "rounds":
            points = count_of(now.points[index], "point")
            lone = scoring == "values" and len(hand) == 1
            counted = points if lone else f"{counted}{' =' if hand else ':'} {points}"
        hands.append(Shown(seat.id, tuple(hand), counted, index in now.winners))
    detail = "" if not all(now.hands) else "Nobody could play or draw, so the lightest hand wins."
    onward = Offer(NEW_MATCH, "Rematch") if notes.match.over else Offer(DEAL, "Next round")
    title = f"{_names(table, now.winners)} won the round!"
    if notes.match.over:
        title, detail = _match_won(table, notes.match), f"{title[:-1]}. {detail}".strip()
    return Result(title, detail, tuple(hands), onward)


def _match_won(table: Table, match: Match) -> str:
    return f"{_names(table, match.winners)} won the match!"


def _names(table: Table, indices: Sequence[int]) -> str:
    *others, last = (table.seats[index].name for index in indices)
    return f"{', '.join(others)} and {last}" if others else last


def _capital(possessive: str) -> str:
    return "Your" if possessive == "your" else possessive
