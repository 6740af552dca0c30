"""Following pokerkit's Hold'em: `python -m tests.games.poker.pokerkit_hands 10000`."""

import sys
from collections import Counter
from functools import cache
from random import Random

from pokerkit import Automation, ChipsPushing, NoLimitTexasHoldem

from cardtable import load_game
from cardtable.cards import DECK

BY_ITSELF = set(Automation) - {
    Automation.HOLE_DEALING,
    Automation.BOARD_DEALING,
    Automation.CARD_BURNING,
}
BIG_BLIND = 10
# Where the two differ. docs/develop/checks.md says which is right.
SHORT_BET = "pokerkit lets a seat raise again after an all-in of less than the big blind"
SHORT_RAISES = "pokerkit forbids a raise after several all-ins that add up to a full one"
ODD_CHIPS = "pokerkit gives one winner several odd chips"
ONE_POT = "pokerkit joins pots before sharing them, which moves an odd chip"


@cache
def game_for(players, ante):
    return load_game("texas-holdem", players, {"ante": ante})


def spelt(cards):
    return "".join(card[:-1].replace("10", "T") + card[-1].lower() for card in cards)


def our_acts(position):
    """Whether it may fold, what it pays to stay, and the least and most that it may raise to."""
    moves = position.legal_moves()
    raises = [move.argument for move in moves if move.verb == "raise"]
    stay = next(move for move in moves if move in ("check", "call"))
    return "fold" in moves, stay.argument or 0, raises and (raises[0], raises[-1])


def their_acts(state):
    limits = (
        state.min_completion_betting_or_raising_to_amount,
        state.max_completion_betting_or_raising_to_amount,
    )
    may_raise = state.can_complete_bet_or_raise_to()
    return state.can_fold(), state.checking_or_calling_amount, limits if may_raise else []


def why_raises_differ(ours, theirs, faced):
    """`faced` is the highest bet when the seat last acted. Fails unless a known cause fits."""
    added, step = max(theirs.bets) - faced, theirs.completion_betting_or_raising_amount
    if not our_acts(ours)[2]:
        assert 0 < added < BIG_BLIND and step < BIG_BLIND
        return SHORT_BET
    assert added >= max(step, BIG_BLIND) and theirs.consecutive_short_all_in_amounts
    return SHORT_RAISES


def why_payouts_differ(ours, theirs, stacks):
    """They must pay the same seats the same, but for odd chips."""
    awards = ours._state.notes.awards
    pushes = [each.amounts for each in theirs.operations if isinstance(each, ChipsPushing)]
    odd = [award.chips % len(award.winners) for award in awards]
    assert all(abs(a - b) <= sum(odd) for a, b in zip(stacks, theirs.stacks, strict=True))
    if any(max(paid) - min(filter(None, paid)) > 1 for paid in pushes):
        return ODD_CHIPS
    assert len(pushes) < len(awards)
    return ONE_POT


def follow(seed, seen):
    """One hand of random acts in both. Their seats count from the left of the button."""
    chance = Random(seed)
    players, ante = chance.randint(2, 8), chance.choice((0, 0, 0, 5))
    dealer, cards = chance.randrange(players), chance.sample(DECK, 52)
    seats = [(dealer + 1 + n) % players for n in range(players)]
    stacks = [chance.randint(1, chance.choice((25, 120, 400, 2000))) for _ in seats]
    hands = [(cards.pop(), cards.pop()) for _ in seats]
    ours = game_for(players, ante).arrange(hands=hands, deck=cards, stacks=stacks, dealer=dealer)
    theirs = NoLimitTexasHoldem.create_state(
        BY_ITSELF, True, ante, (5, 10), BIG_BLIND, [stacks[seat] for seat in seats], players
    )
    for seat in seats:
        theirs.deal_hole(spelt(hands[seat]))
    wildness, faced = chance.choice((0.1, 0.3, 0.6)), {}
    while theirs.status:
        if theirs.can_burn_card("??"):
            theirs.burn_card("??")
            theirs.deal_board(spelt(cards.pop() for _ in range(theirs.board_dealing_count)))
            faced = {}
            continue
        seat = seats[theirs.actor_index]
        assert ours.actors == (seat,)
        assert [ours.stacks[each] for each in seats] == theirs.stacks
        assert [ours.bets[each] for each in seats] == theirs.bets
        assert sum(ours.pots) + sum(ours.bets) == theirs.total_pot_amount
        assert spelt(ours.cards("board")) == "".join(repr(card) for (card,) in theirs.board_cards)
        (folds, owed, limits), other = our_acts(ours), their_acts(theirs)
        assert (folds, owed) == other[:2]
        if limits != other[2]:
            assert not (limits and other[2])
            seen[why_raises_differ(ours, theirs, faced[seat])] += 1
            limits = None
        if limits:
            least, most = limits
            assert ours.refusal(f"raise {least - 1}") and ours.refusal(f"raise {most + 1}")
        if limits and chance.random() < wildness:
            small = chance.randint(least, min(most, 2 * least))
            total = chance.choice((least, small, small, chance.randint(least, most), most))
            ours = ours.play(f"raise {total}")
            theirs.complete_bet_or_raise_to(total)
        elif folds and chance.random() < 0.25:
            ours = ours.play("fold")
            theirs.fold()
        else:
            ours = ours.play("call" if owed else "check")
            theirs.check_or_call()
        faced[seat] = max(theirs.bets)
        seen["acts"] += 1
    assert ours.over
    if (paid := [ours.stacks[seat] for seat in seats]) != theirs.stacks:
        seen[why_payouts_differ(ours, theirs, paid)] += 1
    awards = ours._state.notes.awards
    seen["hands with a side pot"] += len(awards) > 1
    seen["hands with a shared pot"] += any(award.winners[1:] for award in awards)
    seen["hands with a showdown"] += any(ours.cards("shown"))


def compare(hands):
    seen = Counter()
    for seed in range(hands):
        try:
            follow(seed, seen)
        except Exception as error:
            error.add_note(f"in hand {seed}")
            raise
    return seen


if __name__ == "__main__":
    hands = int(sys.argv[1])
    seen = compare(hands)
    print(f"{hands:,} hands were followed to the end.")
    for what, count in seen.most_common():
        print(f"{count:8,} {what}")
