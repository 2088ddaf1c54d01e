"""Leading a player through a lesson, beat by beat."""

from collections.abc import Callable

from tek.game import Game, act_out
from tek.rules.model.moves import Move, parse
from tek.rules.model.record import Beat, Lesson


class Teacher:
    def __init__(self, lesson: Lesson, game: Game, index: int, remember: Callable[[int, bool], None]) -> None:
        """Plays `game` on to the beat at which the lesson was left."""
        self.lesson, self.index, self._remember = lesson, 0, remember
        for beat in lesson.beats[: min(index, len(lesson.beats) - 1)]:
            self.index += 1
            if beat.play:
                act_out(game, beat)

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
        return parse(self.beat.play) if self.beat.play and not self.caller else None

    @property
    def count(self) -> tuple[int, int]:
        """Which of the spoken beats this is, and how many there are."""
        spoken = [bool(beat.say) for beat in self.lesson.beats]
        return sum(spoken[: self.index + 1]), sum(spoken)

    def next(self) -> None:
        self.index += 1
        self._remember(0 if self.done else self.index, self.done)
