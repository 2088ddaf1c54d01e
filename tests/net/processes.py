"""Real `tek serve` and `tek join` processes, each with a home folder of its own."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).parents[2]
PATIENCE = 120  # seconds, on a loaded machine


class Programs:
    """All that one test has started."""

    def __init__(self, folder):
        self.folder = folder
        self.started = []

    def start(self, *command, **options):
        pipe = subprocess.PIPE
        process = subprocess.Popen(list(map(str, command)), stdout=pipe, stderr=pipe, text=True, cwd=ROOT, **options)
        self.started.append(process)
        return process

    def tek(self, *arguments, home="guest", within=(), **variables):
        """`within` is a command that runs it, such as one that enters a network namespace."""
        variables = {**os.environ, "TEK_HOME": str(self.folder / home), **variables}
        return self.start(*within, sys.executable, ROOT / "main.py", *arguments, env=variables)

    def serve(self, *games, arguments=("--port", 0), **options):
        """It is listening when this returns, with the `tables` that it printed."""
        files = [self.folder / f"game-{number}.tek" for number in range(len(games))]
        for game, file in zip(games, files, strict=True):
            game.save(file)
        server = self.tek("serve", *files, "--json", *arguments, **{"home": "host", **options})
        greeting = server.stderr.readline()
        assert greeting.startswith("Serving on"), greeting + server.stderr.read()
        server.port = urlsplit(greeting.split()[-1]).port
        server.members_link = server.stderr.readline().split()[-1]
        server.tables = [json.loads(server.stdout.readline()) for _ in games]
        return server

    def close(self):
        for process in self.started:
            kill(process)


def kill(process):
    process.kill()
    process.wait()
    for pipe in filter(None, (process.stdin, process.stdout, process.stderr)):
        pipe.close()


def outcome(process):
    """Its status, and the lines of its errors."""
    _, errors = process.communicate(timeout=PATIENCE)
    return process.returncode, errors.splitlines()


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result
