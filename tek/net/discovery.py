"""Tables on the same network. A server announces itself by mDNS, and whoever looks asks it which tables have room.

A killed server's announcement lasts for over an hour, so nothing is listed until its server has answered.
"""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from tek.net import limits, protocol
from tek.net.addresses import is_local
from tek.net.cards import clean_name
from tek.net.dialling import ask
from tek.net.invites import Invite, base_at, is_same_secret, new_secret
from tek.net.messages import Refused

if TYPE_CHECKING:
    from zeroconf.asyncio import AsyncZeroconf

SERVICE = "_tek._tcp.local."

_LOOK_SECONDS = 1.0  # between two rounds of asking
_ANSWER_SECONDS = 2.0
_MOST_ADDRESSES = 8  # of one server
_MOST_LISTED = 8  # tables of one server


class Beacon(NamedTuple):
    """What a server announces."""

    bases: tuple[str, ...]
    key: str


class NearbyTable(NamedTuple):
    base: str
    key: str
    id: str
    names: tuple[str, ...]
    rules: str
    rules_name: str
    free: int


def _zeroconf_on(addresses: Sequence[str]) -> "AsyncZeroconf | None":
    """None if there is no address, or the system does not allow it. Invites work all the same."""
    if not addresses:
        return None
    from zeroconf import IPVersion
    from zeroconf.asyncio import AsyncZeroconf

    try:
        return AsyncZeroconf(interfaces=list(addresses), ip_version=IPVersion.V4Only)
    except OSError:
        return None


class Announcer:
    def __init__(self, port: int, key: str) -> None:
        self._port = port
        self._key = key
        self._addresses: list[str] = []
        self._zeroconf: AsyncZeroconf | None = None

    async def announce_on(self, addresses: list[str]) -> None:
        """From now on, on these adapters and no other."""
        if addresses == self._addresses:
            return
        self._addresses = addresses
        if self._zeroconf:
            await self._zeroconf.async_close()
        self._zeroconf = _zeroconf_on(addresses)
        if self._zeroconf:
            from zeroconf import ServiceInfo

            name = f"tek-{secrets.token_hex(6)}"  # no two are alike, so the seconds that a check takes are spared
            service = ServiceInfo(
                SERVICE,
                f"{name}.{SERVICE}",
                port=self._port,
                parsed_addresses=addresses,
                properties={"key": self._key},
                server=f"{name}.local.",
            )
            await self._zeroconf.async_register_service(service, cooperating_responders=True)


class Lookout:
    """The servers that announce themselves, for as long as `run` does."""

    def __init__(self, addresses: Callable[[], list[str]]) -> None:
        """`addresses` gives those of the adapters to look on."""
        self._addresses = addresses
        self._looking_on: list[str] = []
        self._zeroconf: AsyncZeroconf | None = None
        self._names: dict[str, None] = {}  # the latest last

    async def beacons(self) -> list[Beacon]:
        """It opens a socket when it is first called."""
        if (addresses := self._addresses()) != self._looking_on:
            await self.close()
            self._looking_on = addresses
            self._zeroconf = _zeroconf_on(addresses)
            if self._zeroconf:
                await self._zeroconf.async_add_service_listener(SERVICE, self)  # type: ignore[arg-type]
        found = await asyncio.gather(*map(self._beacon, list(self._names)[-limits.MOST_HOSTS_NEARBY :]))
        return [beacon for beacon in found if beacon]

    async def _beacon(self, name: str) -> Beacon | None:
        from zeroconf import BadTypeInNameException

        assert self._zeroconf, "it was heard of"
        try:
            service = await self._zeroconf.async_get_service_info(SERVICE, name, timeout=500)
        except BadTypeInNameException:
            return None
        if service is None or not service.port:
            return None
        addresses = [address for address in service.parsed_addresses() if is_local(address)][:_MOST_ADDRESSES]
        key = service.decoded_properties.get("key") or ""
        return Beacon(tuple(base_at(address, service.port) for address in addresses), key)

    async def close(self) -> None:
        zeroconf, self._zeroconf = self._zeroconf, None
        self._looking_on = []
        self._names.clear()
        if zeroconf:
            await zeroconf.async_close()

    # What zeroconf calls

    def add_service(self, zeroconf: object, kind: str, name: str) -> None:
        self._names[name] = None

    update_service = add_service

    def remove_service(self, zeroconf: object, kind: str, name: str) -> None:
        self._names.pop(name, None)


