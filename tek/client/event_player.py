"""Acting out events one after another. The table draws `state`, which trails the game and then catches up."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tek.game import Game
from tek.rules.model import events
from tek.rules.model.events import Event
from tek.rules.model.resources import Amounts, least, minus
from tek.rules.model.state import State

PACES = {"slow": 1.7, "normal": 1.0, "fast": 0.45, "instant": 0.0}


class Staging(NamedTuple):
    """How long an event takes at the normal pace, and the sound with which it begins."""

    seconds: float = 0
    sound: str = ""


STAGING: dict[type[Event], Staging] = {
    events.Took: Staging(0.5, "collect"),
    events.Settled: Staging(0.45, "expand"),
    events.Cleared: Staging(0.6, "clear"),
    events.Chose: Staging(0.35, "marker"),
    events.Passed: Staging(0.25),
    events.Collected: Staging(0.7, "collect"),
    events.Gained: Staging(0.45, "collect"),
    events.Lost: Staging(0.45),
    events.Stole: Staging(0.7, "trade"),
    events.TokensChanged: Staging(0.35),
    events.Patrolled: Staging(0.55, "step"),
    events.Quested: Staging(0.8, "quest"),
    events.StoodUp: Staging(0.3, "step"),
    events.Built: Staging(0.8, "build"),
    events.Researched: Staging(0.8, "research"),
    events.Expanded: Staging(0.6, "expand"),
    events.Traded: Staging(0.8, "trade"),
    events.AbilityUsed: Staging(0.8, "ability"),
    events.DeedPaid: Staging(0.45),
    events.MeepleGivenUp: Staging(0.6, "retreat"),
    events.LevelLost: Staging(0.8, "death"),
    events.WarBegan: Staging(1.0, "war"),
    events.CalledForPeace: Staging(0.7),
    events.BidSealed: Staging(0.3, "seal"),
    events.HandRevealed: Staging(0.7, "reveal"),
    events.PeaceRevealed: Staging(0.7, "reveal"),
    events.Boosted: Staging(0.8, "reveal"),
    events.WarWon: Staging(1.3),
    events.Died: Staging(0.9, "death"),
    events.Retreated: Staging(0.6, "retreat"),
    events.Placed: Staging(0.5, "expand"),
    events.Conquered: Staging(0.4, "war"),
    events.Allied: Staging(1.2, "alliance"),
    events.Betrayed: Staging(1.2, "betrayal"),
    events.EndTriggered: Staging(1.8, "ending"),
}

_BATTLE = (
    events.CalledForPeace,
    events.BidSealed,
    events.HandRevealed,
    events.PeaceRevealed,
    events.Boosted,
    events.WarWon,
)


class Cue(NamedTuple):
    """An event that waits to be acted out."""

    event: Event
    after: State | None = None  # the true state, if this is the last event of a move

    @property
    def staging(self) -> Staging:
        return STAGING.get(type(self.event), Staging())


class EventPlayer:
    """A queue of events, acted out over time on a copy of the state. The game never waits for it."""

    def __init__(self, game: Game, sound: Callable[[str], None]) -> None:
        self._sound = sound
        self.reset(game)

    def reset(self, game: Game) -> None:
        """Show the game as it stands, with nothing left to act out."""
        self.state = game.state.copy()
        self.log = [event for played in game.history() for event in played.events]
        self.event: Event | None = None  # the one being acted out
        self.share = 0.0  # how much of it is done
        self._cues: deque[Cue] = deque()

    @property
    def busy(self) -> bool:
        return bool(self._cues)

    def add(self, caused: Sequence[Event], after: State) -> None:
        """Queue the events of one move, which led to the state `after`."""
        if not caused:
            self.skip()
            self.state = after.copy()
            return
        *earlier, last = caused
        self._cues.extend(Cue(event) for event in earlier)
        self._cues.append(Cue(last, after.copy()))

    def update(self, seconds: float, pace: float) -> None:
        if not pace:
            self.skip()
            return
        while self._cues:
            staging = self._cues[0].staging
            if self.event is None:
                self._start()
                self._sound(staging.sound)
            if staging.seconds:
                self.share += seconds / (staging.seconds * pace)
                if self.share < 1:
                    return
            self._finish()
            seconds = 0  # so that a slow frame cannot swallow the next event too

    def skip(self) -> None:
        """Jump to the end, with the last sound that has not been heard."""
        sound = ""
        while self._cues:
            if self.event is None:
                sound = self._cues[0].staging.sound or sound
                self._start()
            self._finish()
        self._sound(sound)

    def skip_battle(self) -> None:
        """Pass in silence over the talk, the bids and the verdict of a war that has a screen of its own."""
        while any(isinstance(cue.event, _BATTLE) for cue in self._cues):
            if self.event is None:
                self._start()
            self._finish()

    def _start(self) -> None:
        self.event = self._cues[0].event
        self.log.append(self.event)
        _take_away(self.state, self.event)

    def _finish(self) -> None:
        cue = self._cues.popleft()
        self.event = None
        self.share = 0
        if cue.after:
            self.state = cue.after
        else:
            _deliver(self.state, cue.event)


def _take_away(state: State, event: Event) -> None:
    """Remove what is lost in an event, as it begins. A meeple that travels still counts where it set out."""
    match event:
        case events.Payment():
            _spend(state, event.seat, event.paid)
        case events.Lost():
            _spend(state, event.seat, event.lost)
        case events.Stole():
            _spend(state, event.victim, event.loot)
    match event:
        case events.Died():
            _lift(state, event.seat, event.region, event.meeples)
        case events.MeepleGivenUp():
            _lift(state, event.seat, event.region)


def _deliver(state: State, event: Event) -> None:
    """Add what arrives during an event, as it ends."""
    match event:
        case events.Income():
            state.give(state.seat(event.seat), event.gained)
        case events.Stole():
            state.give(state.seat(event.seat), event.loot)
        case events.Traded():
            state.give(state.seat(event.seat), event.taken)
        case events.Journey():
            _lift(state, event.seat, event.origin, event.meeples)
            _put(state, event.seat, event.region, event.meeples)
        case events.Retreated():
            _lift(state, event.seat, event.origin)
            _put(state, event.seat, event.region)
        case events.Settled():
            _put(state, event.seat, event.region, event.meeples)
        case events.Expanded() | events.Placed():
            _put(state, event.seat, event.region)
        case events.Built() | events.LevelLost(track="tower"):
            state.seat(event.seat).tower = event.level
        case events.Researched() | events.LevelLost(track="magic"):
            state.seat(event.seat).set_magic(event.level)
        case events.Cleared():
            state.markers = ()


def _spend(state: State, number: int, amounts: Amounts) -> None:
    seat = state.seat(number)
    seat.town = minus(seat.town, least(amounts, seat.town))


def _lift(state: State, owner: int, region: str, meeples: int = 1) -> None:
    for _ in range(meeples):
        state.lift(owner, region)


def _put(state: State, owner: int, region: str, meeples: int = 1) -> None:
    for _ in range(meeples):
        state.put(state.seat(owner), region)
