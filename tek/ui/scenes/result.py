"""The end of a game: each score item by item, and what to do next."""

import math
import random
from functools import partial

from tek.game import Game
from tek.play.curriculum import shipped_game
from tek.play.line_up import rematch
from tek.play.seats import people
from tek.rules.model.events import Part
from tek.rules.model.state import Seat
from tek.rules.phases import scoring
from tek.ui.art.shapes import Point
from tek.ui.context import AppContext
from tek.ui.kit import ornaments
from tek.ui.kit.canvas import CENTRE, Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import AMBER, BLUE, FADED, GOLD, GREEN, INK
from tek.ui.scenes.challenges import begin_challenge
from tek.ui.scenes.dialog import Dialog
from tek.ui.scenes.replay import ReplayScene
from tek.ui.scenes.review import ReviewScene
from tek.ui.table import pieces
from tek.ui.table.prompt import Button
from tek.words.narration import plain

CELEBRATION, CONFETTI = 4.0, 40  # seconds, pieces
ROW = 112
_ICONS = {
    "meeples": "expand",
    "magic": "magic",
    "tower": "tower",
    "capitals": "crown",
    "lost_regions": "crest-lost",
    "neutrals": "skull",
    "idle": "prop-column",
}


class ResultScene(Dialog):
    def __init__(self, app: AppContext, game: Game) -> None:
        super().__init__(app)
        self.game, self.winners = game, scoring.result(game.state).winners
        won = not people(game) or any(seat in self.winners for seat in people(game))
        self.trophy = won and game.about.challenge is not None
        self._clock = 0 if won and app.pace and not app.settings.reduced_motion else CELEBRATION
        app.audio.play("victory" if won else "defeat")

    def update(self, seconds: float) -> bool:
        celebrating, self._clock = self._clock < CELEBRATION, self._clock + seconds
        return celebrating

    def skip(self) -> bool:
        self._clock = CELEBRATION
        return False

    def draw(self, ui: Canvas) -> None:
        state, narrator = self.game.state, self.app.narrator(self.game)
        title = self.say("challenge.won") if self.trophy else narrator.verdict(state)
        room = self.sheet(ui, title, 1600, 280 + len(state.seats) * (ROW + 10))
        self._laurels(ui, room.moved(0, -128).at(room.w / 2, 0))
        how = narrator.tie_break(state) or self.say("result.turns", number=state.turns)
        ui.text(how, room.part(0, 0, 0, 34).moved(0, -12), 25, FADED, align=CENTRE)
        rows = room.part(0, 44, 0, -90).rows(len(state.seats), 10, ROW)
        for seat, row in zip(scoring.ranking(state), rows, strict=True):
            self._seat(ui, seat, row)
        self.buttons(ui, room, self._buttons())
        if self._clock < CELEBRATION:
            self._confetti(ui)

    def _laurels(self, ui: Canvas, at: Point) -> None:
        """The trophy, or the winners' crests, over the top of the sheet."""
        for seat, cell in zip(
            self.winners, Box.around(at, 800, 120).columns(len(self.winners), widest=130), strict=True
        ):
            ui.glow(Box.around(cell.centre, 120), GOLD, 1, 24, 60)
            if self.trophy:
                ui.icon("trophy", cell.centre, 120)
            else:
                pieces.crest(ui, self.app.library.crests, self.game.state.seat(seat).faction.id, cell.centre, 120)

    def _seat(self, ui: Canvas, seat: Seat, box: Box) -> None:
        narrator, parts = self.app.narrator(self.game), scoring.breakdown(self.game.state, seat)
        if seat.number in self.winners:
            ui.panel(box, 11, AMBER, "#6e3f08", 3)
            ui.icon("crown", box.at(44, box.h / 2), 64)
        else:
            ornaments.well(ui, box)
        pieces.crest(ui, self.app.library.crests, seat.faction.id, box.at(126, box.h / 2), 88)
        ui.text(narrator.name(seat.number), box.part(182, 18, 250, 40), 32, INK, "title", may_cut=True)
        pieces.token(ui, seat.number, box.at(195, 78), 12)
        ui.text(plain(narrator.language.faction(seat.faction)), box.part(216, 64, 216, 30), 24, INK, may_cut=True)
        for n, (part, cell) in enumerate(
            zip(parts, box.part(440, 8, -130, -8).columns(max(6, len(parts)), 6), strict=False)
        ):
            self._part(ui, part, cell, f"part.{seat.number}.{n}")
        seal = Box.around(box.at(-66, box.h / 2), 100)
        ui.icon("seal", seal.centre, seal.w)
        ui.text(str(sum(part.value for part in parts)), seal.inset(16, 24), 48, INK, "bold", CENTRE)

    def _part(self, ui: Canvas, part: Part, box: Box, name: str) -> None:
        label = self.app.narrator(self.game).part(part)
        ui.spot(Spot(name, box, tip=label))
        ui.icon(_ICONS.get(part.source, "sparkle"), box.at(box.w / 2 - 26, 27), 46)
        ui.text(str(part.value), box.part(box.w / 2 + 4, 8, 60, 40), 36, INK, "bold")
        ui.text(label, box.part(0, 54, 0, 0), 21, INK, align=CENTRE, may_cut=part.source == "ability")

    def _buttons(self) -> list[Button]:
        app, game, say = self.app, self.game, self.say
        return [
            self._again()._replace(fill=GREEN, first=True),
            Button("review", say("result.review"), lambda: app.stage.push(ReviewScene(app, game)), BLUE),
            Button("replay", say("pause.replay"), lambda: app.stage.push(ReplayScene(app, game))),
            Button("table", say("war.peek"), self.close),
            Button("home", say("pause.home"), app.go_home),
        ]

    def _again(self) -> Button:
        challenge = self.game.about.challenge
        if challenge and (game := shipped_game("challenges", challenge.id, later=self.trophy)):
            label = self.say("challenge.next" if self.trophy else "result.retry")
            return Button("rematch", label, partial(begin_challenge, self.app, game))
        return Button("rematch", self.say("result.rematch"), self._rematch, tip=self.say("result.rematch_tip"))

    def _rematch(self) -> None:
        self.app.play(rematch(self.game, self.app.library, self.app.rng))

    def _confetti(self, ui: Canvas) -> None:
        rng = random.Random(0)
        for n in range(CONFETTI):
            x, start, sway = rng.uniform(0, ui.whole.w), rng.uniform(0, CELEBRATION / 2), rng.uniform(2, 5)
            fallen = (self._clock - start) / (CELEBRATION / 2)
            at = x + 30 * math.sin(sway * self._clock + n), fallen * (ui.whole.h + 80) - 40
            if 0 < fallen < 1 and n % 4:
                ui.icon(("sparkle", "magic", "crown")[n % 4 - 1], at, 44)
            elif 0 < fallen < 1:
                pieces.meeple(ui, self.winners[n // 4 % len(self.winners)], at, 48)
