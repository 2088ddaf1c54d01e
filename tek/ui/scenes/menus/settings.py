"""The settings."""

from collections.abc import Mapping
from functools import partial
from typing import get_args

from tek.profile.settings import Speed, TextSize
from tek.ui.audio import LOUDEST
from tek.ui.kit import widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.measures import SMALL_PADDING, TIGHT_PADDING, TINY_GAP, WIDE_GAP, WIDE_PADDING
from tek.ui.kit.spots import Spot
from tek.ui.kit.styles import LABEL, NOTE
from tek.ui.scenes.dialog import Dialog
from tek.words.narration import plain

SWITCHES = ("muted", "table_talk", "reduced_motion", "fullscreen")

SHEET_SIZE = (1200, 800)
ROWS = 6
ROW_GAP = 22
LABEL_WIDTH = 290
STEPPER_WIDTH = 230
STEPPER_GAP = 40
KEYS_HEIGHT = 130


class SettingsScene(Dialog):
    """A row for each setting. A change takes effect at once, and is remembered."""

    def draw(self, ui: Canvas) -> None:
        settings = self.app.settings
        room = self.sheet(ui, self.say("title.settings"), *SHEET_SIZE)
        keys_box, rows_box = room.drop_top(TIGHT_PADDING).split_bottom(KEYS_HEIGHT, WIDE_PADDING)
        rows = iter(rows_box.rows(ROWS, ROW_GAP))
        speeds = {speed: self.say(f"speed.{speed}") for speed in get_args(Speed)}
        text_sizes = {size: self.say(f"text_size.{size}") for size in get_args(TextSize)}
        self._draw_choice(ui, next(rows), "language", self._language_names(), self.app.language.code)
        for spot in ui.spots:  # the keyboard starts where Enter would change nothing
            spot.first = spot.id == f"language.{self.app.language.code}"
        self._draw_choice(ui, next(rows), "speed", speeds, settings.speed)
        self._draw_choice(ui, next(rows), "text_size", text_sizes, settings.text_size)
        self._draw_volume(ui, next(rows), "sound_volume", settings.sound_volume)
        self._draw_volume(ui, next(rows), "music_volume", settings.music_volume)
        self._draw_switches(ui, next(rows))
        ui.text(self.say("settings.keys"), keys_box, NOTE.centred())

    def _language_names(self) -> dict[str, str]:
        library = self.app.library
        return {code: plain(library.phrases(code).get("language.name", code)) for code in library.languages}

    def _draw_label(self, ui: Canvas, row: Box, setting: str) -> Box:
        """Returns the rest of the row."""
        label_box, rest = row.split_left(LABEL_WIDTH, SMALL_PADDING)
        ui.text(self.say(f"settings.{setting}"), label_box, LABEL)
        return rest

    def _draw_choice(self, ui: Canvas, row: Box, setting: str, labels: Mapping[str, str], chosen: str) -> None:
        box = self._draw_label(ui, row, setting)
        widgets.options(ui, setting, box, labels, chosen, partial(self.app.change, setting))

    def _draw_volume(self, ui: Canvas, row: Box, setting: str, level: int) -> None:
        def step(change: int) -> None:
            self.app.change(setting, level + change)

        def slide(share: float) -> None:
            self.app.change(setting, round(share * LOUDEST))

        box = self._draw_label(ui, row, setting)
        stepper_box, slider_box = box.split_left(STEPPER_WIDTH, STEPPER_GAP)
        refusals = ["" if 0 <= level + change <= LOUDEST else self.say("dialog.no_more") for change in (-1, 1)]
        widgets.stepper(ui, setting, stepper_box.inset(0, TINY_GAP), str(level), step, refusals)
        widgets.slider(ui, Spot(setting, slider_box.drop_right(WIDE_GAP), slide=slide), level / LOUDEST)

    def _draw_switches(self, ui: Canvas, row: Box) -> None:
        for setting, cell in zip(SWITCHES, row.columns(len(SWITCHES), WIDE_GAP), strict=True):
            on = getattr(self.app.settings, setting)
            spot = Spot(setting, cell, partial(self.app.change, setting, not on))
            widgets.switch(ui, spot, self.say(f"settings.{setting}"), on)
