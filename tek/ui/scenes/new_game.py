"""Setting up a game: the rules, the seats and the switches."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from tek.play.line_up import Chair, LineUp
from tek.rules.model.record import Level
from tek.rules.model.rule_set import RuleSet
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.field import Field
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import BUTTON_HEIGHT, TINY_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import BODY, LARGE_BUTTON, TextStyle
from tek.ui.kit.theme import FADED, GREEN
from tek.ui.scenes.dialog import Dialog
from tek.ui.scenes.factions import FactionsScene
from tek.ui.scenes.message import Message
from tek.ui.scenes.parts import faction_preview
from tek.ui.scenes.parts.chair_row import ChairRow, faction_spot_id
from tek.words.narration import plain

RULE_SETS_SHOWN = 3
RULE_SETS_HEIGHT = 64
RULE_SETS_GAP = 10
PAGER_COLUMN = 270
SUMMARY = BODY.coloured(FADED).centred()
SUMMARY_HEIGHT = 60
SUMMARY_GAP = 14

CHAIR_ROWS = 5
CHAIRS_HEIGHT = 520
CHAIR_GAP = 10
ADD_WIDTH = 300

SWITCHES = ("drawn_order", "lost_kingdom", "practice")  # the names of fields of a `LineUp`
SWITCHES_MARGIN = 22
SWITCHES_HEIGHT = 56
SWITCH_GAP = 20

START_WIDTH = 460
START_HEIGHT = 84

DICE_DROP = 300
DICE_SIZE = 170
RANDOM_WORDS = TextStyle(26).centred()
RANDOM_WORDS_MARGIN = 36
RANDOM_WORDS_DROP = 420
RANDOM_WORDS_HEIGHT = 240


class NewGameScene(Dialog):
    """The form that fills in a `LineUp`. It opens with the choices of last time, or with `bots` as the rivals."""

    def __init__(self, app: AppContext, bots: Sequence[Level] = ()) -> None:
        super().__init__(app)
        settings = app.settings
        own_chair = Chair(bot=None)
        bot_chairs = [Chair(bot) for bot in bots or settings.bots]
        self.line_up = LineUp(settings.rules, [own_chair, *bot_chairs], settings.lost_kingdom)
        self._name_fields = defaultdict(Field, {own_chair: Field(settings.name)})
        self._last_picked_for = own_chair
        self._pick_rules(settings.rules if settings.rules in app.library.rules else "original")
        self.page = list(app.library.rules).index(self.line_up.rules) // RULE_SETS_SHOWN

    @property
    def rules(self) -> RuleSet:
        return self.app.library.rules[self.line_up.rules]

    # ---- Drawing

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("title.new"))
        card_box, rest = room.split_right(faction_preview.WIDTH, faction_preview.GAP)
        rule_sets_box, rest = rest.split_top(RULE_SETS_HEIGHT, RULE_SETS_GAP)
        summary_box, rest = rest.split_top(SUMMARY_HEIGHT, SUMMARY_GAP)
        chairs_box, rest = rest.split_top(CHAIRS_HEIGHT, SWITCHES_MARGIN)
        switches_box, rest = rest.split_top(SWITCHES_HEIGHT)
        start_box = rest.drop_bottom(TINY_GAP).take_bottom(START_HEIGHT).centred(width=START_WIDTH)

        self._draw_rule_sets(ui, rule_sets_box)
        ui.text(plain(self.app.language.rules(self.rules, "summary")), summary_box, SUMMARY, may_cut=True)
        self._draw_chairs(ui, chairs_box)
        self._draw_switches(ui, switches_box)
        start = Spot("start", start_box, self._start, first=True)
        widgets.button(ui, start, self.say("new.start"), "swords", GREEN, style=LARGE_BUTTON)
        self._draw_card(ui, card_box)

    def _draw_rule_sets(self, ui: Canvas, box: Box) -> None:
        pager_box, beside_pager = box.split_right(PAGER_COLUMN, RULE_SETS_GAP)
        shown = self.paged(ui, list(self.app.library.rules.values()), RULE_SETS_SHOWN, pager_box)
        labels = {rules.id: plain(self.app.language.rules(rules)) for rules in shown}
        options_box = beside_pager if self.pages > 1 else box
        widgets.options(ui, "rules", options_box, labels, self.rules.id, self._pick_rules)

    def _draw_chairs(self, ui: Canvas, box: Box) -> None:
        chairs = self.line_up.chairs
        rows = box.rows(CHAIR_ROWS, CHAIR_GAP)
        why_not_remove = ""
        if len(chairs) <= self.rules.min_seats:
            why_not_remove = self.say("new.fewest", number=self.rules.min_seats)
        for index, chair in enumerate(chairs):
            row = ChairRow(
                self.app,
                index,
                chair,
                name_field=self._name_fields[chair],
                default_name=self._default_name(index),
                pick_faction=partial(self._pick_faction, chair),
                remove=partial(chairs.pop, index),
                why_not_remove=why_not_remove,
            )
            row.draw(ui, rows[index])
        if len(chairs) < self.rules.max_seats:
            add = Spot("add", rows[len(chairs)].centred(ADD_WIDTH, BUTTON_HEIGHT), self._add_chair)
            widgets.button(ui, add, self.say("new.add"), "glyph-plus")

    def _draw_switches(self, ui: Canvas, box: Box) -> None:
        for name, cell in zip(SWITCHES, box.columns(len(SWITCHES), SWITCH_GAP), strict=True):
            on = getattr(self.line_up, name)
            spot = Spot(name, cell, partial(setattr, self.line_up, name, not on), tip=self.say(f"new.{name}_tip"))
            if name == "lost_kingdom" and len(self.line_up.chairs) != 2:
                spot.refusal = self.say("new.two_seats_only")
            widgets.switch(ui, spot, self.say(f"new.{name}"), on)

    def _draw_card(self, ui: Canvas, box: Box) -> None:
        chair = self._chair_pointed_at(ui.attention.on) or self._last_picked_for
        faction = self.app.library.factions.get(chair.faction)
        if faction:
            faction_preview.draw(ui, self.app, faction, box)
            return
        ornaments.well(ui, box)
        ui.icon("dice", box.from_top(DICE_DROP), DICE_SIZE)
        words_box = box.inset(RANDOM_WORDS_MARGIN, 0).drop_top(RANDOM_WORDS_DROP).take_top(RANDOM_WORDS_HEIGHT)
        ui.text(self.say("new.random_words"), words_box, RANDOM_WORDS, top=True)

    def _chair_pointed_at(self, spot_id: str) -> Chair | None:
        for index, chair in enumerate(self.line_up.chairs):
            if spot_id == faction_spot_id(index):
                return chair
        return None

    # ---- Names

    def _people(self) -> list[Chair]:
        return [chair for chair in self.line_up.chairs if not chair.bot]

    def _typed_name(self, chair: Chair) -> str:
        return self._name_fields[chair].text.strip()

    def _default_name(self, index: int) -> str:
        """What the person in a chair is called if no name is typed."""
        if len(self._people()) == 1:
            return self.say("new.player")
        return self.say("new.numbered_player", number=index + 1)

    # ---- Commands

    def _pick_rules(self, name: str) -> None:
        self.line_up.rules = name
        del self.line_up.chairs[self.rules.max_seats :]
        while len(self.line_up.chairs) < self.rules.min_seats:
            self._add_chair()

    def _add_chair(self) -> None:
        self.line_up.chairs.append(Chair())

    def _pick_faction(self, chair: Chair) -> None:
        def pick(faction: str) -> None:
            chair.faction = faction

        self._last_picked_for = chair
        self.app.stage.push(FactionsScene(self.app, chair.faction, pick))

    def _start(self) -> None:
        app = self.app
        chairs = self.line_up.chairs
        names = [self._typed_name(chair) or self._default_name(index) for index, chair in enumerate(chairs)]
        try:
            game = self.line_up.deal(app.library, names, app.rng)
        except ValueError as error:
            app.stage.push(Message(app, self.say("dialog.cannot_deal"), str(error)))
            return
        self._remember_choices()
        app.play(game)

    def _remember_choices(self) -> None:
        self.app.change("rules", self.line_up.rules)
        self.app.change("lost_kingdom", self.line_up.lost_kingdom)
        people = self._people()
        if people:
            self.app.change("name", self._typed_name(people[0]))
        if len(people) == 1:
            self.app.change("bots", tuple(chair.bot for chair in self.line_up.chairs if chair.bot))
