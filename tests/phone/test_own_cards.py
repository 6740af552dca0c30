"""A card's words and picture go only to a phone whose seat may see that card."""

import http.client
from contextlib import closing
from io import BytesIO
from urllib.parse import urlencode

import pytest
from PIL import Image

from cardtable.cards import MAX_CARDS, Face
from cardtable.phone.web import guards
from cardtable.phone.web.server import Server
from tests.phone.links import SOUTH, Phone, picture, seated, with_own_cards

SECRET = "abcdefghjkmn"


@pytest.fixture
def faces(home):
    """Each is named after the colour of its picture."""
    colours = "red", "lime", "blue", "yellow"
    return [Face(name, f"All {name}.", "#27408b", picture(home, name)) for name in colours]


@pytest.fixture
def serve():
    """Serves a hub's pictures on loopback, and returns the way to ask for one."""
    servers = []

    def serving(hub):
        servers.append(server := Server("127.0.0.1", 0, SECRET, hub.receive, hub.gallery.picture))

        def get(token, face, secret=SECRET):
            with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=20)) as line:
                line.request(
                    "GET", f"/{secret}/picture?{urlencode(dict(token=token, card=face.card))}"
                )
                reply = line.getresponse()
                return reply.status, reply.getheaders(), reply.read()

        return get

    yield serving
    for server in servers:
        server.close()


def token(phone):
    return phone.last("seated")["token"]


def test_words_and_pictures_follow_what_a_seat_may_see(faces, home, serve):
    red, lime, blue, yellow = faces
    session = with_own_cards([[red], [lime], []], deck=[blue], face_up=[yellow])
    north, east, south = seated(session, home)
    get, deck = serve(north.hub), session.view().deck.id

    def known(phone):
        served = [face.name for face in faces if get(token(phone), face)[0] == 200]
        assert served == [face.name for face in faces if face.text in phone.wire_view]
        return " ".join(served)

    assert [*map(known, (north, east, south))] == ["red yellow", "lime yellow", "yellow"]
    assert Image.open(BytesIO(get(token(north), red)[2])).getpixel((9, 9))[0] > 250
    east.act("show", to=SOUTH)
    north.act("look", pile=deck, count=1)
    assert [*map(known, (north, south))] == ["red blue yellow", "lime yellow"]
    east.act("takeback")
    north.act("stoplooking", pile=deck)
    north.act("fold")
    assert [*map(known, (north, south))] == ["yellow", "yellow"]


def test_no_picture_goes_to_a_phone_without_a_seat(faces, home, serve):
    [north] = seated(with_own_cards([faces[:1]], face_up=faces[1:]), home)
    get, held = serve(north.hub), token(north)
    Phone(north.hub, token="")
    assert get(held, faces[1])[0] == 200 and get(held, faces[1], secret="x" * 12)[0] != 200
    assert {get(other, faces[1])[0] for other in ("", held[:-1], "é")} == {404}
    north.say(type="leave")
    assert {get(held, face)[0] for face in faces} == {404}


def test_a_lost_picture_is_not_found(home, serve):
    lost = Face("Lost", picture="0" * 64)
    [north] = seated(with_own_cards([[lost]]), home)
    assert serve(north.hub)(token(north), lost)[0] == 404


def test_the_bytes_do_not_depend_on_hidden_faces(faces, home, serve):
    def heard(theirs, buried):
        session = with_own_cards([faces[:1], [theirs], []], deck=[buried, buried])
        north, east, _ = seated(session, home)
        get, answers = serve(north.hub), []
        for kind in ("show", "look", "draw", "fold"):
            assert east.act(kind, to=SOUTH, pile=session.view().deck.id)["type"] == "done"
            answers += [get(token(north), face) for face in faces]
        return north.heard, answers

    assert heard(faces[1], faces[2]) == heard(faces[3], Face("Plain", "Other words."))


def test_a_further_deck_has_its_own_back_and_is_drawn_from():
    moon = Face("Moon", deck="Nights")
    north, _ = seated(with_own_cards([[], []], deck=[Face("Tea"), moon]))
    [nights] = [pile for pile in north.view["felt"]["piles"] if pile["cards"][0]["back"]]
    assert list(north.view["backs"]) == ["Nights"] and north.view["designs"] == {}
    north.act("draw", pile=nights["id"])
    assert north.view["designs"][moon.card]["name"] == "Moon"


@pytest.mark.long
def test_a_search_of_the_largest_deck_fits_in_what_may_wait_for_a_phone():
    session = with_own_cards([[]], deck=[Face(f"{n:名>60}", "字" * 600) for n in range(MAX_CARDS)])
    [north] = seated(session)
    north.act("look", pile=session.view().deck.id)
    assert len(north.view["designs"]) == MAX_CARDS
    assert len(north.wire_view.encode()) < guards.PHONES.backlog_bytes
