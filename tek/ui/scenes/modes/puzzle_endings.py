"""How a try at a puzzle ends: with the win, or with the wrong move refuted on the table."""

from functools import partial
from typing import NamedTuple

from tek.bots.coach import say_plan
from tek.client.exercises import Exercise
from tek.client.replay import Replay, variation
from tek.game import Game
from tek.profile.puzzles import Puzzles
from tek.puzzles.refereeing import Ruling
from tek.ui.context import AppContext
from tek.ui.kit import widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, SMALL_GAP, WIDE_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import LARGE_BODY, LARGE_HEADING, NOTE
from tek.ui.kit.theme import AMBER, GOLD, GREEN, LEAF
from tek.ui.scenes.dialog import BUTTON_ROW_HEIGHT, Dialog
from tek.ui.scenes.modes.puzzles import THEME_ICONS, play_next, play_own, show_puzzles
from tek.ui.scenes.record.replay import CAPTION, CLOSE_WIDTH, PLAY_ON, ReplayScene
from tek.ui.table.draw_context import DrawContext
from tek.ui.table.prompt import toolbar
from tek.ui.table.prompt.bar import Button

SHEET_SIZE = (940, 470)
ICON_COLUMN = 150
ICON_SIZE = 110
THEME_HEIGHT = 130
TITLE_HEIGHT = 52
RATING = LARGE_BODY.bold().coloured(LEAF).centred()

PAUSE = 0.9  # seconds before each move, to give time to read
STEP_BUTTONS_WIDTH = 230
AGAIN_WIDTH = 190


class Attempt(NamedTuple):
    """A try that has been recorded."""

    exercise: Exercise
    record: Puzzles  # as it now stands
    change: int  # in the rating
    knew_theme: bool

    def play_another(self, app: AppContext) -> None:
        """After the last of the player's own missed wins, it leads back to the list."""
        record = self.record
        if not self.exercise.is_own:
            play_next(app, self.exercise.theme)
        elif any(save != self.exercise.id and not record.solved.get(save) for save in record.missed_wins):
            play_own(app, record)
        else:
            show_puzzles(app)

    def rating_words(self, app: AppContext) -> str:
        """Nothing, if the try did not move the rating."""
        change = f"{self.change:+}".replace("-", "−")
        phrase = "puzzle.rating_halved" if self.knew_theme and self.change > 0 else "puzzle.rating"
        return app.say(phrase, number=self.record.points, change=change) if self.change else ""


class SolvedScene(Dialog):
    """Names the theme, and leads on to the next puzzle."""

    def __init__(self, app: AppContext, attempt: Attempt, game: Game) -> None:
        super().__init__(app)
        self.attempt = attempt
        self.game = game

    def draw(self, ui: Canvas) -> None:
        room = self.sheet(ui, self.say("puzzle.solved"), *SHEET_SIZE)
        theme_box, rest = room.drop_bottom(BUTTON_ROW_HEIGHT + GAP).split_top(THEME_HEIGHT, GAP)
        icon_box, words_box = theme_box.split_left(ICON_COLUMN, GAP)
        title_box, words_box = words_box.split_top(TITLE_HEIGHT)
        theme = self.attempt.exercise.analysis.theme
        ui.icon(THEME_ICONS[theme], icon_box.centre, ICON_SIZE)
        ui.text(self.say(f"theme.{theme}"), title_box, LARGE_HEADING)
        ui.text(self.say(f"theme.{theme}.words"), words_box, LARGE_BODY, top=True)

        result_box, rating_box = rest.rows(2)
        ui.text(outcome_words(self.app, self.game), result_box, NOTE.centred())
        ui.text(self.attempt.rating_words(self.app), rating_box, RATING)
        onward = Button(
            "next", self.say("puzzle.next"), partial(self.attempt.play_another, self.app), GREEN, first=True
        )
        self.buttons(ui, room, [onward, Button("puzzles", self.say("puzzle.all"), partial(show_puzzles, self.app))])


