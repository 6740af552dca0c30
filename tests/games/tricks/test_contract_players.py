"""Easy, Normal and Hard in the games of taking tricks: no play that a regular would wince at."""

from functools import cache
from random import Random

import pytest

from cardtable import load_game
from cardtable.cards import DECK, parse_cards
from cardtable.engine.position import Position
from cardtable.engine.simulation.runs import simulate
from cardtable.games.tricks.rules import play
from tests.games.tricks.tables import inside

GAMES = ["spades", "euchre", "oh-hell", "whist", "callbreak"]
BOTH = ["normal", pytest.param("hard", marks=pytest.mark.long)]


@cache
def game_of(name):
    game = load_game(name, players=4)
    game._game.bot.effort = 0.25
    return game


def holding(name, seat, hand, moves="", turned="", seed=0, totals=(0, 0)):
    """A seat holds this hand, and the others what the seed gives them. Seat 3 deals."""
    hand, pack = parse_cards(hand), game_of(name)._game.rules.pack.cards
    rest = [card for card in pack if card not in (*hand, turned)]
    Random(seed).shuffle(rest)
    hands = [hand if each == seat else [rest.pop() for _ in hand] for each in range(4)]
    return table(name, hands, moves, totals, **({"deck": [*rest, turned]} if turned else {}))


def table(name, hands, moves="", totals=(0, 0), **piles):
    game, state = inside(game_of(name).arrange(hands=hands, **piles))
    state.totals = (totals * 2)[:4]
    now = Position(game, state)
    for move in filter(None, moves.split(", ")):
        now = now.play(move)
    return now


def choice(name, now, level="normal"):
    return game_of(name).choose(level, now.view(now.actors[0]), 1)


@pytest.mark.parametrize("level", BOTH)
@pytest.mark.parametrize("seat", range(4))
@pytest.mark.parametrize("hand", ["JH JD AH KH QH", "JH JD AH KH AS", "JH JD AH AC AS"])
def test_a_hand_that_can_take_every_trick_goes_alone(level, seat, hand):
    now = holding("euchre", seat, hand, ", ".join(["pass"] * seat), turned="9H")
    assert choice("euchre", now, level) == "trump H alone"


def test_nobody_goes_alone_when_two_points_win_the_match():
    now = holding("euchre", 0, "JH JD AH KH 9C", turned="9H", totals=(8, 3))
    assert choice("euchre", now) == "trump H"


def test_a_thin_hand_calls_when_any_point_would_lose_the_match():
    calls = [
        choice("euchre", holding("euchre", 0, "JH 10H AS 9C 10D", turned="9H", totals=(5, theirs)))
        for theirs in (5, 9)
    ]
    assert calls == ["pass", "trump H"]


@pytest.mark.parametrize("level", BOTH)
@pytest.mark.parametrize(("tops", "turned"), [("AS", "2S"), ("KS", "AS"), ("AS KS", "2S")])
def test_a_hooked_dealer_bids_no_fewer_than_the_sure_tricks(level, tops, turned):
    sure = len(tops.split())
    for seed in range(12 if level == "normal" else 4):
        low = Random(seed).sample([card for card in DECK if card.suit != "S"], 1 + seed % 6)
        now = holding("oh-hell", 3, " ".join([tops, *low]), turned=turned, seed=seed)
        now = now.play(f"bid {len(low)}").play("bid 0").play("bid 0")
        assert f"bid {sure}" not in now.legal_moves()
        assert choice("oh-hell", now, level).argument > sure


@pytest.mark.parametrize("level", BOTH)
@pytest.mark.parametrize("hand", ["KS QS 4S", "KS 9S 4S", "AS 7S 3S", "KS QS 4S 3S"])
def test_needing_every_trick_leads_high(level, hand):
    bids = f"bid {len(hand.split())}, bid 1, bid 0, bid 0"
    lead = choice("oh-hell", holding("oh-hell", 0, hand, bids, turned="2S"), level)
    assert lead in {hand[:2], "QS"}


