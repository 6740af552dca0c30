import ifaddr

from cardtable.phone.addresses import local_addresses


def test_the_home_wifi_comes_first_and_what_no_phone_can_reach_is_left_out(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.5",
        "eth1": "169.254.3.3",
        "eth2": ("fe80::1", 0, 2),
        "Intel(R) Wi-Fi 6": "192.168.1.20",
    }
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert local_addresses() == ["192.168.1.20", "10.0.0.5", "172.17.0.1"]
