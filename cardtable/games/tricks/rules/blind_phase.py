"""The chance to bid blind nil. Every card stays in the deck until it has passed."""

from cardtable.cards import by_suit
from cardtable.engine.kit.turns import clockwise
from cardtable.engine.rules.moves import Answer, Move
from cardtable.games.tricks.notes import Round
from cardtable.games.tricks.options import TricksOptions
from cardtable.games.tricks.options.choices import FAR_BEHIND, BlindNil
from cardtable.games.tricks.rules import setup
from cardtable.text import Message

_LABEL = Message("Bid")
LOOK = Move("look", answer=Answer("look", Message("Look first")), label=_LABEL)
BLIND = Move(
    "bid blind nil", answer=Answer("blind", Message("Blind nil")), label=_LABEL
)  # verbatim
DEAL = Move("deal", pause=0.2)


def behind(state: Round, seat: int) -> int:
    return max(state.totals) - state.totals[seat]


def waiting(options: TricksOptions, state: Round) -> list[int]:
    """The seats that have yet to choose, in order. The partner of a blind bidder is not asked."""
    notes = state.notes
    partners = [(seat + 2) % 4 for seat in notes.blind if options.partners]
    return [
        seat
        for seat in clockwise(state.dealer + 1, len(state.hands))
        if seat not in (*notes.looked, *notes.blind, *partners)
        and (options.blind_nil is BlindNil.ALWAYS or behind(state, seat) >= FAR_BEHIND)
    ]


def ask_next(options: TricksOptions, state: Round) -> None:
    state.notes.turn = next(iter(waiting(options, state)), state.notes.turn)


def choose(options: TricksOptions, state: Round, seat: int, move: Move) -> None:
    notes = state.notes
    if move == BLIND:
        notes.blind += (seat,)
        notes.bids = (*notes.bids[:seat], 0, *notes.bids[seat + 1 :])
    else:
        notes.looked += (seat,)
    ask_next(options, state)


def deal(options: TricksOptions, state: Round) -> None:
    """Each seat gets the cards that it would have had with no wait."""
    state.deck[:] = setup.deal_hands(options, state, state.deck)
    for hand in state.hands:
        hand.sort(key=by_suit)
