"""Random games and rounds for the conformance suite."""

import pytest

from cardtable.engine import levels
from cardtable.engine.presentation import Names
from cardtable.engine.rules import rounds
from cardtable.engine.rules.state import UNSEEN
from cardtable.rulebooks.parser import parse
from tests import tables
from tests.games.crazy_eights.family import any_member

NAMES = Names(("North", "East", "South", "West", "Five", "Six", "Seven", "Eight"))
MOST_MOVES = 5000


def cases(quick, seeds):
    """Every refereed rulebook. So many seeds of each referee are quick, and the rest are long."""
    return [
        pytest.param(
            name, seed, marks=[pytest.mark.long] * (seed >= quick or name not in tables.ONE_OF_EACH)
        )
        for name in tables.REFEREED
        for seed in range(seeds)
    ]


def random_referee(book, chance):
    """A rulebook's referee under random house rules, and a number of players that they suit."""
    while True:
        options = book.referee.options
        for rule in book.referee.kind.options_type.house_rules(options):
            if chance.random() < 0.4:
                options[rule.key] = chance.choice(rule.values)[0]
        # Its lists have too many values for the set-up screen to offer them as choices.
        if book.referee.game == "crazy-eights" and chance.random() < 0.5:
            options = any_member(chance)
        if not book.referee.conflict(options, players := chance.choice(book.players)):
            return book.referee.with_options(options), players


def random_game(name, chance):
    """`name` is a library rulebook's or a referee's."""
    known = name in tables.REFEREED
    book = tables.book(name) if known else parse(f'format = 1\nname = "A"\nreferee = "{name}"')
    referee, players = random_referee(book, chance)
    return referee.game_for(players)


def finished(game, state):
    return (
        game.rules.over(state)
        or game.text.status(rounds.known_to(game.rules, state, None), NAMES).stuck
    )


def open_calls(game, state):
    """Each seat that may make a call, with the call."""
    seats = range(game.players)
    return [(seat, call) for seat in seats for call in rounds.calls(game.rules, state, seat)]


def random_stacks(game, chance):
    """Unequal, and some too short for a blind or a bet."""
    most = (7, 60, game.rules.chips, 3 * game.rules.chips)
    return [chance.randint(1, chance.choice(most)) for _ in range(game.players) if most[-1]]


def random_round(game, chance):
    """Each state of a round in turn. Alone, a player could wander for ever, so soon takes hints."""
    number, stacks = chance.randrange(8), random_stacks(game, chance)
    state = rounds.empty(game.rules, chance.getrandbits(64), number - 1, number, stacks=stacks)
    state = rounds.deal(game.rules, state)
    for made in range(MOST_MOVES):
        yield state
        if finished(game, state):
            return
        state, seat, move = state.copy(), None, rounds.automatic(game.rules, state)
        if (calls := open_calls(game, state)) and chance.random() < 0.3:
            seat, move = chance.choice(calls)
        elif move is None:
            seat = chance.choice(game.rules.actors(state))
            level = "normal" if game.players == 1 and made > 40 else "easy"
            view = rounds.observe(game.rules, state, seat)
            move = levels.choose(game, level, view, chance.getrandbits(32))
        game.rules.apply(state, seat, move)
    raise AssertionError("the round never ended")


def hidden_from(game, state, seat):
    """The pile and position of each card that the seat cannot see."""
    known = rounds.known_to(game.rules, state, seat)
    return [
        (at, position)
        for at, pile in known.every_pile()
        for position, card in enumerate(pile)
        if card is UNSEEN
    ]


def exchanged(game, state, seat, chance):
    """The same round, with the cards hidden from a seat dealt afresh among their places."""
    other, places = state.copy(), hidden_from(game, state, seat)
    cards = [state.pile(at)[position] for at, position in places]
    for (at, position), card in zip(places, chance.sample(cards, len(cards)), strict=True):
        other.pile(at)[position] = card
    other.seed += 1
    return other
