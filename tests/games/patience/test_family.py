"""The relatives of Klondike, and the options that make them."""

import random
import re
from collections import deque
from pathlib import Path

import pytest

from cardtable import load_game
from cardtable.engine.rules import rounds
from cardtable.engine.rules.options import RulesError
from cardtable.games.patience.options import PatienceOptions
from cardtable.rulebooks.parser import parse
from tests import tables
from tests.games.patience.hint_strength import follow_the_hints
from tests.games.patience.positions import RANKS, assist, hint, known, load, play, status

PAGE = (Path(__file__).parents[3] / "docs/games/patience.md").read_text("utf-8")
DOWN_TO_THE_ACE = " ".join(f"{rank}S" for rank in RANKS[::-1])


def at(game, *columns, rules=None, **zones):
    return load_game(game, rules=rules).arrange(columns=columns, **zones)


def test_microsofts_deal_one():
    assert [" ".join(column) for column in load_game("freecell").deal(1).cards("columns")] == [
        "JD KD 2S 4C 3S 6D 6S",
        "2D KC KS 5C 10D 8S 9C",
        "9H 9S 9D 10S 4S 8D 2H",
        "JC 5S QD QH 10H QS 6H",
        "5D AD JS 4H 8H 6C",
        "7H QC AS AC 2C 3D",
        "7C KH AH 4D JH 8C",
        "5H 3H 3C 7S 7D 10C",
    ]
    assert load_game("bakers-game").deal(1).cards("columns", 7)[-1] == "10C"
    assert load_game("eight-off").deal(1).cards("cells")[:5] == (
        *(("6S",), ("9C",), ("2H",), ("6H",), ()),
    )


@pytest.mark.parametrize(
    ("game", "depths", "hidden", "deck"),
    [
        ("spider", [6] * 4 + [5] * 6, 44, 50),
        ("yukon", [1, 6, 7, 8, 9, 10, 11], 21, None),
        ("scorpion", [7] * 7, 12, 3),
        ("golf", [5] * 7, 0, 16),
        ("pyramid", [1] * 28, 0, 24),
        ("forty-thieves", [4] * 10, 0, 64),
        ("seahaven-towers", [5] * 10, 0, None),
    ],
)
def test_each_deal(game, depths, hidden, deck):
    piles = load_game(game).deal(3).view(0).piles
    assert list(map(len, piles["columns"])) == depths
    assert sum(column.count(None) for column in piles["columns"]) == hidden
    assert (len(piles["deck"][0]) if "deck" in piles else None) == deck


def test_one_cell_and_two_spaces_move_eight_onto_a_card_and_four_into_a_space():
    run = "QH JS 10H 9S 8H 7S 6H 5S 4H"
    now = at("freecell", run, "QD", "KS", "2C", "2D", "2H", cells=["KC", "KD", "KH"])
    assert {"c1>c2:8", "c1>c7:4"} <= set(now.legal_moves())
    assert "you can move 8 cards, not 9" in now.refusal("c1>c3:9").reason
    assert "1 free cell and 1 spare column you can move 4" in now.refusal("c1>c7:5").reason


def reachable(now, most=None):
    queue, seen = deque([now]), {}
    while queue:
        now = queue.popleft()
        piles = now.view(0).piles
        key = tuple(sorted(piles["columns"], key=str)), frozenset(piles.get("cells", ()))
        if key not in seen:
            seen[key] = now
            yield now
            queue.extend(now.play(m) for m in now.legal_moves() if not most or most(m))


@pytest.mark.parametrize("spaces", ["any", "kings"])
@pytest.mark.parametrize(("cells", "empty"), [(0, 0), (1, 0), (0, 1), (1, 1), (0, 2)])
def test_a_run_moves_at_once_just_when_it_could_card_by_card(spaces, cells, empty):
    rules = {"columns": 4, "cells": cells, "spaces": spaces, "build": "same-suit"}
    for length in range(2, 6):
        run = ["9S", "8S", "7S", "6S", "5S"][:length]
        columns = [" ".join(["2H", *run]), "10S", *["2C", "2D"][empty:]]
        at_once = load(**rules, lift="as-room-allows").arrange(columns=columns)
        singly = load(**rules, lift="one-card").arrange(columns=columns)
        ways = reachable(
            singly, lambda move: move.cards[0].endswith("S") and move.cards[0] != "10S"
        )
        possible = any(len(now.cards("columns", 1)) > length for now in ways)
        assert (f"c1>c2:{length}" in at_once.legal_moves()) == possible


