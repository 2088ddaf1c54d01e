"""A built or installed tek as a host and as a guest, on this machine's own address only."""

import json
import re
import select
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

from websockets.sync.client import connect

from tools.package.trial import PATIENCE_SECONDS, Trial, expect, wait_for

_TLS_HANDSHAKE = b"\x16"
_GAME_FILE = "served.tek"
# The end has been triggered, so it takes only a few moves.
_GAME = """\
rules: original
seats:
  - {faction: humans, territory: amber-vale, name: Ada}
  - {faction: orcs, territory: iron-coast, bot: easy}
start:
  ending: true
  seats:
    - {ore: 3, meeples: [1A, 1B]}
    - {meeples: [2A, 2A]}
"""


def check_network(trial: Trial) -> None:
    with _serving(trial) as invite:
        _check_page(invite)
        trial.run("join", invite, "--bot", "easy", "--save", "joined.tek")
        expect(trial.run("replay", "joined.tek").strip(), "the guest saved no moves")


def check_tls(trial: Trial) -> None:
    """Without the libraries for it, an https invite would not get as far as a handshake."""
    with socket.create_server(("127.0.0.1", 0)) as deaf:
        trial.run("join", f"https://127.0.0.1:{deaf.getsockname()[1]}/#a.b", "--bot", "random", status=1)
        expect(select.select([deaf], [], [], 0)[0], "it did not connect")
        with deaf.accept()[0] as caller:
            expect(caller.recv(1) == _TLS_HANDSHAKE, "it did not begin a handshake")


@contextmanager
def _serving(trial: Trial) -> Iterator[str]:
    """Gives the invite to the person's seat."""
    (trial.folder / _GAME_FILE).write_text(_GAME, encoding="utf-8")
    host = Trial(trial.program, trial.folder, trial.folder / "host")
    command = [host.program, "serve", _GAME_FILE, "--port", "0", "--json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=host.folder, env=host.environment, **pipes) as server:
        try:
            line = server.stdout.readline()
            expect(line, "no table was opened")
            yield json.loads(line)["seats"]["1"]
        finally:
            server.terminate()
            wait_for(lambda: not host.processes(), "the server left a process behind")
            errors = server.stderr.read().decode(errors="replace")
            expect("Traceback" not in errors, errors)


def _check_page(invite: str) -> None:
    """Fetch all that a browser would. A territory is painted in a process of its own."""
    base, _, secret = invite.partition("#")
    files = set(re.findall(r'"(page/[^"]+)"', _fetch(base).decode()))
    script = next(file for file in files if file.endswith("/main.js"))
    with connect(f"ws{base.removeprefix('http')}page-socket", proxy=None) as phone:
        phone.send(secret)
        phone.send(json.dumps({"number": 1, "language": "zh-TW", "decision": "", "trail": []}))
        pictures = set()
        while not pictures:
            pictures = set(re.findall(r"pictures/\w+\.\w+", phone.recv(PATIENCE_SECONDS)))
    files |= {script.replace("main.js", name) for name in ("heading.ttf", "rules/en.json", *pictures)}
    for file in files:
        expect(_fetch(base + file), f"{file} is empty")


def _fetch(address: str) -> bytes:
    with build_opener(ProxyHandler({})).open(address, timeout=PATIENCE_SECONDS) as reply:
        return reply.read()
