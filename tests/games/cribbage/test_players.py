"""The computer players."""

from random import Random

import pytest
from msgspec.structs import replace

from cardtable.engine.record import Record, Turn
from cardtable.engine.review.round_review import Review
from cardtable.engine.rules import rounds
from cardtable.engine.simulation.runs import simulate
from cardtable.games.cribbage import pegging
from cardtable.games.cribbage.board import Race, usual_round
from cardtable.games.cribbage.guesses import Cribs, holdings, unseen_by
from cardtable.games.cribbage.habits import habits, mean
from cardtable.games.cribbage.notes import ROW
from cardtable.games.cribbage.play_tree import Guess, PlayTree
from cardtable.games.cribbage.points import HEIGHT, PIPS, heights, pegged, total
from cardtable.games.cribbage.valuing import Plays
from tests.games.cribbage.tables import NAMES, Table, game_for, load


def choice(level, now, seat=0):
    return load().choose(level, now.view(seat), 1)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_pair_of_fives_goes_only_to_ones_own_crib(level):
    hands = ["5C 5D AH 2S 3H 9D", "2C 3C 4D 6H QS KS"]
    own, theirs = (load().arrange(hands=hands, deck="AS", dealer=dealer) for dealer in (0, 1))
    assert choice(level, own) == "crib 5C 5D" != choice(level, theirs)


@pytest.mark.parametrize(
    ("hand", "row", "hint"),
    [
        (
            "3C 8D 9D 10S",
            "",
            "Play the 3 of clubs. The count will be only 3, so the next card cannot make fifteen.",
        ),
        ("2C 6D 9H", "AS 8S", "Play the 6 of diamonds. It pegs 2 for fifteen."),
        ("5C 8D", "6S KS", "Play the 8 of diamonds. The 5 of clubs would make 21, which any"),
    ],
)
def test_hints(hand, row, hint):
    now = load().arrange(hands=[hand, "3D 3H" if row else "3D 3H 7C JC"], discards=row, deck="QD")
    assert load().hint(now.view(0))[1].startswith(hint)


def test_hard_never_guesses_a_card_that_a_go_has_ruled_out():
    table = Table("KS 5C AH 2D", "QD 9S 8C 7C", crib="2C 3C 4D 6H", deck="JD").play("KS QD 5C")
    plays = Plays(table.game.rules, table.settle().known(0), 0, Random(1))
    guessed = {height for guess in plays.every_guess(1000)[0] for height in guess.hands[1]}
    assert guessed == set(range(7, 14))


def test_needing_little_hard_keeps_sure_points_and_forgets_the_crib():
    hands = ["5C 5D 7H 8S KC AD", "2C 3C 4D 6H QS KS"]
    now = load().arrange(hands=hands, deck="AS", totals=[113, 100])
    assert not {"5C", "5D"} & set(choice("hard", now).cards)


def test_hard_pegs_the_points_that_are_there_for_the_taking():
    now = load().arrange(hands=["5H KD 2C", "3D 9H QS"], discards="5C 5D", starter="AS")
    assert choice("hard", now) == "5H"


def test_hard_pegs_out_when_any_other_card_would_lose_the_match():
    cards = {"hands": ["8C 2D", "AS 3D"], "discards": "7S", "starter": "KH"}
    now = load().arrange(**cards, totals=[119, 120], turn=0)
    assert now.play("8C").winners == (0,)
    assert now.play("2D").play("AS").play("8C").play("3D").winners == (1,)
    assert choice("hard", now) == "8C"


def test_winning_the_match_is_worth_more_than_the_lead_in_the_round():
    def worth(totals):
        table = Table("7C", "8D", totals=totals).play("7C 8D")
        return [table.game.bot.evaluate(table.state, seat) for seat in (0, 1)]

    level, last = worth(totals=(0, 0)), worth(totals=(120, 119))
    assert last[1] > 3 * abs(level[1]) and last[0] == pytest.approx(-last[1], abs=0.01)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_quick_playout_pegs_what_the_real_round_does(seats):
    rules, sides = game_for(seats).rules, 2 if seats == 4 else seats
    for seed in range(16):
        totals = [(0, 116)[seed % 2]] * seats
        state, plays = rounds.deal(rules, rounds.empty(rules, seed, seed, 0, totals)), []
        while any(rounds.settle(rules, state).hands) and not rules.over(state):
            seat, row = rules.actors(state)[0], heights(state.pile(ROW))
            move, hands = game_for(seats).advice.suggest(state, seat)[0], state.hands
            if move.verb == "play":
                held = tuple(tuple(sorted(heights(hand))) for hand in hands)
                height = pegging.careful(row, held[seat], len(hands[(seat + 1) % seats]), seats)
                move = rules.play(seat, (next(c for c in hands[seat] if HEIGHT[c] == height),))
                plays.append((held, row, seat, height, rules.scores(state)[:sides]))
            rules.apply(state, seat, move)
        events = [event for event in state.notes.history if event.step != "score"]
        real = tuple(sum(e.points for e in events if e.seat % sides == n) for n in range(sides))
        for held, row, seat, height, so_far in plays[::3]:
            needs, guess = (121 - totals[0],) * sides, Guess(1, held, (False,) * seats, ())
            tree = PlayTree(seat, needs, lambda pegs, _, real=real: pegs == real, 2)
            assert tree.play([guess], row, seat, height, so_far) == 1


