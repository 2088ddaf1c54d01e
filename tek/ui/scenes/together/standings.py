"""How the evening has gone so far."""

from functools import partial

from tek.client.wording.evening import result_to_copy
from tek.content.record import colours_of
from tek.game import Game
from tek.seating.standings import Standing
from tek.ui.context import AppContext
from tek.ui.kit import ornaments
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, PADDING, RADIUS, SECTION_GAP, THICK_LINE
from tek.ui.kit.styles import LARGE_BODY, LARGE_HEADING
from tek.ui.kit.theme import AMBER, GREEN
from tek.ui.kit.widgets import LIT_TILE_EDGE
from tek.ui.scenes.dialog import BOTTOM_MARGIN, BUTTON_ROW_HEIGHT, HEADER_HEIGHT, Dialog
from tek.ui.scenes.together.invite import Copier
from tek.ui.table import pieces
from tek.ui.table.prompt.bar import Button

WIDTH = 1240
ROW_HEIGHT = 92
NAME_WIDTH = 400
WORDS_WIDTH = 400
CROWN_SIZE = 52
MOST_CROWNS = 5


def rematch_button(app: AppContext, game: Game, draft: bool = False) -> Button:
    """At another's table it is a wish, which stands until everyone has it or the host deals."""
    lobby = app.company.lobby
    refusal = ""
    if app.company.is_cut_off:
        refusal = app.say("together.host_gone")
    elif lobby and not lobby.is_owner and not lobby.own:
        refusal = app.say("phone.watching")
    elif lobby is None and game.about.online:
        refusal = app.say("together.table_gone")
    label = app.say("evening.rematch_draft" if draft else "result.rematch")
    tip = "" if draft else app.say("result.rematch_tip")
    return Button("draft" if draft else "rematch", label, partial(app.rematch, game, draft), tip=tip, refusal=refusal)


def rematch_wishes(app: AppContext, game: Game) -> str:
    """Who is ready for a rematch, and who would be missing from it."""
    lobby = app.company.lobby
    if lobby is None or app.company.is_cut_off:
        return ""
    narrator = app.narrator(game)
    names = {colour: narrator.name(seat) for seat, colour in enumerate(colours_of(game.players), 1)}
    chairs = [chair for chair in lobby.chairs if chair.colour in names and not chair.bot]
    groups = {
        "evening.wants_rematch": [names[chair.colour] for chair in chairs if chair.wants_rematch and chair.present],
        "together.absent": [names[chair.colour] for chair in chairs if not chair.present],
    }
    sentences = [app.say(phrase, names=app.language.join(group)) for phrase, group in groups.items() if group]
    return app.language.sentences(sentences)


class StandingsScene(Dialog):
    """Over a finished game, and those of which it was a rematch."""

    def __init__(self, app: AppContext, game: Game) -> None:
        super().__init__(app)
        self._game = game
        self._copier = Copier(app)

    def draw(self, ui: Canvas) -> None:
        app = self.app
        standings = app.standings(self._game)
        rows_height = len(standings) * (ROW_HEIGHT + GAP) - GAP
        height = HEADER_HEIGHT + rows_height + 2 * SECTION_GAP + BUTTON_ROW_HEIGHT + BOTTOM_MARGIN
        room = self.sheet(ui, self.say("evening.standings"), WIDTH, height)
        for standing, row in zip(standings, room.take_top(rows_height).rows(len(standings), GAP), strict=True):
            leads = (standing.wins, standing.points) == (standings[0].wins, standings[0].points)
            self._draw_row(ui, standing, row, leads)
        wishes_box = room.drop_top(rows_height).drop_bottom(BUTTON_ROW_HEIGHT)
        ui.text(rematch_wishes(app, self._game), wishes_box, LARGE_BODY.centred(), may_cut=True)
        buttons = [
            rematch_button(app, self._game)._replace(fill=GREEN),
            rematch_button(app, self._game, draft=True),
            self._copier.button("copy", "daily.copy", self._text(standings)),
        ]
        self.buttons(ui, room, buttons)

    def _name(self, standing: Standing) -> str:
        seat = colours_of(self._game.players).index(standing.colour) + 1
        return self.app.narrator(self._game).name(seat)

    def _words(self, standing: Standing) -> str:
        return self.say("evening.standing", wins=standing.wins, games=standing.games, number=standing.points)

    def _text(self, standings: tuple[Standing, ...]) -> str:
        lines = [result_to_copy(self.app.narrator(self._game), self._game)]
        if any(standing.games > 1 for standing in standings):
            lines += ["", self.say("evening.standings")]
            lines += [f"{self._name(standing)} · {self._words(standing)}" for standing in standings]
        return "\n".join(lines)

    def _draw_row(self, ui: Canvas, standing: Standing, box: Box, leads: bool) -> None:
        if leads:
            ui.panel(box, RADIUS, AMBER, LIT_TILE_EDGE, THICK_LINE)
        else:
            ornaments.well(ui, box)
        inside = box.inset(PADDING)
        meeple_box, rest = inside.split_left(inside.height, GAP)
        name_box, rest = rest.split_left(NAME_WIDTH, GAP)
        words_box, crowns_box = rest.split_right(WORDS_WIDTH, GAP)
        pieces.swatch(ui, standing.colour, meeple_box.centre, meeple_box.width)
        ui.text(self._name(standing), name_box, LARGE_HEADING, may_cut=True)
        for cell in crowns_box.columns(MOST_CROWNS)[: standing.wins]:
            ui.icon("crown", cell.centre, CROWN_SIZE)
        ui.text(self._words(standing), words_box, LARGE_BODY.right_aligned())
