"""The few moves that are worth Hard's playouts, out of what may be hundreds of orders and suits."""

from collections import Counter
from collections.abc import Hashable, Sequence

from cardtable.engine.rules.moves import Move
from cardtable.games.crazy_eights.advice.maxims import Maxim, ranked
from cardtable.games.crazy_eights.advice.play import Play

MOST = 8


def few_of(plays: Sequence[Play], maxims: Sequence[Maxim]) -> list[Play]:
    """Unlike plays, in the order that the maxims like them."""
    if out := [play for play in plays if play.goes_out]:
        return out[:1]
    alike: dict[Hashable, Play] = {}
    for play in ranked(plays, maxims):
        if not alike or _is_sensible(play):
            alike.setdefault(_outcome(play), play)
    favourite, *others = alike.values()
    return [favourite, *_whole_or_single(others)][:MOST]


def worth_waiting(plays: Sequence[Play], instead: Move) -> bool:
    """Whether drawing or passing by choice may beat every play, each having its drawback."""
    return not instead.cards and all(
        not play.goes_out and (play.wilds_spent or play.swap_gain < 0 or play.stranded)
        for play in plays
    )


def _is_sensible(play: Play) -> bool:
    """It names a suit that it holds or has cause to, and swaps with a short or known hand."""
    if play.partner is not None:
        return play.takes_shortest or bool(play.known_in(play.partner))
    if not play.move.argument or play.length or not play.kept:
        return True
    return play.shortage is not None or play.nearly_out(play.opponent)


def _outcome(play: Play) -> Hashable:
    """It seldom matters which wild is spent, or how the cards under the top one lie."""
    powers = play.powers
    spent = sorted(
        f"*{powers.penalty(card)}" if card in powers.wilds else card for card in play.cards
    )
    return *spent, play.suit, play.wild or play.card.rank, play.partner, play.debt


def _whole_or_single(plays: list[Play]) -> list[Play]:
    """Without the sets and runs that stop more than a card short of a longer one."""
    piles = [Counter(play.cards) for play in plays]
    return [
        play
        for play, pile in zip(plays, piles, strict=True)
        if pile.total() == 1
        or not any(pile < other and other.total() > pile.total() + 1 for other in piles)
    ]
