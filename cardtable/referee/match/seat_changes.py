"""People coming and going while the referee is on."""

from msgspec.structs import replace

from cardtable.engine.rules.zones import DECK
from cardtable.referee.match import next_round, round_start
from cardtable.referee.on_table import table_chips
from cardtable.referee.on_table.table_round import TableRound
from cardtable.referee.referee import Ruling
from cardtable.refusal import Refused
from cardtable.table.actions.card_moves import Merge, Onto
from cardtable.table.actions.seat_actions import AddSeat, RemoveSeat, SetPlayer
from cardtable.table.model.action import Change
from cardtable.table.model.piles import PileKind
from cardtable.table.model.seats import Player
from cardtable.table.model.table import Table
from cardtable.text import Message, Words, sentences


def judge(now: TableRound, action: AddSeat | RemoveSeat | SetPlayer) -> Ruling:
    """A newcomer watches until the next deal. The round goes on without a leaver if it can."""
    change, referee = action.apply(now.table), now.referee
    if referee.lesson:
        raise Refused("The lesson is for this table as it is", "play a real match to change that")
    if isinstance(action, SetPlayer):
        if now.game.players == 1 and action.player is not Player.PERSON:
            raise Refused("The computer does not play a game for one.")
        return Ruling(change, next_round.without_level(referee, action.seat))
    players = len(change.table.seats)
    if conflict := referee.conflict(referee.chosen, players):
        raise Refused(conflict.plain)
    if conflict := referee.conflict(referee.waiting.options or referee.chosen, players):
        raise Refused("The house rules that are waiting do not allow it. {why}", why=conflict.plain)
    if isinstance(action, AddSeat):
        return Ruling(replace(change, words=_joining(now, change.table)), referee)
    return _leave(now, action.seat, change) if action.seat in now.seats else Ruling(change, referee)


def _joining(now: TableRound, table: Table) -> Words:
    who = table.seats[-1].name
    if why := why_a_new_match(now, table):
        return Message(
            "{Who} sat down. The next deal starts a new match, as {why}.", who=who, why=why
        )
    if now.game.rules.goal.lowest_wins:
        return Message(
            "{Who} sat down, to play from the next deal, level with last place.", who=who
        )
    return Message("{Who} sat down, to play from the next deal.", who=who)


def why_a_new_match(now: TableRound, table: Table) -> Words:
    """Why the score so far cannot go on with the seats of this table, if it cannot."""
    seats = tuple(seat.id for seat in table.seats)
    under_way = now.match.goal.makes_a_match and now.match.sheet and not now.match.over
    if seats == now.seats or not under_way or now.game.rules.goal.keeps_score_with(len(seats)):
        return ""
    if now.referee.game_for(len(seats)).rules.teams:
        return Message("{n} players play as partners", n=len(seats))
    if now.game.rules.teams:
        return Message("{n} players have no partners", n=len(seats))
    return Message("{n} players are dealt hands of other sizes", n=len(seats))


def _leave(now: TableRound, seat: int, change: Change) -> Ruling:
    table, referee = change.table, now.referee
    if now.game.rules.chips:
        table = table_chips.cashed_out(now.table, table)
    staying = tuple(each for each in table.seats if each.id in now.seats)
    fewer = round_start.reseated(referee, staying)
    if now.over or fewer.notes is None or DECK not in now.state.piles:
        dealt = round_start.deal(referee, table)
        again = "" if now.over else Message("The round could not go on without them.")
        if why := why_a_new_match(now, table):
            again = Message("A new match began, as {why}.", why=why)
        words = sentences(change.words, again, dealt.change.words)
        return replace(dealt, change=replace(dealt.change, words=words))
    before = {pile.id for pile in now.table.of_kind(PileKind.PILE)}
    left = tuple(pile.id for pile in table.of_kind(PileKind.PILE) if pile.id not in before)
    if left:
        table = Merge(left, Onto(table.deck.id, 0)).apply(table).table
    going_on = TableRound(fewer, table)
    table, referee = going_on.laid(going_on.state)
    words = sentences(change.words, Message("Their cards went under the deck."))
    return Ruling(Change(table, words), referee)
