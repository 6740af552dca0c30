"""Setting a table for a lesson."""

from collections import Counter
from dataclasses import replace as replace_fields
from typing import Any

from msgspec.structs import replace

from cardtable.engine.lesson_file import Lesson
from cardtable.engine.rules import rounds
from cardtable.engine.rules.state import State
from cardtable.referee import course, lessons
from cardtable.referee.match.round_start import dealt
from cardtable.referee.on_table.table_round import TableRound
from cardtable.referee.on_table.zone_piles import set_out
from cardtable.referee.referee import Progress, Referee, Ruling
from cardtable.refusal import Refused
from cardtable.table.actions.card_moves import Spot
from cardtable.table.actions.seat_actions import RemoveSeat
from cardtable.table.model.seats import Guest, Player
from cardtable.table.model.table import Table
from cardtable.text import Message, words_of
from cardtable.text.names import TUTOR

TUTORS = (TUTOR, "Robin", "Sam", "Kit", "Alex", "Jo", "Max")  # verbatim: they are names
_BOX = "box"


def again(referee: Referee, table: Table) -> Ruling:
    if referee.lesson is None:
        raise Refused("There is no lesson for this table.")
    return _begin(referee.game, referee.lesson, table)


def onward(referee: Referee, table: Table) -> Ruling:
    done = referee.lesson and lessons.passed(TableRound(referee, table))
    if not (done and (after := lessons.following(referee))):
        raise Refused("There is no lesson to go on to yet.")
    return _begin(referee.game, after[0], table)


def _begin(game: str, progress: Progress, table: Table) -> Ruling:
    try:
        lesson, referee = course.prepared(game, progress)
        table = _seated(table, lesson.players)
        progress = replace(progress, made=(0,) * lesson.players, stopped=False)
        seats = tuple(seat.id for seat in table.seats)
        referee = Referee(game, referee.options, seats, lesson=progress)
        now = TableRound(referee, set_out(referee.game_for(len(seats)), table))
        state = _position(now, lesson)
    except ValueError as error:
        raise Refused("This lesson cannot be set out. {why}", why=words_of(error)) from None
    placed = Counter(card for _, pile in state.every_pile() for card in pile)
    box = tuple((Counter(now.game.rules.pack.cards) - placed).elements())
    now = TableRound(referee, replace_fields(now.table, box=box))
    return dealt(now, state, Message("Dealt a lesson: {title}.", title=lesson.title))


def _seated(table: Table, players: int) -> Table:
    for seat in table.seats[players:]:
        table = RemoveSeat(seat.id, Spot(0.5, 0.5)).apply(table).table
    for name in TUTORS[len(table.seats) - 1 : players - 1]:
        table = table.seating(Guest(name, Player.NORMAL))
    return table


def _position(now: TableRound, lesson: Lesson) -> State[Any]:
    game = now.game
    rounds.check_stacks(game.rules, lesson.stacks)
    state = rounds.empty(game.rules, now.table.shuffler.seed(), lesson.dealer, stacks=lesson.stacks)
    if not lesson.position:
        return rounds.deal(game.rules, state)
    rounds.arrange(game.rules, state, lesson.position)
    if lesson.rest != _BOX:
        named = Counter(card for _, pile in state.every_pile() for card in pile)
        rest = list((Counter(game.rules.pack.cards) - named).elements())
        if rest and lesson.rest not in state.piles:
            raise Refused("It has no {zone} for the rest of the pack.", zone=repr(lesson.rest))
        if rest:
            state.piles[lesson.rest][0][:0] = rest
    for text in lesson.played:
        seat = next(iter(rounds.actors(game.rules, rounds.settle(game.rules, state))), 0)
        game.rules.apply(state, seat, game.legal(state, seat, text))
    return state
