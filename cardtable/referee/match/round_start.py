"""How a refereed round starts: from a deal, or from the cards as they lie. And how it is left."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import replace as replace_fields
from typing import Any

from msgspec.structs import replace

from cardtable.cards import Pack
from cardtable.engine.record import Record, replay
from cardtable.engine.rules import rounds
from cardtable.engine.rules.asker import Asker
from cardtable.engine.rules.match import Match
from cardtable.engine.rules.moves import Answer, Question
from cardtable.engine.rules.options import for_whom
from cardtable.engine.rules.state import State
from cardtable.engine.rules.zones import DECK
from cardtable.referee.match import next_round
from cardtable.referee.moves.offers import named
from cardtable.referee.on_table import table_chips
from cardtable.referee.on_table.table_round import TableRound, match_with
from cardtable.referee.on_table.zone_piles import set_out
from cardtable.referee.referee import PRACTICE, Referee, Ruling
from cardtable.refusal import Refused
from cardtable.shuffler import DealNumber
from cardtable.table.actions.card_moves import Merge, Onto, Spot
from cardtable.table.actions.seat_actions import RemoveSeat
from cardtable.table.model.action import Change
from cardtable.table.model.piles import PileKind
from cardtable.table.model.seats import Guest, Player, Seat
from cardtable.table.model.table import Table
from cardtable.text import Message, Words, count_cards, sentences, words_of

_DEAL_ONE = Answer("deal", Message("Deal a game"))


class _Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


def deal(
    referee: Referee, table: Table, *, new_match: bool = False, number: DealNumber | None = None
) -> Ruling:
    """The computer fills the seats that a game cannot do without.

    After a lesson the family's own rules come back, and any extra tutors leave.
    """
    if referee.lesson:
        new_match, referee = True, referee.with_options(referee.lesson.house)
        for extra in table.seats[referee.kind.usual_players :]:
            table = RemoveSeat(extra.id, Spot(0.5, 0.5)).apply(table).table
    while len(table.seats) < referee.player_counts[0]:
        table = table.seating(Guest(player=Player.NORMAL))
    for home in [pile for pile in table.piles if pile.place and pile.place.deck]:
        table = table.unmarking(home)
    players = len(table.seats)
    rules = referee.game_for(players).rules
    stacks = table_chips.for_the_next_deal(rules, referee, table) if rules.chips else ()
    referee = reseated(_given_up(referee, table), table.seats)
    match = Match(referee.goal_for(players), players, referee.sheet)
    afresh = new_match or match_with(match, stacks, table, referee.seats).over or referee.single
    sheet, stacks = ((), ()) if afresh else (referee.sheet, stacks)
    referee, table, changes = next_round.adopted(referee, table, fresh_sheet=not sheet)
    game = referee.game_for(players)
    if (rules.goal.unit, rules.goal.running) != (game.rules.goal.unit, game.rules.goal.running):
        sheet = ()
    referee = Referee(referee.game, referee.options, referee.seats, sheet, waiting=referee.waiting)
    now = TableRound(referee, set_out(game, table))
    number = number or game.rules.numbering.next(table.shuffler)
    state = rounds.deal(game.rules, _next_round(now, stacks, game.rules.numbering.seed_of(number)))
    words = game.text.opening(rounds.known_to(game.rules, state, None), now.names)
    bought = (
        Message("{Who} bought in for {chips:,}.", who=now.names[seat], chips=state.brought[seat])
        for seat, chips in enumerate(stacks)
        if state.brought[seat] > chips
    )
    return dealt(now, state, sentences(*bought, words, changes), Record.of(state, number))


def _next_round(now: TableRound, stacks: tuple[int, ...], seed: int) -> State[Any]:
    """With `stacks`, a match for chips goes on. The button stays if a round is dealt again."""
    if not stacks:
        return now.empty_state(seed)
    rules, button = now.game.rules, now.state.dealer
    state = rounds.next_in(rules, replace(now.match, stacks=stacks, button=button), seed)
    again = not now.match.sheet or table_chips.are_at_stake(rules, now.table)
    if again and state.stacks[button]:
        state.dealer = button
    return state


def _given_up(referee: Referee, table: Table) -> Referee:
    """With the round in play on the score sheet, if the score is a running one."""
    playing = referee.notes and not (referee.left_at or referee.single)
    if not (playing and referee.goal_for(len(referee.seats)).running):
        return referee
    now = TableRound(referee, table)
    rows = () if now.over else (now.game.rules.scores(now.state),)
    return replace(referee, sheet=referee.sheet + rows)


def single(referee: Referee, table: Table, record: Record, title: str) -> Ruling:
    """A round by itself, taken up where its record ends. Raises `RecordError`."""
    seats = tuple(seat.id for seat in table.seats)
    if len(seats) != (n := len(record.totals)):
        raise Refused("That deal is for {players}.", players=for_whom(range(n, n + 1)))
    referee = Referee(
        referee.game, referee.options, seats, record=record, single=title, waiting=referee.waiting
    )
    game = referee.game_for(len(seats))
    *_, last = replay(game, record)
    words = Message("Took up the round again.") if record.turns else Message("Dealt the cards.")
    return dealt(TableRound(referee, set_out(game, table)), last.state, words, last.record)


def again(referee: Referee, table: Table) -> Ruling:
    """A single round from its deal once more."""
    if not (referee.single and referee.record):
        raise Refused("This deal cannot be played again here.")
    return single(referee, table, replace(referee.record, turns=()), PRACTICE)


def restart(referee: Referee, table: Table) -> Ruling:
    """A game for one from its deal once more, under the same rules."""
    game = referee.game_for(len(referee.seats))
    if referee.record is None or not game.rules.solitary or referee.lesson:
        raise Refused("This deal cannot be restarted", "deal a new one")
    first = next(replay(game, referee.record))
    now = TableRound(replace(_given_up(referee, table), notes=None), set_out(game, table))
    return dealt(now, first.state, Message("Restarted the deal."), first.record)


def dealt(now: TableRound, state: State[Any], words: Words, record: Record | None = None) -> Ruling:
    state.shuffles = 0  # Setting out has moved the table's shuffler on already.
    table, referee = now.laid(state)
    return Ruling(Change(table, words, dealt=True, afresh=True), replace(referee, record=record))


def reseated(referee: Referee, seated: Sequence[Seat]) -> Referee:
    """The referee for these players. Whoever stayed keeps their score."""
    seats = tuple(seat.id for seat in seated)
    if seats == referee.seats:
        return referee
    if not referee.seats:
        return replace(referee, seats=seats)
    old, notes = list(referee.seats), referee.notes
    match = Match(referee.game_for(len(old)).rules.goal, len(old), referee.sheet)
    sheet = match.reseated([old.index(seat) if seat in old else None for seat in seats]).sheet
    for seat in (seat for seat in referee.seats if seat not in seats):
        playable = notes is not None and len(old) - 1 in referee.player_counts
        notes = (
            referee.game_for(len(old)).rules.without(notes, old.index(seat)) if playable else None
        )
        old.remove(seat)
    if len(old) < len(seats):
        notes = None
    had = zip(referee.seats, referee.brought, strict=False)
    brought = tuple(chips for seat, chips in had if seat in seats) if notes else ()
    referee = replace(referee, seats=seats, sheet=sheet, notes=notes, brought=brought)
    return replace(referee, left_at="", record=None)


def suspend(now: TableRound) -> Referee:
    left_at = rounds.fingerprint(now.state)
    return replace(now.referee, left_at=left_at, scored=now.over, lesson=None, finishing=False)


def after_free_play(referee: Referee, change: Change) -> Referee:
    """Once the cards are gathered or dealt by hand, the round that was left is over for good."""
    table = change.table
    out = (pile.cards for pile in table.piles if pile.kind is not PileKind.DECK)
    if referee.left_at and (change.dealt or not any(out)):
        referee = replace(referee, notes=None, left_at="", scored=False, record=None)
        return replace(referee, single="", brought=())
    return referee


def resume(
    referee: Referee, table: Table, answers: Sequence[str], title: Words
) -> Ruling | Question:
    """Start refereeing from the cards as they lie or, if they are no such game, offer a deal."""
    if table.pack.own:
        raise Refused(
            "The referee knows only standard cards, and this table has your own",
            "choose a standard pack under Cards in use",
        )
    try:
        return _resume(referee, table, answers)
    except _Unanswered as unanswered:
        return unanswered.question
    except ValueError as missing:
        if _DEAL_ONE.key in answers:
            return deal(referee, table)
        text = Message("This is not a game of {title} yet", title=title)
        return Question(text, (_DEAL_ONE,), words_of(missing))


def _resume(referee: Referee, table: Table, answers: Sequence[str]) -> Ruling:
    if table.box:
        raise Refused("It needs the {cards} in the box.", cards=count_cards(len(table.box)))
    untouched = _is_untouched(referee, table)
    words = Message("The referee took up the game.")
    if untouched and referee.scored:
        return Ruling(Change(table, words), replace(referee, left_at="", scored=False))
    if not untouched:
        referee, table = _fitted(referee, table)
    now, replies = TableRound(referee, table), iter(answers)

    def ask(question: Question) -> str:
        shown = {named(now, answer): answer.key for answer in question.answers}
        reply = next(replies, None)
        for answer, key in shown.items():
            if answer.key == reply:
                return key
        raise _Unanswered(replace(question, answers=tuple(shown)))

    state = now.state.copy()
    if now.game.rules.chips and not any(state.brought):
        raise Refused("There are no chips on the table.")
    rounds.resume(now.game.rules, state, Asker(ask, untouched))
    if len(actors := rounds.actors(now.game.rules, state)) == 1 < now.game.players:
        who = now.names[actors[0]]
        words = Message("The referee took up the game at {who:possessive} turn.", who=who)
    table, referee = now.laid(state)
    return Ruling(Change(table, words), referee)


def _is_untouched(referee: Referee, table: Table) -> bool:
    if not referee.left_at or not set(referee.seats) <= {seat.id for seat in table.seats}:
        return False
    try:
        now = TableRound(referee, table)
    except Refused:
        return False
    return rounds.fingerprint(now.state) == referee.left_at


def _fitted(referee: Referee, table: Table) -> tuple[Referee, Table]:
    """The referee for these players and this pack. A round that was scored is scored afresh."""
    players = len(table.seats)
    if players < referee.player_counts[0]:
        fewest = referee.player_counts[0]
        raise Refused(
            "It takes at least {n} players", "the computer can fill the empty seats", n=fewest
        )
    if table.pack.counts:
        table = replace_fields(table, pack=Pack.of(table.pack.standard))
    if table.pack.counts:
        raise Refused("Its pack is not the one that was chosen card by card.")
    options = _options_for(referee, table.pack, players)
    left = not set(referee.seats) <= {seat.id for seat in table.seats}
    referee = reseated(referee, table.seats)
    referee = replace(referee, chosen=options, notes=copy(referee.notes), record=None)
    game = referee.game_for(players)
    if Counter(game.rules.pack.cards) != Counter(table.pack.cards):
        size = count_cards(len(game.rules.pack.cards))
        raise Refused("It is played with its own pack of {cards}.", cards=size)
    sheet = referee.sheet[:-1] if referee.scored else referee.sheet
    over = Match(referee.goal_for(players), players, sheet).over
    # Somebody who leaves with the referee off puts their cards down on the felt.
    abandoned = [p.id for p in table.of_kind(PileKind.PILE) if not p.cards[-1].up or not p.lone]
    if left and abandoned and any(zone.name == DECK for zone in game.rules.zones):
        table = Merge(tuple(abandoned), Onto(table.deck.id, 0)).apply(table).table
    if not game.rules.house and sum(referee.brought) != table.pieces.total:
        referee = replace(referee, brought=())
    return replace(referee, sheet=() if over else sheet, scored=False), table


def _options_for(referee: Referee, pack: Pack, players: int) -> dict[str, str]:
    """The house rules, changed to call for the pack on the table if they have options for that."""
    options = referee.options
    offered = {rule.key for rule in referee.kind.options_type.house_rules(options)}
    wanted = {"decks": str(pack.decks), "lowest_rank": str(pack.lowest)}
    suits = not referee.conflict(options, players) and referee.game_for(players).rules.pack == pack
    if suits or not wanted.keys() <= offered:
        return options
    if pack.decks > 2:
        raise Refused("It is played with one or two decks.")
    if "jokers" in options:
        wanted["jokers"] = str(pack.jokers).lower()
    if conflict := referee.conflict(options | wanted, players):
        raise Refused("The house rules do not suit these cards. {why}", why=conflict.plain)
    return options | wanted
