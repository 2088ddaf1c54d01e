"""All that the parts of the table need to draw themselves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tek.client.move_builder import MoveBuilder
from tek.content.record import Player
from tek.rules.model import events
from tek.rules.model.events import Event
from tek.rules.model.state import State, without
from tek.rules.refusals import Refusal
from tek.ui.kit.canvas import Canvas
from tek.ui.table.board.ahead_buttons import SayingAhead
from tek.ui.table.layout import Layout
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
_TRAVELS = (events.Journey, events.Retreated)


def travellers(event: events.Journey | events.Retreated) -> int:
    return event.meeples if isinstance(event, events.Journey) else 1


@dataclass
class DrawContext:
    """What one frame of the table is drawn from. Its state comes from a view, so it holds no sealed bid."""

    ui: Canvas
    layout: Layout
    narrator: Narrator
    players: Sequence[Player]
    crests: Mapping[str, bytes]  # those of mods
    portraits: Mapping[str, bytes]  # likewise
    state: State
    log: Sequence[Event]
    viewer: int  # the seat whose costs the action card shows
    event: Event | None = None  # the one being acted out
    share: float = 0  # how much of it is done
    builder: MoveBuilder | None = None  # while a person decides
    idle: str = ""  # otherwise, why nothing can be clicked
    ahead: SayingAhead | None = None  # on a table that is being played on
    pointed: set[str] = field(default_factory=set)  # the spots that a lesson or a hint lights up

    def say(self, key: str, /, **values: object) -> str:
        return self.narrator.language.say(key, **values)

    def why(self, refusal: Refusal | None) -> str:
        return reason(self.narrator.language, refusal) if refusal else ""

    def owners_in(self, region: str) -> tuple[int, ...]:
        """Whose meeples are drawn in a region. The state also counts those that are on their way out of it."""
        owners = self.state.holders.get(region, ())
        event = self.event
        if isinstance(event, _TRAVELS) and event.origin == region:
            for _ in range(travellers(event)):
                owners = without(owners, event.seat)
        return owners

    def last_action(self, seat: int) -> Event | None:
        """The last thing that a seat did on the table."""
        return next((event for event in reversed(self.log) if isinstance(event, _ACTIONS) and event.seat == seat), None)
