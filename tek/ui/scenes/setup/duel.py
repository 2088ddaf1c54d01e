"""The screen before a fair match, and so before a first game: who you are, whom you meet, and how it is won."""

from functools import partial

from tek.client.first_times import FULL_RULES, FULL_RULES_LESSON, FirstTimes, is_ready_for_full_rules
from tek.content.rival import Rival
from tek.files.library import shipped
from tek.modes.curriculum import shipped_game, shipped_games
from tek.seating.duels import Duel, fair_rival
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.field import Field
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import BUTTON_HEIGHT, GAP, PADDING, SECTION_GAP, SMALL_GAP, WIDE_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import BODY, LABEL, LARGE_BODY
from tek.ui.kit.text_field import text_field
from tek.ui.kit.theme import GREEN
from tek.ui.scenes.dialog import BUTTON_ROW_HEIGHT, DIALOG_BUTTON, Dialog
from tek.ui.scenes.game.under_way import begin_rated
from tek.ui.scenes.message import Message
from tek.ui.scenes.setup import faction_preview, rival_card
from tek.ui.scenes.setup.factions import draw_faction_tile
from tek.ui.scenes.setup.rivals import RivalsScene
from tek.ui.table.prompt.bar import Button
from tek.words.narration import plain

LABEL_WIDTH = 200
HEADING_HEIGHT = 44
TILES_HEIGHT = 152
ADVICE_HEIGHT = 84
WORDS = LARGE_BODY.centred()
WAYS_HEIGHT = 140
WAY_ICON_SIZE = 68


