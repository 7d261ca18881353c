"""The addresses at which phones can reach the box, read from its own interfaces."""

from ipaddress import IPv4Address, IPv4Network, ip_address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "tun", "tailscale", "wg")
_WIRELESS = ("wl", "ap", "uap")
_OWN_WIFI = IPv4Network("10.42.0.0/16")  # where NetworkManager puts a hotspot


def reachable_at(bind: str, port: int) -> tuple[str, ...]:
    """The likeliest first. Empty with no network."""
    hosts = _own_hosts() if ip_address(bind).is_unspecified else [f"[{bind}]" if ":" in bind else bind]
    return tuple(host if port == 80 else f"{host}:{port}" for host in hosts)


def wireless_hosts() -> set[str]:
    return {str(ip) for name, ip in _interfaces() if name.startswith(_WIRELESS)}


def _interfaces() -> list[tuple[str, IPv4Address]]:
    return [
        (adapter.name, IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]


def _own_hosts() -> list[str]:
    # The box's own Wi-Fi, then a cable to a router, then a Wi-Fi that it has joined.
    ranked = sorted(
        (name.startswith(_VIRTUAL), ip.is_link_local, ip not in _OWN_WIFI, name.startswith(_WIRELESS), ip)
        for name, ip in _interfaces()
        if not ip.is_loopback
    )
    return [str(ip) for *_, ip in ranked]
