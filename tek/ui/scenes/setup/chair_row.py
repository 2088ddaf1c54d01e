"""One seat's row of the new-game screen."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from tek.seating.group import Chair
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.field import Field
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, SMALL_BUTTON_HEIGHT, WIDE_GAP
from tek.ui.kit.spots import Command, Spot
from tek.ui.kit.styles import HEADING
from tek.ui.kit.text_field import text_field
from tek.ui.kit.theme import FADED
from tek.ui.scenes.setup import rival_card
from tek.ui.table import pieces
from tek.words.narration import plain

KINDS = {"person": "level.person", "guest": "new.guest", "bot": "new.bot"}  # with the key of each one's label

PADDING = 12
COLOUR_WIDTH = 76
MEEPLE_SIZE = 58
KINDS_WIDTH = 330
WHO_WIDTH = 400
NAME_INSET = 6
OPPONENT_PADDING = (6, 4)
FACTION_WIDTH = 296
REMOVE_WIDTH = 54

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


def opponent_spot_id(index: int) -> str:
    return f"opponent.{index}"


def _kind_of(chair: Chair) -> str:
    if chair.bot:
        return "bot"
    return "guest" if chair.guest else "person"


@dataclass
class ChairRow:
    """The controls of one chair: its colour, who sits there, and with which faction."""

    app: AppContext
    index: int
    chair: Chair
    _: KW_ONLY
    name_field: Field
    default_name: str
    drafted: bool  # a faction that is not picked here will be picked in a draft
    pick_colour: Command
    choose_kind: Callable[[str], object]
    pick_opponent: Command
    pick_faction: Command
    remove: Command
    why_not_remove: str

    def draw(self, ui: Canvas, box: Box) -> None:
        ornaments.well(ui, box)
        colour_box, rest = box.inset(PADDING).split_left(COLOUR_WIDTH, WIDE_GAP)
        kinds_box, rest = rest.split_left(KINDS_WIDTH, WIDE_GAP)
        who_box, rest = rest.split_left(WHO_WIDTH, WIDE_GAP)
        faction_box, rest = rest.split_left(FACTION_WIDTH)
        remove_box = rest.take_right(REMOVE_WIDTH).centred(height=SMALL_BUTTON_HEIGHT)

        widgets.tile(ui, Spot(f"colour.{self.index}", colour_box, self.pick_colour, tip=self.app.say("new.colour")))
        pieces.swatch(ui, self.chair.colour, colour_box.centre, MEEPLE_SIZE)
        labels = {kind: self.app.say(key) for kind, key in KINDS.items()}
        widgets.options(ui, f"kind.{self.index}", kinds_box, labels, _kind_of(self.chair), self.choose_kind)
        self._draw_who(ui, who_box)
        self._draw_faction(ui, faction_box)
        tip = self.app.say("new.remove")
        remove = Spot(f"remove.{self.index}", remove_box, self.remove, tip=tip, refusal=self.why_not_remove)
        widgets.button(ui, remove, icon="glyph-close")

    def _draw_who(self, ui: Canvas, box: Box) -> None:
        """A person types a name, and a bot is picked."""
        if self.chair.bot:
            widgets.tile(ui, Spot(opponent_spot_id(self.index), box, self.pick_opponent))
            rival_card.draw_line(ui, self.app, self.chair.bot, box.inset(*OPPONENT_PADDING).drop_right(ARROW_COLUMN))
            ui.icon("glyph-down", box.from_right(ARROW_CENTRE), ARROW_SIZE, FADED)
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
            name = self.app.say("new.drafted" if self.drafted else "new.random")
        name_box = box.trimmed(left=CREST_COLUMN, right=ARROW_COLUMN).inset(0, GAP)
        ui.text(name, name_box, FACTION_NAME, may_cut=True)
        ui.icon("glyph-down", box.from_right(ARROW_CENTRE), ARROW_SIZE, FADED)
