"""All that the parts of the table need to draw themselves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tek.play.move_builder import MoveBuilder
from tek.rules.model.events import Event
from tek.rules.model.record import Player
from tek.rules.model.state import State
from tek.rules.refusals import Refusal
from tek.ui.kit.canvas import Canvas
from tek.ui.table.layout import Layout
from tek.words.narration import Narrator, reason

DEEDS = ("collect", "patrol", "quest", "stand", "build", "research", "expand", "trade", "pass", "settle", "retreat")


@dataclass
class DrawContext:
    """What one frame of the table is drawn from. Its state comes from a view, so it holds no sealed bid."""

    ui: Canvas
    layout: Layout
    narrator: Narrator
    players: Sequence[Player]
    crests: Mapping[str, bytes]  # those of mods
    state: State
    log: Sequence[Event]
    viewer: int  # the seat whose costs the action card shows
    event: Event | None = None  # the one being acted out
    share: float = 0  # how much of it is done
    builder: MoveBuilder | None = None  # while a person decides
    idle: str = ""  # otherwise, why nothing can be clicked
    pointed: set[str] = field(default_factory=set)  # the spots that a lesson or a hint lights up

    def say(self, key: str, /, **values: object) -> str:
        return self.narrator.language.say(key, **values)

    def why(self, refusal: Refusal | None) -> str:
        return reason(self.narrator.language, refusal) if refusal else ""

    def acting(self, kind: str) -> Event | None:
        return self.event if self.event and self.event.kind == kind else None

    def last_deed(self, seat: int) -> Event | None:
        return next((event for event in reversed(self.log) if event.seat == seat and event.kind in DEEDS), None)
