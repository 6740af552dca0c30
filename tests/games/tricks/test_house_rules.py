"""The house rules that regulars expect in Spades and Euchre."""

from random import Random

import pytest

from cardtable import load_game
from cardtable.engine import levels
from cardtable.engine.position import Position
from cardtable.engine.rules import rounds
from cardtable.engine.rules.match import Match
from cardtable.engine.rules.options import RulesError
from cardtable.games.tricks.rules.contract import Contract
from cardtable.referee.match.next_round import needs_a_new_match
from cardtable.session.codes import deal_codes
from tests import tables
from tests.conformance.rounds import NAMES, exchanged
from tests.games.tricks.tables import inside, legal, seen
from tests.games.tricks.test_family import EUCHRE, after
from tests.games.tricks.test_fast_playouts import check_playout

FOR_A_NIL = ["AS KH 2C", "3S 4H 5C", "4S 2H 3C", "5S 6H 7C"]
ALL_OF_THEM = {
    "spades": {"blind_nil": "always", "nil_passing": "two", "jokers": 2, "high_deuces": 2}
    | {"side_bid": 4, "floor": -200},
    "euchre": {"jokers": 1, "defending_alone": True},
}


def spades(**rules):
    return load_game("spades", rules=rules)


def euchre(**rules):
    return load_game("euchre", rules=rules)


def at_a_score(game, totals, seed=1):
    rules = game._game.rules
    state = rounds.deal(rules, rounds.empty(rules, seed, totals=totals * 2))
    return Position(game._game, rounds.settle(rules, state))


def choice(now, level):
    game, state = inside(now)
    return levels.choose(game, level, rounds.observe(game.rules, state, now.actors[0]), 1)


def test_nobody_has_a_card_until_all_have_chosen_and_then_the_deal_is_the_usual_one():
    now = spades(blind_nil="always").deal(7)
    for move in ("bid blind nil", "look", "look"):
        assert legal(now) == {"look", "bid blind nil"} and not now.over
        for seat in range(4):
            assert not any(any(pile) for piles in now.view(seat).piles.values() for pile in piles)
        now = now.play(move)
    assert now.cards("hands") == spades().deal(7).cards("hands")
    assert now.actors == (1,) and now.facts["blind"] == (0,)
    assert str(now.refusal("bid blind nil").problem) == "You have already seen your cards"


@pytest.mark.parametrize(
    ("totals", "asked"), [((0, 99), []), ((0, 100), [0, 2]), ((60, -40), [1, 3])]
)
def test_only_a_side_that_is_100_behind_is_asked(totals, asked):
    now, seats = at_a_score(spades(blind_nil="behind"), totals), []
    while "look" in legal(now):
        seats += now.actors
        now = now.play("look")
    assert seats == asked and len(now.cards("hands", 0)) == 13


@pytest.mark.parametrize(("tricks", "score"), [((0, 4, 4, 5), 240), ((1, 4, 4, 4), -159)])
def test_a_blind_nil_wins_or_loses_double(tricks, score):
    options = spades(blind_nil="always")._game.options
    assert (
        Contract(options, 13, (0, 4, 4, 4), None, False, (0,) * 4, (0,)).scores(tricks)[0] == score
    )


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_computer_bids_blind_only_as_a_last_chance(level):
    game = spades(blind_nil="always")
    assert choice(at_a_score(game, (0, 0)), level) == "look"
    assert choice(at_a_score(game, (310, 470)), level) == "bid blind nil"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_with_two_cards_to_swap_it_bids_blind_unless_it_is_about_to_win(level):
    game = spades(blind_nil="always", nil_passing="blind")
    assert choice(at_a_score(game, (0, 0)), level) == "bid blind nil"
    assert choice(at_a_score(game, (480, 300)), level) == "look"


