"""Who may be the table, and what the computer shows meanwhile."""

import json
from contextlib import suppress
from itertools import groupby
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pygame
import pytest
from websockets.exceptions import ConnectionClosed

from cardtable.phone.web import addresses, guards, network
from cardtable.storage.files import tablet_file
from cardtable.tablet import door, listener
from cardtable.ui import theme
from tests import survey, tables
from tests.devices import post
from tests.driver import DECK, HOLD
from tests.tablet.tablets import computer_words, consent, invite, press_at_the_computer

TAKE_BACK = "Take the table back"


def two_hands(*hands):
    return tables.free(list(hands or ["AS 2S", "KH QH"]))


def status_of(url):
    try:
        with build_opener(ProxyHandler({})).open(url) as response:
            return response.status
    except HTTPError as error:
        with error:
            return error.code


def open_the_hand(window, tablet):
    window.wait(1)
    tablet.hold(window.control(HOLD))


@pytest.mark.parametrize("from_a_table", [False, True])
def test_the_code_is_offered_and_the_server_goes_with_it(launch, from_a_table):
    window = launch(two_hands() if from_a_table else None, (800, 600))
    assert window.app.tablet is None
    for label in ["Menu"] * from_a_table + ["Play on a tablet"]:
        window.choose(label)
    url = window.app.tablet.listener.url
    assert url.split("/")[-2] in window.words and status_of(url) == 200
    window.choose("Cancel")
    with pytest.raises(OSError, match="refused"):
        status_of(url)


def test_the_secret_alone_shows_nothing_and_a_tap_is_no_consent(launch, bare_tablet):
    window = launch(two_hands(), (800, 600))
    tablet = bare_tablet(window, invite(window), token="a guess")
    code = tablet.expect("asking")["code"]
    window.wait(0.5)
    assert code in window.stage.top.sheet.texts
    press_at_the_computer(window, "Hold to give it the table")
    tablet.say(type="painted", frame=1)
    tablet.catch_up()
    assert not window.app.tablet.in_use
    press_at_the_computer(window, "No")
    tablet.expect("refused")
    assert {message["type"] for message in tablet.heard()} == {"standing", "pong", "refused"}


@pytest.mark.long
def test_a_phones_secret_never_gives_the_table(launch, bare_tablet):
    window = launch(two_hands(), (800, 600))
    phones_url = window.use_phones()
    url, phones_secret = invite(window), window.session.phones.secret
    assert status_of(url.replace(url.split("/")[-2], phones_secret)) == 403
    assert status_of(f"{phones_url}tablet/main.js") == 404
    stray = bare_tablet(window, phones_url)
    stray.until(stray.heard)
    assert not stray.heard("standing") and not window.app.tablet.door.claims


@pytest.mark.long
def test_one_tablet_at_a_time(launch, bare_tablet):
    window = launch(two_hands(), (800, 600))
    first = bare_tablet(window)
    url, token = window.app.tablet.listener.url, first.expect("table")["token"]
    bare_tablet(window, url).expect("taken")

    another_tab = bare_tablet(window, url, token=token)
    another_tab.expect("table")
    first.expect("moved")

    another_tab.close()
    first.until(lambda: "Waiting for the tablet" in computer_words(window))
    newcomer = bare_tablet(window, url)
    consent(window)
    newcomer.expect("table")
    bare_tablet(window, url, token=token).expect("taken")


@pytest.mark.long
def test_the_window_shows_nothing_of_the_table_even_while_resizing(launch, bare_tablet):
    def pictures(session):
        window = launch(session, (800, 600))
        window.lift_cover()
        tablet, seen = bare_tablet(window), []
        window.device.move((1, 1))
        window.step()
        open_the_hand(window, tablet)
        assert window.open_hand
        window.on_frame = lambda: seen.append(hash(window.pixels()))
        window.step()
        window.app.window.native.size = 900, 700
        post(pygame.WINDOWEXPOSED)
        window.step()
        window.wait(2 * theme.RESIZE_SETTLES)
        assert "The table is on a tablet" in computer_words(window)
        tablet.close()
        return set(seen)

    assert pictures(two_hands()) == pictures(two_hands("3D 4D 5D", "9C", "TC"))


def test_the_computer_reaches_only_the_way_back(launch, bare_tablet):
    window = launch(two_hands(), (800, 600))
    tablet = bare_tablet(window, size=(1600, 1200), density=2)
    assert (window.stage.area.size, window.stage.scale) == ((800, 600), 2)
    before, (x, y) = window.table, window.at(DECK)
    window.key("escape", "s", "d", "f1")
    post(pygame.DROPFILE, file="no such game.toml")
    post(pygame.FINGERDOWN, touch_id=1, finger_id=0, x=x / 800, y=y / 600)
    window.step()
    assert window.table is before and not window.stage.panels and not window.app.router.busy
    post(pygame.FINGERUP, touch_id=1, finger_id=0, x=x / 800, y=y / 600)

    open_the_hand(window, tablet)
    assert window.open_hand
    token = tablet.expect("table")["token"]
    press_at_the_computer(window, TAKE_BACK)
    tablet.expect("ended")
    assert window.open_hand is None and window.stage.scale == 1
    window.lift_cover()
    assert window.open_hand
    bare_tablet(window, invite(window), token=token).expect("asking")


@pytest.mark.parametrize("how", ["closed", "silent"])
def test_a_break_cancels_fingers_and_covers_the_hand(launch, bare_tablet, monkeypatch, how):
    window = launch(two_hands(), (800, 600))
    tablet = bare_tablet(window)
    open_the_hand(window, tablet)
    before = window.table
    tablet.finger("down", window.at(DECK))
    tablet.finger("move", (200, 200))
    tablet.catch_up()
    assert window.open_hand and window.app.router.busy
    tablet.close() if how == "closed" else monkeypatch.setattr(door, "SILENCE_SECONDS", 0)
    tablet.until(lambda: window.stage.hidden)
    assert window.open_hand is None and not window.app.router.busy and window.table is before


@pytest.mark.long
def test_a_restart_needs_no_new_scan(launch, bare_tablet, home):
    window = launch(None, (800, 600), keeps=True)
    token, url = bare_tablet(window).expect("table")["token"], window.app.tablet.listener.url
    window = launch(None, (800, 600), keeps=True)
    window.app.use_tablet().resume()
    bare_tablet(window, url, token=token).expect("table")
    press_at_the_computer(window, TAKE_BACK)
    launch.close()
    assert not tablet_file(home).exists()


@pytest.mark.parametrize("kept", ["{", '{"format": 1, "secret": "../"}', '{"format": 2}'])
@pytest.mark.long
def test_damaged_keys_cost_only_a_scan(launch, home, kept):
    window = launch(None, (800, 600))
    home.mkdir(exist_ok=True)
    tablet_file(home).write_text(kept)
    window.app.use_tablet().resume()
    assert not window.app.tablet.in_use and window.app.tablet.listener.url is None


@pytest.mark.long
def test_a_second_window_leaves_the_tablet_to_the_first(launch, home):
    first = listener.Listener("abcdefgh", lambda *_: None, 0)
    first.start(("127.0.0.1", 0))
    home.mkdir(exist_ok=True)
    keys = dict(format=1, secret="abcdefgh", token="t", host="127.0.0.1", port=first.place[1])
    tablet_file(home).write_text(json.dumps(keys))
    window = launch(None, (800, 600), keeps=True)
    window.app.use_tablet().resume()
    assert not window.app.tablet.in_use and "abcdefgh" not in invite(window)
    first.close()
    launch.close()
    assert json.loads(tablet_file(home).read_text()) == keys


@pytest.mark.long
def test_the_address_follows_the_network_and_comes_back(launch, bare_tablet, monkeypatch):
    window = launch(None, (800, 600))
    monkeypatch.setattr(network, "belongs_to_a_network", lambda host: True)
    tablet = bare_tablet(window)
    serving, token = window.app.tablet.listener, tablet.expect("table")["token"]
    url = serving.url

    def move_to(*hosts):
        addresses.local_addresses = lambda: list(hosts)
        tablet.until(lambda: window.step(3) or serving.network.addresses == list(hosts))

    move_to()
    assert "no network" in str(serving.trouble)
    move_to("localhost")
    tablet.until(lambda: "localhost" in computer_words(window))
    move_to("localhost", "127.0.0.1")
    bare_tablet(window, url, token=token).expect("table")


def test_a_bad_message_is_refused_and_the_table_goes_on(launch, bare_tablet):
    window = launch(two_hands(), (800, 600))
    tablet = bare_tablet(window)
    size = dict(type="size", width=800, height=600, density=1)
    bad = ["", "[]", "{}", '{"type": "sit"}', '{"type":"ping","x":' + "[" * 4000]
    bad += [json.dumps(size | wrong) for wrong in ({"width": 10**5}, {"height": 0}, {"density": 0})]
    bad += [
        json.dumps(dict(type="hello", size=size)),
        '{"type":"batch","messages":[{"type":"batch"}]}',
    ]
    before = window.table, window.stage.area
    for text in bad:
        tablet.socket.send(text)
    tablet.catch_up()
    assert len(tablet.heard("refused")) == len(bad)
    assert (window.table, window.stage.area) == before and window.app.tablet.door.link


@pytest.mark.parametrize("texts", [["x" * (guards.MESSAGE_BYTES + 1)], ["{}"] * 30])
@pytest.mark.long
def test_too_long_or_too_many_ends_only_the_link(launch, bare_tablet, monkeypatch, texts):
    monkeypatch.setattr(listener, "LIMITS", guards.Limits(20, 0.01, 2**25, 8))
    window = launch(None, (800, 600))
    tablet = bare_tablet(window)
    token = tablet.expect("table")["token"]
    with suppress(ConnectionClosed):
        for text in texts:
            tablet.socket.send(text)
    tablet.until(lambda: window.stage.hidden)
    bare_tablet(window, window.app.tablet.listener.url, token=token).expect("table")


@pytest.mark.long
@pytest.mark.parametrize("size", [(200, 200, 8), (4096, 200, 0.25), (200, 4096, 8), (750, 1334, 2)])
def test_any_size_within_the_limits_is_laid_out(launch, bare_tablet, size):
    for session in (None, two_hands(), tables.dealt("hearts")):
        tablet = bare_tablet(launch(session, (800, 600)), size=size[:2], density=size[2])
        tablet.until(lambda tablet=tablet: tablet.heard("frame"))


@pytest.mark.long
def test_the_computer_stays_awake_for_the_tablet(launch, bare_tablet):
    window, awake = launch(None, (800, 600)), []
    window.app.window.keep_awake = awake.append
    window.step()
    bare_tablet(window)
    press_at_the_computer(window, TAKE_BACK)
    assert [state for state, _ in groupby(awake)] == [False, True, False]


@pytest.mark.long
@pytest.mark.parametrize("size", [(800, 600), (600, 800)])
def test_large_text_fits_the_computers_window(launch, bare_tablet, size):
    window = launch(None, size)
    window.stage.change_settings(text_size=1.3)
    tablet = bare_tablet(window)
    assert not survey.faults(window.app.tablet.side.stage)
    tablet.close()
    tablet.until(lambda: "Waiting for the tablet" in computer_words(window))
    assert not survey.faults(window.app.tablet.side.stage)
