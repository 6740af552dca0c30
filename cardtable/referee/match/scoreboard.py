"""Gathers what decides the game into a `Scoreboard`, with a default for what a game leaves out."""

from msgspec.structs import replace

from cardtable.engine.presentation import Figure, Status
from cardtable.engine.rules.match import Goal
from cardtable.engine.rules.zones import HANDS
from cardtable.referee.guidance import Scoreboard, ScoreSheet, Side
from cardtable.referee.match import results
from cardtable.referee.on_table.table_round import TableRound
from cardtable.text import Message, Unit, capitalised, numeral


def scoreboard(now: TableRound, status: Status) -> Scoreboard:
    """As the whole room knows it. A round that is over has an empty `status`."""
    return Scoreboard(
        sides=_sides(now, status),
        target=_target(now, status),
        on_plates=bool(status.scores),
        figures=status.table,
        seats={seat: _of_a_seat(now, status, index) for index, seat in enumerate(now.seats)},
        teams=tuple(tuple(now.seats[seat] for seat in team) for team in now.game.rules.teams),
        note=status.stage,
    )


def in_its_match(now: TableRound, board: Scoreboard) -> Scoreboard:
    """For a round that is played by itself, with the score that it was dealt at and the target."""
    goal = now.game.rules.goal
    if goal.target is None:
        return board
    board = replace(board, target=_to_reach(goal, now.state.number + 1))
    if board.sides or now.game.rules.chips:
        return board
    status = now.game.text.status(now.known_to(None), now.names)
    return replace(board, sides=_with_scores(now, now.state.totals, status))


def sheet_in_its_match(now: TableRound, sheet: ScoreSheet) -> ScoreSheet:
    """For the same round. The earlier rounds are not known, but their totals are."""
    goal = now.game.rules.goal
    if goal.target is None:
        return sheet
    totals = dict(zip(now.seats, now.state.totals, strict=True))
    return replace(
        sheet, goal=goal.sentence, totals=tuple(totals.get(seat.id) for seat in now.table.seats)
    )


def _sides(now: TableRound, status: Status) -> tuple[Side, ...]:
    if now.game.rules.chips:
        return ()  # The stacks on the table are the score.
    scores = status.scores or now.state.totals
    if now.over:
        scores = now.game.text.outcome(now.state, now.names).scores or _totals(now)
    if not (status.scores or results.keeps_score(now)):
        return ()
    return _with_scores(now, scores, status)


def _with_scores(now: TableRound, scores: tuple[int, ...], status: Status) -> tuple[Side, ...]:
    rules = now.game.rules
    return tuple(
        Side(tuple(now.seats[seat] for seat in side), scores[side[0]], status.sides.get(side, ()))
        for side in dict.fromkeys(map(rules.side_of, range(rules.players)))
    )


def _totals(now: TableRound) -> tuple[int, ...]:
    """With the round that has just ended, and any bonus for the match."""
    parts = now.state.totals, now.game.rules.scores(now.state), now.match.bonuses
    return tuple(map(sum, zip(*filter(None, parts), strict=True)))


def _target(now: TableRound, status: Status) -> Figure | None:
    goal = now.match.goal
    if goal.target is None:
        best = Message("fewest wins") if goal.lowest_wins else Message("most wins")
        return Figure(capitalised(goal.unit.things), best) if status.scores else None
    if now.referee.single or now.referee.lesson:
        return None
    return _to_reach(goal, len(now.match.sheet) + (not now.over))


def _to_reach(goal: Goal, round_number: int) -> Figure:
    assert goal.target is not None, "a game with no match has nothing to reach"
    if goal.counts_rounds:
        hands = Message("hands", context="deals of poker")
        return Figure(
            f"{round_number}/{goal.target}", hands if goal.by_hands else Message("rounds")
        )
    if goal.counts_down:
        return Figure(numeral(0), Message("to win"))
    label = Message("ends it") if goal.lowest_wins else Message("to win")
    return Figure(numeral(goal.target), label)


def _of_a_seat(now: TableRound, status: Status, seat: int) -> tuple[Figure, ...]:
    if seat in status.figures:
        return status.figures[seat]
    held = len(now.state.hands[seat]) if HANDS in now.state.piles else 0
    goal = now.match.goal
    if now.game.rules.chips:
        return (Figure("", status.facts[seat]),) if seat in status.facts else ()
    if now.over and not (held or goal.counts_down):
        return (Figure.of(_totals(now)[seat], goal.unit),)
    cards = (Figure.of(held, Unit.CARD),) if held else ()
    fact = status.facts.get(seat)
    return (*cards, Figure("", fact)) if fact else cards
