"""The rest of a hand on one guess, with each seat betting in its style. No card is moved."""

from cardtable import pots
from cardtable.engine.rules.moves import Move
from cardtable.games.poker.betting import Betting
from cardtable.games.poker.notes import Phase, Round, Verb
from cardtable.games.poker.reading import Guess
from cardtable.games.poker.rules import PokerRules
from cardtable.games.poker.styles import GIVE_UP, STAY


def played_out(rules: PokerRules, known: Round, seat: int, first: Move, guess: Guess) -> float:
    """The chips that the seat gains or loses in the whole hand, if it makes this move."""
    if first.verb == Verb.FOLD:
        return known.gains[seat]
    betting, least_bet = rules.betting(known), rules.least_bet(known)
    stacks, bets = betting.stacks, betting.bets = known.stacks[:], known.bets[:]
    if known.notes.stage is Phase.DRAW:
        betting.waiting = ()
    else:
        raised = first.verb == Verb.RAISE
        betting.bet(seat, first.argument if raised else bets[seat] + betting.spot(seat).owed)
    while True:
        while betting.waiting:
            actor = betting.waiting[0]
            spot, (style, grades, _) = betting.spot(actor), guess[actor]
            choice = style.choice(grades[spot.street], spot, least_bet)
            if choice != GIVE_UP:
                betting.bet(actor, bets[actor] + spot.owed if choice == STAY else choice)
            elif actor == seat:
                return stacks[seat] - known.brought[seat]
            else:
                betting.fold(actor)
        betting.middle += sum(bets)
        if betting.street == rules.last_street or not betting.seats[1:]:
            return stacks[seat] - known.brought[seat] + _won(known, betting, seat, guess)
        _sweep(betting)
        betting.open(betting.street + 1, betting.seats, least_bet)


def _sweep(betting: Betting) -> None:
    """What nobody matched goes back."""
    bets = betting.bets
    second, high = sorted(bets)[-2:]
    betting.stacks[bets.index(high)] += high - second
    betting.middle -= high - second
    bets[:] = [0] * len(bets)


def _won(known: Round, betting: Betting, seat: int, guess: Guess) -> float:
    seats, stacks, value = betting.seats, betting.stacks, guess[seat].value

    def share(rivals: list[int]) -> float:
        values = [guess[each].value for each in rivals]
        return 1 / values.count(value) if value == max(values) else 0

    paid = [before - now for before, now in zip(known.brought, stacks, strict=True)]
    if not seats[1:] or all(stacks[each] for each in seats):
        return betting.middle * share(seats)
    return sum(
        chips * share([each for each in seats if paid[each] >= level])
        for level, chips in pots.layers(paid, (paid[each] for each in seats))
        if paid[seat] >= level
    )
