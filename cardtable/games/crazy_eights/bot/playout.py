"""The rules again, on bit masks, for playing a guessed deal out quickly.

`CrazyEightsRules` is the authority. A property test holds this loop to it under every option.
It is one long function because a call for each step would double its time. Everybody is taken to
call their last card.
"""

from collections.abc import Callable
from typing import NamedTuple

from cardtable.engine.rules.moves import Move
from cardtable.games.crazy_eights.bot.habits import Habits, shortest_other
from cardtable.games.crazy_eights.bot.masks import Masks
from cardtable.games.crazy_eights.bot.powers import by_count, only_wilds
from cardtable.games.crazy_eights.moves import PASS, swaps_with
from cardtable.games.crazy_eights.notes import CrazyEightsState, suit_in_force, top_card
from cardtable.games.crazy_eights.options import CrazyEightsOptions, Draw, WildMode
from cardtable.games.crazy_eights.rules.plays import wild_on_top

# Some options make rounds of hundreds of moves. Stopping here bounds the time spent thinking.
HORIZON = 80
# A countdown is looked at for about as long as one hand lasts: so many moves for each player.
COUNTDOWN_HORIZON = 12


class Guess(NamedTuple):
    """All that a seat cannot see. `luck` settles the shuffles and the careless seats' choices."""

    hands: list[int]
    deck: list[int]
    careless: list[bool]
    luck: int


# Given the spare discards, the number of this reshuffle and the luck, returns the new deck.
Reshuffle = Callable[[list[int], int, int], list[int]]
# Before each move: the cards about to be played, the hands, the seat, the suit and the debt.
Watch = Callable[[list[int], list[int], int, int, int], object]
# The hands and, in a countdown, the counts.
Ending = tuple[list[int], list[int]]
# Plays on from a guess and a first move, until the round ends or the horizon comes.
Run = Callable[[Guess, Move], Ending]


