"""The challenges."""

from functools import partial

from tek.game import Game
from tek.modes.curriculum import shipped_games
from tek.rules.model.faction import Faction
from tek.seating.line_up import seated
from tek.seats import people
from tek.ui.context import AppContext
from tek.ui.kit import widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, PADDING, SMALL_GAP, TINY_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import HEADING, NOTE
from tek.ui.kit.theme import GREEN
from tek.ui.scenes.dialog import Dialog
from tek.ui.scenes.game.under_way import resume_or_begin
from tek.ui.scenes.message import Message
from tek.ui.table import pieces
from tek.ui.table.prompt.bar import Button

SHEET_HEIGHT = 860
COLUMNS = 3
ROWS = 4
TILE_GAP = 14
CREST_COLUMN = 108
CREST_DROP = 62
CREST_SIZE = 84
STARS_DROP = 116
STARS_HEIGHT = 30
STAR_SIZE = 28
TITLE_HEIGHT = 36
TROPHY_COLUMN = 42
TROPHY_INSET = 30
TROPHY_SIZE = 44


class ChallengesScene(Dialog):
    """A tile for each challenge."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.won = app.history.challenges_won()

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("title.challenges"), height=SHEET_HEIGHT)
        for game, cell in zip(shipped_games("challenges"), room.grid(COLUMNS, ROWS, TILE_GAP), strict=False):
            self._draw_challenge(ui, game, cell)

    def _draw_challenge(self, ui: Canvas, game: Game, box: Box) -> None:
        challenge = game.about.challenge
        assert challenge
        widgets.tile(
            ui,
            Spot(
                f"challenge.{challenge.id}",
                box,
                partial(begin_challenge, self.app, game),
                first=challenge.id not in self.won,
            ),
        )

        crest_box, text_box = box.split_left(CREST_COLUMN)
        pieces.crest(ui, {}, _own_faction(game).id, crest_box.from_top(CREST_DROP), CREST_SIZE)
        stars_box = crest_box.drop_top(STARS_DROP).take_top(STARS_HEIGHT).centred(width=CREST_SIZE)
        for cell in stars_box.columns(challenge.stars, widest=STAR_SIZE):
            ui.icon("magic", cell.centre, STAR_SIZE)

        text_box = text_box.trimmed(top=GAP, right=PADDING, bottom=SMALL_GAP)
        title_box, summary_box = text_box.split_top(TITLE_HEIGHT, TINY_GAP)
        ui.text(self.app.language.pick(challenge.title), title_box.drop_right(TROPHY_COLUMN), HEADING)
        ui.text(self.app.language.pick(challenge.summary), summary_box, NOTE, top=True)
        if challenge.id in self.won:
            ui.icon("trophy", box.from_top_right(TROPHY_INSET, TROPHY_INSET), TROPHY_SIZE)


def begin_challenge(app: AppContext, game: Game) -> None:
    resume_or_begin(app, game.about.is_same_game, partial(_begin_afresh, app, game))


def _begin_afresh(app: AppContext, game: Game) -> None:
    """Go to the table, and say there what the challenge is."""
    challenge = game.about.challenge
    assert challenge
    app.play(seated(game, app.own_name))
    begin = Button("ok", app.say("challenge.begin"), lambda: None, GREEN, first=True)
    words = f"{app.language.pick(challenge.summary)}\n{app.say('challenge.aim')}"
    app.stage.push(Message(app, app.language.pick(challenge.title), words, [begin]))


def _own_faction(game: Game) -> Faction:
    seat = people(game)[0]
    return game.setup.factions[seat - 1]
