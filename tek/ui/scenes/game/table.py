"""The table, with a game being played on it."""

from collections.abc import Callable
from functools import partial

import pygame

from tek import feats
from tek.bots.coach import Hint
from tek.client.client import Client
from tek.client.first_times import FirstTimes, Topic
from tek.client.move_builder import MoveBuilder
from tek.client.walkover import Walkover, walkover
from tek.client.war_flow import sides_to_stage
from tek.client.wording import request_words
from tek.rules.model.moves import Move
from tek.seats import home_seat, is_shared, people
from tek.ui.context import AppContext
from tek.ui.kit import keys
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.measures import GAP
from tek.ui.scenes.app_scene import AppScene
from tek.ui.scenes.game.betrayal import ask_before_betrayal
from tek.ui.scenes.game.looking_back import open_chronicle
from tek.ui.scenes.game.pause import PauseScene, ask_to_save
from tek.ui.scenes.game.rated import ask_to_undo, unless_rated
from tek.ui.scenes.game.war import WarScene
from tek.ui.scenes.menus.manual import ManualScene
from tek.ui.scenes.modes.daily import par_of
from tek.ui.scenes.together import presence
from tek.ui.scenes.together.seats import open_seats
from tek.ui.stage import Scene
from tek.ui.table import countdown, tableau
from tek.ui.table.board.ahead_buttons import SayingAhead
from tek.ui.table.cards import rules_tag, star_cards
from tek.ui.table.draw_context import DrawContext
from tek.ui.table.prompt import bar, commentary, explanations, guidance, name_plate, pointers, toolbar
from tek.ui.table.prompt.bar import Prompt
from tek.ui.table.prompt.toolbar import Tool
from tek.ui.table.speech import Speakers


