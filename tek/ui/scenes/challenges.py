"""The daily game and the challenges."""

import datetime
from functools import partial

from tek.game import Game
from tek.home.progress import load_progress
from tek.play.curriculum import shipped_games
from tek.play.line_up import daily, seated
from tek.play.seats import people
from tek.ui.context import AppContext
from tek.ui.kit import widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import FADED, GREEN, INK
from tek.ui.scenes.dialog import Dialog, Message
from tek.ui.table import pieces
from tek.ui.table.prompt import Button


class ChallengesScene(Dialog):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.progress, self.daily = load_progress(), daily(datetime.date.today(), app.own_name)

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("title.challenges"), 1760, 1000)
        self._daily(ui, room.part(0, 0, 0, 120))
        for game, cell in zip(shipped_games("challenges"), room.part(0, 140, 0, 0).grid(3, 4, 14), strict=False):
            self._challenge(ui, game, cell)

    def _daily(self, ui: Canvas, box: Box) -> None:
        game, language = self.daily, self.app.language
        own, outcome = game.setup.factions[people(game)[0] - 1], self.progress.dailies.get(game.about.daily)
        widgets.tile(ui, Spot("daily", box, partial(self.app.play, game), first=True))
        ui.icon("calendar", box.at(66, 60), 90)
        ui.text(self.say("daily.title", date=game.about.daily), box.part(130, 14, -420, 42), 32, INK, "title")
        words = self.say(
            "daily.words",
            faction=language.faction(own),
            number=len(game.players),
            rules=language.rules(game.setup.rules),
        )
        if outcome:
            words += "  " + self.say("daily.won" if outcome.won else "daily.lost", number=outcome.score)
        ui.text(words, box.part(130, 60, -420, -8), 24, FADED)
        for faction, cell in zip(
            game.setup.factions, box.part(-400, 0, -20, 0).columns(len(game.players), 0, 92), strict=True
        ):
            pieces.crest(ui, {}, faction.id, cell.centre, 96 if faction is own else 70)

    def _challenge(self, ui: Canvas, game: Game, box: Box) -> None:
        challenge, pick = game.about.challenge, self.app.language.pick
        assert challenge
        widgets.tile(ui, Spot(f"challenge.{challenge.id}", box, partial(begin_challenge, self.app, game)))
        pieces.crest(ui, {}, game.setup.factions[people(game)[0] - 1].id, box.at(54, 62), 84)
        for cell in box.part(12, 116, 84, 30).columns(challenge.stars, widest=28):
            ui.icon("magic", cell.centre, 28)
        ui.text(pick(challenge.title), box.part(108, 12, -56, 36), 27, INK, "title")
        ui.text(pick(challenge.summary), box.part(108, 52, -14, -8), 22, FADED, top=True)
        if challenge.id in self.progress.challenges:
            ui.icon("trophy", box.at(-30, 30), 44)


def begin_challenge(app: AppContext, game: Game) -> None:
    challenge = game.about.challenge
    assert challenge
    app.play(seated(game, app.own_name))
    go = Button("ok", app.say("challenge.begin"), lambda: None, GREEN, first=True)
    words = f"{app.language.pick(challenge.summary)}\n{app.say('challenge.aim')}"
    app.stage.push(Message(app, app.language.pick(challenge.title), words, [go]))
