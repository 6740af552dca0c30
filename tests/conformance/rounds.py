"""Random games and rounds for the conformance suite."""

from cardtable import games
from cardtable.engine import players, rounds
from cardtable.engine.options import RulesError
from cardtable.engine.presentation import Names
from cardtable.engine.state import UNSEEN

NAMES = Names(("North", "East", "South", "West", "Five", "Six", "Seven", "Eight"))
MOST_MOVES = 5000


def random_game(name, chance):
    kind = games.game_named(name)
    while True:
        options = kind.rules_type().as_text()
        for rule in kind.house_rules(options):
            if chance.random() < 0.4:
                options[rule.key] = chance.choice(rule.values)[0]
        try:
            rules = kind.rules_type.parse(options)
            return kind(chance.choice(kind.counts_for(rules)), rules)
        except RulesError:
            continue


def finished(game, state):
    return game.over(state) or game.status(rounds.known_to(game, state, None), NAMES).stuck


def random_round(game, chance):
    """Each state of a round in turn. Alone, a player could wander for ever, so soon takes hints."""
    number = chance.randrange(8)
    state = rounds.deal(game, rounds.empty(game, chance.getrandbits(64), number - 1, number))
    for made in range(MOST_MOVES):
        yield state
        if finished(game, state):
            return
        state, seat, move = state.copy(), None, rounds.automatic(game, state)
        if move is None:
            seat = chance.choice(game.actors(state))
            level = "normal" if game.players == 1 and made > 40 else "easy"
            view = rounds.observe(game, state, seat)
            move = players.choose(game, level, view, chance.getrandbits(32))
        game.apply(state, seat, move)
    raise AssertionError("the round never ended")


def hidden_from(game, state, seat):
    """The pile and position of each card that the seat cannot see."""
    known = rounds.known_to(game, state, seat)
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
