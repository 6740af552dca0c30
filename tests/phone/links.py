"""Phones with the sockets taken away: each link is a list of what it was sent."""

import json
from collections import Counter
from dataclasses import replace
from io import BytesIO
from itertools import chain

from msgspec import structs
from PIL import Image

from cardtable.assets import BUILT_IN
from cardtable.cards import Pack
from cardtable.engine.record import Record
from cardtable.phone.hub import Hub
from cardtable.referee.referee import HOUSE_REFEREE
from cardtable.rulebooks.parser import parse, read, without_referee
from cardtable.session import starts
from cardtable.session.background.reviews import Reviews
from cardtable.session.phones import Phones
from cardtable.session.session import Session
from cardtable.session.snapshot import Snapshot
from cardtable.storage import picture_store
from cardtable.table.actions.piece_actions import AddPiece
from cardtable.table.model import pieces
from cardtable.table.model.pieces import Die, Note
from cardtable.table.model.piles import Lie, Pile, PileKind, Placed
from cardtable.table.model.table import Table
from tests import tables
from tests.devices import InstantThinker

NORTH, EAST, SOUTH = 1, 2, 3
REFEREED = [book for book in map(read, sorted(BUILT_IN.glob("*.toml"))) if book.referee]


class Phone:
    def __init__(self, hub, seat=None, token=None, name="", **hello):
        self.hub, self.wire, self.closed, self.seq = hub, [], False, 0
        self.say(type="hello", token=token, **hello)
        if token is None:
            self.say(type="sit", seat=seat, name=name)

    def send(self, text):
        self.wire.append(text)

    def close(self):
        self.closed = True

    def say(self, **message):
        self.hub.receive(self, json.dumps(message))
        self.hub.tick()
        return json.loads(self.wire[-1])

    def act(self, kind, **fields):
        self.seq += 1
        return self.say(type=kind, seq=self.seq, **fields)

    def review(self, result=None):
        """Ask for the review of the latest result, and wait for it."""
        heard = len(self.wire)
        self.say(type="review", result=result or self.result["number"])
        for _ in range(1000):
            if any(text.startswith('{"type":"review"') for text in self.wire[heard:]):
                return self.last("review")
            self.hub.tick()
        return None

    def last(self, kind):
        return next(m for m in map(json.loads, reversed(self.wire)) if m["type"] == kind)

    @property
    def view(self):
        return self.last("view")

    @property
    def since(self):
        return [entry["words"] for entry in self.view["since"]]

    @property
    def result(self):
        return self.last("ending")["result"]

    @property
    def wire_view(self):
        """The latest view as it was sent."""
        return next(text for text in reversed(self.wire) if text.startswith('{"type":"view"'))

    @property
    def hand(self):
        return " ".join(card["card"] for card in self.view["hand"])

    def take(self, offer, positions=(), view=None, **fields):
        """Send back an offer of the latest view, or of an older one."""
        view = view or self.view
        cards = [dict(position=n, card=view["hand"][n]["card"]) for n in positions]
        return self.act("offer", id=offer["id"], decision=view["decision"], cards=cards, **fields)

    def play(self, *cards, answer="", **fields):
        first, *more = (dict(position=self.hand.split().index(card), card=card) for card in cards)
        return self.act("play", **first, more=more, answers=[answer] if answer else [], **fields)

    @property
    def heard(self):
        """Every byte but the token, which is random."""
        return [text for text in self.wire if '"seated"' not in text]


def hub_for(session, home=None, **how):
    session.use_phones(session.phones or Phones.new())
    return Hub(session, lambda: None, InstantThinker(), Reviews(), home, **how)


def seated(session, home=None, **hello):
    hub = hub_for(session, home)
    return [Phone(hub, seat.id, **hello) for seat in session.view().seats]


def follow_the_hint(phone):
    if phone.view["felt"]["grid"]:  # A game of memory has no hints.
        return phone.take(phone.view["offers"][0])
    hint = phone.act("hint")
    if "Finish it" in hint["text"]:  # Any move will do, and no clock runs here to play it out.
        any_one = phone.view["offers"][0]
        hint = any_one | {"positions": any_one["positions"][: any_one["count"]], "answer": ""}
    if phone.view["for_chips"] and not hint["positions"]:
        return phone.take(hint, amount=int(hint["answer"] or 0))
    if hint["positions"] in phone.view["orders"]:
        return phone.play(
            *(phone.hand.split()[n] for n in hint["positions"]), answer=hint["answer"]
        )
    offer = next(
        offer
        for offer in phone.view["offers"]
        if (offer["pile"], offer["target"]) == (hint["pile"], hint["target"])
        and (offer["fewest"] or offer["count"]) <= len(hint["positions"]) <= offer["count"]
        and set(hint["positions"]) <= set(offer["positions"])
    )
    positions = hint["positions"] if offer["pile"] == phone.view["you"] else ()
    answers = [hint["answer"] or each["key"] for each in offer["choices"][:1]]
    return phone.take(offer, positions, answers=answers)


def with_an_eight_to_waste(east="3C 4C 6S", computers=(), options=None, **zones):
    """Crazy Eights, on record from here. North can follow hearts, and need not play its eight."""
    zones |= dict(hands=["8S 5H 9H KC", east], discards="7H")
    now = tables.arranged("crazy-eights", computers, **zones).round
    referee = structs.replace(now.referee, record=Record.of(now.state))
    return Session(Snapshot(now.table, referee, True), options=options)


def poker(players=3, game="texas-holdem"):
    """With no blinds, so that the betting starts from nothing."""
    book = parse(without_referee(tables.book(game)).source.replace("blinds = [5, 10]", ""))
    return starts.from_book(book, tables.guests(players), seed=1, refereed=False)


def with_pieces(session):
    """Two dice, a counter and a note are brought out."""
    dice = Die(0, 0.1, 0.1), Die(0, 0.2, 0.1)
    for piece in (*dice, pieces.Counter(0, 0.1, 0.8, "Lives", 3), Note(0, 0.8, 0.8, "Aces wild")):
        session.act(AddPiece(piece))
    return session


def lock(session):
    session.agree(replace(session.options, locked=True))


def picture(home, colour, size=(50, 70)):
    """The digest of a plain picture, which is kept in that data folder."""
    file = BytesIO()
    Image.new("RGB", size, colour).save(file, "PNG")
    return picture_store.keep(home, file.getvalue())


def with_own_cards(hands, deck=(), face_up=()):
    """Free play with just these faces. Each in `deck` lies in its own deck, the last on top."""
    pack = Pack(own=tuple(Counter(chain(*hands, deck, face_up)).items()))
    table = Table.new(tables.guests(len(hands)), pack, seed=1).gathered()

    def laid(faces, up=False):
        return tuple(Placed(face.card, up) for face in faces)

    for name in ("", *pack.named_decks):
        own = laid(face for face in deck if face.deck == name)
        table = table.with_pile(table.home_of(name).holding(own))
    for seat, hand in zip(table.seats, hands, strict=True):
        table = table.with_pile(table.pile(seat.id).holding(laid(hand)))
    if face_up:
        table = table.adding(Pile(0, PileKind.PILE, lie=Lie.FANNED, cards=laid(face_up, True)))
    return Session(Snapshot(table, HOUSE_REFEREE))
