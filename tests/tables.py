"""Arranged tables for tests."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from cardtable import games
from cardtable.assets import ASSETS
from cardtable.cards import Pack, parse_cards
from cardtable.engine.rules import rounds
from cardtable.referee.guidance import CARRY_ON
from cardtable.referee.moves import chores
from cardtable.referee.on_table.table_round import TableRound
from cardtable.referee.referee import HOUSE_REFEREE
from cardtable.rulebooks.parser import read
from cardtable.session import starts
from cardtable.session.session import Session, TableOptions
from cardtable.session.snapshot import Snapshot, Step, SwitchReferee
from cardtable.storage import saves
from cardtable.storage.files import encode
from cardtable.storage.migrations.tables import bring_up_to_date
from cardtable.table.model.piles import Lie, Pile, PileKind, Placed
from cardtable.table.model.seats import Guest, Player
from cardtable.table.model.table import PLAY_POINT_HOME, Table

NAMES = ("North", "East", "South", "West", "Five", "Six", "Seven", "Eight")


def placed(cards, up=False):
    return tuple(Placed(card, up) for card in parse_cards(cards))


def pile(cards, x=0.2, y=0.5, up=True, lie=Lie.SQUARED):
    return Pile(0, PileKind.PILE, x, y, lie=lie, cards=placed(cards, up))


def table(hands=("",), discards=None, piles=(), deck_top="", rest_to=None, computers=(), decks=1):
    """Every card not named goes under `deck_top`, or under the discards if `rest_to` says so."""
    made = Table.new(guests(len(hands), computers), Pack(decks), seed=1)
    rest = list(made.pack.cards)
    named = [c.card for each in piles for c in each.cards]
    for card in (*parse_cards(" ".join([*hands, discards or "", deck_top])), *named):
        rest.remove(card)
    for seat, hand in zip(made.seats, hands, strict=True):
        made = made.with_pile(made.pile(seat.id).holding(placed(hand)))
    buried, rest = (rest, []) if rest_to == "discards" else ([], rest)
    made = made.with_pile(made.deck.holding(placed(rest) + placed(deck_top)))
    if discards is not None:
        cards = placed(buried, True) + placed(discards, True)
        point = Pile(0, PileKind.PLAY_POINT, *PLAY_POINT_HOME, lie=Lie.LOOSE, cards=cards)
        made = replace(made.adding(point), last_play_point=made.next_id)
    for each in piles:
        made = made.adding(each)
    return made


def free(*args, options=None, **kwargs):
    return Session(Snapshot(table(*args, **kwargs), HOUSE_REFEREE), options=options)


def refereed(*args, rules=None, options=None, suit="H", **kwargs):
    """The first seat is to move."""
    snapshot = Snapshot(table(*args, **kwargs), HOUSE_REFEREE.with_options(rules or {}))
    session = Session(snapshot)
    step = session.act(SwitchReferee(True), answers=[str(snapshot.table.seats[0].id), suit])
    assert isinstance(step, Step), step
    return Session(step.snapshot, options=options)


def book(game):
    """A library game or, as `free-war`, one as it was before it had a referee."""
    folder = Path(__file__).parent / "samples" if game.startswith("free-") else ASSETS / "rulebooks"
    return read(folder / f"{game}.toml")


def laid_out(game, seed=1, open_hands=False):
    """Dealt for free play."""
    session = starts.from_book(book(game), None, seed=seed, refereed=False)
    session.agree(TableOptions(open_hands=open_hands))
    return session


def guests(players, computers=()):
    return [
        Guest(NAMES[n], Player.NORMAL if n in computers else Player.PERSON) for n in range(players)
    ]


def dealt(game, players=None, computers=(), rules=None, seed=1, options=None):
    """A refereed game from the library. With no number of players, you against the computer."""
    rulebook = book(game)
    referee = rulebook.referee.with_options({**rulebook.referee.chosen, **(rules or {})})
    seated = players and guests(players, computers)
    session = starts.from_book(rulebook, seated, referee=referee, seed=seed)
    session.agree(options or TableOptions())
    return session


def arranged(game, computers=(), rules=None, options=None, rest="deck", **zones):
    """A refereed game at the start of a round. Cards not named go under the zone `rest`."""
    session = dealt(game, len(zones.get("hands") or zones.get("layouts", "1")), computers, rules)
    now = session.round
    state = rounds.arrange(now.game.rules, now.empty_state(0), zones)
    named = [card for _, pile in state.every_pile() for card in pile]
    state.piles[rest][-1][:0] = [card for card in now.game.rules.pack.cards if card not in named]
    return Session(Snapshot(*now.laid(state), True), options=options, book=session.book)


def holds(new, old):
    """An empty value may be left out."""
    if new is None:
        return not old
    if isinstance(old, dict):
        return all(key == "format" or holds(new.get(key), old[key]) for key in old)
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def holds_all_of(session, saved):
    """Whether saving a session again would keep every value of its file, once that is migrated."""
    old = json.loads(saved)
    bring_up_to_date(old, old["format"])
    return holds(json.loads(encode(saves.save_of(session))), old)


LIBRARY = sorted(path.stem for path in (ASSETS / "rulebooks").glob("*.toml"))
REFEREED = [game for game in LIBRARY if book(game).referee]
# A game for each referee, and the one that it is named after if there is one.
ONE_OF_EACH = sorted(
    {
        book(game).referee.game: game for game in sorted(REFEREED, key=games.names().__contains__)
    }.values()
)
OPEN_HANDS = TableOptions(open_hands=True)
FLAT = TableOptions(flat=True)


def every_game(quick=ONE_OF_EACH, among=REFEREED):
    """Parameters for a test, of which only some are left in the quick run."""
    return [pytest.param(game, marks=[pytest.mark.long] * (game not in quick)) for game in among]


def play_on(session, moves=3000, level=Player.EASY):
    """Make so many moves, or finish the round, whoever sits in the seats."""
    for _ in range(moves):
        if (now := session.round).over:
            break
        seat, call = next(iter(now.actors), None), CARRY_ON
        if seat is not None:
            table = now.table.with_seat(replace(now.table.seat(seat), player=level))
            call = chores.bot_task(TableRound(now.referee, table), seat)()
        assert isinstance(session.act(call, seat), Step)
    return session