class RefutationScene(ReplayScene):
    """Plays out what follows a wrong move, or the solution if the player asks for it."""

    IS_COACHED = False

    def __init__(self, app: AppContext, attempt: Attempt, played: Game, ruling: Ruling) -> None:
        super().__init__(app, played, played.length)
        self.attempt = attempt
        self.ruling = ruling
        refuted = variation(played, ruling.length, ruling.refutation) if ruling.refutation else played
        self._lines = {"wrong": refuted, "right": attempt.exercise.solved_game()}
        self._show("wrong", self._length_seen(played))

    def _length_seen(self, played: Game) -> int:
        """What was acted out on the table is not shown twice, unless it is a defence that meets another attack."""
        ruling = self.ruling
        if not ruling.refutation:
            return played.length
        return ruling.length if self._is_a_bid else ruling.length + len(ruling.wrong)

    @property
    def _is_a_bid(self) -> bool:
        return any(move.verb in ("bid", "peace") for move in self.ruling.wrong)

    def _show(self, line: str, length: int = 0) -> None:
        self.line = line
        start = self.attempt.exercise.game.length
        self.replay = Replay(self._lines[line], max(start, length), self.app.audio.play, first=start, pause=PAUSE)
        self.replay.playing = self.game.length < self.replay.last

    def close(self) -> None:
        show_puzzles(self.app)

    def _draw_caption(self, context: DrawContext, box: Box) -> None:
        sentences = [self._claim(context)]
        if self.game.is_finished and not self.replay.event_player.busy:
            sentences.append(outcome_words(self.app, self.game))
        if self.line == "wrong":
            sentences.append(self.attempt.rating_words(self.app))
        words = self.app.language.sentences(filter(None, sentences))
        context.ui.text(words, box, CAPTION.coloured(GOLD), may_cut=True)

    def _claim(self, context: DrawContext) -> str:
        if self.line == "right":
            history = self._lines["right"].history()[self.replay.first :]
            size = 2 if history[0].move.verb == "choose" else 1
            return self.say("puzzle.right", move=say_plan(context.narrator, [each.move for each in history[:size]]))
        if not self.ruling.refutation:
            return self.say("puzzle.slipped")
        if self._is_a_bid:
            return self.say("puzzle.wrong_bid")
        return self.say("puzzle.wrong", move=say_plan(context.narrator, self.ruling.wrong))

    def _draw_controls(self, ui: Canvas, box: Box) -> None:
        buttons, rest = box.split_left(STEP_BUTTONS_WIDTH, WIDE_GAP)
        again_box, lines_box = rest.split_right(AGAIN_WIDTH, WIDE_GAP)
        again = Spot("again", again_box, partial(self.app.play_puzzle, self.attempt.exercise), first=True)
        widgets.button(ui, again, self.say("review.try_again"), fill=AMBER, style=PLAY_ON)
        toolbar.draw(ui, self.app.language, buttons, self._step_tools())
        labels = {line: self.say(f"puzzle.line.{line}") for line in self._lines}
        widgets.options(ui, "line", lines_box, labels, self.line, self._show)

    def _draw_exits(self, ui: Canvas, box: Box) -> None:
        close_box, next_box = box.split_right(CLOSE_WIDTH, SMALL_GAP)
        onward = Spot("next", next_box, partial(self.attempt.play_another, self.app))
        widgets.button(ui, onward, self.say("puzzle.next"), fill=GREEN, style=PLAY_ON)
        widgets.button(ui, Spot("close", close_box, self.close, tip=self.say("puzzle.all")), icon="glyph-close")


def outcome_words(app: AppContext, game: Game) -> str:
    """Who has won, and by what score or tie-break."""
    narrator = app.narrator(game)
    position = game.position()
    names = narrator.names(position["winners"])
    first, second, *_ = sorted((seat["score"] for seat in position["seats"]), reverse=True)
    if len(position["winners"]) > 1:
        return app.say("puzzle.shared", name=names, number=first)
    if first == second:
        return app.language.sentences([app.say("puzzle.won_level", name=names), narrator.tie_break(game.state)])
    return app.say("puzzle.won", name=names, first=first, second=second)
