"""Finding the files of each campaign in a folder of data. They are read only when a campaign is wanted."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from tek.files.cards.crests import PICTURES
from tek.files.cards.data_folder import DataFolder
from tek.files.cards.ids import new_id
from tek.files.errors import bad_file
from tek.files.yaml.nodes import Node


@dataclass(frozen=True)
class CampaignFiles:
    """The files of one campaign."""

    id: str
    index: Path
    battles: dict[str, Path]  # by name
    picture: Path | None


def campaign_files(data: DataFolder, taken: Collection[str]) -> dict[str, CampaignFiles]:
    section = data.section("campaigns")
    if section is None:
        return {}
    for stray in data.files(section):
        data.faults.add(bad_file(stray, "each campaign is a folder of its own, which holds 'campaign.yaml'"))
    found: dict[str, CampaignFiles] = {}
    for folder in data.folders(section):
        with data.faults:
            campaign_id = _id_of(folder, folder.name)
            if campaign_id in taken or campaign_id in found:
                raise bad_file(folder, f"the id '{campaign_id}' is already taken; give the folder another name")
            found[campaign_id] = _files_in(data, folder, campaign_id)
    return found


def _files_in(data: DataFolder, folder: Path, campaign_id: str) -> CampaignFiles:
    index = _named("campaign", data.files(folder))
    if index is None:
        raise bad_file(folder, "a file is missing: 'campaign.yaml'")
    battles = data.files(_named("battles", data.folders(folder)))
    picture = _named("map", data.files(folder, PICTURES))
    return CampaignFiles(campaign_id, index, {_id_of(path, path.stem): path for path in battles}, picture)


def _named(stem: str, paths: list[Path]) -> Path | None:
    return next((path for path in paths if path.stem.lower() == stem), None)


def _id_of(path: Path, name: str) -> str:
    return new_id(name, Node(str(path), 0))
