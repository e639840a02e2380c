"""The networks that this machine is on. Finding them out sends nothing to any of them."""

import os
import re
import subprocess
import sys
from contextlib import suppress
from enum import IntEnum
from ipaddress import IPv4Address, IPv4Interface
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    import ifaddr


class Attachment(Struct, frozen=True):
    """This machine's place on one network."""

    address: str
    neighbours: frozenset[str] = frozenset()
    """The IP and hardware addresses of its router, and of other devices lately heard from."""

    def is_on_network_of(self, earlier: "Attachment") -> bool:
        """A home and a café may well give out the same address, but their routers differ."""
        return self.address == earlier.address and (
            not earlier.neighbours or not earlier.neighbours.isdisjoint(self.neighbours)
        )


class _Kind(IntEnum):
    """The kinds of adapter, with the likeliest to reach a phone in the room first."""

    PHYSICAL = 0
    UNKNOWN = 1
    VIRTUAL = 2
    """For containers and virtual machines, or a hotspot that this machine runs."""
    REMOTE = 3
    """A VPN or a mobile carrier."""


# The first match decides, as "Hyper-V Virtual Ethernet Adapter" is no Ethernet card.
# A pattern with ^ is a device's name on Linux or macOS. The others are Windows' descriptions.
_NAMES = {
    _Kind.REMOTE: (
        r"^(u?tun|tap|wg|ppp|ipsec|zt|feth|ham|gpd|ww|cscotun|proton|nebula)"
        r"|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx|mullvad|warp"
        r"|anyconnect|fortinet|pangp|juniper|sonicwall|check point|wan miniport|mobile broadband"
    ),
    _Kind.VIRTUAL: (
        r"^(docker|podman|br-|bridge|veth|vir|vm|vbox|vnic|lx[cd]|cni|ap\d)"
        r"|virtual|hyper-v|wi-fi direct|loopback|bluetooth"
    ),
    _Kind.PHYSICAL: r"^(en|eth|wl)|wi-?fi|wireless|802\.11|ethernet|gbe",
}
_ARP_ENTRY = re.compile(
    r"(?P<ip>(?:\d+\.){3}\d+)\b.*?\b(?P<mac>[\da-f]{1,2}(?:[:-][\da-f]{1,2}){5})\b"
)
_ARP_SECONDS = 2


def attachments() -> list[Attachment]:
    """Where the server may listen, with the likeliest for a phone first.

    Strangers can reach a public address or a VPN's, so those count only if the user names them.
    """
    interfaces = _interfaces()
    if (chosen := os.environ.get("SHAMBLE_ADDRESSES")) is not None:
        addresses = chosen.replace(",", " ").split()
    else:
        ranked = sorted(interfaces, key=lambda each: (interfaces[each], -int(each.ip)))
        addresses = [
            str(each.ip)
            for each in ranked
            if interfaces[each] is not _Kind.REMOTE and not each.ip.is_global
        ]
    table = _arp_table()
    neighbours = {str(each.ip): _neighbours(each, table) for each in interfaces}
    return [Attachment(address, neighbours.get(address, frozenset())) for address in addresses]


def _interfaces() -> dict[IPv4Interface, _Kind]:
    # The static site has no adapters, and leaves this package out.
    import ifaddr

    interfaces = {}
    for adapter in ifaddr.get_adapters():
        for ip in (each for each in adapter.ips if each.is_IPv4):
            interface = IPv4Interface(f"{ip.ip}/{ip.network_prefix}")
            if not (interface.ip.is_loopback or interface.ip.is_link_local):
                interfaces[interface] = _kind(adapter, ip)
    return interfaces


def _kind(adapter: "ifaddr.Adapter", ip: "ifaddr.IP") -> _Kind:
    # On Windows, the adapter's name is its maker's and the address's is the one in Settings.
    names = f"{adapter.nice_name}\n{ip.nice_name}".lower()
    found = (kind for kind, pattern in _NAMES.items() if re.search(pattern, names, re.MULTILINE))
    kind = next(found, _Kind.UNKNOWN)
    # A VPN can have any name, but it is usually alone on its subnet, or has no hardware address.
    is_tunnel = ip.network_prefix == 32 or _lacks_hardware_address(adapter.name)
    return _Kind.REMOTE if is_tunnel and kind is not _Kind.PHYSICAL else kind


def _lacks_hardware_address(device: str) -> bool:
    """Only Linux reports this, so the answer elsewhere is False."""
    with suppress(OSError):
        return Path("/sys/class/net", device, "addr_len").read_bytes() == b"0\n"
    return False


def _neighbours(own: IPv4Interface, arp_table: str) -> frozenset[str]:
    found = set()
    for entry in _ARP_ENTRY.finditer(arp_table.lower()):
        ip = IPv4Address(entry["ip"])
        mac = bytes(int(part, 16) for part in re.split("[:-]", entry["mac"]))
        # An odd first byte marks broadcast and multicast, which are alike on every network.
        if ip in own.network and ip != own.ip and any(mac) and mac[0] % 2 == 0:
            found.add(f"{ip} {mac.hex(':')}")
    return frozenset(found)


def _arp_table() -> str:
    """The system's own list of the devices that it has lately exchanged packets with."""
    with suppress(OSError, subprocess.SubprocessError):
        if sys.platform == "linux":
            return Path("/proc/net/arp").read_text("latin-1")
        command = ["arp", "-a"] if sys.platform == "win32" else ["/usr/sbin/arp", "-an"]
        return subprocess.check_output(command, encoding="latin-1", timeout=_ARP_SECONDS)
    return ""
