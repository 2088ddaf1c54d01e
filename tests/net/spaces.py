"""Machines for a test: network namespaces that are wired only to each other, with no route out."""

import ctypes
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from processes import wait_for

from tek.net.network import USUAL_PORT, Network

_NETWORK_NAMESPACE = 0x40000000


def run(*command):
    subprocess.run(list(map(str, command)), check=True, capture_output=True)


def _enter(file):
    assert ctypes.CDLL(None).setns(file.fileno(), _NETWORK_NAMESPACE) == 0


class Space:
    """Within `with`, every socket that this thread makes belongs to it."""

    def __init__(self, name):
        self.name = f"tek-{os.getpid()}-{name}"
        self.within = ("ip", "netns", "exec", self.name)
        self._outer = []
        run("ip", "netns", "add", self.name)
        self.ip("link set lo up")

    def ip(self, *commands):
        for command in commands:
            run("ip", "-n", self.name, *command.split())

    def __enter__(self):
        self._outer.append(Path("/proc/thread-self/ns/net").open("rb"))
        with Path("/run/netns", self.name).open("rb") as own:
            _enter(own)

    def __exit__(self, *error):
        with self._outer.pop() as outer:
            _enter(outer)

    def network(self, room):
        """A window's, which listens and looks on every adapter of this machine."""
        space = self

        class NetworkWithin(Network):
            def run(self, seconds):
                with space:
                    super().run(seconds)

            def host(self, line_up):
                with space:
                    return super().host(line_up)

        return room.network(kind=NetworkWithin, address="0.0.0.0", port=USUAL_PORT)


class Spaces:
    """Each network is a bridge in a namespace of its own, the switch."""

    def __init__(self):
        if not shutil.which("ip"):
            pytest.skip("network namespaces need Linux, with iproute2")
        try:
            self.switch = Space("switch")
        except subprocess.CalledProcessError as error:
            pytest.skip(f"no network namespace can be made: {error.stderr.decode().strip()}")
        self._all = [self.switch]
        self._bridges = set()
        self._ports = 0

    def machine(self, **adapters):
        """Each adapter's name, with its address. Those whose addresses begin alike are on one network."""
        space = Space(len(self._all))
        self._all.append(space)
        for adapter, address in adapters.items():
            self._ports += 1
            space.port = f"port{self._ports}"
            space.bridge = self._bridge(address.rpartition(".")[0])
            space.ip(f"link add {adapter} type veth peer name {space.port} netns {self.switch.name}")
            space.ip(f"address add {address}/24 dev {adapter}", f"link set {adapter} up")
            self.switch.ip(f"link set {space.port} master {space.bridge} up")
        return space

    def _bridge(self, name):
        if name not in self._bridges:
            self._bridges.add(name)
            self.switch.ip(f"link add {name} up type bridge mcast_snooping 0")
        return name

    def slow_down(self, space, programs, milliseconds, loss_percent):
        """A machine's last adapter, in each direction."""
        if not shutil.which("vde_switch") or not shutil.which("wirefilter"):
            pytest.skip("delay and loss need vde_switch and wirefilter")
        near = self._bridge("near")
        self.switch.ip("tuntap add tap0 mode tap", "tuntap add tap1 mode tap", f"link set {space.port} master {near}")
        self.switch.ip(f"link set tap0 master {near} up", f"link set tap1 master {space.bridge} up")
        hub = programs.folder / "hub"
        within = self.switch.within
        programs.start(*within, "vde_switch", "--hub", "--tap", "tap0", "--sock", hub, stdin=subprocess.PIPE)
        wait_for((hub / "ctl").exists)
        wire = ("wirefilter", "-v", f"{hub}:tap://tap1", "-d", milliseconds, "-l", loss_percent)
        programs.start(*within, *wire, stdin=subprocess.PIPE)

    def close(self):
        for space in self._all:
            run("ip", "netns", "delete", space.name)