class Playout:
    """Plays a round on, with `Habits` at every seat."""

    def __init__(self, options: CrazyEightsOptions, players: int, masks: Masks) -> None:
        self.options, self.players, self.masks = options, players, masks
        self.powers, self._habits = by_count(options, players, masks), Habits(options, masks)
        self.horizon = min(HORIZON, COUNTDOWN_HORIZON * players) if options.countdown else HORIZON

    def starting_at(
        self,
        known: CrazyEightsState,
        played: list[int],
        reshuffle: Reshuffle,
        watch: Watch | None = None,
    ) -> Run:
        """`played` are the discards."""
        # An attribute of the options, or an enum member, costs too much in the loop.
        options, masks, notes, players = self.options, self.masks, known.notes, self.players
        powers, suit_and_rank, moves = self.powers, masks.suit_and_rank, range(self.horizon)
        habits, companions, gone_first = self._habits, self._habits.companions, sum(played)
        drew_on_first = [0] * players
        for entry in notes.history:
            if entry.in_force and entry.seat < players:
                drew_on_first[entry.seat] = masks.suits[entry.in_force]
        special, wild_on_wild = not only_wilds(options), options.wild_on_wild
        name_if_matching = options.wild_mode is WildMode.NAME_IF_MATCHING
        draw_limit, drawing_ends_turn = options.draws_per_turn, options.draw is Draw.ONE
        paying_ends_turn, answer_skip = options.penalty.costs_turn, options.answer_skip
        most_reshuffles = options.most_reshuffles
        wanted_first = masks.suits[suit_in_force(known)], masks.ranks[top_card(known).rank]
        barred_first = not wild_on_wild and wild_on_top(options, known)

        def run(guess: Guess, first: Move) -> Ending:
            hands, deck, careless, luck = guess
            gone, drew_on = gone_first, drew_on_first[:]
            hands, deck, discards, counts = hands[:], deck[:], played[:], [*notes.counts]
            turn, direction, owed, skips = notes.turn, notes.direction, notes.owed, notes.skips
            drawn, passes, reshuffles = notes.drawn, notes.passes, notes.reshuffles
            held_skips, held_again = notes.held_skips, notes.held_again
            (suit, rank), wilds_barred = wanted_first, barred_first
            does = powers[counts[turn] if counts else 0]
            wilds, plain, ordinary = does.wilds, does.plain, does.ordinary

            # The move to make: `card` on top of any `under` it, or else a draw or a pass.
            under = masks.taken_from(hands[turn], first.cards)
            card, passing = under.pop() if under else 0, first == PASS
            named = masks.suits[first.argument] if first.argument else 0
            partner = swaps_with(first)

            for _ in moves:
                if watch:
                    watch([*under, card] if card else [], hands, turn, suit, owed)

                if card & ordinary and not under and (hand := hands[turn] ^ card):
                    hands[turn] = hand
                    discards.append(card)
                    gone |= card
                    suit, rank = suit_and_rank[card]
                    turn, drawn, passes, wilds_barred = (turn + direction) % players, 0, 0, False

                elif card:
                    hand, acting, beneath = hands[turn] ^ card, card, discards[-1]
                    if under:
                        hand ^= sum(under)
                        discards += under
                        if under[-1] & suit_and_rank[card][1]:
                            acting |= sum(under)
                    gone |= hands[turn] ^ hand
                    hands[turn] = hand
                    if not hand:
                        if counts:
                            counts[turn] -= 1
                        if not (counts and counts[turn]):
                            break
                    discards.append(card)
                    drawn = passes = 0
                    wilds_barred = not wild_on_wild and card & wilds > 0
                    naming = card & does.naming or (
                        name_if_matching and card & wilds and (under or card & (suit | rank))
                    )
                    suit, rank = suit_and_rank[card]
                    if named:
                        suit, named = named, 0
                    elif naming and careless[turn]:
                        suit = habits.any_suit(hand ^ luck)
                    elif naming:
                        lacked = drew_on[(turn + direction) % players]
                        suit = habits.suit_to_name(hand & plain, plain & ~(gone | hand), lacked)

                    if not hand:
                        for _ in range(counts[turn]):
                            if not deck:
                                if len(discards) == 1:
                                    break
                                reshuffles += 1
                                deck = reshuffle(discards[:-1], reshuffles, luck)
                                discards, gone = [card], card
                            hands[turn] |= deck.pop()

                    if acting & does.effective:
                        if acting & does.swaps and hand and not naming:
                            other = shortest_other(hands, turn) if partner is None else partner
                            hands[turn], hands[other], partner = hands[other], hand, None
                        for each in (card,) if acting == card else (*under, card):
                            if each & does.cancels and beneath & does.cancellable:
                                owed = 0
                            owed, beneath = owed + does.sizes[each], each
                        if (acting & does.reverses).bit_count() & 1:
                            direction = -direction
                        if held_again := acting & does.agains > 0:
                            skips = 0
                        elif skips or acting & does.skips:
                            standing = skips and skips - 1
                            skips = min(standing + (acting & does.skips).bit_count(), players - 1)
                        if owed:
                            turn, held_skips, skips = (turn + direction) % players, skips, 0
                        elif answer_skip:
                            turn = turn if held_again else (turn + direction) % players
                        elif not held_again:
                            turn, skips = (turn + direction * (1 + skips)) % players, 0
                    else:
                        turn = (turn + direction) % players
                    if under:
                        under = []

                elif skips:
                    turn, skips, passing = (turn + direction) % players, skips - 1, False

                else:
                    taken = 0
                    if not owed:
                        drew_on[turn] = suit
                    wanted = 0 if passing or drawn == draw_limit else owed or 1
                    while taken < wanted:
                        if not deck:
                            if reshuffles >= most_reshuffles or len(discards) == 1:
                                break
                            reshuffles += 1
                            deck = reshuffle(discards[:-1], reshuffles, luck)
                            discards, gone = discards[-1:], discards[-1]
                        hands[turn] |= deck.pop()
                        taken, passes = taken + 1, 0
                    if owed:
                        steps = -1 if held_again else held_skips or paying_ends_turn
                        turn, owed = (turn + direction * steps) % players, 0
                    elif not taken:
                        passes, passing = 0 if drawn else passes + 1, False
                        if passes == players:
                            break
                        turn, drawn = (turn + direction) % players, 0
                    elif drawing_ends_turn:
                        turn = (turn + direction) % players
                    else:
                        drawn += 1

                hand = hands[turn]
                if special:
                    if counts:
                        does = powers[counts[turn]]
                        wilds, plain, ordinary = does.wilds, does.plain, does.ordinary
                    if owed:
                        card = hand & does.answering(suit, rank, discards[-1])
                    else:
                        card = hand & (does.skips if skips else suit | rank | wilds)
                    if wilds_barred:
                        card &= plain
                    if card == hand and hand & does.never_last and not hand & (hand - 1):
                        card = 0
                else:
                    card = hand & (suit | rank | wilds)

                if card & (card - 1) and careless[turn]:
                    card = habits.any_card(card, does.naming, hand ^ luck)
                elif card & (card - 1):
                    following = (turn + direction) % players
                    if special and (card & ordinary != card or hand & does.never_last):
                        card = habits.preferred(card, hands, turn, following, does)
                    card = card & plain or card
                    if card & (card - 1):
                        unseen = plain & ~(gone | hand)
                        card = habits.hardest_to_follow(
                            card, hand & plain, unseen, drew_on[following]
                        )
                if companions and card and hand & companions[card]:
                    under = habits.laid(card, hand, does, owed + skips > 0)
                    card = under.pop()
            return hands, counts

        return run
