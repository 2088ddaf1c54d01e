"""A campaign in its folder: `campaign.yaml`, a game file for each battle, and perhaps a picture of the map."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from tek.content.campaign import Campaign, Placing, Site
from tek.content.record import LEVELS, About, Translated
from tek.files.battles import LONGEST_STORY, LONGEST_TITLE
from tek.files.cards.campaign_files import CampaignFiles
from tek.files.cards.crests import read_crest
from tek.files.cards.rivals import text_faults
from tek.files.errors import FaultCollector, bad_file, unknown
from tek.files.game_file import read_game_with
from tek.files.library import Library
from tek.files.values import read_fields
from tek.files.yaml.documents import read_document
from tek.files.yaml.reading import refuse
from tek.rules.validation import Fault

MOST_BATTLES = 40  # more would not fit on the map


@dataclass(frozen=True, kw_only=True)
class CampaignKeys:
    """The keys of `campaign.yaml`."""

    name: Translated
    epilogue: Translated = field(default_factory=dict)
    battles: dict[str, Placing]


def read_campaign(files: CampaignFiles, library: Library) -> Campaign:
    """Its battles may use the cards and rivals of the `library`. Raises `BadFile`, with every fault."""
    root = read_document(files.index)
    written = read_fields(CampaignKeys, root, "campaign")
    faults = FaultCollector()
    with faults:
        refuse(root, _faults(written, files, library))
    sites = {}
    for name, path in files.battles.items():
        with faults:
            if name not in written.battles:
                raise bad_file(path, f"this battle is not listed in {files.index.name}")
            sites[name] = _read_site(files.id, name, written.battles[name], path, library)
    with faults:
        picture = read_crest(files.picture) if files.picture else None
    faults.raise_any()
    return Campaign(files.id, written.name, written.epilogue, {name: sites[name] for name in written.battles}, picture)


def _faults(written: CampaignKeys, files: CampaignFiles, library: Library) -> Iterator[Fault]:
    yield from text_faults(written.name, LONGEST_TITLE, "name")
    if written.epilogue:
        yield from text_faults(written.epilogue, LONGEST_STORY, "epilogue")
    if not 1 <= len(written.battles) <= MOST_BATTLES:
        yield Fault(("battles",), f"a campaign has 1 to {MOST_BATTLES} battles, not {len(written.battles)}")
    bots = [*LEVELS, *library.rivals]
    earlier: list[str] = []
    for name, placing in written.battles.items():
        if name not in files.battles:
            yield Fault(("battles", name), unknown("battle file", name, files.battles))
        if (placing.x is None) != (placing.y is None):
            yield Fault(("battles", name), "give both 'x' and 'y', or neither")
        if placing.meant_for not in bots:
            yield Fault(("battles", name, "meant_for"), unknown("bot", placing.meant_for, bots))
        for before in placing.after:
            if before not in earlier:  # so every battle can be reached
                yield Fault(("battles", name, "after"), unknown("earlier battle", before, earlier))
        earlier.append(name)


def _read_site(campaign_id: str, name: str, placing: Placing, path: Path, library: Library) -> Site:
    root = read_document(path)
    record = read_game_with(root, library)
    if record.about.battle is None:
        raise root.fault("a key is missing: 'battle'")
    if record.moves or record.calls:
        raise root.fault_at(("moves",), "a battle has no 'moves' or 'calls'; give it a 'start'")
    people = len([player for player in record.players if player.bot is None])
    if people != 1:
        raise root.fault_at(("seats",), f"a battle has one seat with no 'bot', not {people}")
    battle = replace(record.about.battle, id=f"{campaign_id}/{name}")
    return Site(name, placing, battle, replace(record, about=About(battle=battle, no_hints=record.about.no_hints)))
