"""Cheat: claims, challenges, the end, and what each seat can know of a bluff."""

import pytest

from cardtable import load_game
from cardtable.engine.review.better_move import BetterMove
from cardtable.engine.review.move_evaluation import Judgement, Verdict
from cardtable.engine.rules import rounds
from cardtable.engine.whereabouts import whereabouts
from cardtable.phone.from_phone import Try
from cardtable.phone.sheets import tries
from cardtable.referee.guidance import CARRY_ON, Call
from cardtable.session.moods import Moods
from cardtable.session.story import story_for
from tests import tables
from tests.conformance.rounds import NAMES

HANDS = ["AH AS 4C 9D KS", "2C 2D 5H AC", "3C 3D 3H 8S"]


def arranged(hands=HANDS, rules=None, **more):
    return load_game("cheat", players=len(hands), rules=rules).arrange(hands=hands, **more)


def let_pass(now):
    for seat in now.actors:
        now = now.play("pass", seat)
    return now


def test_all_the_others_answer_a_play_at_once_and_then_the_rank_moves_on():
    now = arranged().play("lay AH 9D")
    assert now.actors == (1, 2) and now.legal_moves(2) == ("pass", "challenge")
    assert now.play("pass", 2).actors == (1,)
    assert now.refusal("lay 2C", 1).reason.startswith("The last play is still in doubt")
    now = let_pass(now)
    assert (now.actors, now.facts["rank"], len(now.cards("discards"))) == ((1,), "2", 2)


def test_a_play_is_one_to_four_of_ones_own_cards():
    now = arranged()
    assert now.refusal("lay AH 4C 9D KS") is None
    assert now.refusal("lay AH AS 4C 9D KS").reason.startswith("A play is one to four cards")
    assert now.refusal("lay 2C") == now.refusal("lay AH AH")
    assert now.refusal("lay 2C").reason.startswith("That is not your card")
    assert now.refusal("pass").reason.startswith("On your turn you must lay cards")


@pytest.mark.parametrize(("cards", "scores"), [("AH AS", (3, 4, 7)), ("AH 9D", (6, 4, 4))])
def test_whoever_is_wrong_picks_up_the_whole_pile(cards, scores):
    now = arranged(discards="QD").play(f"lay {cards}").play("challenge", 2)
    assert (now.scores, now.cards("discards"), now.actors) == (scores, (), (1,))


def test_last_cards_win_only_once_they_stand():
    hands = ["AH", "2C", "3C"]
    assert not arranged(hands).play("lay AH").over
    assert let_pass(arranged(hands).play("lay AH")).winners == (0,)
    assert arranged(hands).play("lay AH").play("challenge", 1).winners == (0,)
    assert not arranged(hands, rank="K").play("lay AH").play("challenge", 1).over


@pytest.mark.parametrize(("ranks", "start", "then"), [("up", "K", "A"), ("down", "A", "K")])
def test_the_ranks_go_round(ranks, start, then):
    now = arranged(rules={"ranks": ranks}, rank=start)
    assert let_pass(now.play("lay KS")).facts["rank"] == then


def test_a_round_in_which_every_play_comes_back_ends_with_the_fewest_cards_winning():
    now, plays = arranged(["2H 3S", "4C 5C 6C", "7C 8C 9C"], {"plays": 52}), 0
    while not now.over:
        hand = now.cards("hands", now.actors[0])
        now = now.play(f"lay {next(card for card in hand if card.rank != now.facts['rank'])}")
        now, plays = now.play("challenge", now.actors[0]), plays + 1
    assert (plays, now.winners) == (52, (0,))