class DuelScene(Dialog):
    """The player's faction on the left, the rival on the right, and the few choices between them."""

    def __init__(self, app: AppContext, rival: Rival | None = None) -> None:
        super().__init__(app)
        is_first = app.history.is_newcomer()
        self.duel = Duel(app.settings, rival or fair_rival(app.history, app.rng), app.rng, is_first)
        self.name = Field(app.settings.name)
        self._wants_rating = not is_first  # a beginner needs hints and undo
        self._offers_full_rules = is_ready_for_full_rules(app.record) and FirstTimes(app.progress).is_first(
            "full_rules"
        )

    def update(self, seconds: float) -> bool:
        if self._offers_full_rules:
            self._offers_full_rules = False
            self._offer_full_rules()
        return False

    def _offer_full_rules(self) -> None:
        answers = [
            Button("lesson", self.say("duel.teach"), self._teach_full_rules, GREEN, first=True),
            Button("full", self.say("duel.full_yes"), partial(setattr, self.duel, "rules", FULL_RULES)),
            Button("later", self.say("duel.full_later"), lambda: None),
        ]
        self.app.stage.push(Message(self.app, self.say("duel.full"), self.say("duel.full_words"), answers))

    def draw(self, ui: Canvas) -> None:
        duel = self.duel
        room = self.sheet(ui, self.say("duel.first" if duel.is_first else "fair_match.title"))
        card_box, rest = room.split_left(faction_preview.WIDTH, faction_preview.GAP)
        rival_box, middle = rest.split_right(faction_preview.WIDTH, faction_preview.GAP)
        name_row, rest = middle.split_top(BUTTON_HEIGHT, WIDE_GAP)
        factions_box, rest = rest.split_top(HEADING_HEIGHT + TILES_HEIGHT + ADVICE_HEIGHT + 2 * SMALL_GAP, SMALL_GAP)
        terms_box = rest.drop_bottom(BUTTON_ROW_HEIGHT + SECTION_GAP)

        faction_preview.draw(ui, self.app, self.app.library.factions[duel.faction], card_box)
        self._draw_name(ui, name_row)
        self._draw_factions(ui, factions_box)
        if duel.is_first:
            self._draw_how_to_win(ui, terms_box)
        else:
            self._draw_terms(ui, terms_box)
        self.buttons(ui, middle, self._buttons())
        self._draw_rival(ui, rival_box)

    @property
    def _asks_name(self) -> bool:
        return self.duel.is_first and not self.app.settings.name

    def _draw_name(self, ui: Canvas, row: Box) -> None:
        label_box, field_box = row.split_left(LABEL_WIDTH, GAP)
        ui.text(self.say("duel.name"), label_box, LABEL)
        spot = Spot("name", field_box, field=self.name, first=self._asks_name)
        text_field(ui, spot, self.say("new.player"))

    def _draw_factions(self, ui: Canvas, box: Box) -> None:
        factions = self.app.library.factions
        heading_box, rest = box.split_top(HEADING_HEIGHT, SMALL_GAP)
        tiles_box, advice_box = rest.split_top(TILES_HEIGHT, SMALL_GAP)
        ornaments.heading(ui, self.say("factions.pick"), heading_box)
        offered = self.duel.offered
        for name, cell in zip(offered, tiles_box.columns(len(offered), GAP), strict=True):
            spot = Spot(f"pick.{name}", cell, partial(self.duel.pick, name))
            draw_faction_tile(ui, self.app, factions[name], spot, chosen=name == self.duel.faction)
        ui.text(plain(self.app.language.faction(factions[self.duel.faction], "advice")), advice_box, WORDS)

    def _draw_how_to_win(self, ui: Canvas, box: Box) -> None:
        rules = shipped().rules[self.duel.rules]
        ornaments.well(ui, box)
        heading_box, rest = box.inset(PADDING).split_top(HEADING_HEIGHT, SMALL_GAP)
        ways_box, words_box = rest.split_top(WAYS_HEIGHT, SMALL_GAP)
        ornaments.heading(ui, self.say("duel.how_to_win"), heading_box)
        ways = {"expand": rules.points_per_meeple, "magic": rules.points_per_magic, "tower": rules.tower_points[-1]}
        for (way, points), cell in zip(ways.items(), ways_box.columns(len(ways), GAP), strict=True):
            icon_box, label_box = cell.split_top(WAY_ICON_SIZE)
            ui.icon(way, icon_box.centre, WAY_ICON_SIZE)
            ui.text(self.say(f"duel.way.{way}", points=points), label_box, BODY.bold().centred())
        ending = self.app.language.ending(rules)
        terms = self.say("duel.first_terms", rules=self.app.language.rules(rules))
        ui.text(f"{ending}\n{terms}", words_box, WORDS)

    def _draw_terms(self, ui: Canvas, box: Box) -> None:
        language = self.app.language
        rule_sets = shipped().rules
        heading_box, rest = box.split_top(HEADING_HEIGHT, SMALL_GAP)
        options_box, rest = rest.split_top(BUTTON_HEIGHT, SMALL_GAP)
        summary_box, rest = rest.split_top(ADVICE_HEIGHT, WIDE_GAP)
        ornaments.heading(ui, self.say("title.manual"), heading_box)
        names = {name: language.rules(rules) for name, rules in rule_sets.items()}
        widgets.options(ui, "rules", options_box, names, self.duel.rules, partial(setattr, self.duel, "rules"))
        ui.text(language.rules(rule_sets[self.duel.rules], "summary"), summary_box, WORDS)

        ornaments.well(ui, rest)
        switch_box, words_box = rest.inset(PADDING).split_left(LABEL_WIDTH, GAP)
        refusal = "" if self._can_be_rated else self.say("rated.cannot")
        toggle = partial(setattr, self, "_wants_rating", not self._wants_rating)
        spot = Spot("rated", switch_box.centred(height=BUTTON_HEIGHT), toggle, refusal=refusal)
        widgets.switch(ui, spot, self.say("options.rated"), self._is_rated)
        ui.text(self.say("options.rated_tip" if self._is_rated else "rivals.friendly_tip"), words_box, BODY)

    def _draw_rival(self, ui: Canvas, box: Box) -> None:
        button_box, card_box = box.split_bottom(BUTTON_ROW_HEIGHT, GAP)
        rival_card.draw(ui, self.app, self.duel.rival, card_box, self.duel.rivals_faction)
        widgets.button(ui, Spot("rivals", button_box, self._open_rivals), self.say("duel.other"), style=DIALOG_BUTTON)

    def _buttons(self) -> list[Button]:
        start = Button("start", self.say("new.start"), self._start, GREEN, first=not self._asks_name)
        if not self.duel.is_first:
            return [start]
        return [start, Button("lesson", self.say("duel.teach"), self._teach, tip=self.say("title.offer_words"))]

    # ---- Commands

    @property
    def _can_be_rated(self) -> bool:
        return self.duel.rival.id in shipped().rivals

    @property
    def _is_rated(self) -> bool:
        return self._wants_rating and self._can_be_rated

    def _open_rivals(self) -> None:
        self.app.stage.push(RivalsScene(self.app, self.duel.rival.id, self._meet, with_levels=False))

    def _meet(self, rival: str) -> None:
        self.duel.rival = self.app.library.rivals[rival]

    def _teach(self) -> None:
        self.app.change("name", self.name.text.strip())
        self.app.play(shipped_games("lessons")[0])

    def _teach_full_rules(self) -> None:
        """The lesson leads back here, with those rules chosen."""
        lesson = shipped_game("lessons", FULL_RULES_LESSON)
        assert lesson, "it is shipped"
        self.app.change("rules", FULL_RULES)
        self.app.play(lesson)

    def _start(self) -> None:
        app = self.app
        app.change("name", self.name.text.strip())
        if not self.duel.is_first:
            app.change("rules", self.duel.rules)
        game = self.duel.deal(app.library, app.own_name)
        if self._is_rated:
            begin_rated(app, game)
        else:
            app.play(game)
