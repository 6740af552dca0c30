"""A review judges by what the seat knew, and says no more than its search can tell."""

from functools import cache
from itertools import combinations, islice
from random import Random

import pytest
from msgspec.structs import replace

from cardtable import load_game
from cardtable.cards import parse_cards
from cardtable.engine import levels
from cardtable.engine.presentation import Names
from cardtable.engine.record import Record, RecordError, Turn, replay
from cardtable.engine.review.comments import CERTAIN
from cardtable.engine.review.move_evaluation import Verdict, judge
from cardtable.engine.review.round_review import Review
from cardtable.engine.rules import rounds
from cardtable.engine.simulation.runs import Schedule
from cardtable.referee.referee import HOUSE_REFEREE
from tests import tables
from tests.benchmarks.reviewing import figures

NAMES = Names(("North", "East"))
ONE_OF_EACH = tables.ONE_OF_EACH


def eights(hands, discards, *moves, deck="", **rules):
    """North's review of some moves. The rest of the pack is under the deck."""
    game = HOUSE_REFEREE.with_options(rules).game_for(2)
    named = parse_cards(" ".join((*hands, discards, deck)))
    deck = " ".join((*(card for card in game.rules.pack.cards if card not in named), deck))
    state = rounds.arrange(
        game.rules, rounds.empty(game.rules), dict(hands=hands, discards=discards, deck=deck)
    )
    turns = tuple(Turn(int(move[0]), move[2:]) for move in moves)
    return Review(game, replace(Record.of(state), turns=turns), 0, NAMES).finish()


def exchanges(game, record, seat):
    """Records with two cards swapped in the deal, that look the same from a seat throughout."""

    def seen(record):
        return [rounds.observe(game.rules, moment.state, seat) for moment in replay(game, record)]

    last, before = list(replay(game, record))[-1].state, seen(record)
    known = rounds.known_to(game.rules, last, seat)
    hidden = [(at, c) for at, pile in last.every_pile() for c in pile if c not in known.pile(at)]
    for (here, one), (there, other) in combinations(hidden, 2):
        swap = {one: other, other: one}
        piles = {
            zone: tuple(
                " ".join(swap.get(w, w) for w in pile.replace("[", "[ ").replace("]", " ]").split())
                for pile in piles
            )
            for zone, piles in record.piles.items()
        }
        try:
            if here != there and seen(twin := replace(record, piles=piles)) == before:
                yield twin
        except RecordError:
            continue


@pytest.mark.parametrize("name", ONE_OF_EACH)
def test_exchanging_cards_that_the_seat_could_not_see_changes_no_judgement(name, monkeypatch):
    # Against the house, one seat's round would be over, with no card left face down.
    book = tables.book(name)
    players, moves = (book.players[-1], 9) if book.referee.kind.house else (None, 6)
    now = tables.play_on(tables.dealt(name, players, seed=4), moves).round
    game, record = now.game, now.referee.record
    monkeypatch.setattr(game.bot, "scale", replace(game.bot.scale, playouts=20))
    monkeypatch.setattr("cardtable.engine.review.move_evaluation.FEWEST_TRIALS", 2)
    (twin,) = islice(exchanges(game, record, 0), 1)
    ours, theirs = (Review(game, each, 0, now.names).finish() for each in (record, twin))
    assert twin != record and ours.curve and ours.judgements == theirs.judgements
    assert list(map(ours.comment, ours.decisions)) == list(map(theirs.comment, ours.decisions))


WASTEFUL = ["8S 5H 9H KC 2D", "3C 4C JD QS 6S"], "7H"


def test_an_eight_wasted_on_the_first_move_is_a_mistake_and_keeping_it_is_praised(full_effort):
    wasted, kept = eights(*WASTEFUL, "0 8S=S"), eights(*WASTEFUL, "0 9H")
    assert wasted.mistakes == wasted.key_moments == [0] and not kept.mistakes
    comment = wasted.comment(0)
    assert str(comment.played) == "play the 8 of spades and name spades" and "eight" in str(
        comment.why
    )
    assert "of hearts. That would raise your chance from about" in str(comment.compared)
    assert kept.key_moments == [0] and str(kept.comment(0).title) == "A good move"