def test_a_nil_bidder_passes_first_and_only_the_partners_know_the_cards():
    now = after(spades(nil_passing="two").arrange(hands=FOR_A_NIL), "bid 0, bid 1, bid 1, bid 1")
    assert now.refusal("pass AS").reason == (
        "That is the wrong number of cards: choose 2 cards and press Pass."
    )
    assert "partners swap cards" in now.refusal("2C").reason
    assert {choice(now, level) for level in ("easy", "normal")} == {"pass AS KH"}
    now = now.play("pass AS KH")
    assert now.actors == (2,) and choice(now, "normal") == "pass 2H 3C"
    now = now.play("pass KH 3C")
    assert set(now.cards("hands", 0)) == {"KH", "2C", "3C"} and now.facts["stage"] == "playing"
    assert ["AS" in repr(now.view(seat)) for seat in range(4)] == [True, False, True, False]
    game, known = seen(now, 0)
    assert game.bot.clues(known, 0)["hands", 2] == [{"AS"}]


def test_cards_may_be_swapped_on_a_blind_nil_only():
    now = spades(blind_nil="always", nil_passing="blind").deal(1)
    now = after(now, "look, bid blind nil, look, bid 0, bid 3, bid 3")
    for seat in (1, 3):
        assert now.actors == (seat,)
        now = now.play(now.legal_moves()[0])
    assert now.facts["stage"] == "playing"


def test_jokers_and_deuces_are_spades_and_beat_the_ace():
    game = spades(jokers=2, high_deuces=2)
    pack = set(game._game.rules.pack.cards)
    assert len(pack) == 52 and {"2C", "2H"}.isdisjoint(pack)
    order = ["KS", "AS", "2S", "2D", "JOKER-B", "JOKER-R"]
    for place in range(3):
        now = game.arrange(hands=[f"{card} {n + 3}C" for n, card in enumerate(order[place:][:4])])
        _, known = seen(now, 0)
        assert sorted(sorted(order), key=game._game.rules.zones[0].reorder(known)) == order
        now = game.arrange(hands=order[place:][:4])
        end = after(now, ", ".join(["bid 1"] * 4 + order[place:][:4]))
        assert len(end.cards("won", 3)) == 4
    now = game.arrange(hands=["3D JOKER-R", "2D 4D", "3C 4C", "5C 6C"])
    now = after(now, "bid 1, bid 1, bid 1, bid 1")
    assert "red joker is a trump, and spades are not broken" in now.refusal("JOKER-R").reason
    assert now.play("3D").refusal("2D").reason == (
        "You must follow suit, and the 2 of diamonds is a trump: play a diamond."
    )


def test_playing_alone_each_seat_scores_its_own_bid():
    now = spades(partners=False).arrange(hands=["AH", "2H", "3H", "4H"])
    assert after(now, "bid 1, bid 1, bid 0, bid 1, AH, 2H, 3H, 4H").scores == (10, -10, 100, -10)


def test_the_second_partner_must_reach_the_sides_least_bid():
    now = after(spades(side_bid=4).deal(1), "bid 1, bid 4")
    assert now.refusal("bid 2").reason == "Partners’ bids must add up to at least 4: bid 3 to 13."
    assert "bid 0" in legal(now.play("bid 3"))


def test_a_match_ends_at_the_floor():
    goal = spades(floor=-200)._game.rules.goal
    assert goal == spades(floor=200)._game.rules.goal
    assert not Match(goal, 4, ((-199, 30) * 2,)).over
    assert Match(goal, 4, ((-200, 30) * 2,)).winners == (1, 3)
    assert not Match(spades()._game.rules.goal, 4, ((-900, 30) * 2,)).over


def test_the_score_is_not_kept_when_partners_part():
    now = tables.play_on(tables.dealt("spades", 4)).round
    assert needs_a_new_match(now, now.referee.options | {"partners": "false"})
    assert not needs_a_new_match(now, now.referee.options | {"jokers": "2"})