@pytest.mark.parametrize("level", BOTH)
@pytest.mark.parametrize(("totals", "least"), [((450, 421), 5), ((460, 441), 4), ((470, 461), 3)])
def test_the_last_bidder_bids_enough_to_win_the_match(level, totals, least):
    hand, bids = "AS QS 4S AH 9H 8H 7H QC 9C 8C JD 10D 8D", "bid 3, bid 3, bid 2"
    assert choice("spades", holding("spades", 3, hand, bids), level).argument < 5
    assert (
        choice("spades", holding("spades", 3, hand, bids, totals=totals), level).argument >= least
    )


def test_a_side_that_is_nearly_home_risks_no_nil():
    hand, bids = "JS 4S 2H 7H 8H 10H 3C 6C 9C KC 4D 5D QD", "bid 2, bid 4, bid 2"
    assert choice("spades", holding("spades", 3, hand, bids)) == "bid 0"
    assert choice("spades", holding("spades", 3, hand, bids, totals=(380, 470))) == "bid 1"


@pytest.mark.parametrize("level", BOTH)
def test_no_nil_is_bid_opposite_a_nil(level):
    hand = "2S 2H 3H 4H 5H 2C 3C 4C 5C 2D 3D 4D 5D"
    assert choice("spades", holding("spades", 2, hand, "bid 4, bid 3"), level) == "bid 0"
    assert choice("spades", holding("spades", 2, hand, "bid 0, bid 3"), level) != "bid 0"


ONES, NIL_FIRST = "bid 1, bid 1, bid 1, bid 1", "bid 0, bid 1, bid 1, bid 1"


@pytest.mark.parametrize("level", BOTH)
@pytest.mark.parametrize(
    ("name", "hands", "moves", "card"),
    [
        ("spades", ["QH 2C", "3H 3C", "4D 2S", "5H 5C"], f"{NIL_FIRST}, QH, 3H", "2S"),
        ("spades", ["AH 2C", "3H 3C", "4D 2S", "5H 5C"], f"{ONES}, AH, 3H", "4D"),
        ("whist", ["KH QH", "3H 3C", "4D 2S", "5H 5S"], "", "KH"),
        ("whist", ["2H 2C", "3H 3C", "KH QH", "5H 5S"], "2H, 3H", "QH"),
    ],
    ids=["covers a nil", "spares a winner", "leads the top", "follows with the bottom"],
)
def test_a_partner_keeps_the_conventions(level, name, hands, moves, card):
    assert choice(name, table(name, hands, moves), level) == card


@pytest.mark.parametrize("level", BOTH)
def test_a_bower_is_led_to_a_partner_who_called(level):
    now = holding("euchre", 0, "JD AS AC 9C 10S", "pass, pass, trump H", turned="9H")
    assert choice("euchre", now.play(now.legal_moves()[0]), level) == "JD"


@pytest.mark.parametrize(
    ("hands", "moves", "card"),
    [
        (["9H 2C 3D", "AH 8H AC", "4H 4C 4D", "5H 5C 5D"], "bid 0, bid 1, bid 1, bid 1, 9H", "8H"),
        (["AH 2C 9D", "3H 3C 3D", "4H 4C 4D", "5H 5C 5D"], "bid 1, bid 0, bid 1, bid 1", "2C"),
        (["AH 3C 9C", "3H 4C 3D", "4H 5C 4D", "5H 6C 5D"], "bid 1, bid 1, bid 0, bid 1", "AH"),
        (
            ["9H 2C 3D", "KH QC 4D", "AH 3H 4C", "5H 5C 5D"],
            "bid 0, bid 1, bid 1, bid 1, 9H, KH",
            "AH",
        ),
    ],
    ids=["leaves a nil winning", "leads low at a nil", "leads high for a nil", "makes its own bid"],
)
def test_nils_are_attacked_and_covered(hands, moves, card):
    assert choice("spades", table("spades", hands, moves)) == card