def test_a_difference_within_the_noise_is_no_mistake():
    now = load_game("crazy-eights").arrange(hands=["5H 9H KC 2D", "3C 4C JD QS"], discards="7H")
    view = now.view(0)
    view = replace(view, piles={**view.piles, "deck": ((None,) * 43,)})
    game = HOUSE_REFEREE.game_for(2)
    found = [judge(game, view, move) for move in view.legal_moves]
    assert len(found) == 2 and {each.best for each in found} == {levels.weigh(game, view).best}
    assert {each.verdict for each in found} == {Verdict.FINE}


def test_a_move_against_the_hint_that_costs_too_little_to_be_sure_earns_a_tip():
    review = eights(["8D 2D 4D 6D 9D 3C 2H", "3S 10S 6S 9S JS QS KS"], "5S", "0 8D=S")
    assert review.tips == review.key_moments == [0] and not review.mistakes
    assert "You have 4 diamonds to play next" in str(review.comment(0).why)


def test_a_loss_with_no_mistake_was_the_cards():
    lost = eights(["5H 9H KC", "2H"], "7H", "0 5H", "1 2H")
    assert "simply the cards" in str(lost.summary) and lost.curve[-1] == (2, 0)
    assert "all the cards" in str(eights(["5H KC", "2H"], "7H", "0 5H", "1 2H").summary)
    thrown = eights(["QH 5H", "2H"], "7H", "0 5H", "1 2H", skip="Q")
    assert "cards" not in str(thrown.summary) and str(thrown.comment(0).compared).startswith(
        "Better"
    )


def test_a_run_of_skips_that_goes_out_is_named_and_called_certain():
    review = eights(["QH 5H QS QC 3S", "2C 9D"], "QD", "0 QS", skip="Q")
    assert not review.judgements[0].proved
    review = eights(["QH QS QC 3S", "2C 9D"], "QD", "0 QS", skip="Q")
    assert review.judgements[0].best in ("QH", "QC") and review.comment(0).why == CERTAIN


def endgames(count):
    """Positions with no deck, and so no secret, where trying every line finds one winning move."""
    game = HOUSE_REFEREE.with_options({"lowest_rank": "7", "empty_deck": "play-on"}).game_for(2)
    loaded = load_game("crazy-eights", players=2, rules=game.options.as_text())

    @cache
    def wins(now):
        if now.over:
            return now.winners == (0,)
        lines = (wins(now.play(move)) for move in now.legal_moves())
        return any(lines) if now.actors == (0,) else all(lines)

    chance = Random(5)
    while count:
        cards = chance.sample(game.rules.pack.cards, len(game.rules.pack.cards))
        mine, theirs = chance.randint(2, 4), chance.randint(2, 4)
        hands = [cards[:mine], cards[mine : mine + theirs]]
        now = loaded.arrange(hands=hands, discards=cards[mine + theirs :])
        winning = [move for move in now.legal_moves() if wins(now.play(move))]
        if len(winning) == 1 < len(now.legal_moves()):
            count -= 1
            yield game, now, winning[0]


@pytest.mark.parametrize("count", [8, pytest.param(200, marks=pytest.mark.long)])
def test_the_one_provably_winning_move_is_named(count, full_effort):
    for game, now, winning in endgames(count):
        other = next(move for move in now.legal_moves() if move != winning)
        found = judge(game, now.view(0), other)
        assert (found.verdict, found.rival, found.proved) == (Verdict.MISTAKE, winning, True)


def test_where_points_are_bad_the_better_move_has_the_greater_lead():
    game = tables.book("hearts").referee.with_options({"passing": "none"}).game_for(4)
    record = Schedule(("random",) * 4, game, 3, 1, True).play(0).record
    review = Review(game, record, 0, Names("ABCD"))
    del review.decisions[:3]
    review.finish()
    points = game.rules.scores(review.moments[-1].state)
    assert review.mistakes and (review.curve[-1][1] > 0) == (points[0] < sum(points) / 4)
    for step in review.mistakes:
        found, view = (
            review.judgements[step],
            rounds.observe(game.rules, review.moments[step].state, 0),
        )
        assert judge(game, view, found.rival).value > found.value


@pytest.mark.long
def test_easy_loses_at_least_three_times_what_hard_does():
    found = figures(20)
    assert found["easy_lost"] >= 3 * found["hard_lost"] and found["easy_lost"] > 0.05
