"""`tek serve` under load, beside a bare relay. From the top folder: python -m tools.bench.network

All of it is on loopback. The server and its bots have one core where the system allows it, and the guests the others.
Each table is in the middle of a random game for four, and a move is sent at each once a second. The relay passes the
same messages to the same sockets, after the write that the server makes for a move.
"""

import argparse
import asyncio
import json
import multiprocessing
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from multiprocessing.connection import Connection as Pipe
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import psutil
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import ServerConnection, broadcast, serve

import tek
from tek.content.record import COLOURS, About, Player
from tek.files.library import shipped
from tek.host.host import Host
from tek.host.messages import Act, Message, Play
from tek.host.position import deciding_view
from tek.net import protocol, wire
from tek.net.addresses import LOOPBACK
from tek.net.serving import allow_many_sockets
from tek.net.stored import HostedTable
from tek.profile.game_rows import GameRow, cards_file, facts_of
from tek.profile.games import APPEND
from tek.profile.record import Record
from tek.seating.group import Chair
from tek.seating.line_up import LineUp
from tek.workers.worker import Worker

ROOT = Path(__file__).parents[2]
SEATS = COLOURS[:4]
DEALS = 20  # the other tables are copies, under other ids
HARD_TABLES = 4
WATCHER = "watcher"  # like each colour, it serves as a secret
PROMPT_SECONDS = 0.05
PATIENCE = 120  # seconds


class Step(NamedTuple):
    """One message from a seat, and what follows from it."""

    seat: int
    text: str
    updates: int  # that each seat is sent
    moves: int  # with those that are forced. A sealed bid counts when it is revealed.


class Script(NamedTuple):
    """A game under way, and how it goes on."""

    game: tek.Game
    steps: list[Step]


class Run(NamedTuple):
    """What one server did with the load."""

    cpu_a_move: float  # seconds
    delays: list[float]  # seconds until the last seat had each move
    bytes_a_table: float


# ---- The games


def script(seed: int, length: int) -> Script:
    """Random, and in the two rule sets by turns."""
    rng = random.Random(seed)
    while True:
        factions = rng.sample(list(shipped().factions), len(SEATS))
        game = tek.new_game(factions, ("original", "rulebook")[seed % 2], rng.getrandbits(32))
        for _ in range(rng.randrange(10, 150)):
            if game.to_move:
                game.play(rng.choice(game.legal_moves()))
        game.about = About(online=True)
        host = Host(game, Worker())
        host.advance()
        start = host.game.copy()
        steps = _steps(Host(start.copy(), Worker()), rng, length)
        if len(steps) == length:
            return Script(start, steps)


def _steps(host: Host, rng: random.Random, length: int) -> list[Step]:
    """Fewer, if the game ends."""
    heard: list[Message] = []
    connection = host.join(range(1, len(SEATS) + 1), heard.append)
    steps: list[Step] = []
    while len(steps) < length and not host.status.finished:
        update = host.update_for(connection)
        seat = update.own.questions[0].seat
        move = rng.choice(deciding_view(host.game, seat).legal_moves())
        act = Act(seat, update.question, Play((str(move),)), tag=len(steps) + 1)
        heard.clear()
        host.act(connection, act)
        host.advance()
        steps.append(Step(seat, wire.encode(act), len(heard), host.game.length - update.kept))
    return steps


def store(record: Record, games: Sequence[tek.Game], table_ids: Sequence[str]) -> None:
    """A table for each id, with the games by turns."""
    rows = [GameRow.of(game, "", cards_file(game)) for game in games]
    for number, table_id in enumerate(table_ids):
        game = games[number % len(games)]
        row = rows[number % len(games)]._replace(id=table_id, save=f"{table_id}.tek")
        record.database.write(partial(record.games.put, row))
        chairs = [Chair(colour, player.bot, guest=True) for colour, player in zip(SEATS, game.players, strict=True)]
        stored = HostedTable(
            line_up=LineUp(game.setup.rules.id, chairs),
            secrets={colour: colour for colour in SEATS},
            watch_secret=WATCHER,
            taken=SEATS,
            game=table_id,
        )
        record.progress.save(stored, table_id)


