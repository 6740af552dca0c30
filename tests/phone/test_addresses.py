"""Which address phones are given. The adapters are made up, and servers listen on loopback."""

import ifaddr
import pytest
from msgspec.structs import replace

from cardtable.phone.web import addresses, server
from cardtable.phone.web.addresses import local_addresses
from tests import tables
from tests.phone.links import NORTH, Phone
from tests.waiting import until

HYPER_V = "Hyper-V Virtual Ethernet Adapter"


def adapter(name, ip, connection=None, prefix=24):
    return ifaddr.Adapter(name, name, [ifaddr.IP(ip, prefix, connection or name)])


WIFI, CABLE = adapter("wlan0", "192.168.1.20"), adapter("eth0", "10.0.0.5")
CAFE = adapter("wlan0", "192.168.7.7")
WSL = adapter(HYPER_V, "172.28.0.1", "vEthernet (WSL (Hyper-V firewall))")
VPN = adapter("tailscale0", "100.90.1.2")


@pytest.fixture
def adapters(monkeypatch):
    found = [adapter("lo", "127.0.0.1")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: list(found))
    return found


@pytest.fixture
def open_table(launch, adapters, monkeypatch):
    """Opens a window that sees those adapters, and WSL and a VPN besides."""
    adapters += [WSL, VPN]
    listen = server._listen
    monkeypatch.setattr(server, "_listen", lambda _host, port: listen("127.0.0.1", port))
    with pytest.MonkeyPatch.context() as patch:

        def opened(*args, **options):
            patch.undo()
            window = launch(*args, **options)
            patch.setattr(addresses, "local_addresses", local_addresses)
            return window

        yield opened


def soon(window, condition):
    until(lambda: window.step(1) or condition())


def test_the_home_wifi_comes_first(adapters):
    adapters += [adapter("eth1", "169.254.3.3"), adapter("eth2", ("fe80::1", 0, 2)), CABLE, WIFI]
    assert local_addresses() == ["192.168.1.20", "10.0.0.5"]


@pytest.mark.parametrize(
    "unreachable",
    [
        WSL,
        VPN,
        adapter(HYPER_V, "192.168.80.1", "vEthernet (Default Switch)"),
        adapter("TAP-Windows Adapter V9", "10.8.0.6", "Ethernet 2"),
        adapter("WAN Miniport (IKEv2)", "10.9.0.2", "Office", prefix=32),
        adapter("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1", "Ethernet 3"),
        adapter("VMware Virtual Ethernet Adapter for VMnet8", "192.168.40.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("br-3f2a9c1d7e55", "172.18.0.1"),
        adapter("virbr0", "192.168.122.1"),
        adapter("utun4", "10.2.0.2"),
        adapter("bridge100", "192.168.64.1"),
    ],
    ids=lambda each: each.name,
)
def test_no_vpn_container_or_virtual_machine_is_offered(adapters, unreachable):
    adapters.append(unreachable)
    assert local_addresses() == []


@pytest.mark.parametrize(
    "real",
    [
        adapter(HYPER_V, "192.168.1.9", "vEthernet (External)"),
        adapter("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1"),
        adapter("Microsoft Hyper-V Network Adapter", "192.168.1.9", "Ethernet"),
        adapter("bridge100", "192.168.2.1"),
        adapter("br0", "192.168.1.9"),
        adapter("en0", "172.20.10.2", prefix=28),
    ],
    ids=lambda each: each.name,
)
def test_hotspots_and_bridged_networks_are_offered(adapters, real):
    adapters.append(real)
    assert local_addresses() == [real.ips[0].ip]


def test_the_panel_follows_the_wifi_on_and_off_and_elsewhere(open_table, adapters):
    window = open_table(tables.free())
    window.choose("Menu")
    window.choose("Use phones")
    assert "on no network" in window.words and window.session.phones is None
    adapters.append(WIFI)
    soon(window, lambda: "192.168.1.20" in window.words)
    url = window.stage.screen.phones.url
    adapters.remove(WIFI)
    soon(window, lambda: "on no network" in window.words)
    assert "192.168" not in window.words and "172.28" not in window.words
    adapters.append(WIFI)
    soon(window, lambda: "192.168.1.20" in window.words)
    assert window.stage.screen.phones.url == url
    adapters[-1] = CAFE
    soon(window, lambda: "192.168.7.7" in window.words)


def test_after_a_break_in_the_wifi_the_table_is_where_its_phones_left_it(open_table, adapters):
    adapters += [CABLE, WIFI]
    window = open_table(tables.free(["AS"]))
    url, desk = window.use_phones(), window.stage.screen.phones
    token = Phone(desk.hub, NORTH).last("seated")["token"]
    window.step()
    adapters.remove(WIFI)
    soon(window, lambda: "new address" in window.words)
    assert "10.0.0.5" in desk.url
    adapters.append(WIFI)
    soon(window, lambda: desk.url == url)
    assert Phone(desk.hub, token=token).hand == "AS"


def test_the_table_stays_at_a_new_address_once_a_phone_has_come_there(open_table, adapters):
    adapters += [CABLE, WIFI]
    window = open_table(tables.free(["AS"]))
    window.use_phones()
    desk = window.stage.screen.phones
    adapters.remove(WIFI)
    soon(window, lambda: "10.0.0.5" in desk.url)
    Phone(hub := desk.hub, NORTH)
    window.step()
    adapters.append(WIFI)
    soon(window, lambda: len(desk.addresses) == 2)
    assert desk.hub is hub and "10.0.0.5" in desk.url


def test_no_server_starts_later_for_a_panel_that_was_closed(open_table, adapters):
    window = open_table(tables.free())
    assert window.use_phones() is None
    adapters.append(WIFI)
    window.wait(5)
    assert window.stage.screen.phones.url is None


@pytest.mark.parametrize(("asked_for", "host"), [(False, "192.168.1.20"), (True, "100.90.1.2")])
def test_a_continued_table_keeps_a_vpn_address_only_if_it_was_asked_for(
    open_table, adapters, asked_for, host
):
    adapters.append(WIFI)
    window = open_table(tables.free(), keeps=True)
    window.stage.screen.phones.start(("100.90.1.2", 0))
    if not asked_for:
        window.session.use_phones(replace(window.session.phones, fixed=False))
    window = open_table(keeps=True)
    window.choose("Continue")
    assert host in window.stage.screen.phones.url
