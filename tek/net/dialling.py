"""Opening a socket to a host, and a question that has one answer. Every failure is a `Refused` with a reason."""

import asyncio
import logging
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from typing import TypeVar

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from tek.net import limits, protocol, wire
from tek.net.addresses import needs_no_proxy
from tek.net.invites import Invite, host_of
from tek.net.messages import PASSING, Goodbye, Refused
from tek.words.language import english

Answer = TypeVar("Answer")

UNREACHABLE = "net.unreachable"
PATIENCE = 5.0  # seconds, for a host to answer

# What it would log is the doing of the other side, and might hold what was sent.
SILENT = logging.Logger("tek.net", logging.CRITICAL + 1)


class Socket(ClientConnection):
    quiet_ticks = 0  # counted by whoever watches it. Any bytes end the silence, since a large message comes slowly.

    def data_received(self, data: bytes) -> None:
        self.quiet_ticks = 0
        super().data_received(data)


def may_pass(phrase: str) -> bool:
    """Whether it is worth trying again."""
    return phrase in (UNREACHABLE, *PASSING)


def known_phrase(phrase: str) -> str:
    """A later version may give a reason for which this one has no words."""
    return phrase if not phrase or english().knows(phrase) else "net.refused"


@cache
def _certificates() -> ssl.SSLContext:
    import truststore

    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


@asynccontextmanager
async def dial(base: str, opening: protocol.Opening) -> AsyncIterator[Socket]:
    """A socket on which the opening has been sent. Raises `Refused`, also if the socket fails while it is in use."""
    try:
        async with connect(
            f"ws{base.removeprefix('http')}{protocol.SOCKET_PATH}",
            ssl=_certificates() if base.startswith("https:") else None,
            proxy=None if needs_no_proxy(host_of(base)) else True,
            create_connection=Socket,
            compression=None,
            max_size=limits.MOST_HOST_BYTES,
            max_queue=4,
            open_timeout=PATIENCE,
            ping_interval=None,
            close_timeout=0.5,
            logger=SILENT,
        ) as socket:
            assert isinstance(socket, Socket)
            await socket.send(wire.to_json({"protocol": protocol.PROTOCOL, **wire.fields_of(opening)}))
            yield socket
    except ssl.SSLCertVerificationError:
        raise Refused("net.certificate") from None
    except (OSError, WebSocketException, ImportError):  # a SOCKS proxy needs a package that is not installed
        raise Refused(UNREACHABLE) from None
    except wire.BadMessage:
        raise Refused("net.bad_host") from None


async def ask(base: str, opening: protocol.Opening, kind: type[Answer], seconds: float | None = PATIENCE) -> Answer:
    """Raises `Refused`."""
    try:
        async with asyncio.timeout(seconds), dial(base, opening) as socket:
            answer = wire.read(protocol.Answer, wire.parse(await socket.recv()))
    except TimeoutError:
        raise Refused(UNREACHABLE) from None
    if isinstance(answer, Goodbye):
        raise Refused(known_phrase(answer.phrase) or "net.refused")
    if not isinstance(answer, kind):
        raise Refused("net.bad_host")
    return answer


async def peek(invite: Invite, seconds: float = PATIENCE) -> protocol.Outlook:
    """Raises `Refused`. Nobody at the table sees it."""
    opening = protocol.Peek(invite.table, protocol.peek_token(invite.secret))
    return await ask(invite.base, opening, protocol.Outlook, seconds)