def test_cells():
    now = play(at("freecell", "AS 9H 5C", "6D"), "c1>e3", "c1>e")
    assert now.cards("cells") == (("9H",), (), ("5C",), ())
    assert "that has the 9 of hearts: use a free one" in now.refusal("c2>e1").reason
    assert now.play("e3>c2").cards("columns", 1) == ("6D", "5C")
    assert "stays there" in now.play("c1>f").refusal("f1>c1").reason
    assert "no deck" in now.refusal("draw").reason


def test_spider_builds_in_any_suit_and_lifts_in_one():
    now = at("spider", "9H 8S 7S", "10S", "9S", rules={"suits": 2})
    assert "c1>c3:2" in now.legal_moves()
    assert "go down in one suit" in now.refusal("c1>c2:3").reason


def test_a_whole_run_leaves_but_not_with_its_king_face_down():
    upper, ace = DOWN_TO_THE_ACE.rsplit(" ", 1)
    now = at("spider", f"[5S] {upper}", f"9S {ace}").play("c2>c1")
    assert (now.scores, now.view(0).cards("columns", 0)) == ((13,), ("5S",))
    now = at("spider", upper.replace("KS", "[KS]"), f"9S {ace}").play("c2>c1")
    assert now.scores == (0,) and len(now.cards("columns", 0)) == 13


def test_spider_is_not_stuck_when_the_only_move_splits_a_run():
    kings = ["KS", "KS", "KS", "KS", "KH", "KH", "KH", "KH"]
    now = at("spider", "[2S] 9S 8S", "[3S] 9H", *kings, rules={"suits": 2})
    assert now.legal_moves() == ("c1>c2",)
    assert not now.over and not status(now).stuck and hint(now)[0] == "c1>c2"
    assert status(now.play("c1>c2")).stuck


def test_spiders_deck_waits_for_the_spaces_and_scorpions_does_not():
    now = at("spider", "9S 2S", *["KS"] * 8, deck="AS 2S 3S 4S 5S 6S 7S 8S 9S 10S")
    assert "fill each space first" in now.refusal("draw").reason
    assert hint(now)[0] == "c1>c10"
    dealt = play(now, "c1>c10", "draw").cards("columns")
    assert [column[-1] for column in dealt] == [f"{rank}S" for rank in RANKS[9::-1]]
    dealt = at("scorpion", "9S", deck="2C 3C 4C").play("draw").cards("columns")
    assert dealt[:4] == (("9S", "4C"), ("3C",), ("2C",), ())


def test_yukon_moves_any_face_up_cards_but_not_onto_themselves():
    now = at("yukon", "[2C] 9S 4D 10D", "10H")
    assert now.legal_moves() == ("c1>c2:3",)
    assert hint(now)[1].startswith("Move the 9 of spades and the cards on it onto the 10 of hearts")


def test_forty_thieves_moves_one_card_and_has_two_foundations_a_suit():
    now = at("forty-thieves", "9S 8S", "10S", "AH", "AH", "2H", "2H")
    assert "one at a time" in now.refusal("c1>c2:2").reason
    assert play(now, "c3>f", "c5>f", "c4>f", "c6>f").cards("foundations")[:2] == (("AH", "2H"),) * 2
    assert assist(at("forty-thieves", "9C 2H", "8C 2H", "AH 5C", foundations=["AH"])) is None


@pytest.mark.parametrize(
    ("rule", "moves"), [("queen", {"c1>w"}), ("nothing", set()), ("queen-or-ace", {"c1>w", "c2>w"})]
)
def test_what_goes_on_a_king_in_golf(rule, moves):
    now = at("golf", "QH", "AH", "5H", waste="KS", rules={"on_a_king": rule})
    assert set(now.legal_moves()) == moves


def test_golf_is_won_by_clearing_the_columns_and_hints_take_the_longer_string():
    now = at("golf", "8H", "4C 5C 6C", waste="7S", deck="2D 9D")
    assert hint(now) == ("c2>w", "Play the 6 of clubs. Then you can play 2 more without drawing.")
    assert "play a five or a seven, or draw" in now.play("c2>f").refusal("c1>w").reason
    won = play(now, "c2>w", "c2>w", "c2>w", "draw", "c1>w")
    assert (won.winners, won.scores) == ((0,), (4,))
    assert "The deck is empty" in play(now, "draw", "draw").refusal("draw").reason


def test_pyramid():
    now = at("pyramid", "9C", "6H", "7C", waste="4D", deck="KS")
    assert set(now.legal_moves()) == {"remove 6H 7C", "draw"}
    assert "9 of clubs is covered" in now.refusal("remove 9C 4D").reason
    assert "make 10, not 13" in now.refusal("remove 6H 4D").reason
    assert "pair the 6 of hearts with a seven" in now.refusal("remove 6H").reason
    won = play(now, "remove 7c 6h", "draw", "remove KS", "remove 9C 4D")
    assert (won.winners, won.scores) == ((0,), (3,))
    assert assist(at("pyramid", "9C", "KH", "7C")) == "remove KH"


