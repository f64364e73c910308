"""This computer's address on the home network. Finding it sends nothing over the network."""

import asyncio
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path
from urllib.parse import urlsplit

import ifaddr

ROUTES = Path("/proc/net/route")
INTERFACES = Path("/sys/class/net")
AVAHI = Path("/run/avahi-daemon")

_LINKS_ADDRESSES_AND_ROUTES = 0x51
_NOT_FOR_PHONES = (
    *("docker", "br-", "veth", "virbr", "tun", "tap", "wg", "tailscale", "zt"),
    *("Hyper-V", "VirtualBox", "VMware", "TAP-", "WireGuard", "Tailscale", "ZeroTier"),  # on Windows
)
_LOOK_AGAIN_S = 30


def own_name() -> str:
    return socket.gethostname().partition(".")[0].lower()


def by_name(address: str | None) -> str | None:
    """That address by this computer's .local name, if phones can reach it and the name is announced."""
    host = urlsplit(address or "").hostname
    if not (address and host) or host.startswith("127.") or not AVAHI.exists():
        return None
    return address.replace(host, f"{own_name()}.local")


def lan_host() -> str | None:
    """What a phone should type, or None while there is no network."""
    if sys.platform == "darwin":
        return f"{own_name()}.local"
    usable = {name: ip for name, ip in interfaces().items() if not ip.is_loopback}
    routed = _default_routes()

    def rank(name: str) -> tuple[bool, bool, bool]:
        return (name.startswith(_NOT_FOR_PHONES), usable[name].is_link_local, name not in routed)

    # A hotspot has no default route, so that is a preference and not a condition.
    return str(usable[min(usable, key=rank)]) if usable else None


def interfaces() -> dict[str, IPv4Address]:
    """The first IPv4 address of each interface that is connected."""
    found: dict[str, IPv4Address] = {}
    with suppress(OSError):
        for adapter in ifaddr.get_adapters():
            addresses = [IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4]
            if addresses and _is_connected(adapter.name):
                found[adapter.nice_name] = addresses[0]
    return found


def _is_connected(name: str) -> bool:
    """An interface with a fixed address keeps it when its cable is pulled out."""
    try:
        return (INTERFACES / name / "operstate").read_text().strip() in ("up", "unknown")
    except OSError:
        return True


def network_changes() -> socket.socket | None:
    """A socket that becomes readable when the network changes, where there is such a thing."""
    if sys.platform == "linux":
        with suppress(OSError):
            changes = socket.socket(socket.AF_NETLINK, socket.SOCK_RAW, socket.NETLINK_ROUTE)
            changes.bind((0, _LINKS_ADDRESSES_AND_ROUTES))
            return changes
    return None


async def follow_lan_host(on_host: Callable[[str | None], None]) -> None:
    """Tell the address now and after each change of the network, until cancelled."""
    changes = network_changes()
    while changes is None:
        on_host(lan_host())
        await asyncio.sleep(_LOOK_AGAIN_S)
    with changes:
        changes.setblocking(False)
        while True:
            on_host(lan_host())
            with suppress(OSError):  # An overflow of its queue also means a change.
                await asyncio.get_running_loop().sock_recv(changes, 1 << 16)


def _default_routes() -> set[str]:
    try:
        rows = [line.split() for line in ROUTES.read_text().splitlines()[1:]]
    except OSError:
        return set()
    return {row[0] for row in rows if row[1:2] == ["00000000"]}
