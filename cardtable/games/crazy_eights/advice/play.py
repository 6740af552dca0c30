"""A move that plays cards, as its player sees it: what it leaves, and what it does to whom."""

from collections.abc import Iterable
from functools import cached_property

from cardtable.cards import Card, Suit
from cardtable.engine.rules.moves import Move
from cardtable.games.crazy_eights.advice.shortages import Shortage, named_by, shortages
from cardtable.games.crazy_eights.moves import swaps_with
from cardtable.games.crazy_eights.notes import (
    CrazyEightsState,
    count_of,
    seat_after,
    suit_in_force,
)
from cardtable.games.crazy_eights.options import Role, Scoring, StackOn
from cardtable.games.crazy_eights.rules import CrazyEightsRules, plays

# A player with no more cards than this is about to go out.
NEARLY_OUT = 2
# With no more cards than this, it is time to plan which will be the last.
SHORT_HAND = 3
# A player who has just named a suit is only this much as likely to have none of it.
_BLUFF = 0.3


class Turn:
    """What all the plays of one turn share, each worked out at most once."""

    def __init__(self, rules: CrazyEightsRules, known: CrazyEightsState, seat: int) -> None:
        self.rules, self.known, self.seat = rules, known, seat
        self.powers = rules.powers(known, seat)
        # The shortest of the other hands, and how much of the contest is with any one player.
        self.fewest = min([len(hand) for s, hand in enumerate(known.hands) if s != seat])
        self.duel = 1 / (len(known.hands) - 1)
        self._shortages: dict[int, dict[Suit, Shortage]] = {}

    def plays(self, moves: Iterable[Move]) -> "list[Play]":
        return [Play(self, move) for move in moves if move.cards]

    @cached_property
    def unseen(self) -> list[Card]:
        return self.rules.unseen(self.known, self.seat)

    @cached_property
    def wilds_unseen(self) -> int:
        return sum(map(self.powers.wilds.__contains__, self.unseen))

    def at_match_point(self, seat: int) -> bool:
        """Whether winning this round would win that seat a match of several."""
        options, totals = self.rules.options, self.known.totals
        by_rounds = options.scoring is Scoring.ROUNDS and options.match_target > 1
        return by_rounds and bool(totals) and totals[seat] == options.match_target - 1

    def is_weapon(self, card: Card) -> bool:
        return card in self.powers.penalties or self.powers.role(card) is Role.CANCEL

    def answers_a_penalty(self, card: Card) -> bool:
        """Whether it could answer a penalty which somebody may yet play."""
        options, powers = self.rules.options, self.powers
        stacks = options.penalty.stacks and card in powers.penalties
        any_rank = options.stack_on is not StackOn.SAME_RANK
        return any(
            powers.cancels(card, feared) or (stacks and (any_rank or card.rank is feared.rank))
            for feared in self.unseen
            if feared in options.penalties
        )

    def shortages(self, seat: int) -> dict[Suit, Shortage]:
        if seat not in self._shortages:
            self._shortages[seat] = shortages(self.rules.options, self.known, seat)
        return self._shortages[seat]


