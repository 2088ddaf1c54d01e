"""A rival in a file."""

from collections.abc import Collection, Iterator

from tek.content.record import Translated
from tek.content.rival import Rival
from tek.files.errors import unknown
from tek.files.values import read_fields
from tek.files.yaml.nodes import Node
from tek.files.yaml.reading import refuse
from tek.rules.validation import Fault

LONGEST_NAME = 30
LONGEST_CHARACTER = 160
LONGEST_LINE = 80


def read_rival(card_id: str, node: Node, factions: Collection[str]) -> Rival:
    """`factions` are the ids of those that it may have as its favourite."""
    rival = read_fields(Rival, node, card_id, given={"id": card_id})
    refuse(node, _faults(rival, factions))
    return rival


def _faults(rival: Rival, factions: Collection[str]) -> Iterator[Fault]:
    if rival.faction not in factions:
        yield Fault(("faction",), unknown("faction", rival.faction, factions))
    if {"timid", "reckless"} <= set(rival.flaws):
        yield Fault(("flaws",), "a rival cannot be both timid and reckless")
    yield from text_faults(rival.name, LONGEST_NAME, "name")
    if rival.short_name:
        yield from text_faults(rival.short_name, LONGEST_NAME, "short_name")
    if rival.character:
        yield from text_faults(rival.character, LONGEST_CHARACTER, "character")
    for occasion, lines in rival.lines.items():
        for index, line in enumerate(lines):
            yield from text_faults(line.say, LONGEST_LINE, "lines", occasion, index, "say")


def text_faults(words: Translated, longest: int, *keys: str | int) -> Iterator[Fault]:
    if not words or not all(text.strip() for text in words.values()):
        yield Fault(keys, f"'{keys[-1]}' is empty; give it by language, as in {{en: Hello}}")
    for language, text in words.items():
        if len(text) > longest:
            yield Fault((*keys, language), f"'{keys[-1]}' is longer than the limit of {longest} characters")
