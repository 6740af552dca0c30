"""Normal, and the hints: maxims tried in order, each keeping the moves that it likes best."""

from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random

from msgspec import Struct

from cardtable.cards import Card, Suit
from cardtable.engine.presentation import Names
from cardtable.games.crazy_eights import reading
from cardtable.games.crazy_eights.moves import DRAW, Move
from cardtable.games.crazy_eights.options import PENALTY_CARDS, Penalty, Scoring
from cardtable.games.crazy_eights.scoring import card_value
from cardtable.games.crazy_eights.view import SeatView


class Play(Struct, frozen=True, dict=True):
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

    @property
    def length(self) -> int:
        return sum(card.suit is self.suit for card in self.kept)

    @property
    def suits_kept(self) -> int:
        return len({card.suit for card in self.kept})

    @property
    def splits_a_pair(self) -> bool:
        return any(card.rank is self.card.rank for card in self.kept)

    @property
    def hinders(self) -> bool:
        return self.card.rank in (self.view.rules.skip, self.view.rules.penalising)

    @property
    def next_seat(self) -> int:
        view, rank = self.view, self.card.rank
        steps = -1 if rank is view.rules.reverse else 2 if rank is view.rules.skip else 1
        return (view.seat + steps * view.direction) % view.players

    @cached_property
    def presses(self) -> bool:
        """Whether it leaves a suit that the next player has shown themselves to be short of."""
        view, seat = self.view, self.next_seat
        return seat != view.seat and self.suit in reading.shortages(view, seat)

    @cached_property
    def answers(self) -> int:
        """How many of the unseen cards could be played on it."""
        ranks = self.card.rank, self.view.rules.wild
        return sum(card.suit is self.suit or card.rank in ranks for card in self.view.unseen())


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


def press_a_shortage(play: Play) -> Verdict:
    # A wild that names a suit with nothing to follow it leaves its own player stuck.
    return play.presses and (play.length > 0 or not play.move.suit), ""


def follow_suit(play: Play) -> Verdict:
    return not play.wild and play.suit is play.view.suit, "follows suit while you can"


def keep_pairs(play: Play) -> Verdict:
    return not play.splits_a_pair, "keeps a pair together for changing suit later"


def go_to_a_long_suit(play: Play) -> Verdict:
    length, verb = play.length, "keeps" if play.suit is play.view.suit else "puts"
    return length, f"{verb} {play.suit.plural} in force, where you hold {length} more"


def shed_high_cards(play: Play) -> Verdict:
    return play.value, f"sheds a card worth {play.value}"


def leave_few_answers(play: Play) -> Verdict:
    return (
        -play.answers,
        f"is hard to follow: just {play.answers} of the cards you cannot see would go on it",
    )


HINT_MAXIMS: tuple[Maxim, ...] = (
    cut_losses,
    save_wilds,
    hinder_the_next_player,
    press_a_shortage,
    follow_suit,
    keep_pairs,
    go_to_a_long_suit,
    shed_high_cards,
    leave_few_answers,
)
# Normal overlooks the subtler maxims, so that a learner who heeds the hints has an edge over it.
_SUBTLE = (press_a_shortage, keep_pairs, leave_few_answers)
NORMAL_MAXIMS = tuple(maxim for maxim in HINT_MAXIMS if maxim not in _SUBTLE)


def choose(view: SeatView, chance: Random) -> Move:
    plays = _plays(view)
    if not plays:
        return view.legal_moves[0]
    best, _ = _narrow(plays, NORMAL_MAXIMS)
    return chance.choice(best).move


def favourite(view: SeatView, moves: Sequence[Move]) -> Move:
    plays = [play for play in _plays(view) if play.move in moves]
    return _narrow(plays, HINT_MAXIMS)[0][0].move if plays else moves[0]


def hint(view: SeatView, names: Names | None = None) -> tuple[Move, str]:
    plays = _plays(view)
    if not plays:
        return view.legal_moves[0], _without_a_play(view)
    (play, *_), deciding = _narrow(plays, HINT_MAXIMS)
    reasons = [maxim(play)[1] for maxim in deciding if maxim is not press_a_shortage]
    if len(view.hand) == 1:
        reasons = ["is your last card, so you go out"]
    elif view.owed:
        reasons = [f"passes the penalty on, now {view.owed + PENALTY_CARDS} cards"]
    elif all(other.card == play.card for other in plays):
        reasons.insert(0, "is the only card you can play")
    told = [f"It {', and it '.join(reasons[:2] or [_merit(play)])}."]
    if play.presses and len(view.hand) > 1 and not view.owed:
        names = names or Names(["The next player"] * view.players)
        short = f"{reading.did_not_follow(view, play.next_seat, play.suit, names)}."
        told = [f"It {reasons[0]}.", short] if reasons else [short]
    return play.move, " ".join([f"{instruction(view, play.move)}.", *told])


def instruction(view: SeatView, move: Move) -> str:
    if move.card:
        return f"Play the {move.card.name}{f' and name {move.suit.plural}' if move.suit else ''}"
    return f"Draw {view.owed or 'a card'}" if move == DRAW else "Pass"


def _merit(play: Play) -> str:
    """What is to be said for a play that no maxim tells from the others."""
    if play.wild:
        return "is wild, and only wild cards fit"
    if play.length:
        return go_to_a_long_suit(play)[1]
    return f"sheds your last {play.suit.singular} while it fits"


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
