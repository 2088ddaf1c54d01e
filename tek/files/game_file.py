"""The game file: one format for saves, replays, lessons, test cases and bug reports."""

import errno
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Generic, TypeVar

from tek.content.record import LEVELS, About, Call, Colour, GameRecord, Heading, Level, Player
from tek.files import format_1, format_2
from tek.files.battles import ChallengeKeys, battle_faults
from tek.files.cards.factions import read_faction
from tek.files.cards.ids import as_id, new_id
from tek.files.cards.rule_sets import read_rule_sets
from tek.files.cards.territories import read_territory, territory_keys
from tek.files.disk import encode, read_bytes, write_text
from tek.files.errors import BadFile, FaultCollector, unknown
from tek.files.library import Library, installed, shipped
from tek.files.limits import FORMAT, MOST_BYTES, MOST_MOVES
from tek.files.values import read_fields, to_yaml
from tek.files.yaml.documents import parse_with_format
from tek.files.yaml.nodes import Items, Keys, Node, Scalar, Table, keyword
from tek.files.yaml.reading import refuse
from tek.files.yaml.scalars import NO, YES
from tek.files.yaml.writing import Column, keys_of
from tek.rules import validation
from tek.rules.model.setup import Setup, Start
from tek.rules.validation import Fault

Card = TypeVar("Card")

EXTENSION = ".tek"  # of the game files that the game names; any file is read, whatever its name
_NOT_IN_FILES = {entry.name for entry in fields(About)} - {entry.name for entry in fields(Heading)}


@dataclass(frozen=True, kw_only=True)
class SeatKeys:
    """A seat, as a game file gives it."""

    faction: str
    territory: str
    name: str = ""
    colour: Colour | None = None
    bot: str | None = None
    stand_in: Level | None = None  # plays if `bot` is a mod's rival, and the mod is gone


@dataclass(frozen=True, kw_only=True)
class GameKeys(Heading):
    """The keys of a game file. Cards are still ids, or unread nodes."""

    rules: str
    seats: tuple[SeatKeys, ...]
    lost_kingdom: str | None = None
    rule_sets: dict[str, Node] = field(default_factory=dict)
    factions: dict[str, Node] = field(default_factory=dict)
    territories: dict[str, Node] = field(default_factory=dict)
    start: Start | None = None
    challenge: ChallengeKeys | None = None
    calls: tuple[Call, ...] = ()
    moves: tuple[str, ...] = ()


# ---- Reading


class GameFile:
    """The bytes of a game file, read and checked. Raises `BadFile`, in which the file goes by `name`."""

    def __init__(self, content: bytes, name: str) -> None:
        self.root, file_format = parse_with_format(content, name)
        self.record = _read_record(self.root, file_format)  # its moves are yet to be tried

    @classmethod
    def open(cls, path: Path) -> "GameFile":
        return cls(read_bytes(path, MOST_BYTES), str(path))


def read_game(path: Path) -> GameRecord:
    """The record in a file. Its moves are yet to be tried."""
    return GameFile.open(path).record


def read_game_text(text: str, name: str) -> GameRecord:
    """The record in what `game_text` gave, checked like any file. Its moves are yet to be tried."""
    return GameFile(encode(text), name).record


def read_game_with(root: Table, library: Library) -> GameRecord:
    """A typed game that may name only the cards and rivals of this library, whatever is installed."""
    return _read_record(root, None, lambda: library)


def _read_record(root: Table, file_format: int | None, library: Callable[[], Library] = installed) -> GameRecord:
    moves = root.get("moves")
    if isinstance(moves, Items) and len(moves.items) > MOST_MOVES:
        raise root.fault_at(("moves",), f"the game has more than the limit of {MOST_MOVES:,} moves")
    written = read_fields(GameKeys, root, "game")
    if written.challenge:
        written = replace(written, battle=written.challenge.as_battle())
    if file_format == 1:
        setup = _read_setup(written, root, format_1.library)
        setup = replace(setup, rules=format_1.as_then_read(setup.rules))
    else:
        setup = _read_setup(written, root, library)
    if file_format == 2:
        carried = {as_id(name): node for name, node in written.rule_sets.items()}
        setup = format_2.as_then_read(setup, carried.get(setup.rules.id))
    bot_faults = _bot_faults(written, library)
    refuse(root, [*validation.faults(setup), *bot_faults, *_colour_faults(written), *_call_faults(written)])
    if written.battle:
        refuse(root, battle_faults(written.battle, setup))
    players = tuple(Player(seat.name, _bot(seat, library), seat.colour) for seat in written.seats)
    about = About(**{entry.name: getattr(written, entry.name) for entry in fields(Heading)})
    return GameRecord(setup, players, written.moves, written.calls, about)


@dataclass(frozen=True)
class _Cards(Generic[Card]):
    """The cards of one kind that a game file may name: those that it carries, and then the installed ones."""

    kind: str
    carried: Mapping[str, Card]
    installed: Callable[[], Mapping[str, Card]]  # a save carries all its cards, so it never waits for the mods

    def find(self, name: str, root: Table, place: Keys) -> Card:
        card_id = as_id(name)
        if card_id in self.carried:
            return self.carried[card_id]
        if card_id in self.installed():
            return self.installed()[card_id]
        raise root.fault_at(place, unknown(self.kind, name, {**self.installed(), **self.carried}))


