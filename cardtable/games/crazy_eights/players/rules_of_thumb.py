"""Normal, and the hints: maxims tried in order, each keeping the moves that it likes best."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec import Struct

from cardtable.cards import Card, Suit
from cardtable.games.crazy_eights.moves import DRAW, Move
from cardtable.games.crazy_eights.options import PENALTY_CARDS, Penalty, Scoring
from cardtable.games.crazy_eights.scoring import card_value
from cardtable.games.crazy_eights.view import SeatView


class Play(Struct, frozen=True):
    """A move that plays a card, as its player sees it."""

    view: SeatView
    move: Move
    card: Card

    @property
    def wild(self) -> bool:
        return self.card.rank is self.view.rules.wild

    @property
    def suit(self) -> Suit:
        return self.move.suit or self.card.suit

    @property
    def value(self) -> int:
        return card_value(self.card, self.view.rules)

    @property
    def kept(self) -> list[Card]:
        """The cards that stay in the hand, wilds aside."""
        rest = list(self.view.hand)
        rest.remove(self.card)
        return [card for card in rest if card.rank is not self.view.rules.wild]


# How much a maxim likes a play, and why, as words to follow "It".
Verdict = tuple[int, str]
Maxim = Callable[[Play], Verdict]


def cut_losses(play: Play) -> Verdict:
    view = play.view
    ending = view.rules.scoring is Scoring.VALUES and 1 in view.hand_sizes
    return play.value if ending else 0, f"sheds a card worth {play.value} before someone goes out"


def save_wilds(play: Play) -> Verdict:
    return not play.wild, f"saves {play.view.rules.wild.with_article} for when you are stuck"


def hinder_the_next_player(play: Play) -> Verdict:
    rules = play.view.rules
    if play.card.rank is rules.penalising:
        return 1, "puts a penalty on the next player"
    return play.card.rank is rules.skip, "makes the next player miss a turn"


def follow_suit(play: Play) -> Verdict:
    return not play.wild and play.suit is play.view.suit, "follows suit while you can"


def keep_pairs(play: Play) -> Verdict:
    splits_a_pair = any(card.rank is play.card.rank for card in play.kept)
    return not splits_a_pair, "keeps a pair together for changing suit later"


def go_to_a_long_suit(play: Play) -> Verdict:
    length = sum(card.suit is play.suit for card in play.kept)
    return length, f"puts {play.suit.plural} in force, where you hold {length} more"


def shed_high_cards(play: Play) -> Verdict:
    return play.value, f"sheds a card worth {play.value}"


HINT_MAXIMS: tuple[Maxim, ...] = (
    cut_losses,
    save_wilds,
    hinder_the_next_player,
    follow_suit,
    keep_pairs,
    go_to_a_long_suit,
    shed_high_cards,
)
# Normal overlooks the subtlest maxim, so that a learner who heeds the hints has an edge over it.
NORMAL_MAXIMS = tuple(maxim for maxim in HINT_MAXIMS if maxim is not keep_pairs)


def choose(view: SeatView, chance: Random) -> Move:
    plays = _plays(view)
    if not plays:
        return view.legal_moves[0]
    best, _ = _narrow(plays, NORMAL_MAXIMS)
    return chance.choice(best).move


def hint(view: SeatView) -> tuple[Move, str]:
    plays = _plays(view)
    if not plays:
        return view.legal_moves[0], _without_a_play(view)
    (play, *_), deciding = _narrow(plays, HINT_MAXIMS)
    reasons = [maxim(play)[1] for maxim in deciding]
    if len(view.hand) == 1:
        reasons = ["is your last card, so you go out"]
    elif view.owed:
        reasons = [f"passes the penalty on, now {view.owed + PENALTY_CARDS} cards"]
    elif all(other.card == play.card for other in plays):
        reasons.insert(0, "is the only card you can play")
    why = ", and it ".join(reasons[-2:]) or "looks as good as any other card you can play"
    naming = f" and name {play.suit.plural}" if play.move.suit else ""
    return play.move, f"Play the {play.card.name}{naming}. It {why}."


def _plays(view: SeatView) -> list[Play]:
    return [Play(view, move, move.card) for move in view.legal_moves if move.card]


def _narrow(plays: list[Play], maxims: Sequence[Maxim]) -> tuple[list[Play], list[Maxim]]:
    """The plays that are left, and the maxims that ruled any out: the true reasons."""
    deciding = []
    for maxim in maxims:
        merits = [maxim(play)[0] for play in plays]
        best = max(merits)
        if min(merits) < best:
            plays = [play for play, merit in zip(plays, merits, strict=True) if merit == best]
            deciding.append(maxim)
    return plays, deciding


def _without_a_play(view: SeatView) -> str:
    if view.owed:
        if view.rules.penalty is Penalty.STACK:
            rank = view.rules.penalty_rank.singular
            return f"Draw {view.owed}. You have no {rank} to pass the penalty on."
        return f"Draw {view.owed}. The penalty must be paid."
    if DRAW in view.legal_moves:
        return "Draw a card. Nothing in your hand can be played."
    return "Pass. Nothing in your hand can be played, and you cannot draw."