class Play:
    """`card` is the one that ends on top, `suit` is then in force, and `rest` stays in the hand."""

    def __init__(self, turn: Turn, move: Move) -> None:
        self.turn, self.rules, self.options = turn, turn.rules, turn.rules.options
        self.known, self.seat, self.powers, self.move = turn.known, turn.seat, turn.powers, move
        self.cards, self.card = move.cards, move.cards[-1]
        self.suit = move.argument or self.card.suit
        self.wild = self.card in self.powers.wilds

    # What it leaves in the hand

    @cached_property
    def rest(self) -> list[Card]:
        rest = list(self.known.hands[self.seat])
        for card in self.cards:
            rest.remove(card)
        return rest

    @cached_property
    def kept(self) -> list[Card]:
        """The rest, wilds aside."""
        return [card for card in self.rest if card not in self.powers.wilds]

    @property
    def empties_hand(self) -> bool:
        return len(self.cards) == len(self.known.hands[self.seat])

    @property
    def goes_out(self) -> bool:
        return plays.ends_round(self.known, self.seat, self.cards)

    @property
    def value(self) -> int:
        return sum(map(self.options.value, self.cards))

    @property
    def wilds_spent(self) -> int:
        return sum(map(self.powers.wilds.__contains__, self.cards))

    @property
    def keeps_suit(self) -> bool:
        return self.suit is suit_in_force(self.known)

    @cached_property
    def length(self) -> int:
        return sum(card.suit is self.suit for card in self.kept)

    @property
    def last_of_suit(self) -> bool:
        return len(self.cards) == 1 and not (self.wild or self.length)

    @property
    def splits_a_pair(self) -> bool:
        return any(card.rank is self.card.rank for card in self.kept)

    @property
    def forbidden(self) -> list[Card]:
        """The cards left that cannot be gone out on. A swap leaves them with somebody else."""
        left = self.rest if self.partner is None else ()
        return [card for card in left if card in self.options.never_last]

    @property
    def stranded(self) -> bool:
        return len(self.forbidden) == len(self.rest) > 0

    # What it does

    @cached_property
    def roles(self) -> list[Role | None]:
        return list(map(self.powers.role, plays.acting(self.cards)))

    @cached_property
    def acts(self) -> bool:
        """Whether it may do more than pass the turn to the next seat."""
        penalties, roles = self.powers.penalties, self.powers.roles
        if not penalties and len(roles) == len(self.powers.wilds):
            return False
        return any(
            card in penalties or roles.get(card, Role.WILD) is not Role.WILD for card in self.cards
        )

    @cached_property
    def after(self) -> CrazyEightsState:
        """The round once it is made. Only what the seat could foresee may be read from it."""
        after = self.known.copy()
        self.rules.apply(after, self.seat, self.move)
        return after

    @property
    def debt(self) -> int:
        """What the next player then owes."""
        return self.after.notes.owed if self.acts else 0

    @property
    def skips(self) -> bool:
        """Whether it is aimed at the next player's turn, and is no debt."""
        skipping = self.acts and Role.SKIP in self.roles and Role.AGAIN not in self.roles
        return skipping and not self.debt and not self.goes_out

    @property
    def hinders(self) -> bool:
        return self.skips or self.debt > 0

    @property
    def victim(self) -> int:
        """The seat that a skip or a debt falls on."""
        return (self.seat + self.after.notes.direction) % len(self.known.hands)

    @property
    def next_seat(self) -> int:
        """Who moves next, if nobody answers a skip."""
        if not self.acts:
            return seat_after(self.known, self.seat)
        return seat_after(self.after, self.after.notes.turn, self.after.notes.skips)

    @property
    def repeats(self) -> bool:
        """Whether its player moves again, with cards that they know."""
        return self.next_seat == self.seat and self.partner is None and not self.empties_hand

    @cached_property
    def sequel(self) -> Card | None:
        """If it `repeats`, a card other than a wild that can be played next."""
        if not self.repeats or self.stranded:
            return None
        fits = (card for card in self.kept if card.suit is self.suit or card.rank is self.card.rank)
        return next(fits, None)

    @cached_property
    def runs_out(self) -> bool:
        """Whether it `repeats`, and so can the plays after it until the hand is empty."""
        if not self.repeats or len(self.rest) > SHORT_HAND or self.after.notes.turn != self.seat:
            return False
        sequels = Turn(self.rules, self.after, self.seat).plays(
            self.rules.moves(self.after, self.seat)
        )
        return any(play.empties_hand or play.runs_out for play in sequels)

    @property
    def partner(self) -> int | None:
        return swaps_with(self.move)

    @property
    def swap_gain(self) -> int:
        """By how many cards a swap shortens the hand."""
        return 0 if self.partner is None else len(self.rest) - len(self.known.hands[self.partner])

    @property
    def takes_shortest(self) -> bool:
        sizes = [len(hand) for seat, hand in enumerate(self.known.hands) if seat != self.seat]
        return self.partner is not None and len(self.known.hands[self.partner]) == min(sizes)

    # The other players

    def nearly_out(self, seat: int) -> bool:
        few = len(self.known.hands[seat]) <= NEARLY_OUT and seat not in (self.seat, self.partner)
        return few and count_of(self.known, seat) <= 1

    @cached_property
    def attacked(self) -> int | None:
        """A player about to go out whom it penalises, skips or turns play away from."""
        if not self.acts or self.goes_out:
            return None
        if self.repeats and not (self.sequel or self.runs_out):
            return None
        if self.hinders:
            return self.victim if self.nearly_out(self.victim) else None
        due, instead = seat_after(self.known, self.seat), self.next_seat
        turned = instead not in (due, self.seat) and not self.nearly_out(instead)
        return due if turned and Role.REVERSE in self.roles and self.nearly_out(due) else None

    @cached_property
    def opponent(self) -> int:
        """The next of the other players to move."""
        return self.victim if self.next_seat == self.seat else self.next_seat

    @property
    def shortage(self) -> Shortage | None:
        """Their shortage of the suit that this leaves, if they have shown one."""
        if self.opponent == self.partner:
            return None
        return self.turn.shortages(self.opponent).get(self.suit)

    def known_in(self, holder: int) -> tuple[Card, ...]:
        return known_in(self.known, self.seat, holder)

    @cached_property
    def blocks(self) -> bool:
        """Whether the next player is known to hold some cards, and none of them goes on it."""
        seat = self.next_seat
        if seat == self.seat or self.partner is not None or not (cards := self.known_in(seat)):
            return False
        return not (self.after.notes.skips or plays.fitting(self.options, self.after, seat, cards))

    @cached_property
    def suit_unseen(self) -> int:
        """How many of its suit are unseen, wilds aside."""
        suit, wilds = self.suit, self.powers.wilds
        return len([card for card in self.turn.unseen if card.suit is suit and card not in wilds])

    @cached_property
    def rank_unseen(self) -> int:
        rank = self.card.rank
        return 0 if self.wild else len([card for card in self.turn.unseen if card.rank is rank])

    @property
    def stuck(self) -> float:
        """Roughly the chance that the `opponent` has nothing to put on it."""
        seat, unseen = self.opponent, self.turn.unseen
        given = self.known_in(seat)
        if self.partner is not None or (given and not self.blocks):
            return 0
        size, total = len(self.known.hands[seat]) - len(given), len(unseen) + 1
        if self.debt:
            return (1 - len(plays.fitting(self.options, self.after, seat, unseen)) / total) ** size
        no_rank = 1 - (self.rank_unseen + self.turn.wilds_unseen) / total
        free = min(size, self.shortage.at_most) if self.shortage else size
        chance = max(0, no_rank - self.suit_unseen / total) ** free * no_rank ** (size - free)
        return chance * _BLUFF if named_by(self.known, seat) is self.suit else chance


def known_in(known: CrazyEightsState, seat: int, holder: int) -> tuple[Card, ...]:
    """The cards that a seat gave away in a swap, and knows to be in this hand."""
    glimpses = (each for each in known.notes.glimpses if (each.seat, each.holder) == (seat, holder))
    return next((each.cards for each in glimpses), ())
