"""Easy: plays the first card that it notices, and takes no notice of the other players."""

from collections.abc import Sequence
from random import Random

from cardtable.engine.rules.moves import Move
from cardtable.games.crazy_eights.advice.play import Turn

# How often it sees that it could answer a penalty or a skip, or add more cards to a play.
NOTICES = 0.75


def beginners_move(turn: Turn, moves: Sequence[Move], chance: Random) -> Move:
    """It spends wild cards as readily as any, but names a suit that it holds."""
    plays, notes = turn.plays(moves), turn.known.notes
    if out := [play for play in plays if play.empties_hand]:
        return out[0].move
    notices = chance.random() < NOTICES
    if not plays or ((notes.owed or notes.skips) and not notices):
        return moves[-1]
    plays = [play for play in plays if play.swap_gain >= 0] or plays
    first = chance.choice(list(dict.fromkeys(play.cards[0] for play in plays)))
    plays = [play for play in plays if play.cards[0] == first]
    chance.shuffle(plays)
    size = 1 if notices else -1
    return max(plays, key=lambda play: (size * len(play.cards), play.swap_gain, play.length)).move
