import json
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import asdict

from cardtable import load_game
from cardtable.cards import RANKS, Rank
from cardtable.cli import main
from tests import tables

ROOT = Path(__file__).parents[1]
GAMES = ["crazy-eights", "mau-mau", "hearts", "klondike", "go-fish"]
WITH_OPPONENTS = [name for name in tables.REFEREED if tables.book(name).players[-1] > 1]
ALONE = [name for name in tables.REFEREED if name not in WITH_OPPONENTS]


def zones_of(name, position):
    """Every zone's cards, as `arrange` takes them."""
    zones = tables.book(name).referee.game_for(load_game(name).players).rules.zones
    found = {zone.name: position.cards(zone.name) for zone in zones}
    for zone in (zone for zone in zones if zone.places > 1):
        down = position.view(0).down
        found[zone.name] = [
            [
                f"[{card}]" if n < down.get((zone.name, number), 0) else card
                for n, card in enumerate(pile)
            ]
            for number, pile in enumerate(found[zone.name])
        ]
    return found


def played_out(game, now):
    moves = 0
    while not now.over:
        now, moves = now.play(game.choose("normal", now.view(now.actors[0]), moves)), moves + 1
    return now


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_deals_what_the_table_deals(name):
    position, at_the_table = load_game(name).deal(7), tables.dealt(name, seed=7).round.state
    for at, pile in at_the_table.every_pile():
        assert position.cards(*at) == tuple(pile)
    assert position == load_game(name).deal(7) != load_game(name).deal(8)


def test_a_rulebooks_path_will_do_and_rules_go_on_top_of_its_own():
    path = ROOT / "tests" / "samples" / "rulebook-format-1-refereed.toml"
    for given in (path, str(path)):
        game = load_game(given, players=3, rules={"Skip": "king"})
        assert (game.players, game.rules["wild"], game.rules["skip"]) == (3, "J", "K")


def test_a_position_is_played_by_the_seat_to_move_and_never_changes():
    now = load_game("crazy-eights").arrange(hands=["KH 8S", "9D"], discards="KC", dealer=0)
    assert now.actors == (1,) and now.legal_moves(0) == ()
    assert now.refusal("KH", seat=0).reason == "It is not your turn: wait until it comes round."
    done = now.play("pass").play("8♠=d").play("9D")
    assert (done.over, done.winners, done.scores, now.over) == (True, (1,), (0, 1), False)


# Speed has no turns: the cards say who may play.
@pytest.mark.parametrize("name", [name for name in WITH_OPPONENTS if name != "speed"])
def test_the_turn_can_be_given_to_any_seat(name):
    game = load_game(name)
    dealt = game.deal(1)
    zones = zones_of(name, dealt)
    for seat in range(game.players):
        now = game.arrange(**zones, **dealt.facts, turn=seat)
        # While cards are passed or put in the crib, every seat moves at once.
        assert now.actors == ((seat,) if len(dealt.actors) == 1 else dealt.actors)
        assert now.play(now.legal_moves(seat)[0], seat) != now
    with pytest.raises(ValueError, match="turn is 0 to"):
        game.arrange(**zones, turn=game.players)


@pytest.mark.parametrize("name", ALONE)
def test_alone_the_turn_is_always_that_of_seat_0(name):
    game = load_game(name)
    assert game.arrange(turn=0, columns=["KS"]) == game.arrange(columns=["KS"])
    with pytest.raises(ValueError, match="turn is 0 to 0"):
        game.arrange(turn=1, columns=["KS"])


@pytest.mark.parametrize("name", tables.REFEREED)
def test_facts_are_the_same_in_every_seats_view(name):
    game = load_game(name)
    now = game.deal(1)
    for seed in range(12):
        for seat in range(game.players):
            assert now.facts.items() <= asdict(now.view(seat).notes).items()
        if now.legal_moves():
            now = now.play(game.choose("random", now.view(now.actors[0]), seed))


@pytest.mark.parametrize("name", WITH_OPPONENTS)
def test_arrange_takes_each_fact_and_refuses_nonsense_for_it(name):
    game = load_game(name)
    dealt = game.deal(1)
    zones = zones_of(name, dealt)
    assert game.arrange(**zones, **dealt.facts).facts == dealt.facts
    for fact in dealt.facts:
        with pytest.raises(ValueError, match=r"\.$"):
            game.arrange(**zones, **dealt.facts | {fact: "nonsense"})


