"""Hosts of a test's own, as Linux network namespaces. The machine's own network isn't touched."""

import ctypes
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from tests.needs import need

# Shamble goes by an adapter's name to tell Wi-Fi from a container's network.
ADAPTER = "wlan0"
_CLONE_NEWNET = 0x40000000


class Host:
    def __init__(self, name):
        self.name = name
        self.command = ["ip", "netns", "exec", name]
        """What to put before a command, to run it on this host."""

    def ip(self, line):
        subprocess.run(["ip", "-netns", self.name, *line.split()], check=True)

    def take_address(self, address):
        self.ip(f"address add {address}/24 dev {ADAPTER}")

    def lose_address(self):
        """Whatever is sent to it is then lost, and nobody is told."""
        self.ip(f"-4 address flush dev {ADAPTER}")

    @contextmanager
    def entered(self):
        """A socket that this thread opens meanwhile is this host's, for as long as it lasts."""
        own, other = Path("/proc/thread-self/ns/net"), Path("/var/run/netns", self.name)
        with own.open() as before, other.open() as inside:
            _move_thread_to(inside)
            try:
                yield
            finally:
                _move_thread_to(before)


@contextmanager
def new_host():
    need(sys.platform == "linux", "Only Linux has network namespaces")
    need(shutil.which("ip"), "`ip` isn't on PATH: install iproute2")
    host = Host(f"shamble-test-{uuid4().hex}")
    made = subprocess.run(["ip", "netns", "add", host.name], capture_output=True, text=True)
    need(made.returncode == 0, f"Making a network namespace needs root: {made.stderr.strip()}")
    try:
        host.ip("link set lo up")
        yield host
    finally:
        subprocess.run(["ip", "netns", "delete", host.name], check=True)


def link(one, other):
    """The link is made inside the two namespaces, and goes when they do."""
    one.ip(f"link add {ADAPTER} type veth peer name {ADAPTER} netns {other.name}")
    for host in (one, other):
        host.ip(f"link set {ADAPTER} up")


def _move_thread_to(namespace):
    # `os.setns` needs Python 3.12.
    if ctypes.CDLL(None, use_errno=True).setns(namespace.fileno(), _CLONE_NEWNET):
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
