"""The referee's switch: leaving a round, and taking it up again from the cards as they lie."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from dataclasses import replace as replace_fields

from msgspec.structs import replace

from cardtable.cards import Pack
from cardtable.engine.rules import rounds
from cardtable.engine.rules.asker import Asker
from cardtable.engine.rules.match import Match
from cardtable.engine.rules.moves import Answer, Question
from cardtable.engine.rules.zones import DECK
from cardtable.referee.match.round_start import deal, reseated
from cardtable.referee.moves.offers import named
from cardtable.referee.on_table.table_round import TableRound
from cardtable.referee.referee import Referee, Ruling
from cardtable.refusal import Refused
from cardtable.table.actions.card_moves import Merge, Onto
from cardtable.table.model.action import Change
from cardtable.table.model.piles import PileKind
from cardtable.table.model.table import Table
from cardtable.text import Message, Words, count_cards, words_of

_DEAL_ONE = Answer("deal", Message("Deal a game"))


class _Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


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
