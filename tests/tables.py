"""Arranged tables for tests."""

from dataclasses import replace

from cardtable.assets import ASSETS
from cardtable.cards import Pack, parse_cards
from cardtable.referee.roster import DEFAULT_REFEREE
from cardtable.rulebooks.parser import read
from cardtable.session import starts
from cardtable.session.session import Session, TableOptions
from cardtable.session.snapshot import Snapshot, Step, SwitchReferee
from cardtable.table.piles import Lie, Pile, PileKind, Placed
from cardtable.table.seats import Guest, Player
from cardtable.table.table import PLAY_POINT_HOME, Table

NAMES = ("North", "East", "South", "West", "Five", "Six", "Seven", "Eight")


def placed(cards, up=False):
    return tuple(Placed(card, up) for card in parse_cards(cards))


def pile(cards, x=0.2, y=0.5, up=True, lie=Lie.SQUARED):
    return Pile(0, PileKind.PILE, x, y, lie=lie, cards=placed(cards, up))


def table(hands=("",), discards=None, piles=(), deck_top="", rest_to=None, computers=(), decks=1):
    """Every card not named goes under `deck_top`, or under the discards if `rest_to` says so."""
    guests = [
        Guest(NAMES[n], Player.NORMAL if n in computers else Player.PERSON)
        for n in range(len(hands))
    ]
    made = Table.new(guests, Pack(decks), seed=1)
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


def free(*args, customs=None, **kwargs):
    return Session(Snapshot(table(*args, **kwargs), DEFAULT_REFEREE), customs=customs)


def refereed(*args, rules=None, customs=None, suit="H", **kwargs):
    """The first seat is to move."""
    snapshot = Snapshot(table(*args, **kwargs), DEFAULT_REFEREE.with_options(rules or {}))
    session = Session(snapshot)
    step = session.act(SwitchReferee(True), answers=[str(snapshot.table.seats[0].id), suit])
    assert isinstance(step, Step), step
    return Session(step.snapshot, customs=customs)


def laid_out(game, seed=1, open_hands=False):
    session = starts.from_book(read(ASSETS / "rulebooks" / f"{game}.toml"), None, seed=seed)
    session.agree(TableOptions(open_hands=open_hands))
    return session


OPEN_HANDS = TableOptions(open_hands=True)
FLAT = TableOptions(flat=True)
