"""The table, with a game being played on it."""

from functools import partial

import pygame

from tek.bots.coach import Hint, say_reason
from tek.play.match import Match
from tek.play.move_builder import MoveBuilder
from tek.play.seats import is_person, people
from tek.rules.model.moves import Move
from tek.rules.phases.war import shared_regions
from tek.ui.context import AppContext
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.theme import GREEN, RED
from tek.ui.scenes import lessons
from tek.ui.scenes.chronicle import ChronicleScene
from tek.ui.scenes.dialog import AppScene, Message
from tek.ui.scenes.manual import ManualScene
from tek.ui.scenes.pause import PauseScene
from tek.ui.scenes.result import ResultScene
from tek.ui.scenes.war import WarScene
from tek.ui.table import guidance, pointers, prompt, tableau, toolbar
from tek.ui.table.draw_context import DrawContext
from tek.ui.table.prompt import Button, Prompt
from tek.ui.table.toolbar import Tool


class TableScene(AppScene):
    def __init__(self, app: AppContext, match: Match) -> None:
        super().__init__(app)
        self.match, self.tableau = match, tableau.Tableau()
        self.builder: MoveBuilder | None = None
        self.hint: Hint | None = None
        self.viewer = (people(match.game) or [1])[0]
        self._seen = -1  # the match's count of changes when the builder was made
        self._concluded = -1
        self._picked: object = None
        self._take_aim()

    # ---- Time

    def update(self, seconds: float) -> bool:
        match, changes, was_busy = self.match, self.match.changes, self.match.event_player.busy
        if was_busy:
            match.think()
            match.event_player.update(seconds, self.app.pace)
        if not match.event_player.busy:
            self._carry_on(seconds)
        return self._take_aim() | self._take_hint() | was_busy | (match.changes != changes)

    def _carry_on(self, seconds: float) -> None:
        app, match, game = self.app, self.match, self.match.game
        war = game.state.war if game.state.step.phase in ("bid", "boost") else None
        if match.teacher.done if match.teacher else game.to_move is None:
            if self._concluded != match.changes:
                self._conclude()
        elif war and (app.pace or is_person(game, war.attacker) or is_person(game, war.defender)):
            app.stage.push(WarScene(app, match))
        elif not match.talk():
            match.advance(seconds, app.pace)

    def _conclude(self) -> None:
        self._concluded, teacher = self.match.changes, self.match.teacher
        self.app.stage.push(
            lessons.farewell(self.app, teacher.lesson) if teacher else ResultScene(self.app, self.match.game)
        )

    def _take_aim(self) -> bool:
        """Start afresh whenever the game has changed and the table has caught up."""
        match = self.match
        if match.event_player.busy or self._seen == match.changes:
            picked, self._picked = (
                self._picked,
                self.builder and (self.builder.lead, self.builder.way, self.builder.origin),
            )
            if picked != self._picked:
                self.app.stage.refocus()
            return False
        self._seen, self.builder, self.hint, game = match.changes, None, None, match.game
        if (seat := match.decider) and game.state.step.phase not in ("bid", "boost"):
            self.builder = MoveBuilder(game.state.copy(), match.play, match.teacher.move if match.teacher else None)
            if match.event_player.log and game.history()[-1].seat != seat:
                self.app.audio.play("turn")
            self.viewer, self.tableau.reading = seat, 0
        self.app.stage.refocus()
        return True

    def _take_hint(self) -> bool:
        if self.hint or not self.builder or not (hint := self.match.hint):
            return False
        self.hint = hint
        self.builder.prepare(hint.move, hint.then)
        self.app.audio.play("hint")
        return True

    def skip(self) -> bool:
        busy = self.match.event_player.busy
        self.match.event_player.skip()
        if not self.match.decider:
            self.match.hurry()
        return busy

    def back(self) -> None:
        if self._live_builder and (self._live_builder.lead or self._live_builder.passing):
            self._live_builder.cancel()
        else:
            self._pause()

    def _pause(self) -> None:
        self.match.interrupt()
        self.app.stage.push(PauseScene(self.app, self.match))

    # ---- Drawing

    @property
    def _live_builder(self) -> MoveBuilder | None:
        return self.builder if self._seen == self.match.changes else None

    def draw(self, ui: Canvas) -> None:
        match, game, event_player = self.match, self.match.game, self.match.event_player
        layout = tableau.layout_for(ui, game, prompt.height(match.teacher is not None))
        narrator = self.app.narrator(game)
        context = DrawContext(
            ui,
            layout,
            narrator,
            game.players,
            self.app.library.crests,
            event_player.state,
            event_player.log,
            self.viewer,
        )
        context.event, context.share, context.builder = event_player.event, event_player.share, self._live_builder
        self._point(context)
        context.idle = self.say("table.read_first" if match.teacher else "table.wait" if game.to_move else "event.over")
        read_log = partial(self._open_log, context)
        self.tableau.draw(context, self.app.settings.reduced_motion, read_log)
        prompt.draw(ui, layout.prompt, self._prompt(context))
        self._tools(context)
        pointers.draw(ui, context.pointed)

    def _open_log(self, context: DrawContext) -> None:
        self.app.stage.push(ChronicleScene(self.app, self.match.game, context.log))

    def _point(self, context: DrawContext) -> None:
        teacher, builder, hint = self.match.teacher, context.builder, self.hint
        if teacher and not self.match.event_player.busy:
            context.pointed |= set(teacher.beat.point)
        if builder and (move := builder.wanted or (hint and (hint.then or hint.move))):
            astray = hint is not None and hint.then is not None and builder.lead != (hint.move,)
            context.ui.goal = pointers.next_click(builder, hint.move if hint and astray else move)
            context.pointed.add(context.ui.goal)

    def _prompt(self, context: DrawContext) -> Prompt:
        match, builder, narrator = self.match, context.builder, context.narrator
        usual = guidance.guide(context, builder, self._betray) if builder else self._narration(context)
        if match.teacher and match.teacher.beat.say and not match.event_player.busy:
            return lessons.teaching(self.app, match, usual.buttons)
        if builder and self.hint:
            said = [self.say("hint.move", move=narrator.move(self.hint.then or self.hint.move))]
            said += [say_reason(narrator, reason) for reason in self.hint.reasons]
            words, brief = narrator.language.sentences(said), narrator.language.sentences(said[:2])
            return Prompt(words, icon="glyph-hint", buttons=usual.buttons, brief=brief)
        return usual._replace(words=self.say("hint.thinking")) if builder and match.hint_asked else usual

    def _narration(self, context: DrawContext) -> Prompt:
        """What the prompt says while no person decides."""
        state, narrator = context.state, context.narrator
        if context.event:
            return Prompt(
                narrator.event(context.event), seat=context.event.seat, icon="" if context.event.seat else "marker"
            )
        if state.step.phase == "over":
            again = Button("result", self.say("button.result"), self._conclude, GREEN, first=True)
            return Prompt(
                narrator.tie_break(state) or self.say("event.over"),
                narrator.verdict(state),
                icon="crown",
                buttons=[again],
            )
        if self.match.teacher and self.match.teacher.done:
            return Prompt(self.say("lessons.complete"), icon="scroll")
        key = "prompt.at_war" if state.war else "prompt.thinking"
        return Prompt(self.say(key, name=narrator.name(state.step.seat)), seat=state.step.seat)

    def _tools(self, context: DrawContext) -> None:
        match, muted = self.match, self.app.settings.muted
        in_lesson = self.say("table.not_in_lesson") if match.teacher else ""
        no_undo = match.session.why_no_undo()
        tools = (
            Tool("undo", match.undo, pygame.K_z, in_lesson or (no_undo and self.say(no_undo))),
            Tool("redo", match.redo, pygame.K_y, "" if match.session.can_redo else self.say("undo.no_redo")),
            Tool("hint", self._ask_for_hint, pygame.K_h, in_lesson or ("" if context.builder else context.idle)),
            Tool("manual", self.opener(ManualScene), pygame.K_F1, glyph="book"),
            Tool("mute", partial(self.app.change, "muted", not muted), pygame.K_m, glyph="" if muted else "sound"),
            Tool("menu", self._pause, pygame.K_F10),
        )
        toolbar.draw(context.ui, self.app.language, context.layout.tools, tools)

    # ---- Commands

    def _ask_for_hint(self) -> None:
        self.hint = None
        self.match.ask_for_hint(self.viewer)

    def _betray(self) -> None:
        """Always asks first, since it cannot be taken back once the bids are shown."""
        builder, narrator = self.builder, self.app.narrator(self.match.game)
        assert builder
        seat, lines, answers = builder.state.seat(builder.seat), [], []
        for ally in (ally for ally in seat.allies if Move("betray", seat=ally) in builder.moves):
            move, regions = Move("betray", seat=ally), shared_regions(seat, builder.state.seat(ally))
            key = "betray.war" if regions else "betray.no_war"
            lines.append(self.say(key, name=narrator.name(ally), regions=narrator.language.join(regions)))
            answers.append(Button(f"betray.{ally}", narrator.move(move), partial(builder.finish, move), RED))
        answers.append(Button("cancel", self.say("button.cancel"), lambda: None, first=True))
        self.app.stage.push(Message(self.app, self.say("betray.title"), "\n".join(lines), answers))
