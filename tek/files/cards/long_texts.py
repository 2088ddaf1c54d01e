"""Words that may be too long for their place on a faction's card. There they are cut, and a tip shows them whole."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path

from tek.files.cards.ids import as_id
from tek.files.errors import FileFault
from tek.files.yaml.documents import read_document
from tek.files.yaml.nodes import Keys
from tek.files.yaml.scalars import read_text
from tek.rules.model.faction import Faction

# In letters, of which a Chinese character takes two.
FACTION_NAME_ROOM = 16
ABILITY_NAME_ROOM = 24
ABILITY_TEXT_ROOM = 76

_ROOM_BY_PHRASE = {
    r"faction\.[^.]+\.name": FACTION_NAME_ROOM,
    r"faction\.[^.]+\.\d\.name": ABILITY_NAME_ROOM,
    r"faction\.[^.]+\.\d\.text": ABILITY_TEXT_ROOM,
}


def in_faction_file(path: Path, factions: Mapping[str, Faction]) -> Iterator[FileFault]:
    if faction := factions.get(as_id(path.stem)):
        texts: list[tuple[Keys, str, int]] = [(("name",), faction.name, FACTION_NAME_ROOM)]
        for level, ability in enumerate(faction.levels):
            texts.append((("levels", level, "name"), ability.name, ABILITY_NAME_ROOM))
            texts.append((("levels", level, "text"), ability.text, ABILITY_TEXT_ROOM))
        for keys, text, room in texts:
            if cause := _why_too_long(text, room):
                yield from read_document(path).fault_at(keys, cause).faults


def in_language_file(path: Path) -> Iterator[FileFault]:
    for key, value in read_document(path).pairs:
        for phrase, room in _ROOM_BY_PHRASE.items():
            if re.fullmatch(phrase, key.text) and (cause := _why_too_long(read_text(value, key.text), room)):
                yield from key.fault(cause).faults


def _why_too_long(text: str, room: int) -> str | None:
    width = sum(2 if unicodedata.east_asian_width(letter) in ("W", "F") else 1 for letter in text.strip())
    if width <= room:
        return None
    return f"this is too long for its card, and may be cut short: it is {width} letters wide, and {room} fit"
