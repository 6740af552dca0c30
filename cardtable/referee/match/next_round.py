"""Changes of house rules and of a computer's level that wait for a deal, and keep the score."""

from collections.abc import Mapping

from msgspec.structs import replace

from cardtable.engine.rules.match import Match
from cardtable.referee.on_table.table_round import TableRound
from cardtable.referee.referee import Referee, Ruling, Waiting
from cardtable.refusal import Refused
from cardtable.table.actions.seat_actions import SetPlayer
from cardtable.table.model.action import Change
from cardtable.table.model.seats import Player
from cardtable.table.model.table import Table
from cardtable.text import Message, Words, sentences

_LEVELS = {
    Player.EASY: Message("easy"),
    Player.NORMAL: Message("normal"),
    Player.HARD: Message("hard"),
}


def needs_a_new_match(now: TableRound, options: Mapping[str, str]) -> Words:
    """Why the score so far cannot go on under these house rules, if it cannot."""
    players, sheet, old = len(now.seats), now.referee.sheet, now.game.rules.goal
    new = now.referee.with_options(options).game_for(players).rules.goal
    if now.referee.single or not (old.makes_a_match or new.makes_a_match):
        return ""
    if now.match.over and replace(now.match, goal=old).over:
        return Message("This match is over.")
    if now.referee.with_options(options).game_for(players).rules.chips != now.game.rules.chips:
        return Message("This match began with {chips:,} chips each.", chips=now.game.rules.chips)
    counting = {(goal.unit, goal.lowest_wins, goal.counts_rounds) for goal in (old, new)}
    if len(counting) > 1 or not (old.makes_a_match and new.makes_a_match):
        return Message(
            "This match is counted in {things}, which cannot be added to the new scoring.",
            things=old.unit.things,
        )
    if (
        sheet
        and now.referee.with_options(options).game_for(players).rules.teams != now.game.rules.teams
    ):
        return Message("Partners share a score, so it cannot be kept when the sides change.")
    if new.has_sunk(now.match.totals) and not now.match.over:
        return Message(
            "Somebody is down to {score} already, which would end this match.",
            score=old.unit.counted(min(now.match.totals)),
        )
    if Match(new, players, sheet).over and not now.match.over:
        return Message(
            "Somebody has {score} already, so this match cannot end at {target}.",
            score=old.unit.counted(max(now.match.totals)),
            target=new.target,
        )
    return ""


def when(referee: Referee, next_match: bool) -> Message:
    """When a change that is made now comes into force."""
    if next_match:
        return Message("from the next match")
    scored = referee.seats and referee.game_for(len(referee.seats)).rules.goal.makes_a_match
    if scored and not referee.single:
        return Message("from the next round")
    return Message("from the next deal")


def _rules_change(referee: Referee, next_match: bool) -> Message:
    return Message("The house rules change {when}.", when=when(referee, next_match))


def _level_changes(referee: Referee, name: str, level: Player) -> Message:
    values = dict(name=name, level=_LEVELS[level], when=when(referee, False))
    return Message("{name} plays at {level} {when}.", **values)


def change_rules(now: TableRound, options: Mapping[str, str]) -> Ruling:
    """Choosing the rules in force withdraws those that are waiting. Raises `RulesError`."""
    referee = _outside_a_lesson(now.referee)
    wanted = referee.with_options(options)
    if wanted.options == referee.options:
        waiting = Waiting(levels=referee.waiting.levels)
        words = Message("The house rules stay as they are.")
    else:
        wanted.game_for(len(now.table.seats))
        next_match = bool(needs_a_new_match(now, options))
        waiting = Waiting(wanted.options, next_match, referee.waiting.levels)
        words = _rules_change(referee, next_match)
    return Ruling(Change(now.table, words), replace(referee, waiting=waiting))


def change_level(now: TableRound, seat_id: int, level: Player) -> Ruling:
    """Choosing the level that it plays at withdraws the one that is waiting."""
    referee, seat = without_level(_outside_a_lesson(now.referee), seat_id), now.table.seat(seat_id)
    if seat.person or level is Player.PERSON:
        raise Refused("Only the computer has a level.")
    if level is seat.player:
        words = Message("{name} stays at {level}.", name=seat.name, level=_LEVELS[level])
        return Ruling(Change(now.table, words), referee)
    waiting = replace(referee.waiting, levels=(*referee.waiting.levels, (seat_id, level)))
    words = _level_changes(referee, seat.name, level)
    return Ruling(Change(now.table, words), replace(referee, waiting=waiting))


def without_level(referee: Referee, seat_id: int) -> Referee:
    levels = tuple(each for each in referee.waiting.levels if each[0] != seat_id)
    if levels == referee.waiting.levels:
        return referee
    return replace(referee, waiting=replace(referee.waiting, levels=levels))


def summary(referee: Referee, table: Table) -> Words:
    """All that is waiting, in sentences."""
    waiting, levels = referee.waiting, _levels(referee, table)
    rules = _rules_change(referee, waiting.next_match) if waiting.options else ""
    return sentences(rules, *(_level_changes(referee, table.seat(s).name, to) for s, to in levels))


def adopted(referee: Referee, table: Table, *, fresh_sheet: bool) -> tuple[Referee, Table, Words]:
    """The referee and the table for a deal, and a sentence for each change that came into force."""
    waiting, said = referee.waiting, []
    for seat, level in _levels(referee, table):
        table = SetPlayer(seat, level).apply(table).table
        name = table.seat(seat).name
        said.append(Message("{name} now plays at {level}.", name=name, level=_LEVELS[level]))
    if waiting.options and (fresh_sheet or not waiting.next_match):
        referee, waiting = replace(referee, chosen=waiting.options), Waiting()
        said.insert(0, Message("The new house rules are in force."))
    return replace(referee, waiting=replace(waiting, levels=())), table, sentences(*said)


def _levels(referee: Referee, table: Table) -> list[tuple[int, Player]]:
    computers = {seat.id for seat in table.seats if not seat.person}
    return [(seat, level) for seat, level in referee.waiting.levels if seat in computers]


def _outside_a_lesson(referee: Referee) -> Referee:
    if referee.lesson:
        raise Refused("A lesson has its own rules", "play a real match to change them")
    return referee