@pytest.mark.parametrize(
    ("theirs", "totals", "card"),
    [(1, (0, 0), "3C"), (3, (0, 0), "AC"), (3, (8, 0), "3C"), (1, (0, 480), "AC")],
    ids=["ducks", "sets", "has too many bags to try", "must set to save the match"],
)
def test_with_its_bid_made_a_side_sets_the_others_or_ducks(theirs, totals, card):
    hands = [
        "AH KH 2C 2D 3D 4D 5D 6D 2S",
        "2H 3H 9C 7D 8D 9D 10D JD 3S",
        "4H 5H AC 3C 8H 9H 10H JH QH",
        "6H 7H 8C 4C QD KD AD 10C JC",
    ]
    moves = f"bid 1, bid {theirs}, bid 1, bid 1, AH, 2H, 4H, 6H, KH, 3H, 5H, 7H, 2C, 9C"
    assert choice("spades", table("spades", hands, moves, totals)) == card


@pytest.mark.parametrize(
    ("hand", "lead", "card"),
    [("JH 9C 10C", "QS", "9C"), ("JH 9C 10C", "AS", "JH"), ("JH 10H 9C", "QS", "10H")],
)
def test_the_top_trump_is_not_spent_on_a_trick_that_is_cheaper(hand, lead, card):
    hands = [f"{lead} 9D 10D", hand, "9S QD KD", "10S AD AC"]
    now = table("euchre", hands, f"trump H, discard 9H, {lead}", deck="9H")
    assert choice("euchre", now) == card


def test_an_exact_bidder_takes_more_tricks_from_whoever_leads_the_match():
    taken = {40: 0, -40: 0}
    for seed in range(25):
        now = game_of("oh-hell").deal(seed)
        while not now.over:
            game, state = inside(now)
            if len(trick := state.piles["trick"][0]) == 3:
                holder = play.winner(game.options, state)
                for lead in taken if play.tricks(state)[holder] < state.notes.bids[holder] else ():
                    state.totals = tuple(lead * (seat == holder) for seat in range(4))
                    card = choice("oh-hell", Position(game, state)).cards[0]
                    taken[lead] += play.order(game.options, state).winning([*trick, card]) == card
            now = now.play(choice("oh-hell", now))
    assert taken[40] > taken[-40]


def test_an_exact_bidder_with_a_sure_trump_first_throws_away_the_lower_ones():
    hands = ["8C 2C 4C 5C", "JH 6C 7C 9C", "3S 2D 4D 5D", "4H 6H AH 3D"]
    now = table("oh-hell", hands, "bid 2, bid 1, bid 1, bid 1, 8C", deck="KH")
    assert choice("oh-hell", now.play("9C").play("3S")) == "3D"
    hands[1] = "JH 6S 7S 9S"
    now = table("oh-hell", hands, "bid 2, bid 1, bid 1, bid 1, 8C, JH, 3S", deck="KH")
    assert choice("oh-hell", now) == "6H"


def test_an_exact_bidder_with_too_many_winners_throws_one_away():
    hands = ["KD 2C 3C", "7S 4C 5C", "AD 2D AS", "6C 7C 8C"]
    now = table("oh-hell", hands, "bid 0, bid 1, bid 1, bid 0, KD, 7S", deck="2S")
    assert choice("oh-hell", now) == "AD"


@pytest.mark.parametrize("name", GAMES)
def test_easy_outscores_random_play(name):
    assert simulate(load_game(name)._game, ["easy", "random"] * 2, 12, seed=3).leads[0] > 0.5


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.long) for n in range(1, 9))]
)
def test_a_spades_match_of_easy_players_ends(seed):
    game, chance = load_game("spades"), Random(seed)
    match = game.match(seed)
    for _ in range(40):
        now = match.deal()
        while not now.over:
            now = now.play(game.choose("easy", now.view(now.actors[0]), chance.getrandbits(32)))
        match.record(now)
        if match.over:
            break
    assert match.over
