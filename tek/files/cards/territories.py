"""A territory card in a file: a map, and the terrain of each letter on it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any

from tek.files.cards.ids import as_id
from tek.files.errors import quoted
from tek.files.limits import MAP_SIDE
from tek.files.values import read_fields
from tek.files.yaml.nodes import Node
from tek.files.yaml.reading import refuse
from tek.files.yaml.writing import Block
from tek.rules.model.rule_set import TerrainName
from tek.rules.model.territory import WATER, Territory
from tek.rules.validation import Fault


@dataclass(frozen=True, kw_only=True)
class TerritoryKeys:
    """The keys of a territory in a file."""

    name: str = ""
    map: tuple[str, ...]  # one block of lines, or a list of rows
    regions: dict[str, TerrainName]


def read_territory(card_id: str, node: Node) -> Territory:
    written = read_fields(TerritoryKeys, node, card_id)
    terrains = sorted((as_id(letter).upper(), terrain) for letter, terrain in written.regions.items())
    territory = Territory(card_id, written.name or card_id, _rows("\n".join(written.map)), tuple(terrains))
    refuse(node, _grid_faults(territory.rows))
    refuse(node, _region_faults(territory))
    return territory


def territory_keys(territory: Territory) -> dict[str, Any]:
    return {"name": territory.name, "map": Block(territory.rows), "regions": dict(territory.terrains)}


def _rows(text: str) -> tuple[str, ...]:
    """Cells may be spaced out. Without its `|`, YAML folds a map into one line with spaces between the rows."""
    lines = [line.split() for line in text.upper().splitlines() if line.strip()]
    if len(lines) == 1 and len(lines[0][0]) > 1:
        return tuple(lines[0])
    return tuple("".join(line) for line in lines)


def _grid_faults(rows: tuple[str, ...]) -> Iterator[Fault]:
    if len(rows) > MAP_SIDE or any(len(row) > MAP_SIDE for row in rows):
        yield Fault(("map",), f"the map is larger than the limit of {MAP_SIDE} by {MAP_SIDE} cells")
        return
    if not "".join(rows).strip(WATER):
        yield Fault(("map",), "the map has no land")
        return
    [(width, _)] = Counter(map(len, rows)).most_common(1)
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            yield Fault(("map", number - 1), f"the map is ragged: row {number} has {len(row)} cells, not {width}")
        for cell in sorted(set(row) - {*ascii_uppercase, WATER}):
            yield Fault(("map", number - 1), f"row {number} has '{cell}'; a cell is a letter from A to Z, or {WATER}")


def _region_faults(territory: Territory) -> Iterator[Fault]:
    pieces = Counter(letter for letter, _ in territory.patches if letter != WATER)
    terrains = dict(territory.terrains)
    for letter, count in pieces.items():
        if count > 1:
            yield Fault(("map",), f"region {letter} is in {count} pieces; cells touch by edges, not corners")
        if letter not in terrains:
            yield Fault(("regions",), f"region {letter} is on the map but has no terrain")
    for letter in terrains:
        if letter not in pieces:
            yield Fault(("regions", letter), f"region {quoted(letter)} is not on the map")