class Nearby:
    """The tables that have room, kept up to date until it is closed."""

    def __init__(self, loop: asyncio.AbstractEventLoop, lookout: Lookout, own_key: Callable[[], str]) -> None:
        self.tables: list[NearbyTable] = []
        self.trouble = ""  # the key of a phrase, if a server answered but cannot be played with
        self._lookout = lookout
        self._own_key = own_key
        self._found: dict[str, list[NearbyTable]] = {}  # by the server's key
        self._considered: list[Beacon] = []
        self._asking: dict[str, asyncio.Task[None]] = {}
        self._looking = loop.create_task(self._look())

    def consider(self, beacon: Beacon) -> None:
        """Ask this server too, as if it had announced itself."""
        self._considered.append(beacon)

    def close(self) -> None:
        self._looking.cancel()

    async def _look(self) -> None:
        try:
            while True:
                heard = [*await self._lookout.beacons(), *self._considered]
                beacons = {beacon.key: beacon for beacon in heard if beacon.key != self._own_key()}
                self._asking = {key: task for key, task in self._asking.items() if not task.done()}
                for key in beacons.keys() - self._asking.keys():
                    self._asking[key] = asyncio.create_task(self._ask(beacons[key]))
                for key in self._found.keys() - beacons.keys():
                    self._list(key, [])
                await asyncio.sleep(_LOOK_SECONDS if self.tables else _LOOK_SECONDS / 4)
        finally:
            for task in self._asking.values():
                task.cancel()
            await self._lookout.close()

    async def _ask(self, beacon: Beacon) -> None:
        """At every address at once, since some may be on a network that this machine is not."""
        asking = [asyncio.create_task(self._tables_at(base, beacon.key)) for base in beacon.bases]
        tables = None
        try:
            for answer in asyncio.as_completed(asking):
                if (tables := await answer) is not None:
                    break
        finally:
            for task in asking:
                task.cancel()
        self._list(beacon.key, tables or [])
        await asyncio.sleep(_LOOK_SECONDS / 2)

    async def _tables_at(self, base: str, key: str) -> list[NearbyTable] | None:
        try:
            listing = await ask(base, protocol.Probe(key), protocol.Listing, _ANSWER_SECONDS)
        except Refused as refused:
            if refused.phrase.startswith("net.update_"):
                self.trouble = refused.phrase
            return None
        tables = []
        for each in listing.tables[:_MOST_LISTED]:
            names = tuple(map(clean_name, each.names[:5]))
            tables.append(NearbyTable(base, key, each.id, names, each.rules, clean_name(each.rules_name), each.free))
        return tables

    def _list(self, key: str, tables: list[NearbyTable]) -> None:
        self._found[key] = tables
        if not tables:
            del self._found[key]
        self.tables = [table for tables in self._found.values() for table in tables]


async def find_again(lookout: Lookout, invite: Invite) -> str:
    """Look until a server nearby shows that it hosts the invite's table, and return where it is."""

    async def hosts_it(base: str) -> bool:
        nonce = new_secret()
        with suppress(Refused):
            answer = await ask(base, protocol.Challenge(invite.table, nonce), protocol.Proofs, _ANSWER_SECONDS)
            return any(is_same_secret(shown, protocol.proof(invite.secret, nonce, base)) for shown in answer.proofs)
        return False

    try:
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            bases = [base for beacon in await lookout.beacons() for base in beacon.bases]
            for base, is_it in zip(bases, await asyncio.gather(*map(hosts_it, bases)), strict=True):
                if is_it:
                    return base
    finally:
        await lookout.close()
