"""The coach's look back at a game: who was winning when, and the costliest moves."""

from functools import cache, partial

from tek.bots.coach import Mistake, Review
from tek.game import Game
from tek.play.seats import people
from tek.rules.model.state import SET_UP
from tek.ui.art.svg import path, polygon
from tek.ui.context import AppContext
from tek.ui.kit import widgets
from tek.ui.kit.canvas import CENTRE, RIGHT, Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import ALERT, BRASS, CREAM, FADED, INK, LEAF, LIVERIES, RED, SHADE
from tek.ui.scenes.dialog import Dialog
from tek.ui.scenes.replay import ReplayScene
from tek.ui.table import pieces

EMBLEMS_ON_A_LINE = 4


class ReviewScene(Dialog):
    def __init__(self, app: AppContext, game: Game) -> None:
        super().__init__(app)
        self.game, self.seat = game, (people(game) or [0])[0]
        self.review: Review | None = None
        self._state_at = cache(lambda length: game.at(length).state)
        self._job, self._progress = app.worker.review(game), 0.0

    def update(self, seconds: float) -> bool:
        if self.review:
            return False
        before, self.review, self._progress = self._progress, self._job.poll(), self._job.progress
        return self.review is not None or before != self._progress

    def leave(self) -> None:
        self.app.worker.cancel()

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("result.review"), 1760, 1000)
        if self.review is None:
            ui.text(self.say("review.working"), Box.around(room.moved(0, -60).centre, 1000, 50), 32, INK, align=CENTRE)
            widgets.progress(ui, Box.around(room.centre, 800, 30), self._progress)
            return
        mistakes = self.review.mistakes.get(self.seat, ())
        self._legend(ui, room.part(0, 0, 0, 44))
        self._graph(ui, self.review, room.part(76, 70, -30, 470), mistakes)
        narrator, seats = self.app.narrator(self.game), people(self.game)
        if len(seats) > 1:
            labels = {seat: narrator.name(seat) for seat in seats}
            widgets.options(ui, "seat", room.part(480, 590, 0, 52), labels, self.seat, partial(setattr, self, "seat"))
        if seats:
            heading = self.say("review.mistakes" if mistakes else "review.flawless")
            ui.text(heading, room.part(0, 590, 470, 52), 28, INK, "title")
        for n, (mistake, cell) in enumerate(zip(mistakes, room.part(0, 656, 0, 0).columns(3, 16), strict=False), 1):
            self._mistake(ui, n, mistake, cell)

    def _legend(self, ui: Canvas, box: Box) -> None:
        ui.text(self.say("review.chances"), box.part(0, 0, 440, 0), 28, INK, "title")
        for seat, cell in enumerate(box.part(460, 0, 0, 0).columns(len(self.game.players), 8, 240), 1):
            pieces.token(ui, seat, cell.at(18, 22), 15)
            ui.text(self.app.narrator(self.game).name(seat), cell.part(42, 6, 0, -6), 24, INK, may_cut=True)

    def _graph(self, ui: Canvas, review: Review, box: Box, mistakes: tuple[Mistake, ...]) -> None:
        def at(length: int, chance: float) -> tuple[float, float]:
            return box.w * length / max(1, self.game.length), 6 + (box.h - 12) * (1 - chance)

        ui.panel(box, 6, "#fffaea", BRASS, 1.5)
        rules = "".join(f"M0 {at(0, n / 4)[1]}H{box.w}" for n in range(1, 4))
        lines = [path(rules, stroke=SHADE, opacity=0.4, dash="4 6")]
        for seat in range(1, len(self.game.players) + 1):
            line = polygon(at(point.length, point.chances[seat - 1]) for point in review.points).removesuffix("Z")
            lines += [path(line, stroke=INK, width=7), path(line, stroke=LIVERIES[seat].light, width=4.5)]
        ui.shape(box, *lines)
        for n in range(5):
            ui.text(f"{25 * n}%", Box(box.x - 76, box.y + at(0, n / 4)[1] - 14, 66, 28), 22, FADED, align=RIGHT)
        for seat in range(1, len(self.game.players) + 1):
            for n in range(EMBLEMS_ON_A_LINE):
                point = review.points[
                    round((n + seat / len(self.game.players)) / EMBLEMS_ON_A_LINE * (len(review.points) - 1))
                ]
                pieces.token(ui, seat, box.at(*at(point.length, point.chances[seat - 1])), 13)
        for n, mistake in enumerate(mistakes, 1):
            x = box.x + at(mistake.length, 0)[0]
            ui.panel(Box(x - 1, box.y, 2, box.h), 0, ALERT, alpha=0.7)
            self._badge(ui, n, (max(x, box.x + 20), box.y + 24 + 42 * (n - 1)))
        ui.text(self.say("review.click"), Box(box.x, box.bottom + 8, box.w, 28), 22, FADED, align=CENTRE)
        ui.spot(
            Spot("graph", box, lambda: self._open(round((ui.attention.pointer[0] - box.x) / box.w * self.game.length)))
        )

    def _badge(self, ui: Canvas, number: int, at: tuple[float, float]) -> None:
        ui.disc(at, 18, RED, CREAM)
        ui.text(str(number), Box.around(at, 26), 23, CREAM, "bold", CENTRE)

    def _mistake(self, ui: Canvas, number: int, mistake: Mistake, box: Box) -> None:
        narrator = self.app.narrator(self.game)
        played, better = (narrator.move(moves[-1]) for moves in (mistake.played, mistake.better))
        state = self._state_at(mistake.length)
        key = "review.cost_at_set_up" if state.step.phase in SET_UP else "review.cost"
        cost = self.say(key, turn=state.turns + 1, number=max(1, round(100 * mistake.cost)))
        note = self.say("review.note", played=played, better=better)
        widgets.tile(ui, Spot(f"mistake.{number}", box, partial(self._open, mistake.length, note, mistake), first=True))
        self._badge(ui, number, box.at(34, 34))
        ui.text(cost, box.part(64, 16, -14, 36), 26, ALERT, "bold")
        ui.text(self.say("review.played", move=played), box.part(18, 66, -14, 66), 25, INK)
        ui.text(self.say("review.better", move=better), box.part(18, 136, -14, 66), 25, LEAF, "bold")

    def _open(self, length: int, note: str = "", mistake: Mistake | None = None) -> None:
        self.app.stage.push(ReplayScene(self.app, self.game, max(0, length), note, mistake.better if mistake else ()))
