"""President: a story for each rule, the exchange, the computer, and the table."""

import pytest

from cardtable import load_game
from cardtable.cards import Card
from cardtable.engine import levels
from cardtable.engine.record import replay
from cardtable.engine.rules import rounds
from cardtable.engine.simulation.runs import simulate
from cardtable.games.president.inference import Reading
from cardtable.games.president.notes import HEIGHT, counts
from cardtable.games.president.playout import Playout
from cardtable.referee.guidance import DEAL
from cardtable.session.codes import deal_codes
from cardtable.session.recorded_round import at_the_table
from cardtable.session.snapshot import SwitchReferee
from cardtable.storage import records
from cardtable.table.actions.card_moves import MoveCards, Onto, Pick
from tests import tables
from tests.conformance.rounds import NAMES
from tests.guide.checker import Checker, Position
from tests.guide.president_claims import CLAIMS, EXCHANGE_CLAIMS

HANDS = ["3C 7H 7S KD", "4C 7C 7D 9C 9D 9H", "5D AC 2S"]


def after(*moves, hands=HANDS, previous=(), **rules):
    now = load_game("president", players=len(hands), rules=rules).arrange(
        hands=hands, previous=previous
    )
    for move in moves:
        now = now.play(move)
    return now


def game_for(count, **rules):
    return tables.book("president").referee.with_options(rules).game_for(count)


def test_a_set_is_beaten_by_a_higher_one_of_the_same_size():
    assert set(after().legal_moves()) == {"3C", "7H", "7S", "7H 7S", "KD"}
    assert set(after("7s 7h").legal_moves()) == {"9C 9D", "9C 9H", "9D 9H", "pass"}


def test_twos_are_high():
    assert set(after("KD", "pass").legal_moves()) == {"AC", "2S", "pass"}
    assert after("3C", "pass", "2S").legal_moves() == ("pass",)


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ((), "pass", "You cannot pass when it is your lead: play any card or set."),
        ((), "3C 7H", "A set is all of one rank"),
        ((), "7H 7H", "That names a card twice"),
        ((), "AC", "That is not your card"),
        ((), "give 3C 7H", "There is no exchange to make"),
        ((), "a pair", "That is not a move"),
        ((), ",", "That is not a move"),
        (("7H 7S",), "7C 7D", "Two sevens do not beat two sevens: play a higher pair, or pass."),
        (("7H 7S",), "9C 9D 9H", "It takes two cards to beat two sevens"),
        (("KD",), "9C", "A nine does not beat a king: you must pass."),
    ],
)
def test_a_refusal_names_the_rule(before, move, reason):
    assert after(*before).refusal(move).reason.startswith(reason)


def test_when_all_pass_the_pile_is_cleared_and_the_last_to_play_leads():
    now = after("7H 7S", "9C 9D", "pass", "pass")
    assert (now.actors, now.cards("trick"), len(now.cards("discards"))) == ((1,), (), 4)


def test_a_pass_is_for_one_turn_unless_the_house_says_otherwise():
    moves = "3C", "pass", "5D", "KD"
    assert after(*moves).actors == (1,) and after(*moves, passing="out").actors == (2,)


def test_the_lead_of_somebody_who_is_out_goes_to_the_next_and_places_are_scored():
    now = after("2S", "pass", "pass", hands=["2S", "4C 5C", "6C"])
    assert (now.actors, now.scores, now.over) == ((1,), (2, 0, 0), False)
    now = now.play("4C").play("6C")
    assert (now.over, now.scores, now.winners) == (True, (2, 0, 1), (0,))


def test_the_beggars_best_two_go_to_the_president_who_returns_any_two_and_leads():
    now = after(previous=(0, 1, 2), hands=["2C 3C KD 7S", *HANDS[1:]])
    assert (now.actors, now.cards("hands", 0)) == ((2,), ("3C", "7S"))
    assert now.refusal("5D").reason.startswith("The exchange comes first")
    now = now.play("give 5D KD")
    assert (now.actors, now.cards("hands", 2)) == ((2,), ("AC", "2C", "2S"))
    assert now.view(0).notes.gift and not now.view(1).notes.gift + now.view(1).notes.tribute


def test_the_exchange_follows_the_house_rule_and_needs_a_clear_first_and_last():
    assert len(after(previous=(0, 1, 2), exchange=1).cards("hands", 0)) == 3
    for now in (after(previous=(0, 1, 2), exchange=0), after(previous=(0, 0, 2))):
        assert len(now.cards("hands", 0)) == 4


def test_a_round_may_be_arranged_in_the_middle_of_a_climb():
    game = load_game("president", players=3)
    assert game.arrange(hands=HANDS, turn=1).actors == (1,)
    now = game.arrange(hands=HANDS, trick="6S", leader=0, turn=2)
    assert now.facts == {"leader": 0, "passed": (1,), "out": ()}
    assert now.play("pass").actors == (0,) and now.play("pass").cards("trick") == ()
    assert game.arrange(hands=HANDS, trick="6S", turn=2).facts["leader"] == 1
    with pytest.raises(ValueError, match="cannot play"):
        game.arrange(hands=[*HANDS[:2], ""], turn=2)


def played(game, seed):
    """Each decision of a round with an exchange, by Normal."""
    empty = rounds.empty(game.rules, seed, previous=range(game.players))
    state = rounds.settle(game.rules, rounds.deal(game.rules, empty))
    while not game.rules.over(state):
        game.rules.check(state)
        yield state, (seat := state.notes.turn)
        game.rules.apply(state, seat, game.advice.suggest(state, seat)[0])
        rounds.settle(game.rules, state)


