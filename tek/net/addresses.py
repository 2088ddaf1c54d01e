"""This machine's addresses, and which of them a phone on the same Wi-Fi can reach."""

import re
from collections.abc import Callable, Iterable
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import NamedTuple

EVERYWHERE = "0.0.0.0"
LOOPBACK = "127.0.0.1"

_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_VIRTUAL = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|docker|veth|br-|bridge|virbr|vmnet|lx[cd])"
    r"|vpn|virtual|vbox|vmware|tailscale|wireguard|wintun|zerotier|nordlynx|tunnel",
    re.IGNORECASE,
)


class Adapter(NamedTuple):
    name: str
    address: str


Adapters = Callable[[], Iterable[Adapter]]


def system_adapters() -> list[Adapter]:
    import ifaddr

    found = [(adapter.nice_name, each.ip) for adapter in ifaddr.get_adapters() for each in adapter.ips]
    return [Adapter(name, address) for name, address in found if isinstance(address, str)]


def addresses_of(listening_on: str, adapters: Adapters) -> list[str]:
    """Where a server can be reached, the likeliest first: Wi-Fi, then a cable, then a VPN or a virtual machine."""
    parsed = _parsed(listening_on)
    if parsed is None or not parsed.is_unspecified:
        return [listening_on]
    return [adapter.address for adapter in sorted(adapters(), key=_unlikeliness)] or [LOOPBACK]


def _unlikeliness(adapter: Adapter) -> tuple[bool, ...]:
    address = ip_address(adapter.address)
    return (
        address.is_loopback,
        address.is_link_local,
        bool(_VIRTUAL.search(adapter.name)),
        not _WIRELESS.search(adapter.name),
        not adapter.address.startswith("192.168."),
    )


def is_local(host: str) -> bool:
    """Whether it is the address of a machine on a local or private network. Loopback is none."""
    address = _parsed(host)
    if address is None or address.is_loopback or address.is_unspecified or address.is_multicast:
        return False
    return not address.is_global


def needs_no_proxy(host: str) -> bool:
    if address := _parsed(host):
        return not address.is_global
    return "." not in host or host.endswith(".local")


def _parsed(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None
