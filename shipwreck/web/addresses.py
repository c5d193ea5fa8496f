"""The addresses by which phones may reach this computer, and the names under which it will answer."""

import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, ip_address

import ifaddr

_VIRTUAL = (
    *("docker", "veth", "br-", "virbr", "vmnet", "vmware", "vbox", "virtual", "hyper-v", "wsl"),
    *("tun", "tap", "wg", "vpn", "tailscale", "zt", "zerotier", "ppp", "bluetooth"),
)
_PRIVATE_ENDINGS = (".local", ".localhost", ".home.arpa", ".internal", ".test")


def ranked(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """From each adapter's name and IPv4 address: the addresses, with the likeliest for a phone first."""

    def rank(adapter: tuple[str, str]) -> tuple[bool, ...]:
        name, address = adapter[0].casefold(), IPv4Address(adapter[1])
        virtual = any(word in name for word in _VIRTUAL)
        return (
            address.is_loopback,
            address.is_link_local,
            virtual,
            not address.is_private,
            address.packed[0] != 192,
        )

    return list(dict.fromkeys(address for _, address in sorted(adapters, key=rank)))


def own_addresses() -> list[str]:
    found = ((each.nice_name, ip.ip) for each in ifaddr.get_adapters() for ip in each.ips)
    addresses = ranked((name, ip) for name, ip in found if isinstance(ip, str))
    return [each for each in addresses if not IPv4Address(each).is_loopback] or ["127.0.0.1"]


def is_local_name(host: str) -> bool:
    """An address, or a name that nobody can register on the internet and then point at this computer."""
    with suppress(ValueError):
        return bool(ip_address(host))
    return bool(host) and ("." not in host or host.endswith(_PRIVATE_ENDINGS))


def family_of(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET
