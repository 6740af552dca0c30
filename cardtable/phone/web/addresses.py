"""The addresses at which a phone might reach this machine."""

# verbatim: the strings here match the names of network adapters.

import re
import threading
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# In the order that home routers favour them.
_HOME_NETWORKS = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]

# A Mac calls its Wi-Fi en0; Linux and Windows say what it is.
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless|802\.11", re.IGNORECASE)
# Containers, virtual machines and VPNs have private addresses too, which no phone can reach.
_VIRTUAL = re.compile(
    r"^(br-[0-9a-f]{12}|bridge1\d\d|cni|cscotun|flannel|gpd|ham\d|incusbr|ipsec|lx[cd]|mpqemu"
    r"|podman|ppp|tap|u?tun|veth|virbr|vmnet|vnic|wg|zt)"
    r"|anyconnect|cloudflare|docker|fortinet|hamachi|hyper-v virtual|juniper|mullvad|nordlynx"
    r"|pangp|parallels virtual|proton|tailscale|tunnel|vbox|virtualbox|vmware virtual|vpn|wintun"
    r"|wireguard|wsl|zerotier",
    re.IGNORECASE,
)
# These look virtual, but may carry a real network: a Hyper-V switch that somebody has made, which
# takes over the adapter's address, and the hotspot of a Mac that shares its connection.
_OWN_SWITCH = re.compile(r"vEthernet \((?!WSL|Default Switch|nat\)|Docker)", re.IGNORECASE)
_MAC_HOTSPOT = "bridge100", "192.168.2.1"
# With a longer prefix there is no room for neighbours, so it is one end of a tunnel.
_LONGEST_PREFIX = 30
_LOOK_EVERY_SECONDS = 2.0


class AddressWatch:
    """Keeps `addresses` up to date. It looks from a thread, because Windows is slow to answer."""

    def __init__(self, now: float) -> None:
        self.addresses, self._looked_at = local_addresses(), now
        self._looking = threading.Thread()

    def tick(self, now: float) -> None:
        if now - self._looked_at >= _LOOK_EVERY_SECONDS and not self._looking.is_alive():
            self._looked_at = now
            self._looking = threading.Thread(target=self._look, name="addresses", daemon=True)
            self._looking.start()

    def _look(self) -> None:
        self.addresses = local_addresses()


def local_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest home Wi-Fi first. No packet is sent."""
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return []
    ranked = [
        (_rank(IPv4Address(ip.ip), adapter.nice_name), ip.ip)
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _has_neighbours(adapter, ip)  # An IPv6 address is a tuple.
    ]
    return list(dict.fromkeys(address for _, address in sorted(ranked)))


def belongs_to_a_network(host: str) -> bool:
    """Whether this address goes when its network does. A name, loopback and 0.0.0.0 stay."""
    try:
        address = IPv4Address(host)
    except ValueError:
        return False
    return not (address.is_loopback or address.is_link_local or address.is_unspecified)


def _has_neighbours(adapter: ifaddr.Adapter, ip: ifaddr.IP) -> bool:
    """Windows names the adapter's make, and separately the connection that has the address."""
    if not belongs_to_a_network(str(ip.ip)) or ip.network_prefix > _LONGEST_PREFIX:
        return False
    if _OWN_SWITCH.match(ip.nice_name) or (adapter.nice_name, ip.ip) == _MAC_HOTSPOT:
        return True
    return not (_VIRTUAL.search(adapter.nice_name) or _VIRTUAL.search(ip.nice_name))


def _rank(address: IPv4Address, adapter: str) -> tuple[bool, bool, bool, list[bool]]:
    outside = [address not in network for network in _HOME_NETWORKS]
    virtual = bool(_VIRTUAL.search(adapter)) or "virtual" in adapter.lower()
    return virtual, all(outside), not _WIRELESS.search(adapter), outside