def test_every_card_that_would_peg_is_foreseen():
    chance = Random(1)
    for _ in range(1500):
        low = chance.randint(1, 9)
        pack = [*range(low, low + 5)] * 4
        row = tuple(chance.sample(pack, chance.randint(1, 6)))
        room = 31 - pegging.count_of(row)
        fit = [height for height in range(1, 14) if PIPS[height] <= room and row.count(height) < 4]
        assert pegging.scoring(row) == {h: n for h in fit if (n := total(pegged((*row, h))))}


def test_a_card_is_never_chosen_by_a_hand_that_is_still_hidden():
    """After an ace and a king, a 6 or a 9 gives two points to one of two hands."""
    guesses = [Guess(1, ((1, 6, 9), (last, 13)), (False, True), ()) for last in (6, 9)]
    tree = PlayTree(0, (99, 99), lambda pegs, _: -(pegs[1] > 1), 1)
    assert [tree.play([guess], (), 0, 1, (0, 0)) for guess in guesses] == [0, 0]
    assert tree.play(guesses, (), 0, 1, (0, 0)) == -1


def test_a_player_who_did_not_make_fifteen_is_thought_to_have_no_five():
    def chance_of_a_five(lead):
        table = Table("KS 3C AH 2D", "9D 9S 8C 7C", crib="2C 3S 4D 6H", deck="QD")
        known = table.play(f"{lead} 9D").settle().known(0)
        hands = holdings(known, 1, unseen_by(known, 0))
        return sum(h.weight for h in hands if 5 in h.hand) / sum(h.weight for h in hands)

    assert chance_of_a_five("KS") < chance_of_a_five("2D") / 3


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_sides_chances_add_up_and_favour_the_first_dealer(seats):
    race, sides = Race(seats, 0, usual_round(seats, 0)), range(2 if seats == 4 else seats)
    chances = [race.chance(side, [121] * len(sides)) for side in sides]
    assert sum(chances) == pytest.approx(1, abs=0.002) and chances[0] == max(chances) < 0.6


def test_counting_first_wins_a_close_finish():
    race = Race(2, 0, usual_round(2, 0))
    assert race.chance(1, [8, 8]) > 0.6 > 0.4 > race.chance(1, [16, 16])


def test_the_crib_is_counted_without_the_cards_that_are_kept():
    def crib(hand):
        known = Table(f"10H KS {hand}", "2H 3C 4D 6H QS KH", deck="AS").known(0)
        return mean(Cribs(known, 0, 2).spread((10, 13)))

    assert crib("2C 8D 7H AD") == pytest.approx(habits(2, 1, 0).crib_with((10, 13)), abs=0.3)
    assert crib("5C 5D 5H AD") < crib("2C 8D 7H AD") - 0.5


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_dealer_who_will_not_get_to_count_keeps_cards_to_peg_with(level):
    hands = ["AC 3D 4H KS KD KH", "2C 3C 4D 6H QS JS"]
    early, late = (
        choice(level, load().arrange(hands=hands, deck="AS", dealer=0, totals=totals)).cards
        for totals in ([0, 0], [117, 117])
    )
    assert {card.rank for card in late} == {"K"} != {card.rank for card in early}


def test_easy_keeps_its_points_whoever_has_the_crib_and_misses_some_pegs():
    deal = load().arrange(hands=["7C 7D 8H 8S 2H 3D", "2C 3C 4D 6H QS KS"], deck="AS")
    assert {load().choose("easy", deal.view(0), seed) for seed in range(10)} == {"crib 2H 3D"}
    now = load().arrange(hands=["5H 9D 2C", "3D 9H QS"], discards="KC", starter="AS", turn=0)
    assert 25 < sum(load().choose("easy", now.view(0), seed) == "5H" for seed in range(40)) < 40


def test_a_review_finds_a_broken_hand_and_plots_the_lead():
    table = Table("4C 4H 5S 6D 9C KD", "2C 3C 7D 8D 9S QH", deck="10S")
    moves = [
        "0:crib 5S 6D",
        "1:crib 2C 8D",
        "0:4C",
        "1:7D",
        "0:4H",
        "1:QH",
        "1:3C",
        "0:9C",
        "1:9S",
        "0:KD",
    ]
    turns = tuple(Turn(int(move[0]), move[2:]) for move in moves)
    record = replace(Record.of(table.state), turns=turns)
    review = Review(table.game, record, 0, NAMES).finish()
    assert review.judgements[review.mistakes[0]].best == "crib 9C KD"
    ours, theirs = table.game.rules.scores(review.moments[-1].state)
    assert str(review.measure) == "The lead you can expect"
    assert review.curve[-1][1] == pytest.approx(ours - theirs, abs=1)


@pytest.mark.parametrize("levels", ["normal easy", "normal easy easy", "normal easy normal easy"])
def test_normal_beats_easy(levels):
    report = simulate(game_for(len(levels.split())), levels.split(), 48, seed=1)
    assert report.leads_intervals[0][0] > 0
