"""What every scene has in common."""

from __future__ import annotations

from tek.ui.context import AppContext
from tek.ui.kit.spots import Command
from tek.ui.stage import Scene


class AppScene(Scene):
    """A scene with the app's context at hand: its words, settings, stage and routes."""

    def __init__(self, app: AppContext) -> None:
        self.app = app

    def say(self, key: str, /, **values: object) -> str:
        return self.app.say(key, **values)

    def opener(self, scene: type[AppScene]) -> Command:
        """A command that opens a scene over this one."""
        return lambda: self.app.stage.push(scene(self.app))

    def close(self) -> None:
        self.app.stage.pop()
