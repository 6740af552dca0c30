"""Finish it: the table plays out a round whose scores are settled, by ordinary legal moves."""

from cardtable.engine.rules import rounds
from cardtable.engine.rules.moves import Move, spelt_out
from cardtable.referee.guidance import FINISH, Hint, Offer
from cardtable.referee.on_table.table_round import TableRound
from cardtable.refusal import Refusal
from cardtable.text import Message, sentences

OFFER = Offer(FINISH.word, Message("Finish it"))
SETTLED = Message("The rest cannot change the result.")
HINT = Hint(sentences(SETTLED, Message("Choose Finish it.")), OFFER)
UNDER_WAY = Message("Playing out the rest…")
NOT_SETTLED = Refusal("The round cannot be finished yet", "play on")
WAIT = Refusal("The rest is being played out", "wait a moment")


def is_offered(now: TableRound, seat: int | None) -> bool:
    """It is offered in the seat's turn, and depends only on what that seat may know."""
    index = now.index(seat)
    if index is None or seat not in now.actors or now.referee.lesson:
        return False
    return now.game.rules.settled(now.known_to(seat), index)


def next_move(now: TableRound) -> tuple[int, Move]:
    """A seat's id and its move. Any will do, since all come to the same."""
    index = rounds.actors(now.game.rules, now.state)[0]
    seat = now.seats[index]
    return seat, next(spelt_out(now.game.rules.moves(now.known_to(seat), index)))
