"""One browser at one table. It is sent the parts of its view that have changed, and sends back what is pressed."""

import json
from collections.abc import Callable
from typing import Any

from tek.files.library import installed
from tek.host.messages import Refusal, Update
from tek.net.messages import PASSING, Cards, Deal, FromVisitor, Goodbye, Lobby, Rename, ToVisitor
from tek.rules.model.faction import Faction
from tek.web.controls import Controls, Json
from tek.web.files import edition
from tek.web.pictures import Pictures
from tek.web.sitting import Sitting
from tek.web.views import dock, lobby, menu, result, table, war
from tek.web.views.chronicle import Chronicle
from tek.web.views.occasion import Occasion
from tek.words.language import ENGLISH, Language

LONGEST_TRAIL = 60  # presses towards one decision that are made again after a break; as in static/link.js

Soon = Callable[[Callable[[], None]], object]


class Page:
    """The frames of each side are described in static/view.d.ts."""

    def __init__(
        self, pictures: Pictures, send: Callable[[str], None], ask: Callable[[FromVisitor], None], soon: Soon
    ) -> None:
        """`soon` runs a function once the table has finished its present business."""
        self._pictures = pictures
        self._send = send
        self._ask = ask
        self._soon = soon
        self._language: Language | None = None  # until the browser has said
        self._lobby: Lobby | None = None
        self._offered: dict[str, Faction] = {}
        self._sitting: Sitting | None = None
        self._chronicle = Chronicle()
        self._decision = ""
        self._trail: list[str] = []  # the presses towards it
        self._kept_trail: tuple[str, list[str]] | None = None  # from before the browser lost its last connection
        self._notice = ""
        self._shown: Json = {}
        self._frames_sent = 0
        self._frames_heard = 0
        self._is_due = False
        self._is_closed = False

    # ---- From the table

    def tell(self, message: ToVisitor) -> None:
        match message:
            case Goodbye(phrase):
                words = {code: Language(installed(), code).say(phrase) for code in installed().languages}
                self._send(json.dumps({"goodbye": words, "passing": phrase in PASSING}))
                self.close()
            case Cards():
                self._offered = {faction.id: faction for faction in message.factions}
            case Deal():
                self._sitting = Sitting(message, self._ask)
            case Lobby():
                self._lobby = message
                if message.stage in ("gathering", "draft"):
                    self._sitting = None
            case Update() | Refusal() if self._sitting:
                self._sitting.tell(message)
            case Refusal() if self._language:
                self._notice = self._language.say(message.phrase)
        self._show_soon()

    def close(self) -> None:
        self._is_closed = True

    # ---- From the browser

    def receive(self, text: str) -> None:
        """Raises `ValueError` for a bad frame. After a lost one it is deaf, so that the browser starts again."""
        frame = _read(text)
        if frame.pop("number", None) != self._frames_heard + 1:
            return
        self._frames_heard += 1
        match frame:
            case {"language": str(code), "decision": str(decision), "trail": [*trail]} if self._language is None:
                self._kept_trail = (decision, [str(press) for press in trail[:LONGEST_TRAIL]])
                self._speak(code)
            case {"language": str(code)}:
                self._speak(code)
            case {"press": str(press), "decision": str(decision)}:
                self._press(press, decision)
            case {"name": str(name)}:
                self._ask(Rename(name))
            case _ if frame:  # an empty one is a heartbeat
                raise ValueError("no such frame")
        self._show_soon()

    def _speak(self, code: str) -> None:
        self._language = Language(installed(), code if code in installed().languages else ENGLISH)

    def _press(self, press: str, decision: str) -> None:
        occasion = self._catch_up()
        if occasion is None:
            return
        _parts_with_controls(occasion)
        answers = occasion.answers.commands
        if press in answers and decision == self._decision:
            self._trail = [*self._trail, press][: LONGEST_TRAIL + 1]
            answers[press]()
        elif press in occasion.orders.commands:
            occasion.orders.commands[press]()
        else:
            occasion.tell(occasion.say("host.stale"))
        self._notice = occasion.notice

    def _catch_up(self) -> Occasion | None:
        """None until both the table and the browser have said enough for anything to be shown."""
        if self._lobby is None or self._language is None or self._is_closed:
            return None
        is_begun_afresh = self._sitting is not None and self._sitting.catch_up()
        decision, trail = self._kept_trail or (self._decision, self._trail)
        self._decision = self._sitting.decision if self._sitting else ""
        if decision != self._decision:
            self._trail = []
        elif is_begun_afresh or self._kept_trail:
            self._trail = trail
            self._press_again(self._lobby, self._language)
        self._kept_trail = None
        return self._occasion(self._lobby, self._language)

    def _press_again(self, lobby: Lobby, language: Language) -> None:
        """The last press may confirm a move that never reached the table. Had it, the decision would be over."""
        sitting = self._sitting
        if sitting is None or len(self._trail) > LONGEST_TRAIL:
            return
        for press in self._trail:
            occasion = self._occasion(lobby, language)
            dock.show(occasion, sitting)
            if command := occasion.answers.commands.get(press):
                command()
            sitting.catch_up()
            if sitting.decision != self._decision:
                self._decision = sitting.decision
                self._trail = []
                return

    def _occasion(self, lobby: Lobby, language: Language) -> Occasion:
        return Occasion(
            language, lobby, self._sitting, self._offered, self._pictures, self._ask, Controls(), Controls()
        )

    # ---- To the browser

    def _show_soon(self) -> None:
        if not self._is_due:
            self._is_due = True
            self._soon(self._send_view)

    def _send_view(self) -> None:
        self._is_due = False
        occasion = self._catch_up()
        if occasion is None:
            return
        view = {**_view(occasion), "decision": self._decision, "edition": edition()}
        changed = {part: view.get(part) for part in self._shown | view if view.get(part) != self._shown.get(part)}
        self._shown = view
        self._frames_sent += 1
        frame = {"number": self._frames_sent, "heard": self._frames_heard, "view": changed}
        if sitting := self._sitting:
            frame["chronicle"] = self._chronicle.news(occasion.narrator(sitting), sitting)
            frame["seconds"] = sitting.client.seconds_left
            while sitting.notices:
                self._notice = occasion.say(sitting.notices.pop(0))
        frame["notice"] = self._notice
        self._notice = ""
        self._send(json.dumps(frame, ensure_ascii=False, separators=(",", ":")))


def _read(text: str) -> dict[str, Any]:
    try:
        frame = json.loads(text)
    except RecursionError:
        raise ValueError("a frame is nested too deeply") from None
    if not isinstance(frame, dict):
        raise ValueError("a frame is no object")
    return frame


def _parts_with_controls(occasion: Occasion) -> Json:
    """Making them also lists their commands, in the `occasion`."""
    asked = dock.show(occasion, occasion.sitting) if occasion.sitting else lobby.show(occasion)
    return {**asked, "menu": menu.show(occasion)}


def _view(occasion: Occasion) -> Json:
    view = _parts_with_controls(occasion)
    view |= {"me": lobby.me(occasion), "standings": result.standings(occasion)}
    if sitting := occasion.sitting:
        view |= table.show(occasion, sitting) | war.show(occasion, sitting)
        view["result"] = result.show(occasion, sitting)
    return view
