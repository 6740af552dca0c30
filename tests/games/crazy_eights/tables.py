"""Positions for the tests: some laid out by hand, some reached by chance."""

from random import Random

from hypothesis import HealthCheck, assume, settings
from hypothesis import strategies as st

from cardtable.cards import LOWEST_RANKS, RANKS
from cardtable.games.crazy_eights import Round, Rules
from cardtable.games.crazy_eights.choices import CHOICES
from cardtable.games.crazy_eights.options import RulesError

COUNTS = ("turn", "direction", "suit", "owed", "seed", "drawn", "passes", "reshuffles", "history")


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


def holding(hand, on, *, others=("3S 4S", "5S 6S"), deck="7C 9C JC 10D", **more):
    """Seat 0 is to move. `more` takes options and the counts of `arrange` alike."""
    counts = {key: more.pop(key) for key in COUNTS if key in more}
    return Round.arrange([hand, *others], on, deck, Rules(**more), **counts)


def moves(round):
    return " ".join(round.legal_moves())


def after(round, *played):
    for move in played:
        round = round.play(move)
    return round


def rearranged(round, **changes):
    names = ("hands", "discards", "deck", "rules", *COUNTS)
    return Round.arrange(**{name: getattr(round, name) for name in names} | changes)


def with_hidden_cards_exchanged(round, seat, chance):
    """The same round to `seat`'s eyes, with the deck, the other hands and the seed all changed."""
    hidden = [card for other, hand in enumerate(round.hands) if other != seat for card in hand]
    hidden += round.deck
    chance.shuffle(hidden)
    hands = [
        hand if other == seat else [hidden.pop() for _ in hand]
        for other, hand in enumerate(round.hands)
    ]
    return rearranged(round, hands=hands, deck=hidden, seed=round.seed + 1)


def random_play(round):
    """Every position of the round, the last included, as random legal moves are made."""
    chance = Random(round.seed)
    yield round
    while not round.over:
        round = round.play(chance.choice(round.legal_moves()))
        yield round


def random_rules(chance):
    options = {choice.key: chance.choice(choice.values)[0] for choice in CHOICES}
    lowest = chance.choice(LOWEST_RANKS)
    wild, skip, reverse, penalty = chance.sample(RANKS[RANKS.index(lowest) :], 4)
    options.update(
        hand_size=chance.choice(["auto", options["hand_size"]]),
        lowest_rank=lowest,
        wild=wild,
        skip=chance.choice(["none", skip]),
        reverse=chance.choice(["none", reverse]),
        penalty_rank=penalty,
    )
    return Rules.parse(options)


def any_rules():
    # Hypothesis favours the first value of a list; a seed spreads the options more evenly.
    return st.integers(0, 2**32).map(Random).map(random_rules)


@st.composite
def any_deal(draw):
    rules, players = draw(any_rules()), draw(st.integers(2, 8))
    try:
        return Round.deal(players, rules, seed=draw(st.integers(0, 2**256)))
    except RulesError:
        assume(False)


@st.composite
def any_position(draw):
    """Somewhere in an unfinished round."""
    positions = list(random_play(draw(any_deal())))[:-1]
    return Random(positions[0].seed).choice(positions)
