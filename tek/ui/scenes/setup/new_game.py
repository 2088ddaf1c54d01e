"""Setting up a game: the rules, the seats and the usual switches."""

from collections import defaultdict
from dataclasses import replace
from functools import partial

from tek.dealing import deck
from tek.net.invites import Invite
from tek.rules.model.rule_set import RuleSet
from tek.seating import group
from tek.seating.group import Chair
from tek.seating.line_up import LineUp, allows_standoff
from tek.ui.context import LONGEST_NAME, AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.field import Field
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import BUTTON_HEIGHT, GAP, TINY_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import BODY, CAPTION, LARGE_BUTTON, TextStyle
from tek.ui.kit.theme import FADED, GREEN
from tek.ui.scenes.dialog import Dialog
from tek.ui.scenes.game.under_way import begin_rated
from tek.ui.scenes.message import Message
from tek.ui.scenes.setup import faction_preview, game_options, rival_card
from tek.ui.scenes.setup.chair_row import ChairRow, faction_spot_id, opponent_spot_id
from tek.ui.scenes.setup.colours import ColoursScene
from tek.ui.scenes.setup.draft import DraftScene
from tek.ui.scenes.setup.factions import FactionsScene
from tek.ui.scenes.setup.rivals import RivalsScene
from tek.words.narration import colour_name, plain, seat_names

# The fields of a `LineUp` that the settings have too.
REMEMBERED = (
    "rules",
    "forbid_standoff",
    "lost_kingdom",
    "drawn_starter",
    "founding_only",
    "draft",
    "no_hints",
    "rated",
)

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

SWITCHES_MARGIN = 22
SWITCHES_HEIGHT = 56
SWITCH_GAP = 20
SWITCH_CELLS = 3  # two for switches, and one for the button that opens the others

START_WIDTH = 460
START_HEIGHT = 84
CHOSEN = CAPTION.right_aligned()

DICE_DROP = 300
DICE_SIZE = 170
RANDOM_WORDS = TextStyle(26).centred()
RANDOM_WORDS_MARGIN = 36
RANDOM_WORDS_DROP = 420
RANDOM_WORDS_HEIGHT = 240


