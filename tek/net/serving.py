"""`tek serve`: the server with no window, for a group or a club."""

import asyncio
import gc
import json
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import closing, suppress

from tek.bots.processes import LOWEST
from tek.files.errors import printable
from tek.game import Game
from tek.net import limits, tables
from tek.net.invites import new_secret
from tek.net.messages import Refused
from tek.net.network import USUAL_PORT
from tek.net.pages import Pages
from tek.net.server import Server, bind
from tek.net.stored import Club
from tek.net.table import Table, Venue, seat_of
from tek.profile.record import Record
from tek.words.language import english
from tek.workers.worker import Worker

_SPARE_FILES = 500  # besides the sockets
_NOTICE_SECONDS = 5
_FEWEST_THINKERS = 8  # processes, each started when it is needed, so that a quick bot does not queue behind slow ones
# At Python's own number, a busy server often looks through all that it holds for garbage, and every table waits.
_NEW_OBJECTS_A_COLLECTION = 20_000


class CannotServe(Exception):
    """Its text says why."""


def serve(
    record: Record,
    games: Sequence[Game],
    address: str,
    port: int | None,
    public_url: str,
    pages: Pages | None,
    as_json: bool,
) -> None:
    """Until it is interrupted or terminated."""
    allow_many_sockets()
    gc.set_threshold(_NEW_OBJECTS_A_COLLECTION)
    port = USUAL_PORT if port is None else port
    try:
        listening = bind(address, port)
    except (OSError, TypeError) as error:  # the second is for a name that cannot be encoded
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "there is no such address"
        raise CannotServe(f"cannot listen on {printable(address)}, port {port}: {cause}") from None

    async def run(worker: Worker) -> None:
        venue = Venue(asyncio.get_running_loop(), record, worker)
        server = Server(venue, listening, pages=pages, public_url=public_url, members_secret=_members_secret(record))
        lines = [_open(venue, game, as_json) for game in games]
        if record.trouble:
            raise CannotServe(f"the tables cannot be stored: {record.trouble}")
        greeting = f"Serving on {venue.base}/\nMembers open tables with {server.members_link}"
        print(greeting, file=sys.stderr if as_json else sys.stdout, flush=True)
        for line in lines:
            print(line, flush=True)
        serving = asyncio.create_task(server.run())
        with suppress(NotImplementedError):  # on Windows
            venue.loop.add_signal_handler(signal.SIGTERM, serving.cancel)
        await _report_on_record(record, serving)

    thinkers = max(_FEWEST_THINKERS, os.cpu_count() or 1)
    with listening, closing(Worker(processes=thinkers, niceness=LOWEST)) as worker:
        asyncio.run(run(worker))


def _members_secret(record: Record) -> str:
    club = record.progress.load(Club)
    if not club.secret:
        club.secret = new_secret()
        record.progress.save(club)
    return club.secret


async def _report_on_record(record: Record, serving: asyncio.Task[None]) -> None:
    """Until the server stops, say whatever goes wrong with the disk."""
    trouble = ""
    while not serving.done():
        await asyncio.wait([serving], timeout=_NOTICE_SECONDS)
        notices = [english().say(phrase, **values) for phrase, values in record.take_notices()]
        if record.trouble and not trouble:
            notices.append(f"moves are being held in memory, since they cannot be stored: {record.trouble}")
        trouble = record.trouble
        for notice in notices:
            print(f"tek: {notice}", file=sys.stderr, flush=True)
    if not serving.cancelled():
        serving.result()


def _open(venue: Venue, game: Game, as_json: bool) -> str:
    try:
        table = tables.open_for_file(venue, game)
    except Refused as refused:
        raise CannotServe(english().say(refused.phrase)) from None
    line = _describe(table, as_json)
    table.put_away_if_idle()
    return line


def _describe(table: Table, as_json: bool) -> str:
    assert table.host, "a file's game is under way"
    people = {seat_of(table.host.game, chair.colour): chair for chair in table.people}
    if as_json:
        seats = {seat: str(table.invite(chair.colour)) for seat, chair in people.items()}
        return json.dumps({"table": table.id, "seats": seats, "watch": str(table.invite(None))})
    lines = [f"\nTable {table.id}"]
    for seat, chair in people.items():
        lines.append(f"  Seat {seat} ({printable(chair.name) or chair.colour}): {table.invite(chair.colour)}")
    return "\n".join([*lines, f"  To watch: {table.invite(None)}"])


def allow_many_sockets() -> None:
    """Most systems start a program with room for 1,024 open files, or fewer."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.MOST_CONNECTIONS + limits.MOST_STRANGERS + _SPARE_FILES
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(wanted, hard) if hard > 0 else wanted), hard))
