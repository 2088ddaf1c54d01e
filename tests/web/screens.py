"""A page with no browser and no socket, at a real host."""

import json

from tek.content.record import GameRecord, colours_of
from tek.net.messages import ChairView, Deal, Lobby
from tek.web.page import Page
from tek.web.pictures import Painter, Pictures


class Screen:
    """It keeps the view as a browser would. The page's work is done only when the view is looked at."""

    def __init__(self, host, seat, language="en", decision="", trail=()):
        self.host = host
        self.frames = []
        self.acts = []
        self._view = {}
        self._due = []
        self._sent = 0
        self.page = Page(Pictures(Painter(bytes, bytes, bytes, None)), self._hear, self._ask, self._due.append)
        game = host.game
        colours = colours_of(game.players)
        chairs = tuple(
            ChairView(colour, each.name, each.bot) for colour, each in zip(colours, game.players, strict=True)
        )
        self.page.tell(Deal("deal", GameRecord(game.setup, game.players, about=game.about)))
        self.connection = host.join([seat] if seat else [], self.page.tell)
        self.page.tell(Lobby("playing", chairs, game.setup.rules.id, "", own=(colours[seat - 1],) if seat else ()))
        self.send(language=language, decision=decision, trail=list(trail))

    def _hear(self, text):
        self.frames.append(json.loads(text))
        self._view |= self.frames[-1].get("view", {})

    def _ask(self, command):
        self.acts.append(command.command)
        self.host.act(self.connection, command)

    def send(self, **frame):
        self._sent += 1
        self.page.receive(json.dumps({"number": self._sent, **frame}))

    def leave(self):
        self.host.leave(self.connection)
        self.page.close()

    @property
    def view(self):
        while self._due:
            self._due.pop()()
        return self._view

    @property
    def dock(self):
        return self.view["dock"]

    @property
    def notice(self):
        assert self.view
        return self.frames[-1]["notice"]

    def controls(self):
        dock = self.dock
        steppers = [*dock.get("steppers", ()), *filter(None, [dock.get("strength")])]
        found = [stepper[way] for stepper in steppers for way in ("less", "more")]
        found += [control for part in ("regions", "tiles", "buttons") for control in dock.get(part, ())]
        return found + (self.view["actions"]["rows"] if dock.get("choosing") else [])

    def answers(self):
        return [control["id"] for control in self.controls() if "why" not in control]

    def press(self, *names):
        for name in names:
            self.send(press=name, decision=self.view["decision"])
