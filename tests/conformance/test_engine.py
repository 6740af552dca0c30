"""What must hold of every game, under any options, with no table."""

import pickle
import random
from collections import Counter
from itertools import pairwise

import msgspec
import pytest

from cardtable.cards import DECK, Card
from cardtable.engine import levels
from cardtable.engine.rules import rounds
from cardtable.engine.rules.moves import Amount, among, spelt_out
from cardtable.engine.rules.state import UNSEEN
from cardtable.engine.rules.zones import Seen
from cardtable.refusal import Refused
from tests.conformance.rounds import (
    NAMES,
    cases,
    exchanged,
    hidden_from,
    open_calls,
    random_game,
    random_round,
)

pytestmark = pytest.mark.parametrize(("name", "seed"), cases(2, 6))


@pytest.fixture
def played(name, seed):
    chance = random.Random(f"{name} {seed}")
    game = random_game(name, chance)
    return game, list(random_round(game, chance)), chance


def decisions(game, states, chance, count):
    choices = [(state, seat) for state in states for seat in rounds.actors(game.rules, state)]
    return chance.sample(choices, min(count, len(choices)))


def every_card(state):
    return Counter(card for _, pile in state.every_pile() for card in pile)


def reason(game, state, seat, move):
    try:
        game.legal(state, seat, move)
    except Refused as refused:
        return refused.reason
    return None


def in_a_range(game, state, seat, text):
    """Whether it is one of a choice's moves, which may be too many to list."""
    known = rounds.known_to(game.rules, state, seat)
    choices = [move for move in game.rules.moves(known, seat) if hasattr(move, "allows")]
    try:
        return among(game.rules.parse(known, seat, text), choices)
    except Refused:
        return False


def test_cards_are_conserved_the_notes_stay_sound_and_the_round_ends(played):
    game, states, _ = played
    for state in states:
        assert every_card(state) == Counter(game.rules.pack.cards)
        rounds.check(game.rules, state)
        saved = msgspec.to_builtins(state.notes, enc_hook=str)
        assert (
            msgspec.convert(saved, game.rules.notes_type, dec_hook=lambda _, c: Card(c))
            == state.notes
        )
    assert len(game.rules.scores(states[-1])) == game.players
    may_all_lose = game.players == 1 or game.rules.house
    assert may_all_lose or game.rules.winners(states[-1]) or game.rules.blocked(states[-1])
    if game.rules.chips:
        check_chips(game, states)
        check_amounts(game, states, played[-1])


def check_chips(game, states):
    """None is made or lost, none is left out at the end, and the scores are what changed hands."""
    first, last = states[0], states[-1]
    bank = first.pots[0] * game.rules.house
    for state in states:
        chips = *state.stacks, *state.bets, *state.pots
        assert sum(chips) == sum(first.brought) + bank and min(chips) >= 0
    assert not any(last.bets) and (game.rules.house or not any(last.pots))
    assert game.rules.scores(last) == last.gains


def check_amounts(game, states, chance):
    """Each amount in a range is accepted and costs what it says. All others get a sentence."""
    for state, seat in decisions(game, states, chance, 25):
        moves = game.rules.moves(rounds.known_to(game.rules, state, seat), seat)
        for move in (each for each in moves if isinstance(each, Amount)):
            least, most = move.least, move.most
            allowed = {*range(least, most, move.step), most}
            assert least > state.bets[seat] and {chips for chips, _ in move.usual} <= allowed
            between = chance.randint(least, most)
            for chips in (0, least - 1, least, least + 1, between, most, most + 1, 10**9 - 1):
                said = reason(game, state, seat, f"{move} {chips}")
                assert (said is None) if chips in allowed else said.endswith("."), (chips, said)
                if said is None:
                    game.rules.apply(after := state.copy(), seat, move.of(chips))
                    assert after.bets[seat] == chips
            for wrong in ("", "-10", "1.5", "ten", "9" * 40):
                assert reason(game, state, seat, f"{move} {wrong}")


def test_legal_moves_are_accepted_and_all_others_refused_with_a_sentence(played):
    game, states, chance = played
    sample = decisions(game, states, chance, 25)
    legal = [set(rounds.observe(game.rules, state, seat).legal_moves) for state, seat in sample]
    tried = {"", "?", "pass", "draw", "ask 9 K", "c9>c0", *chance.sample(DECK, 8)}
    for moves in legal:
        tried.update(sorted(moves)[:8])
    for (state, seat), moves in zip(sample, legal, strict=True):
        assert moves
        for move in sorted(tried):
            said = reason(game, state, seat, move)
            assert (said is None) == (move in moves or in_a_range(game, state, seat, move)), move
            assert said is None or (said.endswith(".") and UNSEEN not in said)
        for other in set(range(game.players)) - set(game.rules.actors(state)):
            assert reason(game, state, other, min(moves)) == rounds.OUT_OF_TURN.reason
    check_calls(game, states, chance)


