"""Decides each request while the referee is on."""

from collections.abc import Sequence

from msgspec.structs import replace

from cardtable.engine import racing
from cardtable.engine.presentation import Effect
from cardtable.engine.rules import rounds
from cardtable.engine.rules.moves import Move, Question
from cardtable.engine.rules.zones import DECK, HANDS
from cardtable.referee import lessons
from cardtable.referee.guidance import CARRY_ON, FINISH, Announcement, Call, Request, Send, Tie
from cardtable.referee.match import seat_changes
from cardtable.referee.match.results import ending
from cardtable.referee.moves import calls, finishing, offers, wagers
from cardtable.referee.on_table import table_chips
from cardtable.referee.on_table.table_round import TableRound
from cardtable.referee.on_table.zone_piles import ZonePiles
from cardtable.referee.referee import Ruling
from cardtable.refusal import Refusal, Refused
from cardtable.table.actions.card_moves import Deal, Gather, MoveCards, Pick, TakeUnseen
from cardtable.table.actions.pile_actions import Flip, Sort
from cardtable.table.actions.seat_actions import AddSeat, RemoveSeat, SetPlayer, UsePack
from cardtable.table.model.action import Action, Change
from cardtable.table.model.piles import PileKind, Sorting
from cardtable.text import Message, sentences

NOT_YOUR_CARD = Refusal("That is not your card", "play from your own hand")


def judge(
    now: TableRound, request: Request, seat: int | None, answers: Sequence[str]
) -> Ruling | Question:
    """Raises `Refused`. An action that leaves the round as it was passes untouched."""
    barred = isinstance(request, AddSeat | RemoveSeat | Call) and request != CARRY_ON
    if barred and now.referee.finishing:
        raise Refused(finishing.WAIT)
    if isinstance(request, AddSeat | RemoveSeat | SetPlayer):
        return seat_changes.judge(now, request)
    if request == CARRY_ON:
        if automatic := rounds.automatic(now.game.rules, now.state):
            return _make(now, None, automatic)
        if now.referee.finishing:
            return _make(now, *finishing.next_move(now))
        raise Refused("There is nothing to carry on with.")
    if request == FINISH:
        return _finish(now, seat)
    if isinstance(request, Tie):
        tied = [now.seats.index(each) for each in request.seats]
        return _make(now, None, racing.tie(now.game.rules, now.state, tied))
    if now.game.players == 1:
        seat = now.seats[0]
    picks = _picks(request)
    # First of all, since finding a card confirms a guess about it.
    if any(now.table.pile(pick.pile).kind is PileKind.HAND and pick.pile != seat for pick in picks):
        raise Refused(NOT_YOUR_CARD)
    if isinstance(request, Call):
        if call := calls.meant(now, seat, request):
            return replace(_make(now, seat, call), caller=seat)
        moves = offers.called(now, seat, request)
    elif wager := wagers.meant(now, seat, request):
        moves = [wager]
    elif isinstance(request, Action) and (tidied := _tidying(now, request)):
        return Ruling(tidied, now.referee)
    elif now.referee.finishing:
        raise Refused(finishing.WAIT)
    elif gesture := offers.gesture_of(now, request):
        moves = offers.narrowed(now, seat, gesture)
    else:
        raise Refused(_objection(now, request))
    move = offers.decided(now, seat, lessons.steered(now, seat, moves), answers)
    return move if isinstance(move, Question) else _make(now, seat, move, picks)


def _finish(now: TableRound, seat: int | None) -> Ruling:
    """It moves no card. The moves follow by themselves, so one undo takes them all back."""
    index = offers.check_turn(now, seat)
    if not finishing.is_offered(now, seat):
        raise Refused(finishing.NOT_SETTLED)
    words = Message(
        "{Who} had the rest played out, as the result was certain.", who=now.names[index]
    )
    return Ruling(Change(now.table, words), replace(now.referee, finishing=True))


def _picks(request: Request) -> Sequence[Pick]:
    if isinstance(request, Flip):
        return [request.pick]
    return request.picks if isinstance(request, Call | Send | MoveCards) else ()


def _tidying(now: TableRound, action: Action) -> Change | None:
    try:
        change = action.apply(now.table)
        disturbed = now.binding.disturbed(ZonePiles(now.game, change.table, now.seats))
    except Refused:
        return None
    if table_chips.moved(now.game.rules, now.table, change.table):
        raise Refused(wagers.HANDS_OFF)
    if isinstance(action, Sort) and action.pile in now.seats and HANDS in now.binding.zones:
        return replace(change, table=now.with_hand_sorted(action.pile, Sorting(action.order.value)))
    for hand in now.table.of_kind(PileKind.HAND) if isinstance(action, MoveCards) else ():
        if hand.cards == change.table.pile(hand.id).cards:
            # A card that is put back where it was arranges nothing, so sorting stays on.
            change = replace(change, table=change.table.with_pile(hand))
    table, free = change.table, any(zone.movable for zone in now.game.rules.zones)
    # A shuffle is refused even if it happens to change nothing, which would itself be news.
    if disturbed or table.shuffler != now.table.shuffler:
        return None
    return change if free or len(table.piles) == len(now.table.piles) else None


def _objection(now: TableRound, request: Action | Send) -> Refusal:
    """Why an action that is neither a move nor tidying cannot be done."""
    if isinstance(request, Gather | UsePack | Deal):
        return Refusal(
            "The referee does the dealing", "use the Deal button, or switch the referee off"
        )
    if isinstance(request, TakeUnseen | Send):
        return NOT_YOUR_CARD
    table = request.apply(now.table).table
    zones = now.binding.zones
    try:
        zone = now.binding.disturbed(ZonePiles(now.game, table, now.seats))
    except Refused:
        after = {pile.id: pile for pile in table.piles}
        changed = (at for at, pile in now.binding.piles.items() if pile != after.get(pile.id))
        zone = next((zones[at.zone] for at in changed if at.zone != HANDS), None)
    if zone is None and table.shuffler != now.table.shuffler:
        zone = zones.get(DECK)
    return (
        Refusal(zone.rule) if zone else Refusal("The table stays as the referee has laid it out.")
    )


def _make(now: TableRound, seat: int | None, move: Move, picks: Sequence[Pick] = ()) -> Ruling:
    game, state, index = now.game, now.state.copy(), now.index(seat)
    if record := now.referee.record:
        record = record.making(game.rules, state, index, move)
    else:
        game.rules.apply(state, index, move)
    table, referee = now.laid(state, picks)
    referee = replace(referee, record=record)
    if referee.lesson:
        mover = index if lessons.counts(now, seat, move) else None
        referee = lessons.after_a_move(TableRound(referee, table), mover)
    after = rounds.known_to(game.rules, state, None)
    told = game.text.narrate(now.known_to(None), index, move, after, now.names)
    shuffled = table.deck.id if state.shuffles else None
    if game.rules.over(state):
        words = sentences(told.words, ending(TableRound(referee, table)))
        return Ruling(Change(table, words, shuffled=shuffled), referee, (), move)
    piles = now.binding.piles
    said = tuple(Announcement(piles[at].id, text) for at, text in told.announcements)
    change = Change(table, told.words, not told.words, shuffled)
    return Ruling(change, referee, said, move, tuple(_by_id(now, each) for each in told.effects))


def _by_id(now: TableRound, effect: Effect) -> Effect:
    other = None if effect.other is None else now.seats[effect.other]
    return replace(effect, seat=now.seats[effect.seat], other=other)
