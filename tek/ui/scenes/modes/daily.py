"""The daily game: one day's deal, its par and its result, beside a calendar."""

import datetime
from functools import partial

from tek.bots.par import par_setter
from tek.game import Game
from tek.modes.mode import mode_of
from tek.profile import dailies
from tek.profile.progress import Pars
from tek.seating.daily import daily
from tek.seats import home_seat
from tek.ui import clipboard
from tek.ui.context import AppContext
from tek.ui.kit import ornaments, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, PADDING, SECTION_GAP, SMALL_GAP, WIDE_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import LARGE_BODY, LARGE_HEADING, NOTE, NUMBER
from tek.ui.kit.theme import BLUE, GREEN, LEAF, WOOD
from tek.ui.scenes.dialog import BUTTON_ROW_HEIGHT, Dialog
from tek.ui.scenes.game.under_way import resume_or_begin
from tek.ui.scenes.modes.calendar import Calendar
from tek.ui.table import pieces
from tek.ui.table.portraits import portrait
from tek.ui.table.prompt.bar import Button
from tek.words.language import Language
from tek.words.narration import plain
from tek.workers.worker import Job

SHEET_SIZE = (1600, 940)
CALENDAR_WIDTH = 760
COLUMN_GAP = 40

HEADING_HEIGHT = 56
SEATS_HEIGHT = 156
SEAT_SPACING = 190
NAME_HEIGHT = 34
NAME = LARGE_BODY.bold().centred()
TWIST_HEIGHT = 70
WORDS = LARGE_BODY.centred()
WORDS_HEIGHT = 100
FIGURES_HEIGHT = 170
FIGURE = NUMBER.sized(60)
FIGURE_LABEL_HEIGHT = 50
PROGRESS_SIZE = (130, 20)
PORTRAIT_INSET = 58
PORTRAIT_SIZE = 88
VERDICT = LARGE_BODY.bold().centred()
NO_FIGURE = "–"


