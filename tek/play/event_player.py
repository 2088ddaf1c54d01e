"""Acting out events one after another. The table draws `state`, which trails the game and then catches up."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tek.game import Game
from tek.rules.model.events import Event, Kind
from tek.rules.model.resources import NOTHING, Amounts, minus, only, plus
from tek.rules.model.state import State

PACES = {"slow": 1.7, "normal": 1.0, "fast": 0.45, "instant": 0.0}


class Staging(NamedTuple):
    seconds: float = 0
    sound: str = ""


STAGING: dict[Kind, Staging] = {
    "take": Staging(0.5, "collect"),
    "settle": Staging(0.45, "expand"),
    "clear": Staging(0.6, "clear"),
    "choose": Staging(0.35, "marker"),
    "pass": Staging(0.25),
    "collect": Staging(0.7, "collect"),
    "gain": Staging(0.45, "collect"),
    "lose": Staging(0.45),
    "steal": Staging(0.7, "trade"),
    "tokens": Staging(0.35),
    "patrol": Staging(0.55, "step"),
    "quest": Staging(0.8, "quest"),
    "stand": Staging(0.3, "step"),
    "build": Staging(0.8, "build"),
    "research": Staging(0.8, "research"),
    "expand": Staging(0.6, "expand"),
    "trade": Staging(0.8, "trade"),
    "ability": Staging(0.8, "ability"),
    "war": Staging(1.0, "war"),
    "death": Staging(0.9, "death"),
    "retreat": Staging(0.6, "retreat"),
    "place": Staging(0.5, "expand"),
    "conquer": Staging(0.4, "war"),
    "alliance": Staging(1.2, "alliance"),
    "betrayal": Staging(1.2, "betrayal"),
    "ending": Staging(1.8, "ending"),
}
_SPENDING = ("build", "research", "expand", "trade", "retreat", "conquer", "reveal", "boost", "lose")
_GAINING = ("take", "collect", "gain", "steal")
MOVING = ("patrol", "quest", "retreat")
APPEARING = ("settle", "expand", "place")


class Cue(NamedTuple):
    event: Event
    after: State | None  # the true state, at the last event of a move


class EventPlayer:
    def __init__(self, game: Game, sound: Callable[[str], None]) -> None:
        self._sound = sound
        self.reset(game)

    def reset(self, game: Game) -> None:
        self.state = game.state.copy()
        self.log = [event for played in game.history() for event in played.events]
        self.event: Event | None = None  # the one being acted out
        self.share = 0.0  # how much of it is done
        self._cues: deque[Cue] = deque()

    @property
    def busy(self) -> bool:
        return bool(self._cues)

    def add(self, events: Sequence[Event], after: State) -> None:
        if not events:
            self.skip()
            self.state = after.copy()
        self._cues += [Cue(event, after.copy() if n == len(events) else None) for n, event in enumerate(events, 1)]

    def update(self, seconds: float, pace: float) -> None:
        if not pace:
            return self.skip()
        while self._cues:
            staging = STAGING.get(self._cues[0].event.kind, Staging())
            if self.event is None:
                self._start()
                self._sound(staging.sound)
            self.share += seconds / (staging.seconds * pace) if staging.seconds else 1
            if self.share < 1:
                break
            self._finish()
            seconds = 0
        return None

    def skip(self) -> None:
        """Jump to the end, with the sound of the last thing that had one."""
        unheard = [STAGING.get(cue.event.kind, Staging()).sound for cue in self._cues][self.event is not None :]
        self._sound(next(filter(None, reversed(unheard)), ""))
        while self._cues:
            if self.event is None:
                self._start()
            self._finish()

    def _start(self) -> None:
        self.event = event = self._cues[0].event
        self.log.append(event)
        if event.kind in _SPENDING or event.kind == "steal":
            self._change(event.other if event.kind == "steal" else event.seat, minus(NOTHING, event.amounts))
        if event.kind in MOVING or event.kind == "death":
            for _ in range(event.number):
                self.state.lift(event.seat, event.origin or event.region)

    def _finish(self) -> None:
        (event, after), state = self._cues.popleft(), self.state
        self.event, self.share = None, 0
        if after:
            self.state = after
        elif event.kind in _GAINING or event.kind == "trade":
            self._change(event.seat, only(event.name, event.number) if event.kind == "trade" else event.amounts)
        elif event.kind in (*MOVING, *APPEARING):
            for _ in range(1 if event.kind == "expand" else event.number):
                state.put(state.seat(event.seat), event.region)
        elif event.kind == "build":
            state.seat(event.seat).tower = event.number
        elif event.kind == "research":
            state.seat(event.seat).magic = event.number
        elif event.kind == "clear":
            state.markers = ()

    def _change(self, number: int, change: Amounts) -> None:
        seat, limit = self.state.seat(number), self.state.rules.town_limit
        food, ore, mana = (max(0, min(limit, amount)) for amount in plus(seat.town, change))
        seat.town = (food, ore, mana)
