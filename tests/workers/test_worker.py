import multiprocessing
import os
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import TypeVar

import psutil
import pytest
from bots.tables import last_marker, war
from small_games import two_seats

import tek
from tek.assets import ROOT
from tek.files.library import installed
from tek.host.host import Host
from tek.workers import worker as workers
from tek.workers.tasks import BotCard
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


def pid_of(worker: Worker) -> int:
    return eventually(lambda: worker.pids or None)[0]


def opening() -> tek.Game:
    return tek.new_game(["humans", "orcs"], seed=1)


@pytest.fixture
def worker(request: pytest.FixtureRequest) -> Iterator[Worker]:
    made = Worker(getattr(request, "param", 0.02))
    yield made
    made.close()


def test_one_process_does_every_kind_of_job_and_is_gone_when_closed(worker: Worker) -> None:
    game = last_marker()
    assert str(eventually(worker.move(worker.bot("hard"), game, 1).poll)) == "choose build"
    pid = pid_of(worker)
    assert eventually(worker.call(worker.bot("random"), war({}, {}), 1, 1).poll) is False
    assert str(eventually(worker.hint(game).poll).then) == "build"
    game.play("collect")
    job = worker.review(game)
    assert eventually(job.poll).reports[1].mistakes
    assert (job.progress, worker.pids) == (1, [pid])
    worker.close()
    assert is_gone(pid)


def test_a_rival_plays_on_in_the_other_process_once_its_mod_is_removed(worker: Worker, home: Path) -> None:
    (home / "mods/extra/rivals").mkdir(parents=True)
    shutil.copy(next((ROOT / "data/rivals").glob("*pip.yaml")), home / "mods/extra/rivals/stranger.yaml")
    assert "stranger" in installed().rivals
    shutil.rmtree(home / "mods")
    assert eventually(worker.move(worker.bot("stranger"), opening(), 1).poll).verb == "take"
    assert worker.pids, "the process failed, and the window did the thinking"


def test_a_forced_move_needs_no_process(worker: Worker) -> None:
    game = last_marker()
    game.play("choose build")
    assert str(worker.move(worker.bot("hard"), game, 1).poll()) == "build"
    assert worker.pids == []


@pytest.mark.parametrize("worker", [LONG], indirect=True)
def test_cancelling_ends_the_thinking_and_a_long_job_holds_up_no_other(worker: Worker) -> None:
    first = worker.move(worker.bot("hard"), opening(), 1)
    pid = pid_of(worker)
    first.cancel()
    assert eventually(lambda: is_gone(pid))
    second = worker.move(worker.bot("hard"), opening(), 1)
    assert eventually(worker.move(worker.bot("normal"), opening(), 1).poll).verb == "take"
    assert first.poll() is second.poll() is None
    assert not second.cancelled


def test_two_tables_on_one_process_both_get_on() -> None:
    worker = Worker(0.02, processes=1)
    hosts = [Host(two_seats(bots=[1, 2]), worker) for _ in range(2)]

    def both_have_moved() -> bool | None:
        for host in hosts:
            host.step()
        return all(host.game.length > 3 for host in hosts) or None

    assert eventually(both_have_moved)
    worker.close()


def test_a_job_survives_the_death_of_the_process(worker: Worker) -> None:
    job = worker.move(worker.bot("hard"), opening(), 1)
    psutil.Process(pid_of(worker)).kill()
    assert eventually(job.poll).verb == "take"


@pytest.mark.parametrize("worker", [LONG], indirect=True)
def test_with_no_process_to_be_had_the_answer_is_hurried(worker: Worker, monkeypatch: pytest.MonkeyPatch) -> None:
    def refuse(niceness) -> None:
        raise OSError

    monkeypatch.setattr(workers, "_Child", refuse)
    assert eventually(worker.move(worker.bot("hard"), opening(), 1).poll).verb == "take"
    with pytest.raises(ValueError, match="no bot 'expert'"):
        eventually(worker.move(BotCard("expert", 1, {}), opening(), 1).poll)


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
    worker.move(worker.bot("hard"), opening(), 1)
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
    assert eventually(worker.move(worker.bot("normal"), opening(), 1).poll).verb == "take"
    assert copies
    assert not sent
    for copy in copies:
        os.close(copy)


PARENT = f"""
import time, tek
from tek.workers.worker import Worker
worker, game = Worker({LONG}), tek.new_game(["humans", "orcs"])
job = worker.move(worker.bot("normal"), game)
while job.poll() is None:
    time.sleep(0.01)
worker.move(worker.bot("hard"), game)
time.sleep(0.1)
print(worker.pids[0], flush=True)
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


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no niceness")
def test_the_bots_think_at_the_priority_that_was_asked_for() -> None:
    with closing(Worker(0.01, niceness=19)) as worker:
        eventually(worker.move(worker.bot("easy"), opening(), 1).poll)
        assert [psutil.Process(pid).nice() for pid in worker.pids] == [19]
