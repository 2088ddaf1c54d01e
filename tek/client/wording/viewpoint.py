"""A position as one seat sees it."""

from collections.abc import Sequence
from dataclasses import dataclass

from tek.client.move_builder import MoveBuilder
from tek.content.record import Player
from tek.rules.model import events
from tek.rules.model.events import Event
from tek.rules.model.state import State
from tek.rules.refusals import Refusal
from tek.words.narration import Narrator, reason

_ACTIONS = (
    events.Collected,
    events.Journey,
    events.StoodUp,
    events.Built,
    events.Researched,
    events.Expanded,
    events.Traded,
    events.Passed,
    events.Settled,
    events.Retreated,
)


@dataclass(kw_only=True)
class Viewpoint:
    """All that the table's words depend on. Its state comes from a view, so it holds no sealed bid."""

    narrator: Narrator
    players: Sequence[Player]
    state: State
    log: Sequence[Event]
    viewer: int  # the seat whose costs the action card shows
    builder: MoveBuilder | None = None  # while a person decides

    def say(self, key: str, /, **values: object) -> str:
        return self.narrator.language.say(key, **values)

    def why(self, refusal: Refusal | None) -> str:
        return reason(self.narrator.language, refusal) if refusal else ""

    def last_action(self, seat: int) -> Event | None:
        """The last thing that a seat did on the table."""
        return next((event for event in reversed(self.log) if isinstance(event, _ACTIONS) and event.seat == seat), None)