def hard_game() -> tek.Game:
    game = tek.new_game(list(shipped().factions)[: len(SEATS)], "original", seed=1)
    game.players = (Player(bot="hard"),) * len(SEATS)
    game.about = replace(game.about, online=True)
    return game


# ---- The servers


@contextmanager
def tek_server(home: Path) -> Iterator[tuple[psutil.Process, int]]:
    """The process, and its port."""
    command = [sys.executable, str(ROOT / "main.py"), "serve", "--host", LOOPBACK, "--port", "0"]
    variables = {**os.environ, "TEK_HOME": str(home)}
    with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield _on_one_core(server.pid), urlsplit(server.stdout.readline().split()[-1]).port
        finally:
            server.terminate()


@contextmanager
def relay_server(home: Path, game: tek.Game) -> Iterator[tuple[psutil.Process, int]]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=run_relay, args=(home, facts_of(game), theirs))
    process.start()
    try:
        yield _on_one_core(process.pid), ours.recv()
    finally:
        process.kill()
        process.join()


def run_relay(home: Path, facts: str, pipe: Pipe) -> None:
    database = Record(home).database
    tables: dict[str, list[ServerConnection]] = defaultdict(list)
    counts = {key: [0, length] for key, length in database.run("SELECT id, length FROM games")}

    def append(table: str) -> None:
        number, length = counts[table]
        now = (length + 1, facts, False, number + 1, "{}", time.time(), False)
        database.run(APPEND, "choose build\n", *now, table, number, length)
        assert database.value("SELECT changes()") == 1
        counts[table] = [number + 1, length + 1]

    async def relay(socket: ServerConnection) -> None:
        table = json.loads(await socket.recv())["table"]
        tables[table].append(socket)
        await socket.send("{}")
        async for frame in socket:
            database.write(partial(append, table))
            broadcast(tables[table], frame)

    async def listen() -> None:
        async with serve(relay, LOOPBACK, 0, compression=None) as server:
            pipe.send(server.sockets[0].getsockname()[1])
            await server.serve_forever()

    asyncio.run(listen())


def _on_one_core(pid: int) -> psutil.Process:
    process = psutil.Process(pid)
    if hasattr(os, "sched_setaffinity") and len(CORES) > 1:
        os.sched_setaffinity(pid, CORES[:1])
        os.sched_setaffinity(0, CORES[1:])
    return process


CORES = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []


def cpu_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system


def memory_at_rest(process: psutil.Process) -> int:
    """Once it has looked through its stored tables."""
    deadline = time.monotonic() + 5 * PATIENCE
    used = -1.0
    while cpu_seconds(process) - used > 0.015 and time.monotonic() < deadline:
        used = cpu_seconds(process)
        time.sleep(2)
    return process.memory_info().rss


# ---- The guests


async def sit_down(port: int, table_id: str, secret: str) -> ClientConnection:
    socket = await connect(
        f"ws://{LOOPBACK}:{port}{protocol.SOCKET_PATH}",
        proxy=None,
        compression=None,
        ping_interval=None,
        max_queue=None,
    )
    await socket.send(wire.to_json({"protocol": protocol.PROTOCOL, **wire.fields_of(protocol.Hello(table_id, secret))}))
    await socket.recv()
    return socket


class Guests:
    """The four seats of one table."""

    def __init__(self, sockets: list[ClientConnection]) -> None:
        self._sockets = sockets
        self._awaited = 0
        self._all_heard = asyncio.Event()
        self._listeners = [asyncio.create_task(self._listen(socket)) for socket in sockets]

    async def _listen(self, socket: ClientConnection) -> None:
        async for frame in socket:
            if frame.startswith(('{"type":"Update"', '{"type":"Act"')):  # the second is the relay's echo
                self._awaited -= 1
                if self._awaited == 0:
                    self._all_heard.set()

    async def play(self, steps: Sequence[Step], start: float) -> list[float]:
        """Each delay is counted from when the move was due, so a late one is not forgiven its successors' wait."""
        delays = []
        for second, step in enumerate(steps):
            await asyncio.sleep(start + second - time.monotonic())
            self._awaited = step.updates * len(SEATS)
            self._all_heard.clear()
            await self._sockets[step.seat - 1].send(step.text)
            await self._all_heard.wait()
            delays.append(time.monotonic() - start - second)
        return delays


async def play_a_round(server: psutil.Process, tables: list[Guests], steps: list[list[Step]], memory: float) -> Run:
    rng = random.Random(0)
    start = time.monotonic() + 0.1
    used = cpu_seconds(server)
    playing = [table.play(own, start + rng.random()) for table, own in zip(tables, steps, strict=True)]
    delays = await asyncio.wait_for(asyncio.gather(*playing), len(steps[0]) + PATIENCE)
    moves = sum(step.moves for own in steps for step in own)
    bytes_a_table = (server.memory_info().rss - memory) / len(tables)
    return Run((cpu_seconds(server) - used) / moves, [delay for own in delays for delay in own], bytes_a_table)


async def load(server: psutil.Process, port: int, steps: dict[str, list[Step]], hard_ids: Sequence[str]) -> list[Run]:
    """With `hard_ids`, their bots think all through the second half, which is measured by itself."""
    memory = server.memory_info().rss
    tables = [Guests([await sit_down(port, table_id, colour) for colour in SEATS]) for table_id in steps]
    await asyncio.sleep(1)
    half = min(map(len, steps.values())) // 2
    runs = [await play_a_round(server, tables, [own[:half] for own in steps.values()], memory)]
    if hard_ids:
        watchers = [await sit_down(port, table_id, WATCHER) for table_id in hard_ids]
        runs.append(await play_a_round(server, tables, [own[half:] for own in steps.values()], memory))
        assert sum(map(cpu_seconds, server.children())) > 0, f"no bot thought at the {len(watchers)} tables"
    return runs


# ---- The figures


def print_runs(runs: dict[str, Run]) -> None:
    print("| | CPU time a move | Median delay | 99th percentile | Within 50 ms | Memory a table |")
    print("|---|---|---|---|---|---|")
    for name, run in runs.items():
        prompt = statistics.mean(delay <= PROMPT_SECONDS for delay in run.delays)
        percentiles = statistics.quantiles(run.delays, n=100, method="inclusive")
        cells = [f"{1000 * run.cpu_a_move:.2f} ms", *[f"{1000 * percentiles[index]:.1f} ms" for index in (49, 98)]]
        print(f"| {name} | {' | '.join(cells)} | {prompt:.1%} | {run.bytes_a_table / 1e6:.2f} MB |")


def measure(folder: Path, live: int, stored: int, seconds: int) -> None:
    scripts = [script(seed, 2 * seconds) for seed in range(DEALS)]
    table_ids = [f"table{number}" for number in range(max(live, stored))]
    hard_ids = [f"hard{number}" for number in range(HARD_TABLES)]
    with closing(Record(folder / "tek")) as record:
        store(record, [each.game for each in scripts], table_ids)
        store(record, [hard_game()], hard_ids)
    shutil.copytree(folder / "tek", folder / "relay")
    steps = {table_id: scripts[number % DEALS].steps for number, table_id in enumerate(table_ids[:live])}
    echoed = {table_id: [step._replace(updates=1, moves=1) for step in own] for table_id, own in steps.items()}

    with tek_server(folder / "empty") as (server, _):
        empty = memory_at_rest(server)
    with tek_server(folder / "tek") as (server, port):
        full = memory_at_rest(server)
        alone, beside_hard = asyncio.run(load(server, port, steps, hard_ids))
    with relay_server(folder / "relay", scripts[0].game) as (server, port):
        (relay,) = asyncio.run(load(server, port, echoed, ()))

    print(f"{live} tables of four, for {seconds} s")
    print_runs({"The relay": relay, "`tek serve`": alone, f"With {HARD_TABLES} more tables of `hard`": beside_hard})
    print(f"A move takes {alone.cpu_a_move / relay.cpu_a_move:.2f} times the relay's CPU time.")
    print(f"At rest: {empty / 1e6:.1f} MB with no tables, and {full / 1e6:.1f} MB with {len(table_ids):,} stored.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500, help="in play")
    parser.add_argument("--stored", type=int, default=5_000)
    parser.add_argument("--seconds", type=int, default=30, choices=range(1, 61), metavar="1-60", help="of each run")
    arguments = parser.parse_args()
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TEK_HOME"] = str(Path(folder, "empty"))
        measure(Path(folder), arguments.tables, arguments.stored, arguments.seconds)


if __name__ == "__main__":
    main()
