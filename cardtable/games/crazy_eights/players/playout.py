"""The rules again, on bit masks, for playing a guessed deal out quickly.

`Round` is the authority. A property test holds this loop equal to it under every option.
"""

from collections.abc import Callable

from cardtable.games.crazy_eights.moves import PASS, Move
from cardtable.games.crazy_eights.options import (
    MAX_RESHUFFLES,
    PENALTY_CARDS,
    Draw,
    EmptyDeck,
    Penalty,
    WildMode,
)
from cardtable.games.crazy_eights.players.masks import Masks
from cardtable.games.crazy_eights.view import SeatView

# Some options make rounds of hundreds of moves. Stopping here bounds the time spent thinking.
HORIZON = 80

# Given the spare discards and the number of this reshuffle, returns the new deck.
Reshuffle = Callable[[list[int], int], list[int]]


class Playout:
    """Plays on from a view, with the same simple habits at every seat.

    Follow suit, sparing pairs; else match the rank; else play a wild and name the longest suit.
    """

    def __init__(
        self, view: SeatView, masks: Masks, discards: list[int], reshuffle: Reshuffle
    ) -> None:
        rules = view.rules
        self._view, self._masks = view, masks
        self._discards, self._reshuffle = discards, reshuffle
        self._suit_and_rank = {
            bit: (masks.suits[card.suit], masks.ranks[card.rank])
            for bit, card in masks.cards.items()
        }
        wilds = masks.ranks[rules.wild]
        self._plain_suits = [suit & ~wilds for suit in masks.suits.values()]
        # Unpacked into locals by `run`: an attribute or an enum member costs too much in the loop.
        self._rules = (
            wilds,
            masks.everything & ~wilds,
            masks.of_rank(rules.skip),
            masks.of_rank(rules.reverse),
            masks.of_rank(rules.penalising),
            masks.of_rank(rules.penalising if rules.penalty is Penalty.STACK else None),
            rules.wild_mode is WildMode.NAME_SUIT,
            rules.wild_mode is WildMode.NAME_IF_MATCHING,
            rules.draws_per_turn,
            rules.draw is Draw.ONE,
            rules.penalty is not Penalty.DRAW,
            MAX_RESHUFFLES if rules.empty_deck is EmptyDeck.RESHUFFLE else 0,
        )

    def run(self, hands: list[int], deck: list[int], first: Move) -> list[int]:
        """The hands when the round ends or the horizon is reached, if `first` is played now."""
        (
            wilds,
            plain,
            skips,
            reverses,
            penalties,
            answers,
            always_name,
            name_if_matching,
            draw_limit,
            drawing_ends_turn,
            paying_ends_turn,
            max_reshuffles,
        ) = self._rules
        view, masks, suit_and_rank = self._view, self._masks, self._suit_and_rank
        hands, deck, discards = hands[:], deck[:], self._discards[:]
        players, turn, direction = len(hands), view.turn, view.direction
        owed, drawn, passes, reshuffles = view.owed, view.drawn, view.passes, view.reshuffles
        suit, rank = masks.suits[view.suit], masks.ranks[view.top.rank]

        options = hands[turn] & masks.of_card(first.card) if first.card else 0
        named = masks.suits[first.suit] if first.suit else 0
        passing = first == PASS

        for _ in range(HORIZON):
            if options:
                card = options & -options
                hands[turn] = hand = hands[turn] ^ card
                if not hand:
                    break
                discards.append(card)
                if card & wilds and (always_name or (name_if_matching and card & (suit | rank))):
                    suit, rank = named or self._longest_suit(hand), wilds
                    named = 0
                else:
                    suit, rank = suit_and_rank[card]
                if rank == penalties:
                    owed += PENALTY_CARDS
                elif rank == reverses:
                    direction = -direction
                elif rank == skips:
                    turn += direction
                turn, drawn, passes = (turn + direction) % players, 0, 0
            else:
                taken = 0
                wanted = 0 if passing or drawn == draw_limit else owed or 1
                while taken < wanted:
                    if not deck:
                        if reshuffles >= max_reshuffles or len(discards) == 1:
                            break
                        reshuffles += 1
                        deck, discards = self._reshuffle(discards[:-1], reshuffles), discards[-1:]
                    hands[turn] |= deck.pop()
                    taken, passes = taken + 1, 0
                if owed:
                    owed, turn_ends = 0, paying_ends_turn
                elif taken:
                    drawn, turn_ends = drawn + 1, drawing_ends_turn
                else:
                    passes, turn_ends, passing = 0 if drawn else passes + 1, True, False
                    if passes == players:
                        break
                if turn_ends:
                    turn, drawn = (turn + direction) % players, 0

            hand = hands[turn]
            if owed:
                options = hand & answers
            elif options := hand & suit & plain:
                untried = options if options & (options - 1) else 0
                while untried:
                    card = untried & -untried
                    if hand & suit_and_rank[card][1] == card:
                        options = card
                        break
                    untried ^= card
            else:
                options = hand & rank or hand & wilds
        return hands

    def _longest_suit(self, hand: int) -> int:
        return max(self._plain_suits, key=lambda suit: (hand & suit).bit_count())
