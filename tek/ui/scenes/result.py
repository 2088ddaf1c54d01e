"""The end of a game: each score item by item, and what to do next."""

from __future__ import annotations

import math
import random
from functools import partial
from typing import TYPE_CHECKING

from tek.game import Game
from tek.rules import scoring
from tek.rules.events import Part
from tek.rules.state import Seat
from tek.ui.kit import ornaments
from tek.ui.kit.canvas import CENTRE, Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import AMBER, BLUE, FADED, GREEN, INK
from tek.ui.play.curriculum import shipped_games
from tek.ui.play.line_up import rematch
from tek.ui.play.session import people
from tek.ui.scenes.challenges import begin_challenge
from tek.ui.scenes.dialog import Dialog
from tek.ui.scenes.replay import ReplayScene
from tek.ui.scenes.review import ReviewScene
from tek.ui.table import pieces
from tek.ui.table.prompt import Button
from tek.words.narration import plain

if TYPE_CHECKING:
    from tek.ui.app import App

CELEBRATION, CONFETTI = 4.0, 40  # seconds, pieces
ROW = 112
_ICONS = {
    "meeples": "expand",
    "magic": "magic",
    "tower": "tower",
    "capitals": "crown",
    "lost_regions": "crest-lost",
    "neutrals": "skull",
}


class ResultScene(Dialog):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.game, self.winners = game, scoring.result(game.state).winners
        won = not people(game) or any(seat in self.winners for seat in people(game))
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
        room = self.sheet(ui, narrator.verdict(state), 1600, 280 + len(state.seats) * (ROW + 10))
        ui.text(
            narrator.tie_break(state) or self.say("result.turns", number=state.turns),
            room.part(0, -room.h, 0, 34).moved(0, -12),
            25,
            FADED,
            align=CENTRE,
        )
        for seat, row in zip(
            scoring.ranking(state), room.part(0, 44, 0, -90).rows(len(state.seats), 10, ROW), strict=True
        ):
            self._seat(ui, seat, row)
        self.buttons(ui, room, self._buttons())
        if self._clock < CELEBRATION:
            self._confetti(ui)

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
        app, game = self.app, self.game
        again = Button(
            "rematch", self.say("result.rematch"), self._rematch, GREEN, self.say("result.rematch_tip"), first=True
        )
        for fresh in shipped_games("challenges") if game.about.challenge else ():
            if fresh.about.challenge == game.about.challenge:
                again = Button(
                    "rematch", self.say("result.retry"), partial(begin_challenge, app, fresh), GREEN, first=True
                )
        return [
            again,
            Button(
                "review",
                self.say("result.review"),
                lambda: app.stage.push(ReviewScene(app, game)),
                BLUE,
                self.say("result.review_tip"),
            ),
            Button("replay", self.say("pause.replay"), lambda: app.stage.push(ReplayScene(app, game))),
            Button("table", self.say("war.peek"), self.close),
            Button("home", self.say("pause.home"), app.go_home),
        ]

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
