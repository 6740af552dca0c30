"""People coming and going while the referee is on."""

from msgspec.structs import replace

from cardtable.engine.zones import DECK
from cardtable.referee import next_round, starting
from cardtable.referee.referee import Ruling
from cardtable.referee.table_round import TableRound
from cardtable.refusal import Refused
from cardtable.table.action import Change
from cardtable.table.moving import Merge, Onto
from cardtable.table.piles import PileKind
from cardtable.table.seats import Player
from cardtable.table.setting import AddSeat, RemoveSeat, SetPlayer


def judge(now: TableRound, action: AddSeat | RemoveSeat | SetPlayer) -> Ruling:
    """A newcomer watches until the next deal. The round goes on without a leaver if it can."""
    change, referee = action.apply(now.table), now.referee
    if referee.lesson:
        raise Refused("The lesson is for this table as it is", "play a real match to change that")
    if isinstance(action, SetPlayer):
        if now.game.players == 1 and action.player is not Player.PERSON:
            raise Refused("The computer does not play a game for one.")
        return Ruling(change, next_round.without_level(referee, action.seat))
    if conflict := referee.conflict(referee.chosen, len(change.table.seats)):
        raise Refused(conflict.plain)
    if conflict := referee.conflict(
        referee.waiting.options or referee.chosen, len(change.table.seats)
    ):
        raise Refused(f"The house rules that are waiting do not allow it. {conflict.plain}")
    if isinstance(action, AddSeat):
        level = ", level with last place" if now.game.goal.lowest_wins else ""
        words = f"{change.table.seats[-1].name} sat down, to play from the next deal{level}."
        return Ruling(replace(change, words=words), referee)
    return _leave(now, action.seat, change) if action.seat in now.seats else Ruling(change, referee)


def _leave(now: TableRound, seat: int, change: Change) -> Ruling:
    table, referee = change.table, now.referee
    staying = tuple(each for each in table.seats if each.id in now.seats)
    fewer = starting.reseated(referee, staying)
    if now.over or fewer.notes is None or DECK not in now.state.piles:
        dealt = starting.deal(referee, table)
        again = "" if now.over else " The round could not go on without them."
        words = f"{change.words}{again} {dealt.change.words}"
        return replace(dealt, change=replace(dealt.change, words=words))
    before = {pile.id for pile in now.table.of_kind(PileKind.PILE)}
    left = tuple(pile.id for pile in table.of_kind(PileKind.PILE) if pile.id not in before)
    if left:
        table = Merge(left, Onto(table.deck.id, 0)).apply(table).table
    going_on = TableRound(fewer, table)
    table, referee = going_on.laid(going_on.state)
    return Ruling(Change(table, f"{change.words} Their cards went under the deck."), referee)
