"""All that the parts of the table need to draw themselves."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from tek.client.wording.viewpoint import Viewpoint
from tek.rules.model import events
from tek.rules.model.events import Event
from tek.rules.model.state import without
from tek.ui.kit.canvas import Canvas
from tek.ui.table.board.ahead_buttons import SayingAhead
from tek.ui.table.layout import Layout

_TRAVELS = (events.Journey, events.Retreated)


def travellers(event: events.Journey | events.Retreated) -> int:
    return event.meeples if isinstance(event, events.Journey) else 1


@dataclass(kw_only=True)
class DrawContext(Viewpoint):
    """What one frame of the table is drawn from."""

    ui: Canvas
    layout: Layout
    crests: Mapping[str, bytes]  # those of mods
    portraits: Mapping[str, bytes]  # likewise
    event: Event | None = None  # the one being acted out
    share: float = 0  # how much of it is done
    idle: str = ""  # why nothing can be clicked, while there is no builder
    ahead: SayingAhead | None = None  # on a table that is being played on
    away: Collection[int] = ()  # the people who have no connection
    pointed: set[str] = field(default_factory=set)  # the spots that a lesson or a hint lights up

    def owners_in(self, region: str) -> tuple[int, ...]:
        """Whose meeples are drawn in a region. The state also counts those that are on their way out of it."""
        owners = self.state.holders.get(region, ())
        event = self.event
        if isinstance(event, _TRAVELS) and event.origin == region:
            for _ in range(travellers(event)):
                owners = without(owners, event.seat)
        return owners
