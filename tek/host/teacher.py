"""Leading a player through a lesson, beat by beat."""

from collections.abc import Callable

from tek.content.record import Beat, Lesson
from tek.game import Game, act_out
from tek.host.controllers import Controller
from tek.host.guide import Guide
from tek.host.messages import Note, Question
from tek.rules.model.moves import Move
from tek.rules.model.notation import parse


class Teacher(Guide):
    """The guide of a lesson. It knows which beat has been reached."""

    bids_in_order = True

    def __init__(self, lesson: Lesson, game: Game, index: int, remember: Callable[[int, bool], None]) -> None:
        """Plays `game` on to the beat `index`. `remember` is told where to resume, and whether the lesson is done."""
        self.lesson = lesson
        self.index = min(index, len(lesson.beats) - 1)
        self._remember = remember
        for beat in lesson.beats[: self.index]:
            if beat.play:
                act_out(game, beat)

    def controller(self, seat: int) -> Controller:
        return ScriptedSeat(seat, self)

    @property
    def done(self) -> bool:
        return self.index == len(self.lesson.beats)

    @property
    def beat(self) -> Beat:
        return Beat() if self.done else self.lesson.beats[self.index]

    @property
    def caller(self) -> int | None:
        return self.beat.caller

    @property
    def move(self) -> Move | None:
        if self.beat.play and not self.caller:
            return parse(self.beat.play)
        return None

    @property
    def note(self) -> Note | None:
        beat = self.beat
        if not beat.say:
            return None
        spoken = [index for index, each in enumerate(self.lesson.beats) if each.say]
        return Note(
            title=self.lesson.title,
            words=beat.say,
            number=spoken.index(self.index) + 1,
            total=len(spoken),
            pointed=beat.point,
            caller=beat.caller,
            only_read=not beat.play,
        )

    def is_finished(self, game: Game) -> bool:
        return self.done

    def go_on(self) -> None:
        self.index += 1
        self._remember(0 if self.done else self.index, self.done)


class ScriptedSeat(Controller):
    """A seat in a lesson. A beat that has words is for the player to act out, and any other plays itself."""

    def __init__(self, seat: int, teacher: Teacher) -> None:
        super().__init__(seat)
        self._teacher = teacher

    @property
    def _spoken(self) -> bool:
        return bool(self._teacher.beat.say)

    def own_move(self, view: Game) -> Move | None:
        return None if self._spoken else self._teacher.move

    def calls_for_peace(self, view: Game) -> bool:
        return not self._spoken and self._teacher.caller == self.seat

    def question(self, view: Game) -> Question | None:
        wanted = self._teacher.move
        if wanted and self._spoken:
            return Question(self.seat, str(wanted))
        return None

    def offers_call(self) -> bool:
        return self._spoken and self._teacher.caller == self.seat