class DailyScene(Dialog):
    """One day's game, at first today's. Only the first try on the day itself counts; any other is practice."""

    def __init__(self, app: AppContext, day: datetime.date | None = None) -> None:
        super().__init__(app)
        self.today = datetime.date.today()
        self.outcomes = app.history.dailies()
        self.streak = dailies.streak(self.outcomes, self.today)
        self.longest_streak = dailies.longest_streak(self.outcomes)
        self._par_setter = par_setter().id
        self._par_job: Job[int] | None = None
        self._choose(day or self.today)

    def _choose(self, day: datetime.date) -> None:
        self.day = day
        self.month = day.replace(day=1)
        self.game = daily(day, self.app.own_name)
        self._under_way = self.app.games.earlier_try(self.game.about)
        if self._under_way and (stored := self.app.games.load(self._under_way)):
            self.game = stored.game  # another version may have dealt it
        self._copied = False
        self._wants_to_play = False  # as soon as par is set
        self._is_tried = day in self.outcomes or self._under_way is not None
        self.par = self.app.progress.load(Pars).of(str(day)) if self._is_tried else None
        self._par_progress = 0.0
        self._stop_finding_par()

    # ---- Par is found in the bots' process, and kept when the first try begins

    @property
    def _is_finding_par(self) -> bool:
        return self.par is None and not self._is_tried

    def update(self, seconds: float) -> bool:
        if self.today != datetime.date.today():  # midnight has passed
            self.close()
            self.app.stage.push(DailyScene(self.app))
            return True
        if not self._is_finding_par:
            return False
        if self._par_job is None or self._par_job.cancelled:
            self._par_job = self.app.worker.par(self.game)
        self.par = self._par_job.poll()
        if self._wants_to_play:
            self._play()
        progress_before = self._par_progress
        self._par_progress = self._par_job.progress if self._par_job else 0
        return self.par is not None or self._par_progress != progress_before

    def leave(self) -> None:
        self._stop_finding_par()

    def _stop_finding_par(self) -> None:
        if self._par_job:
            self._par_job.cancel()
        self._par_job = None

    # ---- Drawing

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("title.daily"), *SHEET_SIZE)
        right, left = room.split_right(CALENDAR_WIDTH, COLUMN_GAP)
        self._draw_day(ui, left)
        streak_box, calendar_box = right.split_bottom(BUTTON_ROW_HEIGHT, WIDE_GAP)
        calendar = Calendar(self.app, self.month, self.today, self.day, self.outcomes)
        calendar.draw(ui, calendar_box, self._choose, self.turn_page)
        streaks = [self.say("daily.streak", number=self.streak), self.say("daily.longest", number=self.longest_streak)]
        ornaments.well(ui, streak_box)
        for words, cell in zip(streaks, streak_box.columns(len(streaks), GAP), strict=True):
            ui.text(words, cell.inset(PADDING, SMALL_GAP), VERDICT)

    def _draw_day(self, ui: Canvas, box: Box) -> None:
        heading_box, rest = box.split_top(HEADING_HEIGHT, SMALL_GAP)
        seats_box, rest = rest.split_top(SEATS_HEIGHT, SMALL_GAP)
        twist_box, rest = rest.split_top(TWIST_HEIGHT)
        words_box, rest = rest.split_top(WORDS_HEIGHT, WIDE_GAP)
        figures_box, rest = rest.split_top(FIGURES_HEIGHT, WIDE_GAP)
        heading = self.say("daily.today", date=self.day) if self.day == self.today else str(self.day)
        ornaments.heading(ui, heading, heading_box, style=LARGE_HEADING)
        self._draw_seats(ui, seats_box)
        ui.text(self.app.language.twist(self.game.setup.rules), twist_box, VERDICT)
        ui.text(self._deal_words(), words_box, WORDS)
        self._draw_figures(ui, figures_box)
        outcome = self.outcomes.get(self.day)
        style = VERDICT.coloured(LEAF) if outcome and outcome.won else VERDICT
        ui.text(self._verdict(), rest.drop_bottom(BUTTON_ROW_HEIGHT + SECTION_GAP), style)
        self.buttons(ui, box, [self._play_button(), self._copy_button()])

    def _draw_seats(self, ui: Canvas, box: Box) -> None:
        """The player's crest and the rivals' portraits, in their order of play."""
        narrator = self.app.narrator(self.game)
        cells = box.columns(len(self.game.players), widest=SEAT_SPACING)
        for seat, player, cell in zip(self.game.state.seats, self.game.players, cells, strict=True):
            name_box, picture_box = cell.split_bottom(NAME_HEIGHT)
            if player.bot:
                portrait(ui, {}, player.bot, picture_box.centre, picture_box.height)
            else:
                pieces.crest(ui, {}, seat.faction.id, picture_box.centre, picture_box.height)
            ui.text(narrator.name(seat.number), name_box, NAME, may_cut=True)

    def _draw_figures(self, ui: Canvas, box: Box) -> None:
        par_box, score_box = box.columns(2, WIDE_GAP)
        setter = plain(self.app.language.rival(self._par_setter))
        if self._is_finding_par:
            _draw_figure(ui, par_box, "", self.say("daily.finding_par", name=setter))
            widgets.progress(ui, par_box.drop_bottom(FIGURE_LABEL_HEIGHT).centred(*PROGRESS_SIZE), self._par_progress)
        else:
            _draw_figure(ui, par_box, self._par_figure, self.say("daily.par", name=setter))
        ui.spot(Spot("par", par_box, tip=self.say("daily.par_tip", name=setter)))
        portrait(ui, {}, self._par_setter, par_box.from_top_left(PORTRAIT_INSET, PORTRAIT_INSET), PORTRAIT_SIZE)
        outcome = self.outcomes.get(self.day)
        _draw_figure(ui, score_box, str(outcome.score) if outcome else NO_FIGURE, self.say("daily.score"))

    @property
    def _par_figure(self) -> str:
        return NO_FIGURE if self.par is None else str(self.par)

    def _deal_words(self) -> str:
        language = self.app.language
        rules = self.game.setup.rules
        faction = language.faction(self.game.state.seat(home_seat(self.game)).faction)
        lead = self.say("daily.lead", faction=faction, rules=language.rules(rules))
        return language.sentences([lead, language.ending(rules)])

    def _verdict(self) -> str:
        language = self.app.language
        if outcome := self.outcomes.get(self.day):
            result = self.say("daily.won" if outcome.won else "daily.lost", number=outcome.score)
            if self.par is None:
                return result
            return language.sentences([result, against_par(language, outcome.score, self.par, outcome.helped)])
        if self._under_way:
            return self.say("daily.under_way")
        if self._wants_to_play:
            return self.say("daily.wait_for_par")
        return self.say("daily.first_try" if self.day == self.today else "daily.missed")

    # ---- Commands

    def turn_page(self, step: int) -> None:
        self.month = Calendar.month_after(self.month, step, self.today)

    def _play_button(self) -> Button:
        if self.day not in self.outcomes:
            if self._under_way:
                resume = partial(self.app.resume, self._under_way)
                return Button("play", self.say("under_way.resume"), resume, GREEN, first=True)
            if self.day == self.today:
                return Button("play", self.say("daily.play"), self._play, GREEN, first=True)
        return Button("play", self.say("daily.practise"), self._practise, WOOD, first=True)

    def _play(self) -> None:
        """Another window may have begun it since this screen was opened."""
        if earlier := self.app.games.earlier_try(self.game.about):
            self.app.resume(earlier)
        elif self.par is None:
            self._wants_to_play = True
        else:
            self.app.progress.change(Pars, partial(Pars.add, day=str(self.day), rival=self._par_setter, score=self.par))
            self.app.play(self.game)

    def _practise(self) -> None:
        practice = daily(self.day, self.app.own_name, practice=True)
        resume_or_begin(self.app, practice.about, partial(self.app.play, practice))

    def _copy_button(self) -> Button:
        label = self.say("daily.copied" if self._copied else "daily.copy")
        if self.day not in self.outcomes:
            return Button("copy", label, self._copy, refusal=self.say("daily.nothing_to_copy"))
        return Button("copy", label, self._copy, BLUE, tip=self.line_to_share())

    def line_to_share(self) -> str:
        outcome = self.outcomes[self.day]
        line = self.say(
            "daily.share_won" if outcome.won else "daily.share_lost",
            date=self.day,
            number=outcome.score,
            par=self._par_figure,
            streak=dailies.streak(self.outcomes, self.day),
        )
        return f"{line} · {self.say('daily.share_helped')}" if outcome.helped else line

    def _copy(self) -> None:
        self._copied = clipboard.copy(self.app, self.line_to_share())


def par_of(app: AppContext, game: Game) -> int | None:
    """None unless it is the first try at a daily game."""
    return app.progress.load(Pars).of(game.about.daily) if mode_of(game.about).kind == "daily" else None


def against_par(language: Language, score: int, par: int, helped: bool) -> str:
    if score < par:
        return language.say("daily.under_par", number=par - score)
    if helped:
        return language.say("daily.helped")
    return language.say("daily.over_par" if score > par else "daily.at_par", number=score - par)


def daily_label(app: AppContext) -> str:
    """For the button that leads here. It shows a streak, if there is one."""
    streak = dailies.streak(app.history.dailies(), datetime.date.today())
    return app.say("title.daily_streak" if streak else "title.daily", number=streak)


def _draw_figure(ui: Canvas, box: Box, figure: str, label: str) -> None:
    ornaments.well(ui, box)
    label_box, figure_box = box.inset(PADDING).split_bottom(FIGURE_LABEL_HEIGHT)
    ui.text(figure, figure_box, FIGURE)
    ui.text(label, label_box, NOTE.centred())
