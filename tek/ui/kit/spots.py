"""The places on screen that answer to the mouse and the keyboard."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from tek.ui.art.shapes import Point
from tek.ui.kit.field import Field
from tek.ui.kit.geometry import Box
from tek.ui.kit.keys import Shortcut

Command = Callable[[], object]
Tip = str | Callable[[], str]  # a function, where the words are costly to work out


@dataclass(slots=True)
class Spot:
    """A place on screen that can be pointed at or given the focus, with what it says and does."""

    id: str  # the same from frame to frame
    box: Box
    click: Command | None = None
    _: KW_ONLY
    tip: Tip = ""
    refusal: str = ""  # why it is disabled
    keys: tuple[Shortcut, ...] = ()
    group: str = ""  # of several spots with one key, it goes to the one in the group that the player is on
    repeats: bool = False  # it is meant to be pressed again and again, so quick presses all count
    quiet: bool = False  # it makes no sound, for what must not be overheard
    first: bool = False  # takes the focus when nothing else has it
    shape: Callable[[Point], bool] | None = None  # where the mouse finds it, if not in its box
    slide: Callable[[float], object] | None = None  # told how far along its box the pointer is held
    grab: Command | None = None  # it can be dragged
    takes_drop: bool = False  # a drag that ends on it counts as a click
    keep_clear: Box | None = None  # what no tip should cover, since the decision turns on it
    field: Field | None = None
    submit: Command | None = None  # what Enter does in the field, if not to move on

    @property
    def active(self) -> bool:
        """Whether it does something now."""
        return bool(self.click or self.field) and not self.refusal

    @property
    def words(self) -> str:
        """What its tip says."""
        if self.refusal:
            return self.refusal
        return self.tip if isinstance(self.tip, str) else self.tip()

    def holds(self, point: Point) -> bool:
        return self.shape(point) if self.shape else self.box.holds(point)


@dataclass(slots=True)
class Attention:
    """Where the pointer is, and the ids of the spots that are hovered over, pressed and in focus."""

    pointer: Point = (-1, -1)
    hover: str = ""
    pressed: str = ""
    dragging: bool = False
    focus: str = ""
    by_keyboard: bool = False  # the focus is shown only then
    unsought: bool = False  # the spot that the player is on has come to lie under a pointer at rest

    @property
    def on(self) -> str:
        """The spot that the player is on, by whichever of the mouse and the keyboard was used last."""
        return self.focus if self.by_keyboard else self.hover

    @property
    def sought(self) -> str:
        """The spot that the player is on, if they went to it."""
        return "" if self.unsought else self.on
