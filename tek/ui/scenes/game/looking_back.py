"""The way from a game in play to its chronicle, and from there to its replay."""

from tek.client.client import Client
from tek.ui.context import AppContext
from tek.ui.scenes.game.chronicle import ChronicleScene
from tek.ui.scenes.record.replay import ReplayScene


def open_chronicle(app: AppContext, client: Client) -> None:
    def open_replay() -> None:
        app.stage.pop()  # the chronicle
        app.stage.push(ReplayScene(app, client.view))

    replay = None if client.mode.no_help_phrase else open_replay
    app.stage.push(ChronicleScene(app, client.view, client.event_player.log, replay))
