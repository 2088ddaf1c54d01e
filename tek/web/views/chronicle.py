"""The chronicle, which only grows and so is sent a piece at a time."""

from tek.client.story import Entry, Role
from tek.client.wording import chronicle_words
from tek.rules.model.events import seat_of
from tek.web.controls import Json, filled
from tek.web.sitting import Sitting
from tek.web.views.occasion import colour_of
from tek.words.narration import Narrator


class Chronicle:
    """Remembers which entries a browser has."""

    def __init__(self) -> None:
        self._edition: object = None  # all else that their words depend on
        self._sent: list[tuple[int, int]] = []  # each one's identity, and how many events it had

    def news(self, narrator: Narrator, sitting: Sitting) -> Json:
        entries = sitting.story.entries
        edition = (sitting.story, narrator.language.code, sitting.game.players)
        had = self._sent if edition == self._edition else []
        self._edition = edition
        self._sent = [(id(entry), len(entry.events)) for entry in entries]
        kept = 0
        while kept < min(len(had), len(entries)) and had[kept] == self._sent[kept]:
            kept += 1
        return {"kept": kept, "lines": [_line(narrator, sitting, entry) for entry in entries[kept:]]}


def _line(narrator: Narrator, sitting: Sitting, entry: Entry) -> Json:
    seat = seat_of(entry.events[0]) if entry.events else None
    return filled(
        words=chronicle_words.words(narrator, entry),
        role=entry.role.name.lower(),
        colour=seat is not None and colour_of(sitting, seat),
        detail=entry.role is Role.WAR and chronicle_words.tip(narrator, entry),
    )