def test_euchres_joker_beats_the_right_bower_and_offers_spades():
    game = euchre(jokers=1)
    assert len(game._game.rules.pack.cards) == 25
    now = game.arrange(hands=["JH 9C", "JOKER-B AS", "JD 10C", "10S 9S"], deck="9H")
    now = after(now, "trump H, discard 9S, JH")
    assert legal(now) == {"JOKER-B"} and after(now, "JOKER-B, JD, 9H").actors == (1,)
    assert legal(game.arrange(**EUCHRE | {"deck": "JOKER-B"})) == {
        "pass",
        "trump S",
        "trump S alone",
    }


def test_a_lone_defender_plays_the_maker_for_four():
    start = euchre(defending_alone=True).arrange(**EUCHRE)
    assert start.play("trump H").facts["stage"] == "discarding"
    now = start.play("trump H alone")
    assert (now.actors, now.play("pass").actors) == ((1,), (3,))
    assert after(now, "pass, pass, discard 9S, JD, AH").actors == (3,)
    now = after(now, "pass, defend alone, discard 9S")
    assert ["9S" in repr(now.view(seat)) for seat in range(4)] == [False, False, False, True]
    assert after(now, "9C, 9H, 10S, JD").scores == (0, 4, 0, 4)


@pytest.mark.parametrize(
    ("game", "rules", "other"),
    [
        ("spades", {"blind_nil": "always", "nil_points": 0}, "nil_points"),
        ("spades", {"nil_passing": "one", "partners": False}, "partners"),
        ("spades", {"nil_passing": "blind"}, "blind_nil"),
        ("spades", {"side_bid": 4, "partners": False}, "partners"),
        ("spades", {"high_deuces": 1, "trumps": "hearts"}, "trumps"),
        ("whist", {"jokers": 1}, "trumps"),
        ("euchre", {"floor": 5}, "scoring"),
        ("euchre", {"defending_alone": True, "going_alone": False}, "going_alone"),
    ],
)
def test_a_conflict_names_both_rules(game, rules, other):
    with pytest.raises(RulesError) as caught:
        load_game(game, rules=rules)
    assert set(caught.value.options) == {next(iter(rules)), other}


@pytest.mark.parametrize("name", ALL_OF_THEM)
def test_a_round_with_every_rule_has_a_deal_code(name):
    referee = tables.play_on(tables.dealt(name, 4, rules=ALL_OF_THEM[name])).snapshot.referee
    deal = deal_codes.read(deal_codes.code_for(referee, referee.record, 0))
    assert deal.referee.options == referee.options


@pytest.mark.long
@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("name", ALL_OF_THEM)
def test_every_level_and_every_sentence_copes_with_any_choice(name, seed):
    """Unlike Easy, a random player often bids blind, swaps and defends alone."""
    loaded, chance = load_game(name, rules=ALL_OF_THEM[name]), Random(seed)
    now, game, checked = loaded.deal(seed), loaded._game, False
    while not now.over:
        (_, state), (seat,) = inside(now), now.actors
        rounds.check(game.rules, state)
        view, known = rounds.observe(game.rules, state, seat), seen(now, seat)[1]
        assert view == rounds.observe(game.rules, exchanged(game, state, seat, chance), seat)
        assert game.text.prompt(known, seat, NAMES) and game.text.status(seen(now)[1], NAMES)
        playing, move = state.notes.stage == "playing", chance.choice(view.legal_moves)
        if not (playing and checked) or chance.random() < 0.2:
            assert all(choice(now, level) in view.legal_moves for level in ("easy", "normal"))
            best, why = levels.hint(game, view, NAMES)
            assert best in view.legal_moves and str(why).endswith(".")
            assert game.advice.reason_for(known, seat, move, None, NAMES)
            game.advice.contrast(known, seat, best, move, NAMES)
        if playing and not checked:
            check_playout(game, state, chance)
        now, checked = now.play(move), playing
    assert game.text.outcome(inside(now)[1], NAMES).hands