@pytest.mark.parametrize("passing", ["once", "out"])
@pytest.mark.parametrize("count", [3, 5, 7])
def test_the_quick_playout_ends_as_the_real_round_and_clues_are_true(count, passing):
    game, orders = game_for(count, passing=passing), set()
    for state, seat in played(game, count):
        known = rounds.known_to(game.rules, state, seat)
        if state.notes.stage == "play":
            playout = Playout.of(known, seat, list(map(counts, state.hands)), passing == "out")
            orders.add(tuple(playout.finish((), None)))
        for at, slots in game.bot.clues(known, seat).items():
            assert all(slot & set(state.pile(at)) for slot in slots)
            assert len(slots) < len(state.pile(at)) or set(state.pile(at)) <= set().union(*slots)
    assert orders == {state.notes.out}


def normal(now):
    return load_game("president", players=3).choose("normal", now.view(now.actors[0]))


def test_normal_keeps_its_best_card_for_the_end():
    assert normal(after("KS", hands=["KS 4C 5C 6C", "2C 3D 7D 8D", "4H 5H 6H"])) == "pass"
    assert normal(after("KS", hands=["KS 4C 5C 6C", "2C AC 7D 8D", "4H 5H 6H"])) == "AC"


def test_normal_spends_it_to_stop_the_leader_of_the_match():
    game, hands = load_game("president", players=3), ["KS 4C", "2C 3D 7D 8D", "4H 5H 6H"]
    assert normal(game.arrange(hands=hands, totals=[4, 2, 0]).play("KS")) == "2C"
    assert normal(game.arrange(hands=hands, totals=[0, 2, 4]).play("KS")) == "pass"


def test_a_pass_makes_a_cheap_answer_unlikely_and_a_later_one_shows_a_slip():
    now = after("4C", "pass", hands=["4C 3C 3D", "6D 9D 9H 9S", "5H 7H 8H"])
    reading = Reading(now.view(2).state())
    assert reading.odds[1][HEIGHT["6"]][1] < 0.2 < reading.odds[1][HEIGHT["9"]][3]
    later = Reading(now.play("5H").play("pass").play("6D").view(2).state())
    assert later.slips[1] > 1.5 * reading.slips[1]


def test_an_ending_between_two_is_solved():
    hands = [counts(map(Card, hand.split())) for hand in ("3C KH KS", "4C 4D AC")]
    won, lost = (Playout([hand[:] for hand in hands], [0] * 13, False) for _ in range(2))
    won.play(0, HEIGHT["K"], 2)
    lost.play(0, HEIGHT["3"], 1)
    assert (won.solved(), lost.solved()) == ([0], [1])


def test_hard_sees_that_leading_its_lone_card_first_would_lose():
    hands = ["3C KH KS", "AC", "AD"]
    game, view = load_game("president", players=3), after(hands=hands).view(0)
    assert game.choose("hard", view) == "KH KS"


def test_hard_and_the_hint_can_make_the_exchange():
    game = game_for(4)
    view = rounds.observe(game.rules, *next(played(game, 1)))
    assert levels.choose(game, "hard", view, 1) in view.legal_moves
    assert str(levels.hint(game, view, NAMES)[1]).startswith("Give the")


def test_what_is_said_of_an_exchange_is_true():
    """The guide's own tests play only first rounds, which have no exchange."""
    game, checker = game_for(4), Checker(CLAIMS | EXCHANGE_CLAIMS)
    for state, seat in played(game, 2):
        view = rounds.observe(game.rules, state, seat)
        move = checker.check_hint(game, state, view)
        position = Position(game, state, seat, view.legal_moves, move)
        for other in view.legal_moves[:: 1 + len(view.legal_moves) // 20]:
            told = game.advice.contrast(view.state(), seat, other, move, NAMES)
            checker.check(Position(game, state, seat, view.legal_moves, other, move), told)
        for each in game.advice.revealed(view.state(), seat, NAMES):
            checker.check(position, each.words)
    assert not checker.unused & EXCHANGE_CLAIMS.keys()


def test_normal_beats_easy():
    report = simulate(game_for(4), ["normal", "easy", "easy", "easy"], 40, seed=2)
    assert report.leads_intervals[0][0] > 0


def test_the_second_round_has_titles_and_a_record_but_no_code():
    session = tables.play_on(tables.dealt("president", 4))
    referee, scores = session.snapshot.referee, session.snapshot.referee.sheet[0]
    assert deal_codes.code_for(referee, referee.record, 0)
    session.act(DEAL)
    titles = [
        str(session.guidance(None).scoreboard.seats[seat][-1].label) for seat in referee.seats
    ]
    assert titles == [("Beggar", "Citizen", "Deputy", "President")[score] for score in scores]
    referee = tables.play_on(session).snapshot.referee
    assert deal_codes.code_for(referee, referee.record, 0) is None
    record = records.parse(records.text_of(at_the_table(session))).record
    *_, last = replay(session.round.game, record)
    assert session.round.game.rules.scores(last.state) == referee.sheet[1]


def test_cards_played_by_hand_become_the_set_to_beat():
    session = tables.arranged("president", hands=HANDS, rest="discards")
    seats, middle = session.round.seats, session.snapshot.table.play_point.id
    session.act(SwitchReferee(False))
    session.act(MoveCards(tuple(Pick(seats[0], n) for n in range(3)), Onto(middle)))
    session.act(SwitchReferee(True), answers=[str(seats[1])])
    assert session.round.state.piles["trick"] == [["7H", "7S"]]
    assert "Beat two sevens" in str(session.guidance(seats[1]).prompt)
