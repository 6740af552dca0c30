"""The two ways a refereed round starts: from a deal, or from the cards as they lie."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from cardtable.cards import Pack, Suit
from cardtable.games.crazy_eights import Round, Rules
from cardtable.games.crazy_eights.options import RulesError
from cardtable.referee.crazy_eights import telling
from cardtable.referee.crazy_eights.reading import Reading, lay, read
from cardtable.referee.guidance import Answer, Question
from cardtable.referee.protocol import Ruling
from cardtable.refusal import Refused
from cardtable.table.action import Change
from cardtable.table.piles import Pile, PileKind
from cardtable.table.seats import Guest, Player
from cardtable.table.table import DECK_HOME, PLAY_POINT_HOME, Table

if TYPE_CHECKING:
    from cardtable.referee.crazy_eights.referee import CrazyEights

_DEAL_ONE = Answer("deal", "Deal a game")


def deal(referee: CrazyEights, table: Table, *, new_match: bool) -> Ruling:
    if len(table.seats) == 1:
        table = table.seating(Guest(player=Player.NORMAL))
    referee = _seated(referee, table, new_match=new_match or referee.lesson)
    pack = referee.rules.pack_for(len(table.seats))
    dealt = referee.match.deal(table.shuffler.seed("deal"))
    words = f"Dealt round {len(referee.sheet) + 1}, starting with the {dealt.discards[-1].name}."
    return Ruling(set_out(table, pack, dealt, words), referee.noting(dealt))


def set_out(table: Table, pack: Pack, dealt: Round, words: str) -> Change:
    """Clear the table and lay a new round on it, making a play point if there is none."""
    table = replace(table, pack=pack).gathered()
    point = table.play_point
    if point is None:
        point = Pile(table.next_id, PileKind.PLAY_POINT, *PLAY_POINT_HOME)
        table = table.with_pile(table.deck.at(*DECK_HOME)).adding(point)
    return Change(lay(table, Reading((), (), (), point.id, None), dealt), words, dealt=True)


def resume(referee: CrazyEights, table: Table, answers: Sequence[str]) -> Ruling | Question:
    try:
        reading = _read_a_game(table)
        referee = _fitted(referee, table.pack, reading)
    except Refused as missing:
        if list(answers) == [_DEAL_ONE.key]:
            return deal(referee, table, new_match=False)
        return Question(f"This is not a game of {telling.TITLE} yet", (_DEAL_ONE,), str(missing))

    seats = {str(seat.id): seat for seat in table.seats}
    if not answers or answers[0] not in seats:
        choices = tuple(Answer(key, seat.name, seat=seat.id) for key, seat in seats.items())
        return Question("Whose turn is it?", choices, "The referee takes up the game from here.")
    top = reading.discards[-1]
    suit = top.suit
    if top.rank is referee.rules.wild and referee.options["wild_mode"] != "keep-suit":
        if len(answers) < 2 or answers[1] not in tuple(Suit):
            return telling.suit_question(f"Which suit was named with the {top.name}?")
        suit = Suit(answers[1])

    turn = list(seats).index(answers[0])
    fresh = _seated(referee, table, new_match=False)
    untouched = (referee.left_at, referee.turn, referee.seats) == (
        summary(reading),
        turn,
        fresh.seats,
    )
    if not untouched or referee.passes >= len(seats):
        referee = fresh
    referee = replace(referee, turn=turn, suit=suit, left_at="")
    words = f"The referee took up the game at {table.seats[turn].possessive} turn."
    return Ruling(Change(table, words), referee)


def summary(reading: Reading) -> str:
    """The public face of a round: the top discard and the size of each pile."""
    sizes = (len(pile) for pile in (*reading.hands, reading.deck, reading.discards))
    return " ".join(map(str, (reading.discards[-1], *sizes)))


def _seated(referee: CrazyEights, table: Table, *, new_match: bool) -> CrazyEights:
    """Blank notes for a round. The score sheet stays if the same players' match is unfinished."""
    seats = tuple(seat.id for seat in table.seats)
    goes_on = not new_match and seats == referee.seats and not referee.match.over
    return type(referee)(referee.options, seats, referee.sheet if goes_on else ())


def _read_a_game(table: Table) -> Reading:
    if len(table.seats) < 2:
        raise Refused("It takes two players: the computer can be the other.")
    if table.pack.jokers or table.pack.decks > 2:
        raise Refused("It is played with one or two decks, and no jokers.")
    empty = [seat for seat in table.seats if not table.pile(seat.id).cards]
    if len(empty) == len(table.seats):
        raise Refused("No cards have been dealt.")
    if empty:
        raise Refused(f"There are no cards in {empty[0].possessive} hand.")
    return read(table)


def _fitted(referee: CrazyEights, pack: Pack, reading: Reading) -> CrazyEights:
    """The referee, with its house rules changed if need be to name the pack on the table."""
    players = len(reading.hands)
    try:
        if referee.rules.pack_for(players) == pack:
            return referee
    except RulesError:
        pass
    try:
        rules = Rules.parse({**referee.options, "decks": pack.decks, "lowest_rank": pack.lowest})
        rules.pack_for(players)
    except RulesError as error:
        raise Refused(f"The house rules do not suit these cards. {error.plain}") from None
    return replace(referee, options=rules.as_text())
