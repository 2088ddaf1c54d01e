import multiprocessing
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from typing import TypeVar

import psutil
import pytest
from bots.tables import last_marker, war

import tek
from tek.assets import ROOT
from tek.workers import worker as workers
from tek.workers.worker import Worker

Result = TypeVar("Result")
LONG = 1000.0  # seconds of thought that no test waits for


def eventually(look: Callable[[], Result | None]) -> Result:
    for _ in range(6000):
        if (found := look()) is not None:
            return found
        time.sleep(0.01)
    pytest.fail("it never happened")


def is_gone(pid: int) -> bool | None:
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE or None
    except psutil.NoSuchProcess:
        return True


def opening() -> tek.Game:
    return tek.new_game(["humans", "orcs"], seed=1)


@pytest.fixture
def worker(request: pytest.FixtureRequest) -> Iterator[Worker]:
    made = Worker(getattr(request, "param", 0.02))
    yield made
    made.close()


def test_one_process_does_every_kind_of_job_and_is_gone_when_closed(worker: Worker) -> None:
    game = last_marker()
    assert str(eventually(worker.move("hard", game, 1).poll)) == "choose build"
    pid = eventually(lambda: worker.pid)
    assert eventually(worker.call("random", war({}, {}), 1, 1).poll) is False
    assert str(eventually(worker.hint(game).poll).then) == "build"
    game.play("collect")
    job = worker.review(game)
    assert eventually(job.poll).mistakes[1]
    assert (job.progress, worker.pid) == (1, pid)
    worker.close()
    assert is_gone(pid)


def test_a_forced_move_needs_no_process(worker: Worker) -> None:
    game = last_marker()
    game.play("choose build")
    assert str(worker.move("hard", game, 1).poll()) == "build"
    assert worker.pid is None


@pytest.mark.parametrize("worker", [LONG], indirect=True)
def test_cancelling_ends_the_thinking_and_so_does_a_new_job(worker: Worker) -> None:
    first = worker.move("hard", opening(), 1)
    pid = eventually(lambda: worker.pid)
    worker.cancel()
    assert eventually(lambda: is_gone(pid))
    second = worker.move("hard", opening(), 1)
    assert eventually(worker.move("normal", opening(), 1).poll).verb == "take"
    assert first.poll() is second.poll() is None


def test_a_job_survives_the_death_of_the_process(worker: Worker) -> None:
    job = worker.move("hard", opening(), 1)
    psutil.Process(eventually(lambda: worker.pid)).kill()
    assert eventually(job.poll).verb == "take"


@pytest.mark.parametrize("worker", [LONG], indirect=True)
def test_with_no_process_to_be_had_the_answer_is_hurried(worker: Worker, monkeypatch: pytest.MonkeyPatch) -> None:
    def refuse() -> None:
        raise OSError

    monkeypatch.setattr(workers, "_Child", refuse)
    assert eventually(worker.move("hard", opening(), 1).poll).verb == "take"
    with pytest.raises(ValueError, match="no bot 'expert'"):
        eventually(worker.move("expert", opening(), 1).poll)


def test_closing_does_not_wait_for_thinking_in_this_process(worker: Worker, monkeypatch: pytest.MonkeyPatch) -> None:
    thinking = threading.Event()
    released = threading.Event()
    finished = threading.Event()

    def think(*_: object) -> None:
        thinking.set()
        released.wait(30)
        finished.set()

    monkeypatch.setattr(workers, "_ATTEMPTS", 0)
    monkeypatch.setattr(workers.tasks.Choosing, "do", think)
    worker.move("hard", opening(), 1)
    assert thinking.wait(30)
    worker.close()
    assert not finished.is_set()
    released.set()


@pytest.mark.skipif(sys.platform == "win32", reason="it imitates what Windows does by itself")
def test_nothing_is_sent_to_a_process_that_dies_as_it_starts(worker: Worker, monkeypatch: pytest.MonkeyPatch) -> None:
    """The parent keeps a copy of the child's end, so the pipe never breaks, and a send that fills it would block."""
    context = multiprocessing.get_context("spawn")
    copies = []
    sent = []
    make_pipe = context.Pipe

    def leaky_pipe() -> tuple:
        ours, theirs = make_pipe()
        copies.append(os.dup(theirs.fileno()))
        ours.send = sent.append
        return ours, theirs

    monkeypatch.setattr(context, "Pipe", leaky_pipe)
    monkeypatch.setattr(workers.tasks, "serve", id)  # a process that ends without a word
    assert eventually(worker.move("normal", opening(), 1).poll).verb == "take"
    assert copies
    assert not sent
    for copy in copies:
        os.close(copy)


PARENT = f"""
import time, tek
from tek.workers.worker import Worker
worker, game = Worker({LONG}), tek.new_game(["humans", "orcs"])
job = worker.move("normal", game)
while job.poll() is None:
    time.sleep(0.01)
worker.move("hard", game)
time.sleep(0.1)
print(worker.pid, flush=True)
input()
"""


def test_the_process_dies_with_a_parent_that_is_killed() -> None:
    with subprocess.Popen(
        [sys.executable, "-c", PARENT], cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as parent:
        pid = int(parent.stdout.readline())
        assert not is_gone(pid)
        parent.kill()
    assert eventually(lambda: is_gone(pid))