def check_calls(game, states, chance):
    """They are public, only a slap can move the turn, and each is accepted just while open."""
    rules = game.rules
    for state, seat in decisions(game, states, chance, 5):
        assert rules.call_verbs or not rules.calls(rounds.known_to(rules, state, None), seat)
    chances = [(state, *each) for state in states for each in open_calls(game, state)]
    for state, seat, call in chance.sample(chances, min(12, len(chances))):
        assert open_calls(game, rounds.known_to(rules, state, None)) == open_calls(game, state)
        assert call.label and rules.is_call(call) and game.legal(state, seat, str(call)) == call
        view = rounds.observe_with_calls(rules, state, seat)
        assert call in view.legal_moves and levels.hint(game, view, NAMES)[0] in view.legal_moves
        assert levels.choose(game, "easy", view, 1) in view.legal_moves
        rules.apply(after := state.copy(), seat, call)
        assert call.raced or rounds.actors(rules, after) == rounds.actors(rules, state)
        assert reason(game, after, seat, call) not in (None, rounds.OUT_OF_TURN.reason)


def test_exchanging_hidden_cards_changes_nothing_that_a_seat_is_told(played):
    game, states, chance = played
    for count, (state, seat) in enumerate(decisions(game, states, chance, 12)):
        other = exchanged(game, state, seat, chance)
        view, other_view = (rounds.observe(game.rules, each, seat) for each in (state, other))
        assert view == other_view
        for move in chance.sample(DECK, 5):
            assert reason(game, state, seat, move) == reason(game, other, seat, move)
        move, why = levels.hint(game, view, NAMES)
        assert (move, why) == levels.hint(game, other_view, NAMES)
        assert reason(game, state, seat, move) is None and str(why).endswith((".", "!"))
        for level in levels.LEVELS[: 2 if count else 3]:
            move = levels.choose(game, level, view, 1)
            afar = pickle.loads(pickle.dumps((game, level, other_view, 1)))
            assert reason(game, state, seat, move) is None and move == levels.choose(*afar)


def test_a_seat_sees_no_deck_and_no_other_hand(played):
    game, states, _ = played
    secret = {zone.name for zone in game.rules.zones if zone.seen in (Seen.NOBODY, Seen.OWNER)}
    assert {"hands", "deck"} & states[0].piles.keys() <= secret
    for state in states[::5]:
        seen = [
            card
            for zone in secret
            for number, pile in enumerate(rounds.observe(game.rules, state, 0).piles[zone])
            for card in pile
            if card and (zone, number) != ("hands", 0)
        ]
        assert seen == []


def test_a_seats_notes_name_only_cards_that_it_has_seen(played):
    game, states, _ = played
    seen = set()
    for state in states:
        known = rounds.known_to(game.rules, state, 0)
        seen.update(card for _, pile in known.every_pile() for card in pile)
        assert cards_in(known.notes) <= seen | cards_in(state.notes.history)


def cards_in(value):
    named = set()
    msgspec.to_builtins(value, enc_hook=named.add)
    return {card for card in named if isinstance(card, Card)}


def test_every_guess_fits_what_was_seen(played):
    game, states, chance = played
    for state, seat in decisions(game, states, chance, 12):
        view = rounds.observe(game.rules, state, seat)
        guess, clues = (
            game.bot.guesser(view.state(), seat, chance),
            game.bot.clues(view.state(), seat),
        )
        for whole in (state, guess(), guess()):
            assert every_card(whole) == every_card(state)
            assert rounds.observe(game.rules, whole, seat) == view
            for at, allowed in clues.items():
                hidden = [whole.pile(at)[n] for a, n in hidden_from(game, whole, seat) if a == at]
                assert can_be_matched(allowed, hidden), (at, hidden)


def can_be_matched(clues, cards):
    """Whether each clue can be given a card of its own."""
    holders = {}

    def place(clue, tried):
        for index, card in enumerate(cards):
            if card in clues[clue] and index not in tried:
                tried.add(index)
                if index not in holders or place(holders[index], tried):
                    holders[index] = clue
                    return True
        return False

    return all(place(clue, set()) for clue in range(len(clues)))


def test_there_are_words_for_everything(played):
    game, states, _ = played
    assert game.text.rules_page() and game.text.opening(
        rounds.known_to(game.rules, states[0], None), NAMES
    )
    for state, following in pairwise(states):
        status = game.text.status(rounds.known_to(game.rules, state, None), NAMES)
        assert status.headline or rounds.actors(game.rules, state)
        for seat in rounds.actors(game.rules, state):
            known = rounds.known_to(game.rules, state, seat)
            assert game.text.prompt(known, seat, NAMES)
            helped = game.rules.assist(known, seat, True)
            assert helped is None or helped in spelt_out(game.rules.moves(known, seat))
        assert following != state
    if game.rules.over(states[-1]):
        outcome = game.text.outcome(states[-1], NAMES)
        assert outcome.hands or outcome.title
