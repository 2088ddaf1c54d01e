from contextlib import closing

import pytest
from parties import Room
from processes import Programs

from tek.net import guest


@pytest.fixture
def room(monkeypatch):
    monkeypatch.setattr(guest, "TICK", 0.05)
    monkeypatch.setattr(guest, "DEAD_TICKS", 200)
    with closing(Room()) as room:
        yield room


@pytest.fixture
def programs(tmp_path):
    with closing(Programs(tmp_path)) as programs:
        yield programs