def _read_setup(written: GameKeys, root: Table, library: Callable[[], Library]) -> Setup:
    faults = FaultCollector()
    rule_set_nodes = _read_carried(written.rule_sets, lambda _, node: node, faults)
    carried_rule_sets = read_rule_sets(rule_set_nodes, lambda: library().rules, faults)
    carried_factions = _read_carried(written.factions, read_faction, faults)
    carried_territories = _read_carried(written.territories, read_territory, faults)
    faults.raise_any()

    rule_sets = _Cards("rule set", carried_rule_sets, lambda: library().rules)
    factions = _Cards("faction", carried_factions, lambda: library().factions)
    territories = _Cards("territory", carried_territories, lambda: library().territories)
    seat_factions = []
    seat_territories = []
    lost_kingdom = None
    with faults:
        rules = rule_sets.find(written.rules, root, ("rules",))
    for index, seat in enumerate(written.seats):
        with faults:
            seat_factions.append(factions.find(seat.faction, root, ("seats", index, "faction")))
        with faults:
            seat_territories.append(territories.find(seat.territory, root, ("seats", index, "territory")))
    with faults:
        if name := _lost_kingdom_name(written, root):
            lost_kingdom = territories.find(name, root, ("lost_kingdom",))
    faults.raise_any()
    return Setup(rules, tuple(seat_factions), tuple(seat_territories), lost_kingdom, written.start)


def _read_carried(
    nodes: Mapping[str, Node], read_card: Callable[[str, Node], Card], faults: FaultCollector
) -> dict[str, Card]:
    cards = {}
    for name, node in nodes.items():
        with faults:
            card_id = new_id(name, node)
            cards[card_id] = read_card(card_id, node)
    return cards


def _lost_kingdom_name(written: GameKeys, root: Table) -> str | None:
    node = root.get("lost_kingdom")
    if isinstance(node, Scalar) and node.plain:
        if keyword(node.text) in YES:
            raise root.fault_at(("lost_kingdom",), "'lost_kingdom' must name its territory, or be false")
        if keyword(node.text) in NO:
            return None
    return written.lost_kingdom


def _bot(seat: SeatKeys, library: Callable[[], Library]) -> str | None:
    """The level or the rival that plays a seat, if it names one that exists."""
    name = as_id(seat.bot or "")
    if not name:
        return None
    return name if name in LEVELS or name in library().rivals else seat.stand_in


def _bot_faults(written: GameKeys, library: Callable[[], Library]) -> Iterator[Fault]:
    for index, seat in enumerate(written.seats):
        if seat.bot and not _bot(seat, library):
            yield Fault(("seats", index, "bot"), unknown("bot", seat.bot, [*LEVELS, *library().rivals]))


def _colour_faults(written: GameKeys) -> Iterator[Fault]:
    colours = [seat.colour for seat in written.seats]
    for index, colour in enumerate(colours):
        if colour and colour in colours[:index]:
            yield Fault(("seats", index, "colour"), f"seat {colours.index(colour) + 1} is already {colour}")


def _call_faults(written: GameKeys) -> Iterator[Fault]:
    for index, call in enumerate(written.calls):
        if call.after > len(written.moves):
            yield Fault(("calls", index), f"a call comes after move {call.after}, which the game does not reach")


# ---- Writing


def write_game(path: Path, record: GameRecord) -> None:
    """Raises `OSError`, and then leaves any earlier file as it was. A file that could not be read is not written."""
    text = game_text(record)
    try:
        read_game_text(text, str(path))
    except BadFile as error:
        cause = f"the save could not be opened again: {error.faults[0].cause}"
        raise OSError(errno.EINVAL, cause, str(path)) from None
    write_text(path, text)


def game_text(record: GameRecord) -> str:
    """The whole file. It carries its cards, so it reads the same whatever is installed."""
    setup = record.setup
    seats = [
        SeatKeys(
            faction=faction.id,
            territory=territory.id,
            name=player.name,
            colour=player.colour,
            bot=player.bot,
            stand_in=_stand_in(player),
        )
        for faction, territory, player in zip(setup.factions, setup.territories, record.players, strict=True)
    ]
    keys = {
        "format": FORMAT,
        **keys_of(record.about, omit=_NOT_IN_FILES),
        "rules": setup.rules.id,
        "seats": Column(seats),
    }
    keys |= _setup_keys(setup)
    if record.calls:
        keys["calls"] = record.calls
    return to_yaml({**keys, "moves": Column(record.moves)})


def _stand_in(player: Player) -> Level | None:
    is_from_a_mod = player.bot and player.bot not in LEVELS and player.bot not in shipped().rivals
    return "normal" if is_from_a_mod else None


def _setup_keys(setup: Setup) -> dict[str, object]:
    keys: dict[str, object] = {}
    if setup.lost_kingdom:
        keys["lost_kingdom"] = setup.lost_kingdom.id
    if setup.start:
        keys["start"] = setup.start
    rules = keys_of(setup.rules, omit=["id"])
    if format_2.must_say_revision(setup):
        rules["revision"] = setup.rules.revision
    keys["rule_sets"] = {setup.rules.id: rules}
    keys["factions"] = {faction.id: keys_of(faction, omit=["id"]) for faction in setup.factions}
    keys["territories"] = {territory.id: territory_keys(territory) for territory in setup.cards.values()}
    return keys
