"""Phones with the sockets taken away: each link is a list of what it was sent."""

import json

from cardtable.phone.hub import Hub
from cardtable.rulebooks.library import BUILT_IN
from cardtable.rulebooks.parser import read
from cardtable.session.phones import Phones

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

    def last(self, kind):
        return next(m for m in map(json.loads, reversed(self.wire)) if m["type"] == kind)

    @property
    def view(self):
        return self.last("view")

    @property
    def hand(self):
        return " ".join(card["card"] for card in self.view["hand"])

    def take(self, offer, positions=(), view=None, **fields):
        """Send back an offer of the latest view, or of an older one."""
        view = view or self.view
        cards = [dict(position=n, card=view["hand"][n]["card"]) for n in positions]
        return self.act("offer", id=offer["id"], decision=view["decision"], cards=cards, **fields)

    def play(self, card):
        return self.act("play", position=self.hand.split().index(card), card=card)

    @property
    def heard(self):
        """Every byte but the token, which is random."""
        return [text for text in self.wire if '"seated"' not in text]


def hub_for(session):
    session.use_phones(session.phones or Phones.new())
    return Hub(session, wake=lambda: None)


def seated(session):
    hub = hub_for(session)
    return [Phone(hub, seat.id) for seat in session.view().seats]


def follow_the_hint(phone):
    hint = phone.act("hint")
    offer = next(
        offer
        for offer in phone.view["offers"]
        if (offer["pile"], offer["target"]) == (hint["pile"], hint["target"])
        and len(hint["positions"]) == offer["count"]
        and set(hint["positions"]) <= set(offer["positions"])
    )
    positions = hint["positions"] if offer["pile"] == phone.view["you"] else ()
    return phone.take(offer, positions, answers=[each["key"] for each in offer["choices"][:1]])
