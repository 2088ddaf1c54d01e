"""A review put into words for one seat: the story, and a card for each moment that is worth a look."""

from functools import cached_property
from typing import Literal, NamedTuple

from tek.bots.coach import BestMove, Mistake, Reason, Review, percent, say_plan, say_reason, say_reasons, story
from tek.client.replay import turn_number
from tek.game import Game
from tek.words.narration import Narrator

_MOST_MISTAKES = 3


class Line(NamedTuple):
    """A paragraph of a card."""

    role: Literal["move", "better", "why"]
    words: str


class Card(NamedTuple):
    """One moment of a game. The graph marks it, from the review's point whose index is `at` to what came of it."""

    at: int
    length: int  # the moves after which the table shows it
    is_good: bool
    title: str
    lines: tuple[Line, ...]
    mistake: Mistake | None = None


class Retrospect:
    """Every chance that it names is read from the points that the graph is drawn from."""

    def __init__(self, narrator: Narrator, game: Game, review: Review, seat: int) -> None:
        self.narrator = narrator
        self.review = review
        self._game = game
        self._seat = seat
        self._you = seat if seat in review.reports else None
        self._say = narrator.language.say
        self._indexes = {point.length: index for index, point in enumerate(review.points)}

    @cached_property
    def headline(self) -> str:
        reasons = [*story.headline(self._game, self.review, self._seat), *story.lesson(self.review, self._seat)]
        return say_reasons(self.narrator, reasons, you=self._you)

    @cached_property
    def story_cards(self) -> list[Card]:
        report = self.review.reports.get(self._seat)
        mistakes = {mistake.length: mistake for mistake in report.mistakes} if report else {}
        cards = []
        for index, (event, *comments) in story.turning_points(self._game, self.review, self._seat):
            point = self.review.points[index]
            if point.length in mistakes:
                cards.append(self._mistake_card(mistakes[point.length]))
                continue
            state = point.state
            lines = (
                Line("move", say_reason(self.narrator, event, state, self._you)),
                *[Line("why", say_reason(self.narrator, comment, state, self._you)) for comment in comments],
            )
            cards.append(Card(index, point.end, self.review.swing(index, self._seat) > 0, self._title(index), lines))
        return cards

    @cached_property
    def move_cards(self) -> list[Card]:
        report = self.review.reports[self._seat]
        best = [self._best_card(report.best_move)] if report.best_move else []
        return sorted([*best, *map(self._mistake_card, report.mistakes[:_MOST_MISTAKES])], key=lambda card: card.at)

    def _title(self, index: int) -> str:
        ends = (self.review.points[index], self.review.points[self.review.after(index)])
        before, after = (percent(point.chances[self._seat - 1]) for point in ends)
        return self._say(
            "review.up" if after > before else "review.down", when=self._when(index), before=before, after=after
        )

    def _when(self, index: int) -> str:
        return self._say("replay.turn", turn=turn_number(self.review.points[index].state))

    def _mistake_card(self, mistake: Mistake) -> Card:
        narrator = self.narrator
        index = self._indexes[mistake.length]
        state = self.review.points[index].state
        lines = (
            Line("move", self._say("review.played", move=say_plan(narrator, mistake.played, state))),
            Line("why", say_reason(narrator, mistake.fault, you=self._you)),
            Line("better", self._say("review.better", move=say_plan(narrator, mistake.better, state))),
            *self._merits(mistake.merits),
        )
        return Card(index, mistake.length, False, self._title(index), lines, mistake)

    def _merits(self, merits: tuple[Reason, ...]) -> list[Line]:
        return [Line("why", say_reasons(self.narrator, merits))] if merits else []

    def _best_card(self, best: BestMove) -> Card:
        narrator = self.narrator
        index = self._indexes[best.length]
        state = self.review.points[index].state
        lines = (
            Line("better", self._say("review.played", move=say_plan(narrator, best.played, state))),
            *self._merits(best.merits),
            Line("why", self._say("review.next_best", move=say_plan(narrator, best.next_best, state))),
        )
        title = self._say("review.best", when=self._when(index))
        return Card(index, self.review.points[index].end, True, title, lines)


def verdict(narrator: Narrator, review: Review, length: int) -> str:
    """What the coach makes of the decision that the last of so many moves belongs to."""
    index = review.decision_at(length)
    if index is None:
        return ""
    point = review.points[index]
    state = point.state
    say = narrator.language.say
    if not point.better:
        return say("replay.sound", move=say_plan(narrator, point.played, state))
    before, after = (percent(each.chances[point.seat - 1]) for each in review.points[index : index + 2])
    better = say_plan(narrator, point.better, state)
    return say("replay.better", name=narrator.name(point.seat), before=before, after=after, move=better)
