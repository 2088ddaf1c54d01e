"""One seat's row of the new-game screen."""

from dataclasses import KW_ONLY, dataclass

from tek.play.line_up import Chair
from tek.rules.model.record import Level
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.field import Field
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, SMALL_BUTTON_HEIGHT, WIDE_GAP
from tek.ui.kit.spots import Command, Spot
from tek.ui.kit.styles import HEADING, NOTE
from tek.ui.kit.text_field import text_field
from tek.ui.kit.theme import FADED
from tek.ui.table import pieces
from tek.words.narration import plain

KINDS: dict[str, Level | None] = {"person": None, "easy": "easy", "normal": "normal", "hard": "hard"}

PADDING = (12, 18)
ICON_COLUMN = 56
ICON_SIZE = 58
KINDS_WIDTH = 456
NAME_WIDTH = 286
NAME_INSET = 2
ABOUT_INDENT = 4
FACTION_WIDTH = 312
REMOVE_WIDTH = 54
REMOVE_DROP = 3

CREST_CENTRE = 36
CREST_SIZE = 54
DICE_SIZE = 46
CREST_COLUMN = 70
FACTION_NAME = HEADING.sized(25)
ARROW_COLUMN = 40
ARROW_CENTRE = 24
ARROW_SIZE = 22


def faction_spot_id(index: int) -> str:
    return f"faction.{index}"


@dataclass
class ChairRow:
    """The controls of one chair: who sits there, under what name, and with which faction."""

    app: AppContext
    index: int
    chair: Chair
    _: KW_ONLY
    name_field: Field
    default_name: str
    pick_faction: Command
    remove: Command
    why_not_remove: str

    def draw(self, ui: Canvas, box: Box) -> None:
        ornaments.well(ui, box)
        icon_box, rest = box.inset(*PADDING).split_left(ICON_COLUMN, GAP)
        kinds_box, rest = rest.split_left(KINDS_WIDTH, WIDE_GAP)
        name_box, rest = rest.split_left(NAME_WIDTH, WIDE_GAP)
        faction_box, rest = rest.split_left(FACTION_WIDTH)
        remove_box = rest.take_right(REMOVE_WIDTH).drop_top(REMOVE_DROP).take_top(SMALL_BUTTON_HEIGHT)

        ui.icon("bot" if self.chair.bot else "person", icon_box.centre, ICON_SIZE)
        labels = {kind: self.app.say(f"level.{kind}") for kind in KINDS}
        widgets.options(ui, f"kind.{self.index}", kinds_box, labels, self.chair.bot or "person", self._choose_kind)
        self._draw_name(ui, name_box)
        self._draw_faction(ui, faction_box)
        tip = self.app.say("new.remove")
        remove = Spot(f"remove.{self.index}", remove_box, self.remove, tip=tip, refusal=self.why_not_remove)
        widgets.button(ui, remove, icon="glyph-close")

    def _draw_name(self, ui: Canvas, box: Box) -> None:
        """A person types a name. In its place a bot has a few words on how it plays."""
        if self.chair.bot:
            about_box = box.trimmed(left=ABOUT_INDENT, right=NAME_INSET)
            ui.text(self.app.say(f"new.about.{self.chair.bot}"), about_box, NOTE)
        else:
            spot = Spot(f"name.{self.index}", box.inset(0, NAME_INSET), field=self.name_field)
            text_field(ui, spot, self.default_name)

    def _draw_faction(self, ui: Canvas, box: Box) -> None:
        widgets.tile(ui, Spot(faction_spot_id(self.index), box, self.pick_faction))
        faction = self.app.library.factions.get(self.chair.faction)
        if faction:
            pieces.crest(ui, self.app.library.crests, faction.id, box.from_left(CREST_CENTRE), CREST_SIZE)
            name = plain(self.app.language.faction(faction))
        else:
            ui.icon("dice", box.from_left(CREST_CENTRE), DICE_SIZE)
            name = self.app.say("new.random")
        name_box = box.trimmed(left=CREST_COLUMN, right=ARROW_COLUMN).inset(0, GAP)
        ui.text(name, name_box, FACTION_NAME, may_cut=True)
        ui.icon("glyph-down", box.from_right(ARROW_CENTRE), ARROW_SIZE, FADED)

    def _choose_kind(self, kind: str) -> None:
        self.chair.bot = KINDS[kind]
