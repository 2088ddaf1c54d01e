"""A month of daily games."""

import calendar
import datetime
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from tek.profile.dailies import Outcome
from tek.seating.daily import FIRST_DAILY
from tek.ui.context import AppContext
from tek.ui.kit import widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import GAP, RADIUS, SMALL_BUTTON_HEIGHT, SMALL_GAP, SMALL_PADDING, THICK_LINE, TINY_GAP
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import BODY, CAPTION, LARGE_HEADING
from tek.ui.kit.theme import FADED, LEAF

MONTHS = 12
DAYS = 7

ARROW_WIDTH = 60
WEEKDAYS_HEIGHT = 32
DAY_NUMBER = BODY.bold()
DAY_NUMBER_SIZE = (44, 32)
MARK_INSET = 30
CROWN_SIZE = 46
TICK_SIZE = 34


@dataclass(frozen=True)
class Calendar:
    """The days of a month, with a crown on each that was won and a tick on each other that was played."""

    app: AppContext
    month: datetime.date  # its first day
    today: datetime.date
    chosen: datetime.date
    outcomes: Mapping[datetime.date, Outcome]

    @staticmethod
    def month_after(month: datetime.date, step: int, today: datetime.date) -> datetime.date:
        """The first day of the month so many later, but of none that is still to come."""
        years, index = divmod(month.month - 1 + step, MONTHS)
        later = datetime.date(month.year + years, index + 1, 1)
        return min(max(later, FIRST_DAILY), today.replace(day=1))

    def draw(
        self, ui: Canvas, box: Box, choose: Callable[[datetime.date], None], turn_month: Callable[[int], None]
    ) -> None:
        header, rest = box.split_top(SMALL_BUTTON_HEIGHT, GAP)
        weekdays_box, days_box = rest.split_top(WEEKDAYS_HEIGHT, TINY_GAP)
        self._draw_header(ui, header, turn_month)
        for number, cell in enumerate(weekdays_box.columns(DAYS, SMALL_GAP), 1):
            ui.text(self.app.say(f"weekday.{number}"), cell, CAPTION.centred())
        days = list(calendar.Calendar().itermonthdates(self.month.year, self.month.month))
        for day, cell in zip(days, days_box.grid(DAYS, len(days) // DAYS, SMALL_GAP), strict=True):
            if day.month == self.month.month:
                self._draw_day(ui, day, cell, choose)

    def _draw_header(self, ui: Canvas, box: Box, turn_month: Callable[[int], None]) -> None:
        title = self.app.say(f"month.{self.month.month}", year=self.month.year)
        ui.text(title, box.inset(ARROW_WIDTH + GAP, 0), LARGE_HEADING.centred())
        for side, step, cell in (("left", -1, box.take_left(ARROW_WIDTH)), ("right", 1, box.take_right(ARROW_WIDTH))):
            is_last = self.month_after(self.month, step, self.today) == self.month
            refusal = self.app.say("dialog.no_more") if is_last else ""
            spot = Spot(f"month.{side}", cell, partial(turn_month, step), refusal=refusal, repeats=True)
            widgets.button(ui, spot, icon=f"glyph-{side}")

    def _draw_day(self, ui: Canvas, day: datetime.date, box: Box, choose: Callable[[datetime.date], None]) -> None:
        is_to_come = day > self.today
        spot = Spot(f"day.{day.day}", box, None if is_to_come else partial(choose, day))
        widgets.tile(ui, spot, chosen=day == self.chosen)
        if day == self.today and day != self.chosen:
            ui.panel(box, RADIUS, "none", LEAF, THICK_LINE)
        number_box = Box(*box.from_top_left(SMALL_PADDING, TINY_GAP), *DAY_NUMBER_SIZE)
        ui.text(str(day.day), number_box, BODY.coloured(FADED) if is_to_come else DAY_NUMBER)
        outcome = self.outcomes.get(day)
        mark_place = box.from_bottom_right(MARK_INSET, MARK_INSET)
        if outcome and outcome.won:
            ui.icon("crown", mark_place, CROWN_SIZE)
        elif outcome:
            ui.icon("glyph-check", mark_place, TICK_SIZE, LEAF)
