"""`hard` as one checkout of the game plays it, in a process of its own, so that two versions can be compared.

Run as a script, this is that process: it reads a request from each line, and answers on the next.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, NamedTuple


class Thought(NamedTuple):
    """One decision of `hard`."""

    move: str
    positions: int
    seconds: float  # of the processor's time


class Checkout:
    """The process for one checkout. Its methods are those of `_Table`."""

    def __init__(self, folder: Path) -> None:
        environment = {**os.environ, "PYTHONPATH": str(folder.resolve())}
        self._process = subprocess.Popen(
            [sys.executable, "-P", __file__], env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        if not Path(self.ask("source")).is_relative_to(folder.resolve()):
            raise SystemExit(f"{folder} is not a checkout of the game")

    def ask(self, *request: Any) -> Any:
        print(json.dumps(request), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def think(self) -> Thought:
        return Thought(*self.ask("think"))


class _Table:
    """One game and one `hard`, in whichever version is on the path."""

    def __init__(self) -> None:
        import tek

        self._tek = tek

    def source(self) -> str:
        return self._tek.__file__

    def deal(self, factions: list[str], rules: str, seed: int, path: str) -> None:
        self._tek.new_game(factions, rules, seed).save(path)

    def load(self, path: str, seed: int, seconds: float) -> None:
        self._game = self._tek.load(path)
        self._hard = self._tek.bot("hard", seed, seconds)

    def play(self, move: str) -> None:
        self._game.play(move)

    def think(self) -> Thought:
        evaluator = self._hard.evaluator(self._game.state)
        judged = evaluator.judged
        began = time.process_time()
        move = self._hard.choose(self._game.view(self._game.to_move))
        return Thought(str(move), evaluator.judged - judged, time.process_time() - began)


if __name__ == "__main__":
    time.perf_counter = time.process_time  # so that both versions get equal time on a busy machine too
    table = _Table()
    for line in sys.stdin:
        method, *arguments = json.loads(line)
        print(json.dumps(getattr(table, method)(*arguments)), flush=True)
