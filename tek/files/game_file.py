"""The game file: one format for saves, replays, lessons, test cases and bug reports."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from tek.files.cards.factions import read_faction
from tek.files.cards.ids import as_id, new_id
from tek.files.cards.rule_sets import read_rule_sets
from tek.files.cards.territories import read_territory, territory_keys
from tek.files.disk import write_text
from tek.files.errors import BadFile, Faults, unknown
from tek.files.library import installed
from tek.files.limits import FORMAT, MOST_MOVES
from tek.files.yaml.documents import read_document
from tek.files.yaml.nodes import Items, Keys, Node, Scalar, Table, keyword
from tek.files.yaml.reading import read_fields, refuse
from tek.files.yaml.scalars import NO, YES
from tek.files.yaml.schema import entries
from tek.files.yaml.writing import keys_of, scalar, to_yaml
from tek.rules.model.record import About, Call, GameRecord, Level, Player
from tek.rules.model.setup import Setup, Start
from tek.rules.validation import Fault, faults

Card = TypeVar("Card")


@dataclass(frozen=True, kw_only=True)
class _Seat:
    faction: str
    territory: str
    name: str = ""
    bot: Level | None = None


@dataclass(frozen=True, kw_only=True)
class _Written(About):
    rules: str
    seats: tuple[_Seat, ...]
    lost_kingdom: str | None = None
    rule_sets: dict[str, Node] = field(default_factory=dict)
    factions: dict[str, Node] = field(default_factory=dict)
    territories: dict[str, Node] = field(default_factory=dict)
    start: Start | None = None
    calls: tuple[Call, ...] = ()
    moves: tuple[str, ...] = ()


def read_game(path: Path) -> tuple[GameRecord, Callable[[Keys, str], BadFile]]:
    """A record whose moves are yet to be tried, and a way to blame a place in its file."""
    root = read_document(path)
    if isinstance(moves := root.get("moves"), Items) and len(moves.items) > MOST_MOVES:
        raise root.fault_at(("moves",), f"the game has more than the limit of {MOST_MOVES:,} moves")
    written = read_fields(_Written, root, "game")
    setup = _setup(written, root)
    refuse(root, [*faults(setup), *_late_calls(written)])
    players = tuple(Player(seat.name, seat.bot) for seat in written.seats)
    about = About(**{entry.field: getattr(written, entry.field) for entry in entries(About).values()})
    return GameRecord(setup, players, written.moves, written.calls, about), root.fault_at


def _setup(written: _Written, root: Table) -> Setup:
    """The installed cards are looked at only for an id that the file does not carry."""
    found = Faults()
    rule_sets = read_rule_sets(
        _carried(written.rule_sets, lambda _, node: node, found), lambda: installed().rules, found
    )
    factions = _carried(written.factions, read_faction, found)
    territories = _carried(written.territories, read_territory, found)
    found.raise_any()

    def find(carried: Mapping[str, Any], section: str, what: str, name: str, *keys: str | int) -> Any:
        cards = carried if as_id(name) in carried else {**getattr(installed(), section), **carried}
        if as_id(name) not in cards:
            found.add(root.fault_at(keys, unknown(what, name, cards)))
        return cards.get(as_id(name))

    seats, lost = list(enumerate(written.seats)), _lost_kingdom(written, root)
    setup = Setup(
        find(rule_sets, "rules", "rule set", written.rules, "rules"),
        tuple(find(factions, "factions", "faction", seat.faction, "seats", n, "faction") for n, seat in seats),
        tuple(find(territories, "territories", "territory", s.territory, "seats", n, "territory") for n, s in seats),
        find(territories, "territories", "territory", lost, "lost_kingdom") if lost else None,
        written.start,
    )
    found.raise_any()
    return setup


def _carried(written: Mapping[str, Node], read_card: Callable[[str, Node], Card], found: Faults) -> dict[str, Card]:
    cards = {}
    for name, node in written.items():
        with found:
            card_id = new_id(name, node)
            cards[card_id] = read_card(card_id, node)
    return cards


def _lost_kingdom(written: _Written, root: Table) -> str | None:
    node = root.get("lost_kingdom")
    word = keyword(node.text) if isinstance(node, Scalar) and node.plain else ""
    if word in YES:
        raise root.fault_at(("lost_kingdom",), "'lost_kingdom' must name its territory, or be false")
    return None if word in NO else written.lost_kingdom


def _late_calls(written: _Written) -> Iterator[Fault]:
    for index, call in enumerate(written.calls):
        if call.after > len(written.moves):
            yield Fault(("calls", index), f"a call comes after move {call.after}, which the game does not reach")


def write_game(path: Path, record: GameRecord) -> None:
    """Raises `OSError`, and then leaves any earlier file as it was."""
    write_text(path, game_text(record))


def game_text(record: GameRecord) -> str:
    setup = record.setup
    seats = [
        _Seat(faction=faction.id, territory=territory.id, name=player.name, bot=player.bot)
        for faction, territory, player in zip(setup.factions, setup.territories, record.players, strict=True)
    ]
    head = to_yaml({"format": FORMAT, **keys_of(record.about), "rules": setup.rules.id, "seats": seats})
    calls = to_yaml({"calls": record.calls}) if record.calls else ""
    moves = "".join([f"  - {scalar(move)}\n" for move in record.moves])
    return f"{head}{_setup_text(setup)}{calls}moves:\n{moves}"


_recent: deque[tuple[Setup, str]] = deque(maxlen=4)


def _setup_text(setup: Setup) -> str:
    """Most of a save never changes, and the window saves after every move. A set-up cannot be hashed."""
    for known, text in tuple(_recent):
        if known is setup:
            return text
    keys = {
        "lost_kingdom": setup.lost_kingdom and setup.lost_kingdom.id,
        "start": setup.start,
        "rule_sets": {setup.rules.id: keys_of(setup.rules, omit=["id"])},
        "factions": {faction.id: keys_of(faction, omit=["id"]) for faction in setup.factions},
        "territories": {territory.id: territory_keys(territory) for territory in setup.cards.values()},
    }
    text = to_yaml({key: value for key, value in keys.items() if value})
    _recent.append((setup, text))
    return text