def test_a_pyramid_hint_keeps_the_last_partner_of_a_covered_card():
    now = at("pyramid", "6H", "6C", "2S", waste="7D", deck="JS", foundations="7C 7H 7S")
    assert hint(now)[0] == "draw" and "the 6 of hearts with no partner" in hint(now)[1]


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        ({"home": "waste", "cells": 2}, ("cells", "home")),
        ({"layout": "pyramid"}, ("layout", "home")),
        ({"home": "runs"}, ("home", "build")),
        ({"suits": 1}, ("build", "suits")),
        ({"stock": "columns", "draw": 3}, ("draw", "stock")),
        ({"stock": "filled-columns"}, ("stock", "spaces")),
        ({"stock": "cells", "cells": 4}, ("stock", "cells")),
        ({"deal": "3 3"}, ("deal", "columns")),
        ({"deal": 2, "face_down": 2}, ("face_down", "deal")),
        ({"decks": 2, "numbering": "microsoft"}, ("decks", "numbering")),
        ({"pairs": "fourteen"}, ("pairs", "home")),
    ],
)
def test_contradictions_name_both_options(rules, named):
    with pytest.raises(RulesError) as error:
        load(**rules)
    assert error.value.options == named and all(key in str(error.value) for key in named)


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        ("klondike", "draw redeals build spaces scoring running_score"),
        ("freecell", "spaces cells"),
        ("spider", "suits scoring running_score"),
        ("golf", "on_a_king"),
        ("pyramid", "redeals"),
        ("yukon", "build spaces scoring running_score"),
    ],
)
def test_the_house_rules_that_are_offered(game, keys):
    assert [
        r.key for r in PatienceOptions.house_rules(tables.book(game).referee.options)
    ] == keys.split()


def test_the_page_lists_every_option_and_its_example_plays():
    for key, spelt in PatienceOptions.spellings().items():
        words = {spelt.write(value) for value in spelt.values.values()}
        assert all(f"`{word}`" in PAGE for word in (key, *words) if not word.isdigit()), key
    game = parse(re.search("```toml\n(.*?)```", PAGE, re.S)[1]).referee.game_for(1)
    state = rounds.deal(game.rules, rounds.empty(game.rules, 1))
    assert len(follow_the_hints(game, state)) > 4 and not state.deck


def random_rules(chance):
    spellings = PatienceOptions.spellings()
    while True:
        keys = chance.sample(sorted(spellings), chance.randint(2, 6))
        try:
            return load(**{key: chance.choice(list(spellings[key].values)[:8]) for key in keys})
        except RulesError:
            continue


@pytest.mark.parametrize(
    "seed", [0, 2, *(pytest.param(n, marks=pytest.mark.long) for n in range(3, 40))]
)
def test_under_any_rules_hints_are_legal_and_come_to_an_end(seed):
    loaded = random_rules(random.Random(seed))
    game, now = loaded._game, loaded.deal(seed)
    assert game.text.rules_page()
    seen = set()
    for _ in range(1500):
        if now.over:
            return
        move, why = hint(now)
        assert move.idle == why.startswith("No useful move is") >= status(now).stuck
        if move.idle:
            return
        position = game.rules.seen(known(now))
        assert position not in seen
        seen.add(position)
        assert "??" not in why
        for tried in {"c1>c2", "c2>f", "w>c1", "c1>e"} - set(now.legal_moves()):
            assert (refusal := now.refusal(tried)) is None or refusal.reason.endswith(".")
        now = now.play(move)
    raise AssertionError(loaded.rules)


@pytest.mark.parametrize("game", ["scorpion", "yukon"])
@pytest.mark.parametrize("deals", [5, pytest.param(60, marks=pytest.mark.long)])
def test_a_game_that_is_called_stuck_can_send_no_card_home_and_turn_none_up(game, deals):
    loaded, stuck = load_game(game), 0
    for seed in range(deals):
        now, chance = loaded.deal(seed), random.Random(seed)
        for _ in range(40):
            if now.over:
                break
            if status(now).stuck:
                stuck, hidden = stuck + 1, sum(now.view(0).down.values())
                for later in reachable(now):
                    assert (later.scores, sum(later.view(0).down.values())) == (now.scores, hidden)
                break
            now = now.play(chance.choice(now.legal_moves()))
    assert stuck or deals < 60
