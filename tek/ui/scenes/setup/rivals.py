"""The rivals, and a game against any one of them."""

from functools import partial

from tek.bots.registry import rivals
from tek.content.rival import Memory, Rival
from tek.files.library import shipped
from tek.game import Game
from tek.profile.history.memory import memory_of
from tek.seating import duels
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, PADDING, SECTION_GAP, SMALL_GAP, TINY_GAP, WIDE_PADDING
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import BODY, CAPTION, HEADING, LABEL, LARGE_BODY, LARGE_HEADING, NOTE
from tek.ui.kit.theme import FADED, GREEN
from tek.ui.scenes.dialog import PAGER_WIDTH, Dialog
from tek.ui.scenes.game.rated import begin_rated
from tek.ui.table import pieces
from tek.ui.table.portraits import portrait
from tek.ui.table.prompt.bar import Button
from tek.words.narration import plain

FOOTER_HEIGHT = 62

# The tiles
COLUMNS = 4
ROWS = 3
FACE_SIZE = 164
FACE_ROOM = 178
TILE_NAME_HEIGHT = 36
CROWN_INSET = 30
CROWN_SIZE = 42

# The one that is picked
PROFILE_WIDTH = 620
PORTRAIT_SIZE = 290
NAME_HEIGHT = 52
NAME = LARGE_HEADING.sized(36)
CHARACTER_HEIGHT = 96
FACTS_HEIGHT = 300
FACT_LABEL_WIDTH = 190
CREST_SIZE = 50


class RivalsScene(Dialog):
    """A tile for each rival, weakest first, beside all that is known of the one that is picked."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.rivals = rivals()
        self.picked = duels.fair_rival(app.history, app.rng)
        self._records = {rival.id: memory_of(app.history.games(), rival.id) for rival in self.rivals}
        self._ratings = app.history.ratings()

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("title.rivals"))
        profile_box, rest = room.split_right(PROFILE_WIDTH, SECTION_GAP)
        footer, grid = rest.split_bottom(FOOTER_HEIGHT, GAP)
        shown = self.paged(ui, self.rivals, COLUMNS * ROWS, footer.take_right(PAGER_WIDTH))
        for rival, cell in zip(shown, grid.grid(COLUMNS, ROWS, GAP), strict=False):
            self._draw_tile(ui, rival, cell)
        if self.pages > 1:
            footer = footer.drop_right(PAGER_WIDTH + GAP)
        ui.text(self._own_rating(), footer, NOTE.centred())
        self._draw_profile(ui, profile_box)

    def _own_rating(self) -> str:
        if not self._ratings:
            return self.say("rivals.no_rating")
        return self.say("rivals.own_rating", number=self._ratings[-1].points)

    def _draw_tile(self, ui: Canvas, rival: Rival, box: Box) -> None:
        is_picked = rival.id == self.picked.id
        widgets.tile(ui, Spot(f"rival.{rival.id}", box, partial(self._pick, rival), first=is_picked), is_picked)
        face_box, words_box = box.inset(SMALL_GAP, TINY_GAP).split_top(FACE_ROOM)
        portrait(ui, self.app.library.portraits, rival.id, face_box.centre, FACE_SIZE)
        name_box, caption_box = words_box.split_top(TILE_NAME_HEIGHT)
        ui.text(plain(self.app.language.rival(rival.id)), name_box, HEADING.centred(), may_cut=True)
        ui.text(f"{self.say(f'style.{rival.style}')} · {rival.rating}", caption_box, CAPTION.centred())
        if self._records[rival.id].wins:
            ui.icon("crown", box.from_top_right(CROWN_INSET, CROWN_INSET), CROWN_SIZE)

    def _pick(self, rival: Rival) -> None:
        self.picked = rival

    def _draw_profile(self, ui: Canvas, box: Box) -> None:
        rival = self.picked
        language = self.app.language
        ornaments.well(ui, box)
        room = box.inset(WIDE_PADDING, PADDING)
        face_box, rest = room.split_top(PORTRAIT_SIZE, TINY_GAP)
        name_box, rest = rest.split_top(NAME_HEIGHT)
        character_box, rest = rest.split_top(CHARACTER_HEIGHT, SMALL_GAP)
        portrait(ui, self.app.library.portraits, rival.id, face_box.centre, PORTRAIT_SIZE)
        ui.text(plain(language.pick(rival.name)), name_box, NAME.centred(), may_cut=True)
        ui.text(plain(language.pick(rival.character)), character_box, LARGE_BODY.centred(), may_cut=True)
        self._draw_facts(ui, rival, rest.take_top(FACTS_HEIGHT))
        tip = self.say("options.rated_tip")
        refusal = "" if rival.id in shipped().rivals else self.say("rated.cannot")
        buttons = [
            Button("rated", self.say("rivals.play_rated"), self._play_rated, GREEN, tip, refusal),
            Button("friendly", self.say("rivals.play_friendly"), self._play, tip=self.say("rivals.friendly_tip")),
        ]
        self.buttons(ui, room, buttons)

    def _draw_facts(self, ui: Canvas, rival: Rival, box: Box) -> None:
        rows = dict(zip(("style", "faction", "rating", "record"), box.rows(4), strict=True))
        cells = {}
        for fact, row in rows.items():
            label_box, cells[fact] = row.split_left(FACT_LABEL_WIDTH, WIDE_PADDING)
            ui.text(self.say(f"rivals.{fact}"), label_box, BODY.coloured(FADED).right_aligned())
        ui.text(self.say(f"style.{rival.style}.words"), cells["style"], BODY)
        crest_box, faction_box = cells["faction"].split_left(CREST_SIZE, SMALL_GAP)
        pieces.crest(ui, self.app.library.crests, rival.faction, crest_box.centre, CREST_SIZE)
        faction = self.app.language.faction(self.app.library.factions[rival.faction])
        ui.text(plain(faction), faction_box, BODY, may_cut=True)
        ui.text(str(rival.rating), cells["rating"], LABEL)
        ui.text(self._record(self._records[rival.id]), cells["record"], BODY)

    def _record(self, memory: Memory) -> str:
        if memory == Memory():
            return self.say("rivals.not_met")
        lines = [self.say("rivals.results", wins=memory.wins, losses=memory.losses)]
        if pacts := memory.kept + memory.broken:
            lines.append(self.say("rivals.pacts", kept=memory.kept, number=pacts))
        return "\n".join(lines)

    def _play_rated(self) -> None:
        begin_rated(self.app, self._deal())

    def _play(self) -> None:
        self.app.play(self._deal())

    def _deal(self) -> Game:
        app = self.app
        return duels.duel(app.library, app.settings, app.own_name, self.picked, app.rng)
