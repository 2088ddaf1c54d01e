"""No mod can make a decision take long. The clock here runs by positions judged, so nothing is really timed."""

from types import SimpleNamespace

import pytest

import tek
from tek.bots import budget, coach
from tek.bots.evaluation.evaluator import Evaluator

SECONDS_A_POSITION = 1e-4
FOUR_SEATS = """
rules: original
seats: [%(seats)s]
factions:
  tithe:
    name: Tithe
    levels:
      - {text: All at once., effects: %(effect)s}
      - {text: Ties., effects: {effect: win_ties}}
      - {text: Ties., effects: {effect: win_ties}}
      - {text: Ties., effects: {effect: win_ties}}
      - {text: Ties., effects: {effect: win_ties}}
start:
  markers: [trade, expand, build, research]
  seats:
    - {magic: 1, ore: 2, meeples: [1A, 1B]}
    - {magic: 1, ore: 2, meeples: [2A, 2B]}
    - {magic: 1, ore: 2, meeples: [3A, 3B]}
    - {magic: 1, ore: 2, meeples: [4A, 4B]}
"""
EXPLOSIVE = [
    "{effect: gain, when: clear, any: 3}",
    "{effect: gain, when: clear, any: 6}",
    "{effect: gain, when: clear, any: 20}",
    "{effect: act, when: clear, action: quest}",
    "[{effect: act, when: clear, action: patrol}, {effect: gain, when: enter, who: anyone, any: 6}]",
]


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    values = Evaluator.values

    def timed_values(evaluator, state):
        clock.now += SECONDS_A_POSITION
        assert clock.now < 1, "the thinking has no end"
        return values(evaluator, state)

    monkeypatch.setattr(Evaluator, "values", timed_values)
    monkeypatch.setattr(budget, "time", SimpleNamespace(perf_counter=lambda: clock.now, thread_time=lambda: clock.now))
    return clock


@pytest.fixture(params=EXPLOSIVE)
def game(request, tmp_path):
    seats = ", ".join(["{faction: tithe, territory: amber-vale}"] * 4)
    (tmp_path / "game.yaml").write_text(FOUR_SEATS % {"seats": seats, "effect": request.param})
    return tek.load(tmp_path / "game.yaml")


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_keeps_its_time_when_every_seat_has_a_choice_to_make(level, game, clock):
    assert tek.bot(level, 1, 0.05).choose(game) in game.legal_moves()
    assert clock.now < 0.06


def test_so_does_a_hint(game, clock):
    assert coach.hint(game, 0.05).move in game.legal_moves()
    assert clock.now < 0.06
