"""The addresses at which a phone might reach this machine."""

import re
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# In the order that home routers favour them.
_HOME_NETWORKS = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]

# A Mac calls its Wi-Fi en0; Linux and Windows say what it is.
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless|802\.11", re.IGNORECASE)
# Containers, virtual machines and VPNs have private addresses too, which no phone can reach.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|lx[cd]|podman|ppp|tap|u?tun|veth|virbr|vmnet|wg|zt)"
    r"|docker|hyper-v|tailscale|tunnel|vbox|virtual|vmware|vpn|wireguard|zerotier",
    re.IGNORECASE,
)


def local_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest home Wi-Fi first. No packet is sent."""
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return []
    found = [
        (IPv4Address(ip.ip), adapter.nice_name)
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str)  # An IPv6 address is a tuple.
    ]
    found.sort(key=lambda each: _rank(*each))
    return list(dict.fromkeys(str(address) for address, _ in found if _reachable(address)))


def _reachable(address: IPv4Address) -> bool:
    return not (address.is_loopback or address.is_link_local or address.is_unspecified)


def _rank(address: IPv4Address, adapter: str) -> tuple[bool, bool, bool, list[bool]]:
    outside = [address not in network for network in _HOME_NETWORKS]
    return bool(_VIRTUAL.search(adapter)), all(outside), not _WIRELESS.search(adapter), outside
