"""Settings. Each takes effect at once, and is remembered."""

from functools import partial
from typing import get_args

from tek.home.settings import Speed, TextSize
from tek.ui.audio import LOUDEST
from tek.ui.kit import widgets
from tek.ui.kit.canvas import CENTRE, Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import FADED, INK
from tek.ui.scenes.dialog import Dialog
from tek.words.narration import plain


class SettingsScene(Dialog):
    def draw(self, ui: Canvas) -> None:
        app, room = self.app, self.sheet(ui, self.say("title.settings"), 1200, 800)
        rows = iter(room.part(0, 6, 0, -150).rows(6, 22))
        choices = {
            "language": {
                code: plain(app.library.phrases(code).get("language.name", code)) for code in app.library.languages
            },
            "speed": {name: self.say(f"speed.{name}") for name in get_args(Speed)},
            "text_size": {name: self.say(f"text_size.{name}") for name in get_args(TextSize)},
        }
        for name, labels in choices.items():
            chosen = app.language.code if name == "language" else getattr(app.settings, name)
            widgets.options(ui, name, self._label(ui, name, next(rows)), labels, chosen, partial(app.change, name))
        for name in ("sound_volume", "music_volume"):
            self._volume(ui, name, self._label(ui, name, next(rows)))
        for name, cell in zip(("muted", "reduced_motion", "fullscreen"), next(rows).columns(3, 16), strict=True):
            on = getattr(app.settings, name)
            widgets.switch(ui, Spot(name, cell, partial(app.change, name, not on)), self.say(f"settings.{name}"), on)
        ui.text(self.say("settings.keys"), room.part(0, -130, 0, 0), 22, FADED, align=CENTRE)

    def _label(self, ui: Canvas, name: str, row: Box) -> Box:
        ui.text(self.say(f"settings.{name}"), row.part(0, 0, 290, 0), 27, INK, "bold")
        return row.part(300, 0, 0, 0)

    def _volume(self, ui: Canvas, name: str, box: Box) -> None:
        level = getattr(self.app.settings, name)
        ends = ["" if 0 <= level + step <= LOUDEST else self.say("dialog.no_more") for step in (-1, 1)]
        widgets.stepper(
            ui, name, box.part(0, 4, 230, -4), str(level), lambda step: self.app.change(name, level + step), ends
        )
        slider = Spot(name, box.part(270, 0, -16, 0), slide=lambda share: self.app.change(name, round(share * LOUDEST)))
        widgets.slider(ui, slider, level / LOUDEST)
