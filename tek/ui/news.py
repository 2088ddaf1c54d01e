"""What the record, the host and the other people have to tell the player, whichever scene is open."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tek.client.client import Client
from tek.host.messages import SUPERSEDED
from tek.ui.context import AppContext
from tek.ui.scenes.game.request import RequestScene, has_a_say
from tek.ui.scenes.game.table import TableScene
from tek.ui.scenes.game.war import WarScene
from tek.ui.scenes.message import Message
from tek.ui.scenes.together.knock import KnockScene

if TYPE_CHECKING:
    from tek.net.place import Place


class News:
    """It is heeded between frames."""

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._warned_of = ""  # the disk's trouble, as last told in this game
        self._place_seen: object = None  # how the place stood when it was last drawn
        self._was_asked = False

    def start_afresh(self) -> None:
        """Each game is told of the disk's trouble."""
        self._warned_of = ""

    def heed_place(self, place: Place, client: Client | None) -> None:
        app = self._app
        lobby = place.lobby
        if client and not isinstance(app.stage.top, TableScene | WarScene):
            self._keep_up_beneath(client)
        for phrase in place.refusals():
            app.stage.warn(app.say(phrase))
        if lobby and lobby.knockers and place.is_connected and not app.stage.shows(KnockScene):
            app.stage.push(KnockScene(app, lobby.knockers[0]))
        seen = (lobby, place.is_connected, place.trouble, place.has_ended, app.company.is_sending)
        if seen != self._place_seen:
            self._place_seen = seen
            app.stage.redraw()

    def _keep_up_beneath(self, client: Client) -> None:
        """The game goes on under a dialog, and leaves no moves to sit through afterwards."""
        updates = client.updates
        client.catch_up()
        if client.updates != updates:
            client.event_player.skip_battle()
            client.event_player.skip()
            self._app.stage.redraw()

    def heed_host(self, client: Client) -> None:
        app = self._app
        if SUPERSEDED in client.refusals and not app.company.place:
            client.refusals.clear()
            app.stage.warn(app.say(SUPERSEDED))
            app.resume(client.view.about.id)
            return
        while client.refusals:
            app.stage.warn(app.say(client.refusals.pop(0)))
        while client.timed_out:
            name = app.narrator(client.view).name(client.timed_out.pop(0))
            app.stage.warn(app.say("timer.ran_out", name=name))
        if has_a_say(client) and not app.company.is_cut_off and not app.stage.shows(RequestScene):
            app.stage.push(RequestScene(app, client))
        is_asked = bool(client.own.questions)
        if is_asked and not self._was_asked:
            app.stage.ask_for_attention()
        self._was_asked = is_asked

    def heed_record(self) -> None:
        app = self._app
        record = app.record
        record.update()
        if notices := record.take_notices():
            words = "\n\n".join(app.say(phrase, **values) for phrase, values in notices)
            app.stage.push(Message(app, app.say("record.title"), words))
        if record.trouble and record.trouble != self._warned_of:
            app.stage.warn(app.say("record.trouble", cause=record.trouble))
        self._warned_of = record.trouble
