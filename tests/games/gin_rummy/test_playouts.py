"""The guesses, the quick playouts on bit masks and the outlook, held to real rounds."""

from random import Random
from statistics import fmean

import pytest

from cardtable.engine.kit.melds import BIT, deadwood, mask_of
from cardtable.games.gin_rummy.guesses import Guess
from cardtable.games.gin_rummy.outlook import outlook
from cardtable.games.gin_rummy.playouts import Playouts
from tests.games.gin_rummy.tables import MELDS, after, arranged, gin, mask, played, seen


def playouts_at(now, seed=1):
    game, known = seen(now, seat := now.actors[0])
    return Playouts(game.rules, known, seat, Random(seed))


def truth(now):
    deck = [BIT[card] for card in now.cards("deck")]
    return Guess(mask_of(now.cards("hands", 1 - now.actors[0])), deck, True)


def told_the_truth(now):
    playouts = playouts_at(now)
    playouts.guess = lambda: truth(now)
    return playouts


@pytest.mark.parametrize(
    "rules", [{}, {"knock_limit": 5}, {"oklahoma": True, "spades_double": True, "gin_bonus": 20}]
)
def test_a_knock_in_a_playout_has_the_real_score(rules):
    game = gin(**rules)
    for seed in range(20):
        *_, (now, move) = played(game, seed, ("easy", "easy"))
        scores, seat, playouts = now.play(move).scores, now.actors[0], told_the_truth(now)
        lead = (scores[seat] - scores[1 - seat]) // now._game.options.stake(now._state.notes.first)
        assert playouts.appraise([move]) == [playouts.worth(lead)]


@pytest.mark.parametrize(("top", "verb"), [("5H", "knock"), ("KS", "discard")])
def test_the_last_draws_are_played_out(top, verb):
    theirs = "2H 3H 4H 6C 6D 6H 8D 9D 10D QH"
    now = arranged(f"{MELDS} QC KD", theirs, deck=f"4C 5C {top}", knock_limit=0)
    move = next(move for move in now.legal_moves() if move == "discard KD")
    end = after(now, f"discard KD, draw, {verb} QH")
    playouts = told_the_truth(now)
    assert end.over and bool(end.scores[1]) == (verb == "knock")
    assert playouts.appraise([move]) == [playouts.worth(-end.scores[1])]


def test_the_outlook_foretells_who_wins():
    told = []
    for seed in range(40):
        turns = list(played(gin(), seed, ("normal", "normal")))
        won = turns[-1][0].play(turns[-1][1]).winners == (0,)
        for now in (now for now, move in turns if move == "draw"):
            hands = [mask_of(hand) for hand in now.cards("hands")]
            deck, our_turn = mask_of(now.cards("deck")), now.actors[0] == 0
            told.append((outlook(hands, deck, 10, our_turn=our_turn, beginner=False).win, won))
    assert fmean(won for chance, won in told if chance > 0.65) > 0.65
    assert fmean(won for chance, won in told if chance < 0.35) < 0.35


def test_a_guess_holds_what_they_took_and_improves_as_the_round_goes_on():
    *_, (late, _) = played(gin(knock_limit=0), 3)
    means = []
    for now in (gin().deal(3), late):
        playouts, real = playouts_at(now), truth(now)
        guesses = [playouts.guess() for _ in range(30)]
        for hand, deck, _ in guesses:
            assert hand.bit_count() == 10 and hand & playouts.sight.theirs == playouts.sight.theirs
            assert hand + sum(deck) == real.hand + sum(real.deck)
        means.append(sum(deadwood(guess.hand) for guess in guesses) / 30)
    assert means[1] < means[0] - 15


def guessed(upcard, moves):
    mine, theirs = "AC 2C 3C 4S 4H 4D AS 2H 3D 2S", "KS KH QD JC 5S 6H 9C 9H 8S 7D"
    playouts = playouts_at(after(arranged(mine, theirs, upcard, "KD QS 6C 10H"), moves))
    return [playouts.guess() for _ in range(150)]


def test_they_are_thought_to_hold_cards_like_one_they_took_and_not_one_they_passed():
    took, passed = guessed("9D", "pass, take, discard QD"), guessed("9D", "pass, pass")
    nines = [
        fmean((g.hand & mask("9C 9H 9S")).bit_count() > 1 for g in gs) for gs in (took, passed)
    ]
    assert nines[0] > 0.3 and nines[1] < 0.1


def test_a_player_who_lets_a_five_go_first_is_not_taken_for_a_beginner():
    high, low = (guessed("9D", f"pass, take, discard {card}") for card in ("KS", "5S"))
    assert fmean(guess.beginner for guess in high) > 0.5 > 0.2 > fmean(g.beginner for g in low)


@pytest.mark.long
def test_guesses_have_about_the_real_deadwood_and_more_real_cards_than_chance_gives():
    errors, right, by_chance = [], [], []
    for seed in range(150):
        for now, _ in list(played(gin(), seed, ("normal", "normal")))[8::5]:
            playouts, real = playouts_at(now, len(errors)), truth(now).hand
            hidden, unseen = real & playouts.sight.unseen, playouts.sight.unseen
            for guess in (playouts.guess() for _ in range(2)):
                errors.append(deadwood(guess.hand) - deadwood(real))
                right.append((guess.hand & hidden).bit_count())
                by_chance.append(hidden.bit_count() ** 2 / unseen.bit_count())
    assert abs(fmean(errors)) < 4 and fmean(right) > 1.2 * fmean(by_chance)