@pytest.mark.parametrize("name", tables.every_game(among=WITH_OPPONENTS))
def test_a_match_records_a_round_and_deals_another(name):
    game = load_game(name)
    match = game.match(seed=3)
    assert match.deal() == match.deal() == game.deal(3)
    assert (match.sheet, match.totals, match.over) == ((), (0,) * game.players, False)
    with pytest.raises(ValueError, match="round is not over"):
        match.record(match.deal())
    finished = played_out(game, match.deal())
    assert match.record(finished) is match
    assert (match.sheet, match.totals) == ((finished.scores,), finished.scores)
    if match.over:
        assert match.winners == finished.winners
        with pytest.raises(ValueError, match="match is over"):
            match.deal()
    else:
        assert match.winners == () and match.deal() != game.deal(3)


def test_a_match_of_patience_is_one_game():
    game = load_game("klondike")
    up = [" ".join(rank + suit for rank in (Rank.ACE, *RANKS[:-1])) for suit in "CDHS"]
    match = game.match(seed=3)
    assert match.deal() == game.deal(3)
    assert match.record(game.arrange(foundations=up)).over and match.winners == (0,)


@pytest.mark.parametrize("name", tables.every_game(among=WITH_OPPONENTS))
def test_simulate_gives_what_the_command_prints(name, capsys):
    game = load_game(name)
    levels = ["@normal"] + ["@random"] * (game.players - 1)
    line = f"simulate {name} --players {','.join(levels)} --rounds 2 --seed 1 --jobs 1 --json"
    assert main(line.split()) == 0
    printed, report = json.loads(capsys.readouterr().out), game.simulate(levels, 2, seed=1)
    assert printed | {"seconds": 0} == json.loads(json.dumps(report)) | {"seconds": 0}
    assert report["rounds"] == 2 and report["moves"] > 0


@pytest.mark.parametrize("name", tables.REFEREED)
def test_random_makes_legal_moves_that_follow_from_the_seed(name):
    game = load_game(name)
    now = game.deal(1)
    view = now.view(now.actors[0])
    chosen = [game.choose("random", view, seed) for seed in range(20)]
    assert chosen == [game.choose("@random", view, seed) for seed in range(20)]
    assert set(chosen) <= set(view.legal_moves)
    assert len(set(chosen)) >= min(2, len(view.legal_moves))


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: load_game("harts"), "the nearest is hearts"),
        (lambda: load_game(str(ROOT / "tests/samples/free-war.toml")), "no referee"),
        (lambda: load_game("none.toml"), "no such file"),
        (lambda: load_game("hearts", players=2), "3 to 5 players"),
        (lambda: load_game("hearts", rules={"passing": "up"}), "passing cannot be"),
        (lambda: load_game("hearts").arrange(crib="AS"), "its zones are hands, trick, won"),
        (lambda: load_game("hearts").arrange(hands="AS"), "as a list"),
        (lambda: load_game("hearts").arrange(hands=["AS"]), "4 hands, not 1"),
        (lambda: load_game("hearts").arrange(hands=["AS"] * 4), "more often than the pack"),
        (lambda: load_game("hearts").arrange(dealer=4), "dealer is 0 to 3"),
        (lambda: load_game("hearts").arrange(totals=[1]), "each of the 4 seats"),
        (lambda: load_game("hearts").arrange(totals="1234"), "a whole number"),
        (lambda: load_game("hearts", rules="passing=left"), "dictionary of options"),
        (lambda: (game := load_game("hearts")).hint(game.deal(1)), "one seat’s view"),
        (lambda: (game := load_game("hearts")).choose("easy", game.deal(1)), "one seat’s view"),
        (lambda: load_game("solitaire"), "the nearest is klondike"),
        (lambda: load_game("klondike").arrange(columns=["AS [KS]"]), "bottom of a column"),
        (lambda: load_game("hearts").deal(1).view(9), "seat is 0 to 3"),
        (lambda: load_game("hearts").deal(1).cards("hands", 4), "numbered 0 to 3"),
        (lambda: load_game("hearts").deal(1).play("ZZ"), "not a move"),
        (lambda: load_game("hearts").simulate(["easy"]), "a list of 4 levels"),
        (lambda: load_game("war").simulate(["easy", "clever"]), "not a computer player"),
        (lambda: load_game("klondike").simulate(["easy"]), "no opponents"),
        (lambda: load_game("hearts").match().record(load_game("war").deal()), "another game"),
    ],
)
def test_a_mistake_is_a_value_error_that_names_it(mistake, words):
    with pytest.raises(ValueError, match=words):
        mistake()


def test_a_position_prints_without_its_cards():
    game = load_game("hearts")
    assert f"{game} {game.deal(1)}" == "<Hearts for 4> <Position: actors (0, 1, 2, 3)>"


def test_it_needs_no_pygame():
    script = (
        "import sys, cardtable as c; c.load_game('hearts').deal(); print('pygame' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).strip() == b"False"