class NewGameScene(Dialog):
    """The form that fills in a `LineUp`. It opens as it was last left or started, or with other `chairs`."""

    def __init__(self, app: AppContext, chairs: list[Chair] | None = None, server: Invite | None = None) -> None:
        """With the members' link of a `server`, the table is opened there."""
        super().__init__(app)
        self._server = server
        if app.unstarted and not chairs:
            self.line_up = app.unstarted
        else:
            switches = {name: getattr(app.settings, name) for name in REMEMBERED}
            self.line_up = LineUp(chairs=chairs or group.last_group(app.settings, app.library.rivals), **switches)
            self.line_up.no_hints |= self._has_guests
        app.unstarted = None
        chairs = self.line_up.chairs
        self._name_fields = defaultdict(Field, {chair: Field(chair.name) for chair in chairs})
        self._on_card = (chairs[0], "faction")  # whose faction or opponent the card at the side shows
        self._pick_rules(self.line_up.rules if self.line_up.rules in app.library.rules else "original")
        self.page = list(app.library.rules).index(self.line_up.rules) // RULE_SETS_SHOWN

    @property
    def rules(self) -> RuleSet:
        return self.app.library.rules[self.line_up.rules]

    @property
    def _has_guests(self) -> bool:
        return any(chair.guest for chair in self.line_up.chairs)

    # ---- Drawing

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("title.new"))
        card_box, rest = room.split_right(faction_preview.WIDTH, faction_preview.GAP)
        rule_sets_box, rest = rest.split_top(RULE_SETS_HEIGHT, RULE_SETS_GAP)
        summary_box, rest = rest.split_top(SUMMARY_HEIGHT, SUMMARY_GAP)
        chairs_box, rest = rest.split_top(CHAIRS_HEIGHT, SWITCHES_MARGIN)
        switches_box, rest = rest.split_top(SWITCHES_HEIGHT, GAP)
        start_box = rest.drop_bottom(TINY_GAP).take_bottom(START_HEIGHT).centred(width=START_WIDTH)
        chosen_box = rest.take_right(rest.right - start_box.right - GAP)

        self._draw_rule_sets(ui, rule_sets_box)
        ui.text(plain(self.app.language.rules(self.rules, "summary")), summary_box, SUMMARY, may_cut=True)
        self._draw_chairs(ui, chairs_box)
        self._draw_switches(ui, switches_box)
        ui.text(game_options.summary(self.app, self.line_up), chosen_box, CHOSEN, top=True)
        start = Spot("start", start_box, self._start, first=True)
        phrase, icon = ("new.invite", "envelope") if self._has_guests or self._server else ("new.start", "swords")
        widgets.button(ui, start, self.say(phrase), icon, GREEN, style=LARGE_BUTTON)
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
                default_name=self.say("new.guest_name") if chair.guest else self._default_name(chair),
                drafted=self.line_up.draft,
                pick_colour=partial(self._pick_colour, chair),
                choose_kind=partial(self._choose_kind, chair),
                pick_opponent=partial(self._pick_opponent, chair),
                pick_faction=partial(self._pick_faction, chair),
                remove=partial(chairs.pop, index),
                why_not_remove=why_not_remove,
            )
            row.draw(ui, rows[index])
        if len(chairs) < self.rules.max_seats:
            add = Spot("add", rows[len(chairs)].centred(ADD_WIDTH, BUTTON_HEIGHT), self._add_chair)
            widgets.button(ui, add, self.say("new.add"), "glyph-plus")

    def _draw_switches(self, ui: Canvas, box: Box) -> None:
        """A switch is shown only where it would change the game."""
        *cells, more_box = box.columns(SWITCH_CELLS, SWITCH_GAP)
        bears = {"forbid_standoff": allows_standoff(self.rules), "lost_kingdom": len(self.line_up.chairs) == 2}
        for name, cell in zip(filter(bears.get, bears), cells, strict=False):
            on = getattr(self.line_up, name)
            spot = Spot(name, cell, partial(setattr, self.line_up, name, not on), tip=self.say(f"new.{name}_tip"))
            widgets.switch(ui, spot, self.say(f"new.{name}"), on)
        widgets.button(ui, Spot("options", more_box, self._open_options), self.say("new.options"))

    def _draw_card(self, ui: Canvas, box: Box) -> None:
        self._follow_pointer(ui.attention.on)
        chair, part = self._on_card
        if chair not in self.line_up.chairs:
            chair, part = self.line_up.chairs[0], "faction"
        rival = self.app.library.rivals.get(chair.bot or "")
        faction = self.app.library.factions.get(chair.faction)
        if rival and part == "opponent":
            rival_card.draw(ui, self.app, rival, box)
        elif faction:
            faction_preview.draw(ui, self.app, faction, box)
        else:
            self._draw_dice(ui, box)

    def _draw_dice(self, ui: Canvas, box: Box) -> None:
        ornaments.well(ui, box)
        ui.icon("dice", box.from_top(DICE_DROP), DICE_SIZE)
        words_box = box.inset(RANDOM_WORDS_MARGIN, 0).drop_top(RANDOM_WORDS_DROP).take_top(RANDOM_WORDS_HEIGHT)
        words = self.say("options.draft_tip" if self.line_up.draft else "new.random_words")
        ui.text(words, words_box, RANDOM_WORDS, top=True)

    def _follow_pointer(self, spot_id: str) -> None:
        for index, chair in enumerate(self.line_up.chairs):
            if spot_id == faction_spot_id(index):
                self._on_card = (chair, "faction")
            elif spot_id == opponent_spot_id(index):
                self._on_card = (chair, "opponent")

    # ---- Names

    def _people(self) -> list[Chair]:
        return [chair for chair in self.line_up.chairs if not chair.bot]

    def _typed_name(self, chair: Chair) -> str:
        return self._name_fields[chair].text.strip()

    def _default_name(self, chair: Chair) -> str:
        """What the person in a chair is called if no name is typed."""
        if len(self._people()) == 1:
            return self.say("new.player")
        return colour_name(self.app.language, chair.colour)

    def _named(self) -> LineUp:
        """A copy of the line-up, in which each person has a name."""
        chairs = self.line_up.chairs
        named = [replace(chair, name=self._typed_name(chair) or self._default_name(chair)) for chair in chairs]
        return replace(self.line_up, chairs=named)

    def _shown_names(self, line_up: LineUp) -> list[str]:
        return seat_names(self.app.language, [chair.player for chair in line_up.chairs], LONGEST_NAME)

    # ---- Commands

    def close(self) -> None:
        """A stray Escape or right click must not lose what has been filled in."""
        for chair in self.line_up.chairs:
            chair.name = self._typed_name(chair)
        self.app.unstarted = self.line_up
        super().close()

    def _pick_rules(self, name: str) -> None:
        self.line_up.rules = name
        chairs = self.line_up.chairs
        del chairs[self.rules.max_seats :]
        while len(chairs) < self.rules.min_seats:
            self._add_chair()
        suitable = {card.id for card in deck(self.app.library, self.rules)}
        for chair in chairs:
            if chair.territory not in suitable:
                chair.territory = ""

    def _add_chair(self) -> None:
        self.line_up.chairs.append(group.another_chair(self.line_up.chairs, self.app.library.rivals))

    def _pick_colour(self, chair: Chair) -> None:
        self.app.stage.push(ColoursScene(self.app, self.line_up.chairs, chair))

    def _choose_kind(self, chair: Chair, kind: str) -> None:
        """With guests, hints are off unless they are switched on again."""
        had_guests = self._has_guests
        chair.guest = kind == "guest"
        if kind != "bot":
            chair.bot = None
        elif chair.bot is None:
            chair.bot = group.free_rival(self.line_up.chairs, self.app.library.rivals)
        if self._has_guests != had_guests:
            self.line_up.no_hints = self._has_guests or self.app.settings.no_hints

    def _pick_opponent(self, chair: Chair) -> None:
        self._on_card = (chair, "opponent")
        seated = [other.bot for other in self.line_up.chairs]
        self.app.stage.push(RivalsScene(self.app, chair.bot or "", partial(setattr, chair, "bot"), seated))

    def _pick_faction(self, chair: Chair) -> None:
        self._on_card = (chair, "faction")
        self.app.stage.push(FactionsScene(self.app, chair.faction, partial(setattr, chair, "faction")))

    def _open_options(self) -> None:
        self.app.stage.push(game_options.GameOptionsScene(self.app, self.line_up, self._shown_names(self._named())))

    def _start(self) -> None:
        app = self.app
        if self._has_guests or self._server:
            self._open_table()
            return
        line_up = self._named().in_turn_order(app.rng)
        if line_up.draft and not all(chair.faction for chair in line_up.chairs):
            app.stage.push(DraftScene(app, line_up, partial(self._deal, line_up)))
        else:
            self._deal(line_up)

    def _open_table(self) -> None:
        """Whoever has no name goes by colour, in each player's own language. The next form opens with no guests."""
        chairs = [replace(chair, name=self._typed_name(chair)) for chair in self.line_up.chairs]
        line_up = replace(self.line_up, chairs=chairs)
        self.app.change("rules", line_up.rules)
        if own := next((chair for chair in line_up.chairs if not chair.bot and not chair.guest), None):
            self.app.change("name", own.name)
        if server := self._server:
            self.app.sit_down(lambda network: network.open_at(server, line_up))
        else:
            self.app.sit_down(lambda network: network.host(line_up))

    def _deal(self, line_up: LineUp) -> None:
        app = self.app
        try:
            game = line_up.deal(app.library, app.rng)
        except ValueError as error:
            app.stage.push(Message(app, self.say("dialog.cannot_deal"), str(error)))
            return
        self._remember_choices()
        if line_up.rated and line_up.can_be_rated:
            begin_rated(app, game)
        else:
            app.play(game)

    def _remember_choices(self) -> None:
        for name in REMEMBERED:
            self.app.change(name, getattr(self.line_up, name))
        chairs = [replace(chair, name=self._typed_name(chair)) for chair in self.line_up.chairs]
        self.app.change("group", tuple(chair.player for chair in chairs))
        if people := self._people():
            self.app.change("name", self._typed_name(people[0]))
