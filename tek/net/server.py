"""One port for the page, its pictures and every socket. The window and `tek serve` run the same server."""

import asyncio
import socket
from contextlib import suppress
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from tek.net import limits, protocol, tables, visiting, wire
from tek.net.addresses import Adapters, addresses_of, is_local, system_adapters
from tek.net.cards import clean_name
from tek.net.dialling import SILENT
from tek.net.discovery import Announcer
from tek.net.invites import MEMBERS, Invite, base_at, is_same_secret, new_secret, parse_key
from tek.net.lines import Allowance, GuestLine, Line, PageLine
from tek.net.messages import Goodbye, Refused
from tek.net.pages import Pages
from tek.net.stored import HostedTable
from tek.net.table import Knocking, Venue
from tek.profile.reports import write_report

PAGE_SOCKET_PATH = "/page-socket"
PAGE_FILES = "/page/"

_PING_SECONDS = 10  # between two pings, and for the answer. Then the guest counts as away.
_CLOSING_SECONDS = 1
_ADDRESS_SECONDS = 5  # between two looks at the adapters
_PAINTING_SECONDS = 20  # that a request may wait for a map
_DAY = 24 * 3600


def bind(address: str, port: int) -> socket.socket:
    """Raises `OSError`. It is listening at once, and the same port can be had again straight after a kill."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    is_dual = address == "::" and socket.has_dualstack_ipv6()
    return socket.create_server((address, port), family=family, backlog=limits.MOST_STRANGERS, dualstack_ipv6=is_dual)


class Server:
    def __init__(
        self,
        venue: Venue,
        listening: socket.socket,
        *,
        pages: Pages | None = None,
        public_url: str = "",
        members_secret: str = "",
        adapters: Adapters = system_adapters,
    ) -> None:
        """With a `members_secret` it is a club's, which also takes up the tables whose bots were moving."""
        self.venue = venue
        self.address: str = listening.getsockname()[0]
        self.port: int = listening.getsockname()[1]
        self.public_url = public_url
        self.key = new_secret()  # see `protocol.Probe`
        self._socket = listening
        self._pages = pages
        self._members_secret = members_secret
        self._adapters = adapters
        self._connections: set[ServerConnection] = set()
        self._strangers: dict[ServerConnection, None] = {}  # oldest first
        venue.port = self.port
        self.follow_address()

    @property
    def members_link(self) -> Invite:
        return Invite(self.venue.base, MEMBERS, self._members_secret)

    def follow_address(self) -> list[str]:
        """Give the invites today's address. Returns the addresses on which the tables are announced."""
        addresses = addresses_of(self.address, self._adapters)
        base = self.public_url or base_at(addresses[0], self.port)
        if base != self.venue.base:
            self.venue.base = base
            for table in list(self.venue.in_use.values()):
                table.guarded(table.refresh)
        return [address for address in addresses if is_local(address) and ":" not in address]

    async def run(self) -> None:
        """Until it is cancelled."""
        listener = await serve(
            self._handle,
            sock=self._socket,
            backlog=limits.MOST_STRANGERS,
            process_request=self._route,
            create_connection=self._counted_connection(),
            compression=None,
            server_header=None,
            max_size=limits.MOST_GUEST_BYTES,
            open_timeout=limits.STRANGER_SECONDS + _PAINTING_SECONDS,
            ping_interval=_PING_SECONDS,
            ping_timeout=_PING_SECONDS,
            close_timeout=_CLOSING_SECONDS,
            logger=SILENT,
        )
        try:
            async with asyncio.TaskGroup() as chores:
                chores.create_task(self._announce())
                chores.create_task(self._sweep())
        finally:
            for table in list(self.venue.in_use.values()):
                table.drop("net.host_left")
            listener.close()
            for stranger in list(self._strangers):
                stranger.transport.abort()
            with suppress(TimeoutError):
                await asyncio.wait_for(listener.wait_closed(), _CLOSING_SECONDS)

    async def _announce(self) -> None:
        announcer = Announcer(self.port, self.key)
        try:
            while True:
                await announcer.announce_on(self.follow_address())
                self.venue.record.update()
                await asyncio.sleep(_ADDRESS_SECONDS)
        finally:
            await announcer.announce_on([])

    async def _sweep(self) -> None:
        while True:
            await tables.sweep(self.venue, takes_up=bool(self._members_secret))
            await asyncio.sleep(_DAY)

    # ---- Connections

    def _counted_connection(self) -> type[ServerConnection]:
        connections = self._connections
        strangers = self._strangers

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                self._allowance = Allowance(limits.BYTES_A_SECOND, limits.BYTES_A_SECOND)
                connections.add(self)
                strangers[self] = None
                if len(strangers) > limits.MOST_STRANGERS:
                    oldest = next(iter(strangers))
                    del strangers[oldest]
                    oldest.transport.abort()

            def data_received(self, data: bytes) -> None:
                """Even to split a flood into messages would hold up the other tables."""
                if self._allowance.spend(len(data)):
                    super().data_received(data)
                else:
                    self.transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                connections.discard(self)
                strangers.pop(self, None)
                super().connection_lost(exc)

        return Counted

    def _path_of(self, request: Request) -> str:
        """A proxy may take the public address's prefix off, or leave it on."""
        path = request.path.partition("?")[0]
        prefix = urlsplit(self.public_url).path
        return path.removeprefix(prefix) if f"{path}/".startswith(f"{prefix}/") else path

    async def _route(self, connection: ServerConnection, request: Request) -> Response | None:
        """With no response, the connection becomes a socket."""
        path = self._path_of(request)
        if path == protocol.SOCKET_PATH or (path == PAGE_SOCKET_PATH and self._pages):
            return None
        if not path:  # the page names its files relative to a folder
            return _response(HTTPStatus.PERMANENT_REDIRECT, {"Location": f"{self.public_url}/"}, b"")
        if self._pages and (path == "/" or path.startswith(PAGE_FILES)):
            name = "" if path == "/" else path.removeprefix(PAGE_FILES)
            gzip = "gzip" in ",".join(request.headers.get_all("Accept-Encoding"))
            return _response(*await self._pages.get(name, gzip=gzip))
        return connection.respond(HTTPStatus.NOT_FOUND, "There is nothing here.\n")

    async def _handle(self, connection: ServerConnection) -> None:
        assert connection.request, "the handshake is over"
        line: Line
        if self._pages and self._path_of(connection.request) == PAGE_SOCKET_PATH:
            line = PageLine(connection, self._pages)
        else:
            line = GuestLine(connection)
        try:
            async with asyncio.timeout(limits.STRANGER_SECONDS):
                first = await connection.recv()
            if len(self._connections) - len(self._strangers) >= limits.MOST_CONNECTIONS:
                raise Refused("net.busy")
            if isinstance(line, GuestLine):
                await self._answer(line, _opening(first))
            else:
                await self._seat(line, protocol.Hello(*parse_key(first if isinstance(first, str) else "")))
        except Refused as refused:
            line.deliver(Goodbye(refused.phrase))
        except (ConnectionClosed, TimeoutError):
            pass
        except Exception as error:
            write_report(None, error)
            line.deliver(Goodbye("net.host_error"))
        finally:
            if isinstance(line, PageLine):
                line.page.close()

    async def _seat(self, line: Line, hello: protocol.Hello) -> None:
        if hello.table == MEMBERS:
            raise Refused("net.members_link")
        table = tables.find(self.venue, hello.table, hello.secret)
        self._strangers.pop(line.socket, None)
        await line.visit(table, hello.secret, hello.name, hello.unfinished)

    async def _answer(self, line: GuestLine, opening: protocol.Opening) -> None:
        match opening:
            case protocol.Hello():
                await self._seat(line, opening)
            case protocol.Peek(table_id, token):
                secret = _secret_behind(token, tables.stored_table(self.venue, table_id))
                table = tables.find(self.venue, table_id, secret)
                colour = table.chair_for(secret)
                line.answer(protocol.Outlook(table.waits_for(colour), table.stage == "finished"))
            case protocol.Open(secret, line_up):
                if not is_same_secret(secret, self._members_secret):
                    raise Refused("net.bad_invite")
                table = tables.open_for_member(self.venue, line_up)
                line.answer(protocol.Invited(table.id, table.invite(table.stored.owner).secret))
            case protocol.Probe(key):
                line.answer(protocol.Listing(self._open_tables(key)))
            case protocol.Knock():
                await self._knock(line, opening)
            case protocol.Challenge(table_id, nonce):
                stored = tables.stored_table(self.venue, table_id)
                reached = base_at(*line.socket.local_address[:2])
                line.answer(protocol.Proofs(tuple(protocol.proof(each, nonce, reached) for each in stored.all_secrets)))

    # ---- Tables nearby

    def _open_tables(self, key: str) -> tuple[protocol.OpenTable, ...]:
        """Those with a chair for a guest, and someone at the screen to let them in."""
        if not is_same_secret(key, self.key):
            raise Refused("net.bad_invite")
        listed = []
        for table in self.venue.in_use.values():
            if any(visit.is_screen for visit in table.visits) and (free := table.free_chairs):
                names = tuple(chair.name for chair in table.people if chair.name and chair.colour not in free)
                listed.append(
                    protocol.OpenTable(table.id, names, table.stored.line_up.rules, table.rules_name, len(free))
                )
        return tuple(listed)

    async def _knock(self, line: GuestLine, knock: protocol.Knock) -> None:
        if knock.table not in [table.id for table in self._open_tables(knock.key)]:
            raise Refused("net.table_full")
        table = self.venue.in_use[knock.table]
        number = visiting.knock(table, Knocking(clean_name(knock.name), line.answer))
        self._strangers.pop(line.socket, None)
        try:
            await line.socket.wait_closed()
        finally:
            table.guarded(visiting.stop_knocking, table, number)


def _opening(frame: str | bytes) -> protocol.Opening:
    """Raises `Refused`. The version is read first, since another's message may have any shape."""
    try:
        fields = wire.parse(frame)
        theirs = wire.read(int, fields.get("protocol"))
        if theirs != protocol.PROTOCOL:
            raise Refused("net.update_guest" if theirs < protocol.PROTOCOL else "net.update_host")
        opening: protocol.Opening = wire.read(protocol.Opening, fields)
    except wire.BadMessage:
        raise Refused("net.bad_message") from None
    return opening


def _secret_behind(token: str, stored: HostedTable) -> str:
    return next((each for each in stored.all_secrets if is_same_secret(token, protocol.peek_token(each))), "")


def _response(status: int, headers: Any, body: bytes) -> Response:
    all_headers = Headers({**headers, "Content-Length": str(len(body)), "Connection": "close"})
    return Response(int(status), HTTPStatus(status).phrase, all_headers, body)