class TableScene(AppScene):
    """Draws a client's view, lets its time pass, and turns clicks into answers to its questions."""

    def __init__(self, app: AppContext, client: Client, ending: Callable[[], Scene]) -> None:
        """`ending` makes the scene that opens when play is finished."""
        super().__init__(app)
        self.client = client
        self.tableau = tableau.Tableau()
        # The last seat in the room that was asked for a move, or drawn into a war
        self.viewer = home_seat(client.view, self._in_the_room)
        self.hint: Hint | None = None
        self._ending = ending
        self._speakers = Speakers(app)
        self._builder: MoveBuilder | None = None
        self._builder_step: object = None  # how far the builder had got when the focus was last placed
        self._walkover: Walkover | None = None
        self._staged_at: tuple[int, int] | None = None  # the walkover for which the war's screen was asked for
        self._is_early = False  # the builder is that of a follower whose turn has yet to come
        self._following: MoveBuilder | None = None  # the last follower's
        self._clock: int | None = None
        self._asked_again = False  # the seat had answered ahead, but things have changed
        self._asked_at: int | None = None  # the client's count of changes when its question was last read
        self._ended_at: int | None = None  # and when the ending was last opened
        self._standings = feats.standings(client.view)  # as far as the table has caught up
        self._par = par_of(app, client.view)
        self._first_times = FirstTimes(app.progress)
        self._explaining: Topic | None = None  # during this question
        self._read_question()

    @property
    def builder(self) -> MoveBuilder | None:
        """The move being made, while the client asks for one. An early one stays while others' moves are shown."""
        client = self.client
        if self._builder and self._is_early:
            may_answer = client.said_ahead().get(self._builder.seat) == "" and not client.pending
            return self._builder if may_answer and client.view.state.turns == self._builder.state.turns else None
        return self._builder if self._asked_at == client.changes else None

    @property
    def _in_the_room(self) -> list[int]:
        return self.app.company.in_the_room(self.client.view)

    # ---- Time

    def update(self, seconds: float) -> bool:
        client = self.client
        before = (client.updates, self._asked_at, self._clock)
        was_animating = client.event_player.busy
        if client.is_far_behind:
            self.skip()
        if was_animating:
            client.think_ahead()
            client.event_player.update(seconds, self.app.pace)
        if not client.event_player.busy:
            self._carry_on(seconds)
        self._read_question()
        self._follow_builder()
        new_words = self._take_hint() or self._take_topic()
        self._clock = countdown.reading(client.seconds_left)
        return was_animating or new_words or (client.updates, self._asked_at, self._clock) != before

    def _carry_on(self, seconds: float) -> None:
        client = self.client
        if client.finished:
            if self._ended_at != client.changes:
                self._open_ending()
            else:
                client.listen()
        elif (sides := sides_to_stage(client)) and not self._is_walkover():
            if sides[0] in client.at_screen:
                self._show_cards_of(sides[0])
            self.app.stage.push(WarScene(self.app, client))
        else:
            client.advance(seconds, self.app.pace)

    def _is_walkover(self) -> bool:
        """Whether the war is one to settle on the table."""
        self._read_question()
        return self._walkover is not None

    def _read_question(self) -> None:
        """Begin a new move whenever the client has changed and the table has caught up."""
        client = self.client
        if client.event_player.busy or self._asked_at == client.changes:
            return
        self._asked_at = client.changes
        self._standings = feats.standings(client.view)
        was_early = self._is_early and self.builder is not None
        self._builder = None
        self.hint = None
        self._explaining = None
        question = client.question
        early = client.early_question if self.app.company.place else None
        self._asked_again = question is not None and question.again
        self._is_early = early is not None
        if question and not client.in_battle:
            self._begin(MoveBuilder(client.view.state, partial(client.answer, question.seat), question.wanted_move))
            self._greet(question.seat)
        elif early:
            seat, state = early
            self._begin(MoveBuilder(state, client.early_answer(seat)))
        elif self.app.company.place and client.view.to_move in (self._in_the_room or people(client.view)):
            self.viewer = client.view.state.step.seat
        self._walkover = walkover(client) if self._staged_at != (client.jumps, client.view.length) else None
        is_same_question = was_early and self._builder is not None and self._builder.state.step.phase == "follow"
        if (question or early or self._walkover or client.status.note or client.finished) and not is_same_question:
            self.app.stage.refocus()

    def _begin(self, builder: MoveBuilder) -> None:
        """What a follower had half made before its turn is kept."""
        self._builder = builder
        builder.names_winner = self.client.mode.names_winner
        if builder.state.step.phase != "follow" or self.app.company.place is None:
            return
        earlier, self._following = self._following, builder
        if earlier and (earlier.state.turns, earlier.seat) == (builder.state.turns, builder.seat):
            builder.carry_on_from(earlier)
        self.viewer = builder.seat

    def _greet(self, seat: int) -> None:
        history = self.client.view.history()
        if history and history[-1].seat != seat:
            self.app.audio.play("turn")
        self._show_cards_of(seat)

    def _show_cards_of(self, seat: int) -> None:
        self.viewer = seat
        self.tableau.reading = 0

    def _follow_builder(self) -> None:
        """Each step of a move offers other spots, so the keyboard starts again from the first of them."""
        builder = self._builder
        step = (builder.lead, builder.way, builder.origin, builder.deed) if builder else None
        if step != self._builder_step:
            self._builder_step = step
            self.app.stage.restart_focus()

    def _take_hint(self) -> bool:
        """Set up the hinted move. Returns whether a hint has just come."""
        hint = self.client.hint
        if self.hint or not hint or not self.builder:
            return False
        self.hint = hint
        self.builder.prepare(hint.move, hint.then)
        self.app.audio.play("hint")
        return True

    def _take_topic(self) -> bool:
        """Returns whether there is now something to explain. A lesson and a puzzle have words of their own."""
        if self._explaining or self.hint or not self.builder or not self.client.mode.is_stored:
            return False
        topics = explanations.topics(self.builder)
        self._explaining = next((topic for topic in topics if self._first_times.is_first(topic)), None)
        return self._explaining is not None

    # ---- Commands

    def skip(self) -> bool:
        was_animating = self.client.event_player.busy
        self.client.event_player.skip()
        if not self.client.question:
            self.client.hurry()
        return was_animating

    def save(self) -> None:
        ask_to_save(self.app, self.client)

    def back(self) -> None:
        builder = self.builder
        if builder and builder.is_begun:
            builder.cancel()
        else:
            self._pause()

    def _pause(self) -> None:
        self.client.interrupt()
        self.app.stage.push(PauseScene(self.app, self.client))

    def _stage_walkover(self) -> None:
        self._staged_at = (self.client.jumps, self.client.view.length)
        self._walkover = None

    def _open_ending(self) -> None:
        self._ended_at = self.client.changes
        self.app.stage.push(self._ending())

    def _open_log(self) -> None:
        open_chronicle(self.app, self.client)

    def _ask_for_hint(self) -> None:
        unless_rated(self.app, self.client.view.about, "rated.no_hints", self._fetch_hint)

    def _fetch_hint(self) -> None:
        self.hint = None
        self.client.ask_for_hint(self.viewer)

    # ---- Drawing

    def draw(self, ui: Canvas) -> None:
        context = self._context(ui)
        self._point(context)
        hint = self.hint if context.builder else None
        self.tableau.draw(context, self.app.settings.reduced_motion, self._open_log, hint)
        self._draw_bar(context)
        if context.layout.stars:
            star_cards.draw_row(ui, context.layout.stars, self._star_cards(context))
        rules_tag.draw(context, self.client.mode, presence.connection_phrase(self.app))
        toolbar.draw(ui, self.app.language, context.layout.tools, self._tools(context))
        if not self.client.event_player.busy and not hint:
            self._speakers.draw_at_table(ui, self.client.view, context.layout.log)
        pointers.draw(ui, context.pointed)

    def _star_cards(self, context: DrawContext) -> list[star_cards.StarCard]:
        if self._par is not None:
            return [star_cards.for_par(self.app.language, self.client.view, context.state, self._par)]
        return star_cards.in_play(self.app.language, self.client.view, self._standings)

    def _draw_bar(self, context: DrawContext) -> None:
        box = context.layout.prompt
        if is_shared(self.client.view):
            plate, box = box.split_left(name_plate.WIDTH, GAP)
            name_plate.draw(context, plate, self._clock)
        bar.draw(context.ui, box, self._trouble() or self._prompt(context))

    def _trouble(self) -> Prompt | None:
        """A host who leaves after the end has kept nobody waiting."""
        return None if self.client.finished else presence.trouble(self.app)

    def _context(self, ui: Canvas) -> DrawContext:
        view = self.client.view
        event_player = self.client.event_player
        has_stars = bool(self._standings) or self._par is not None
        return DrawContext(
            ui=ui,
            layout=tableau.layout_for(ui, view, bar.height(ui, self.client.mode.speaks), has_stars, self._in_the_room),
            narrator=self.app.narrator(view),
            players=view.players,
            crests=self.app.library.crests,
            portraits=self.app.library.portraits,
            state=event_player.state,
            log=event_player.log,
            viewer=self.viewer,
            event=event_player.event,
            share=event_player.share,
            builder=self.builder,
            idle=self.say("war.peeking" if self._walkover else self.client.idle_phrase),
            ahead=SayingAhead(self.client.said_ahead(), self.client.say_ahead, len(self.client.own.seats) == 1),
            away=self.client.status.away,
        )

    def _point(self, context: DrawContext) -> None:
        note = self.client.status.note
        if note and not self.client.event_player.busy:
            context.pointed.update(note.pointed)
        builder = context.builder
        if builder and self._explaining and not self.hint:
            context.pointed.add(explanations.POINTED[self._explaining])
        if builder and (move := self._move_to_point_out(builder)):
            context.ui.goal = pointers.next_click(builder, move)
            context.pointed.add(context.ui.goal)

    def _move_to_point_out(self, builder: MoveBuilder) -> Move | None:
        hint = self.hint
        if hint is None:
            return builder.wanted
        action_is_chosen = builder.lead == (hint.move,)
        return hint.then if hint.then and action_is_chosen else hint.move

    def _prompt(self, context: DrawContext) -> Prompt:
        client = self.client
        builder = context.builder
        if builder:
            usual = guidance.guide(context, builder, partial(ask_before_betrayal, self.app, context.narrator, builder))
        elif (war := self._walkover) and not client.event_player.busy and client.question_for(war.seat):
            usual = commentary.walkover(context, war, partial(client.answer, war.seat, [war.bid]), self._stage_walkover)
        elif client.view.is_finished and client.view.to_move:
            usual = commentary.early_end(context, client.view.about.resigned, self._open_ending)
        elif not client.event_player.busy and not client.in_battle and (question := client.question):
            usual = commentary.up_next(context, question.seat)
        else:
            finished_phrase = client.mode.finished_phrase if client.finished else ""
            is_showing = client.event_player.busy or client.has_unseen_moves
            waiting = None if is_showing else presence.waiting(self.app, client)
            usual = waiting or commentary.narration(context, self._open_ending, finished_phrase)
            usual = presence.with_own_part(self.app, client, usual)
        note = client.status.note
        if note and not client.event_player.busy:
            return commentary.guide_note(self.app.language, note, client.read_note, usual.buttons)
        if builder and (request := client.status.request):
            return usual._replace(words=request_words.awaited(context.narrator, request))
        if builder and self.hint:
            return commentary.advice(context, self.hint, usual.buttons)
        if builder and client.hint_asked:
            return usual._replace(words=self.say("hint.thinking"))
        if builder and self._is_early:
            return usual._replace(words=self.app.language.sentences([self.say("together.early"), usual.words]))
        if builder and self._asked_again:
            return usual._replace(words=self.app.language.sentences([self.say("ahead.changed"), usual.words]))
        if builder and self._explaining:
            return explanations.explained(context, self._explaining, usual)
        return usual

    def _tools(self, context: DrawContext) -> list[Tool]:
        client = self.client
        muted = self.app.settings.muted
        no_undo = self.app.refusal(client.barred.undo)
        no_redo = self.app.refusal(client.barred.redo)
        no_hint = self.app.refusal(client.barred.hint)
        if not no_hint and (not context.builder or self._is_early):
            no_hint = context.idle
        no_seats = self.app.refusal(client.barred.hand_over)
        seats = Tool("seats", partial(open_seats, self.app, client), pygame.K_p, no_seats, glyph="phone")
        return [
            Tool("undo", partial(ask_to_undo, self.app, client, client.undo), keys.UNDO, no_undo),
            *([] if client.view.about.online else [Tool("redo", client.redo, keys.REDO, no_redo)]),
            Tool(
                "hint",
                self._ask_for_hint,
                pygame.K_h,
                no_hint,
            ),
            *([seats] if is_shared(client.view) else []),
            Tool("manual", self.opener(ManualScene), pygame.K_F1, glyph="book"),
            Tool("mute", partial(self.app.change, "muted", not muted), pygame.K_m, glyph="" if muted else "sound"),
            Tool("menu", self._pause, pygame.K_F10),
        ]
