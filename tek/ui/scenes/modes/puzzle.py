"""A puzzle on the table."""

from dataclasses import replace

import pygame

from tek.client.client import Client
from tek.client.exercises import Exercise
from tek.client.link import LocalLink
from tek.host.host import Host
from tek.host.puzzle_judge import PuzzleJudge
from tek.profile.puzzles import LeftPuzzle, Puzzles
from tek.ui.context import AppContext
from tek.ui.scenes.game.table import TableScene
from tek.ui.scenes.modes.puzzle_endings import Attempt, RefutationScene, SolvedScene
from tek.ui.stage import Scene
from tek.ui.table.draw_context import DrawContext
from tek.ui.table.prompt.bar import Prompt
from tek.ui.table.prompt.toolbar import Tool


class PuzzleScene(TableScene):
    """The table, with the puzzle's aim in the prompt. Its only hint is the theme."""

    def __init__(self, app: AppContext, exercise: Exercise) -> None:
        game = exercise.game.copy()
        game.about = replace(game.about, puzzle=exercise.id)
        self.exercise = exercise
        self.judge = PuzzleJudge(game, app.worker)
        self._shows_theme = False
        self._attempt: Attempt | None = None
        client = Client(game, LocalLink(Host(game, app.worker, guide=self.judge)), app.worker, app.audio.play)
        super().__init__(app, client, self._ending_scene)
        self._left = app.progress.load(LeftPuzzle, exercise.id)
        self._keep_as_left(knew_theme=exercise.theme is not None)

    def _keep_as_left(self, knew_theme: bool) -> None:
        """Until it has had a try, so that leaving dodges neither the puzzle nor the cost of its hint."""
        self._left.knew_theme |= knew_theme
        if self.exercise.id not in self.app.progress.load(Puzzles).solved and not self.exercise.is_own:
            self.app.progress.save(self._left, self.exercise.id)

    def update(self, seconds: float) -> bool:
        if self.client.finished:  # before the move is acted out, so that leaving cannot dodge a failure
            self._record_once()
        return super().update(seconds)

    def _record_once(self) -> Attempt:
        if self._attempt is None:
            record = self.app.progress.load(Puzzles)
            before = record.points
            self._add_try(record)
            self.app.progress.change(Puzzles, self._add_try)
            self.app.progress.delete(LeftPuzzle, self.exercise.id)
            self._attempt = Attempt(self.exercise, record, record.points - before, self._left.knew_theme)
        return self._attempt

    def _add_try(self, record: Puzzles) -> None:
        record.add_try(self.exercise.id, self.exercise.analysis.difficulty, self.judge.is_solved, self._left.knew_theme)

    def _ending_scene(self) -> Scene:
        attempt = self._record_once()
        if self.judge.is_solved:
            self.app.audio.play("victory")
            return SolvedScene(self.app, attempt, self.client.view)
        self.app.audio.play("refuse")
        return RefutationScene(self.app, attempt, self.judge.game, self.judge.ruling)

    @property
    def _is_begun(self) -> bool:
        return self.client.view.length > self.judge.start

    def _prompt(self, context: DrawContext) -> Prompt:
        usual = super()._prompt(context)
        builder = context.builder
        if builder is None or builder.is_begun:
            return usual
        theme = self.exercise.analysis.theme
        if self._is_begun:
            return usual._replace(title=self.say("puzzle.finish", title=usual.title))
        if self._shows_theme:
            return usual._replace(
                title=self.say(f"theme.{theme}"), words=self.say(f"theme.{theme}.words"), icon="glyph-hint"
            )
        return self._aim(usual)

    def _aim(self, usual: Prompt) -> Prompt:
        """Puzzles come from both rule sets, which break ties differently, so it says how."""
        exercise = self.exercise
        language = self.app.language
        rules = exercise.game.setup.rules
        title_phrase = "puzzle.own_title" if exercise.is_own else "puzzle.title"
        title = self.say(title_phrase, rules=language.rules(rules), number=exercise.analysis.difficulty)
        aim = self.say("puzzle.own_aim" if exercise.is_own else "puzzle.aim")
        ties = {tie_break: self.say(f"puzzle.tie.{tie_break}") for tie_break in rules.tie_breaks}
        if "meeples" in ties and any(terrain.leave_before_scoring for terrain in rules.terrains.values()):
            ties["meeples"] = self.say("puzzle.tie.meeples_outside_ruins")
        order = " > ".join(ties.values())
        words = language.sentences([aim, self.say("puzzle.ties", order=order)]) if order else aim
        return usual._replace(title=title, words=words, brief=aim)

    def _tools(self, context: DrawContext) -> list[Tool]:
        no_hint = self.say("puzzle.no_help") if self._is_begun else ""
        hint = Tool("hint", self._toggle_theme, pygame.K_h, no_hint)
        return [hint if tool.name == "hint" else tool for tool in super()._tools(context)]

    def _toggle_theme(self) -> None:
        self._shows_theme = not self._shows_theme
        self._keep_as_left(knew_theme=True)
