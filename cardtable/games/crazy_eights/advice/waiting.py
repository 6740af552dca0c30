"""Why to play a card instead of drawing or passing, or the other way round."""

from cardtable.engine.presentation import Names
from cardtable.engine.rules.moves import Move
from cardtable.games.crazy_eights.advice import reasons
from cardtable.games.crazy_eights.advice.play import Play, Turn
from cardtable.games.crazy_eights.moves import DRAW, PASS
from cardtable.games.crazy_eights.options import Role
from cardtable.games.crazy_eights.rules import plays
from cardtable.text import Message, Words


def for_playing(good: Play, worse: Move, names: Names) -> Words:
    if good.empties_hand:
        return reasons.emptying(good)
    if urgent := reasons.stopping(good, names) or reasons.answering(good, names):
        return urgent
    if good.swap_gain < 0:
        return ""
    if len(good.cards) > 1:
        return reasons.sheds_several(good)
    if worse == DRAW:
        return Message("Playing gets rid of a card, while drawing adds one.")
    return Message("Playing gets rid of a card, while passing does not.")


def for_waiting(better: Move, bad: Play) -> Words:
    card = bad.cards[0]
    if bad.empties_hand:
        return ""
    if bad.swap_gain < 0:
        return Message("Playing would swap your hand for a longer one.")
    if bad.stranded:
        return Message("Playing would leave you no card that you may go out on.")
    if card in bad.powers.wilds:
        return reasons.wild_to_keep(bad, card)
    if bad.known.notes.owed:
        return Message("Drawing now keeps {card:the} to answer a later penalty.", card=card)
    if better == DRAW:
        return Message("Drawing keeps {card:the} for a later turn.", card=card)
    return Message("Passing keeps {card:the} for a later turn.", card=card)


def with_no_play(turn: Turn, move: Move) -> Message:
    known, hand = turn.known, turn.known.hands[turn.seat]
    if plays.fitting(turn.rules.options, known, turn.seat, hand):
        return Message("You cannot go out on {card:the}.", card=hand[0])
    if known.notes.skips:
        return Message("Nothing in your hand answers the skip.")
    if known.notes.owed:
        return _for_paying(turn)
    if move == PASS:
        return Message("Nothing in your hand can be played, and you cannot draw.")
    return Message("Nothing in your hand can be played.")


def _for_paying(turn: Turn) -> Message:
    ranks = {card.rank for card in turn.powers.penalties if turn.rules.options.penalty.stacks}
    cancels = turn.powers.cards(Role.CANCEL)
    held = {card.rank for card in turn.known.hands[turn.seat]}
    if not (ranks or cancels):
        return Message("The penalty must be paid.")
    if len(ranks) == 1 and not (cancels or ranks & held):
        return Message("You have no {rank} to pass the penalty on.", rank=ranks.pop())
    return Message("Nothing in your hand answers the penalty.")