def test_the_advice_bluffs_with_the_rank_needed_last_and_counts_its_own_cards_in_the_pile():
    game = load_game("cheat", players=3)
    # After aces, seat 0 has fours, sevens and so on, with jacks last.
    assert game.choose("normal", arranged(["4C JD 7S", "2C", "3C"]).view(0), 0) == "lay JD"
    now = let_pass(arranged(["2H 2S 9C", "2C 5H 6H 7H 8H 9H 10H", "3C"]).play("lay 2H 2S"))
    assert game.choose("normal", now.play("lay 2C").view(0), 0) == "pass"
    move, why = game.hint(now.play("lay 2C 5H 6H").view(0))
    assert move == "challenge" and "you hold or have laid two twos" in why


@pytest.mark.parametrize(
    ("better", "worse", "why"),
    [
        ("AH AS", "AH", "just as true"),
        ("AH", "AH AS", ""),
        ("AH AS", "9D", "It is the truth"),
        ("AH AS 9D", "AH AS", "sheds more cards"),
        ("AH AS 9D", "AH AS 4C", "need sooner"),
        ("AH AS 4C", "AH AS 9D", ""),
        ("AH 9D", "AH AS", ""),
        ("AH AS 9D", "AH AS 9D KS", "smaller bluff"),
    ],
)
def test_one_play_is_set_against_another_only_in_words_that_are_true(better, worse, why):
    now = arranged(["AH AS 4C 9D KS", "2C", "3C"])
    game, known = now._game, now.view(0).state()
    moves = (game.legal(now._state, 0, f"lay {cards}") for cards in (better, worse))
    said = str(game.advice.contrast(known, 0, *moves, NAMES))
    assert why in said and bool(why) == bool(said)


def test_a_seat_knows_where_its_own_cards_went_and_others_know_only_what_was_shown():
    now = let_pass(arranged().play("lay 9D")).play("lay 2C").play("challenge", 2)

    def known_in_the_hand(seat):
        known = rounds.known_to(now._game.rules, now._state, seat)
        return set(whereabouts(now._game, known, seat).hands[2])

    assert (known_in_the_hand(0), known_in_the_hand(1)) == ({"9D", "2C"}, {"2C"})


def all_that_is_told(cards, seat):
    session = tables.arranged("cheat", hands=HANDS, rest="discards")
    ids = session.round.seats
    steps = [session.act(Call(f"lay {cards}"), ids[0])]
    view = rounds.observe(session.round.game.rules, session.round.state, seat)
    faces = [Moods(session.guidance(None), steps).of(each) for each in ids]
    told = session.guidance(ids[seat]), session.view([ids[seat]]), session.hint(ids[seat])
    return view, faces, told, story_for(session, ids[seat]), steps[0].announcements, [*session.log]


def test_nothing_that_another_seat_is_told_shows_a_bluff_from_the_truth():
    assert all_that_is_told("AH AS", 1) == all_that_is_told("4C KS", 1)
    assert all_that_is_told("AH AS", 0) != all_that_is_told("4C KS", 0)


def test_a_challenged_play_is_shown_to_the_room_and_the_rest_of_the_pile_is_not():
    session = tables.arranged("cheat", hands=HANDS, discards="QD", rest="discards")
    north, _, south = session.round.seats
    session.act(Call("lay AH 9D"), north)
    told = session.act(Call("challenge"), south).words
    assert [card for pile in session.view().heaps for card in pile.cards if card] == ["AH", "9D"]
    assert "the ace of hearts and the 9 of diamonds. North got caught bluffing!" in str(told)
    assert str(session.act(CARRY_ON).words) == "North picked up 41 cards."


def test_a_phone_may_try_a_play_that_is_not_listed_as_the_better_move():
    now = load_game("cheat", players=3).deal(1)
    view, hand = now.view(0), now._game.rules.choice(now._state, 0).cards
    played, better = view.legal_moves[:2]
    asked = BetterMove(now._game, view, Judgement(Verdict.MISTAKE, played, rival=better), NAMES)
    (way,) = tries._meant(Try(0, 0, (hand[0], hand[9])), asked).ways
    assert way.move not in view.legal_moves
    assert {*tries._meant(Try(0, 0, move=way.move), asked).cards} == {hand[0], hand[9]}
