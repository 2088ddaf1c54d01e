"""The card of one side of a war. `war_forces` fills it before the bids are shown, and `war_reveal` after."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tek.client.war_report import Report
from tek.rules.abilities.context import Context
from tek.rules.model.state import State, War
from tek.rules.phases import strength
from tek.ui.kit import ornaments, styles, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import PADDING, RADIUS, SMALL_GAP, SMALL_PADDING, THIN_LINE
from tek.ui.kit.spots import Command, Spot
from tek.ui.kit.styles import TextStyle
from tek.ui.kit.theme import CREAM, DARK, EDGE, GOLD, TEAL
from tek.ui.table import pieces
from tek.words.narration import Narrator, plain

GLOW_REACH = 10
GLOW_BLUR = 16
BODY_TOP = 144

# The header
HEADER_HEIGHT = 80
CREST_AT = (42, 41)
CREST_SIZE = 70
CREST_COLUMN = 84
MEEPLE_INSET = 42
MEEPLE_SIZE = 60
MEEPLE_COLUMN = 76
CROWN_INSET = 43
CROWN_SIZE = 50
NAME_HEIGHT = 36
ROLE_HEIGHT = 26
ROLE_GAP = 2
NAME = styles.HEADING.sized(30)

# The call for peace
TALK_TOP = 97
TALK_HEIGHT = 40
TALK_RADIUS = 19
TALK_PADDING = 5
HORN_AT = (26, 19)
HORN_SIZE = 32
HORN_COLUMN = 46
CALL_BUTTON_MARGIN = 30
CALL_BUTTON_HEIGHT = 37
CALL_BUTTON = styles.BUTTON.sized(21)
CALLED = styles.NOTE.coloured(CREAM).bold().centred()

# The total
TOTAL_HEIGHT = 74
TOTAL_ICON_INSET = 40
TOTAL_ICON_SIZE = 54
TOTAL_ICON_COLUMN = 78
TOTAL_VALUE_WIDTH = 118
TOTAL_VALUE_MARGIN = 18
TOTAL_VALUE_COLUMN = 140
TOTAL_NUMBER = TextStyle(52, "bold", GOLD).right_aligned()
TOTAL_WORD = TOTAL_NUMBER.sized(34)


@dataclass
class WarCard:
    """One seat's card in a war, with the parts that it has at every stage."""

    ui: Canvas
    narrator: Narrator
    state: State  # as it was before the bids
    war: War
    report: Report
    seat: int
    box: Box

    def say(self, key: str, /, **values: object) -> str:
        return self.narrator.language.say(key, **values)

    @property
    def side(self) -> Context:
        return strength.side(self.state, self.war, self.seat)

    @property
    def attacks(self) -> bool:
        return self.seat == self.war.attacker

    @property
    def body(self) -> Box:
        """The room between the call for peace and the total."""
        return self.box.drop_top(BODY_TOP).inset(PADDING, 0).drop_bottom(PADDING + TOTAL_HEIGHT + SMALL_GAP)

    def draw_frame(self, crests: Mapping[str, bytes], crowned: bool) -> None:
        ui = self.ui
        livery = self.ui.liveries[self.seat]
        faction = self.state.seat(self.seat).faction
        if crowned:
            ui.glow(self.box.outset(GLOW_REACH), GOLD, alpha=1, blur=GLOW_BLUR)
        ornaments.card(ui, self.box)
        header = self.box.inset(SMALL_PADDING).take_top(HEADER_HEIGHT)
        ui.panel(header, RADIUS, livery.frame, EDGE, THIN_LINE)
        pieces.crest(ui, crests, faction.id, header.from_top_left(*CREST_AT), CREST_SIZE)

        name_line = header.trimmed(left=CREST_COLUMN, top=SMALL_GAP, right=MEEPLE_COLUMN).take_top(NAME_HEIGHT)
        ui.text(self.narrator.name(self.seat), name_line, NAME.coloured(livery.ink), may_cut=True)
        faction_name = plain(self.narrator.language.faction(faction))
        role = self.say("war.attacker" if self.attacks else "war.defender", faction=faction_name)
        ui.text(role, name_line.below(ROLE_HEIGHT, ROLE_GAP), styles.NOTE.coloured(livery.ink), may_cut=True)

        pieces.meeple(ui, self.seat, header.from_right(MEEPLE_INSET), MEEPLE_SIZE)
        if crowned:
            ui.icon("crown", header.from_top_right(CROWN_INSET, 0), CROWN_SIZE)

    def draw_talk(self, promises: Sequence[bool], call: Command | None) -> None:
        """The call for peace that was made, or the button to make one. `promises` tells which calls were kept."""
        ui = self.ui
        box = self.box.inset(PADDING, 0).drop_top(TALK_TOP).take_top(TALK_HEIGHT)
        record = self.say("war.record", kept=promises.count(True), number=len(promises)) if promises else ""
        if self.seat in self.report.callers:
            ui.panel(box, TALK_RADIUS, TEAL, EDGE, THIN_LINE)
            ui.icon("horn", box.from_top_left(*HORN_AT), HORN_SIZE)
            room = box.inset(0, TALK_PADDING).trimmed(left=HORN_COLUMN, right=PADDING)
            ui.text(f"{self.say('war.calls')}  {record}".strip(), room, CALLED)
        elif call:
            face = box.inset(CALL_BUTTON_MARGIN, 0).take_top(CALL_BUTTON_HEIGHT)
            spot = Spot(f"call.{self.seat}", face, call, tip=self.say("war.call_tip"))
            widgets.button(ui, spot, self.say("war.call"), "horn", style=CALL_BUTTON)
        elif record and self.war.peace:
            ui.text(record, box, styles.CAPTION.centred())

    def draw_total_ground(self) -> Box:
        box = self.box.inset(PADDING).take_bottom(TOTAL_HEIGHT)
        self.ui.panel(box, RADIUS, DARK, EDGE, THIN_LINE)
        return box

    def draw_total(self, label: str, value: str, sealed: bool = False) -> None:
        ui = self.ui
        box = self.draw_total_ground()
        role_icon = "swords" if self.attacks else "shield"
        ui.icon("envelope" if sealed else role_icon, box.from_left(TOTAL_ICON_INSET), TOTAL_ICON_SIZE)
        label_box = box.inset(0, SMALL_GAP).trimmed(left=TOTAL_ICON_COLUMN, right=TOTAL_VALUE_COLUMN)
        ui.text(label, label_box, styles.BODY.coloured(CREAM))
        value_box = box.inset(TOTAL_VALUE_MARGIN, SMALL_PADDING).take_right(TOTAL_VALUE_WIDTH)
        ui.text(value, value_box, TOTAL_NUMBER if value.isdigit() else TOTAL_WORD)
