"""Holding a translation against the English. The game passes over these faults; `tek check` reports them."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from tek.assets import DATA
from tek.files.cards.packs import Pack
from tek.files.errors import BadFile, quoted, unknown
from tek.files.limits import MOST_FAULTS
from tek.files.values import read
from tek.files.yaml.documents import read_document
from tek.files.yaml.nodes import Scalar
from tek.rules.model.rule_set import MAGIC_LEVELS

SOURCE_LANGUAGE = "en"  # the one that the others are translated from
_SLOT = re.compile(r"\{([^{}]*)\}")
_SINGULAR = ".one"


def card_keys(pack: Pack) -> dict[str, str]:
    """The keys that translate cards. They have no slots."""
    levels = [f"{level}.{part}" for level in range(1, MAGIC_LEVELS + 1) for part in ("name", "text")]
    keys = [f"faction.{faction}.{part}" for faction in pack.factions for part in ("name", "title", "advice", *levels)]
    keys += [f"rule_set.{rules}.{part}" for rules in pack.rules for part in ("name", "summary")]
    keys += [f"territory.{territory}" for territory in pack.territories]
    return dict.fromkeys(keys, "")


def translation_faults(
    paths: Sequence[Path], originals: Mapping[str, str], unread_cards: Collection[str]
) -> Iterator[BadFile]:
    """The faults in the files of one language. A key that names a card which could not be read is passed over."""
    first_files: dict[str, Path] = {}
    for path in paths:
        fault_count = 0
        for key, text in _phrases(path):
            first_file = first_files.setdefault(key.text, path)
            if first_file != path:
                yield key.fault(f"the key {quoted(key.text)} is also in {first_file.name}")
            elif fault_count < MOST_FAULTS and _card_named(key.text) not in unread_cards:
                for cause in _causes(key.text, text, originals):
                    fault_count += 1
                    yield key.fault(cause)


def _card_named(key: str) -> str | None:
    """In `faction.orcs.name`, it is `orcs`."""
    parts = key.split(".")
    return parts[1] if len(parts) > 1 else None


def _phrases(path: Path) -> list[tuple[Scalar, str]]:
    with suppress(BadFile):  # whoever read the language has reported it
        return [(key, value.text) for key, value in read_document(path).pairs if isinstance(value, Scalar)]
    return []


def _causes(key: str, text: str, originals: Mapping[str, str]) -> Iterator[str]:
    slots = _slots(key, originals)
    old_slots = _released_slots().get(key.removesuffix(_SINGULAR))
    if slots is None and old_slots is None:
        yield unknown("key", key, originals)
        return
    for slot in dict.fromkeys(_SLOT.findall(text)):
        if slot not in [*(slots or ()), *(old_slots or ())]:
            yield f"{quoted(key)}: {unknown('slot', slot, slots or ())}"


def fillable(words: Mapping[str, str], originals: Mapping[str, str]) -> dict[str, str]:
    """Without the phrases that have a slot which the original lacks, and which would be shown unfilled."""
    kept = {}
    for key, text in words.items():
        slots = _slots(key, originals)
        if slots is None or set(_SLOT.findall(text)) <= set(slots):
            kept[key] = text
    return kept


def _slots(key: str, originals: Mapping[str, str]) -> list[str] | None:
    """None if there is no such phrase."""
    forms = [originals[form] for form in (key, key.removesuffix(_SINGULAR)) if form in originals]
    return sorted({slot for form in forms for slot in _SLOT.findall(form)}) if forms else None


@cache
def _released_slots() -> dict[str, list[str]]:
    listed = read(dict[str, tuple[str, ...]], read_document(DATA / "released-phrases.yaml"), "file")["phrases"]
    return {key: slots for key, *slots in (phrase.split("/") for phrase in listed)}
