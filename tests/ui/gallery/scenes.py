"""For each scene, one stop or tour that shows it. The layout test holds this to be complete, and to be true."""

from importlib import import_module
from pkgutil import walk_packages

import tek.ui
from tek.ui.scenes.app_scene import AppScene
from tek.ui.scenes.dialog import Dialog
from tek.ui.scenes.menus.menu import Menu
from tek.ui.scenes.record.moving import FolderDialog
from tek.ui.scenes.together.chairs import ChairsSheet
from tek.ui.stage import Scene

ONLY_BASES = {AppScene, ChairsSheet, Dialog, FolderDialog, Menu}

SHOWN_BY = {
    "AboutScene": "desktop.about",
    "AddressScene": "together.hosting",
    "CampaignScene": "campaign.battles",
    "ChronicleScene": "outlook.chronicle.original",
    "ColoursScene": "new_games.colours",
    "CurtainScene": "war.between_people",
    "DailyScene": "record.daily",
    "DraftScene": "new_games.draft",
    "DuelScene": "rivals.first_game",
    "FactionsScene": "menus.factions",
    "GameOptionsScene": "new_games.options",
    "InstallMessage": "desktop.mods",
    "KnockScene": "together.hosting",
    "LessonsScene": "menus.dialog.lessons",
    "LevelsScene": "new_games.opponents",
    "LicenceScene": "desktop.about",
    "LobbyScene": "together.joining",
    "ManualScene": "menus.manual",
    "Message": "desktop.exported",
    "ModsScene": "desktop.mods",
    "MomentScene": "results.review.2",
    "MoveRecordScene": "record.moving",
    "NewGameScene": "menus.new_game",
    "PauseScene": "table.pause",
    "PeekScene": "abilities.land",
    "PuzzleScene": "puzzles.puzzle",
    "PuzzlesScene": "puzzles.puzzle",
    "ReadingsScene": "desktop.old_mods",
    "RefutationScene": "puzzles.puzzle",
    "ReplayScene": "results.review.2",
    "RequestScene": "together.evening",
    "ResultScene": "results.scores.2",
    "ReviewScene": "results.review.2",
    "RivalsScene": "rivals.profiles",
    "SaveAsScene": "table.pause",
    "SaveElsewhereScene": "record.unsaved",
    "SavesScene": "menus.saved_games",
    "SeatsScene": "game_night.menu",
    "SettingsScene": "menus.settings",
    "SolvedScene": "puzzles.puzzle",
    "StandingsScene": "together.evening",
    "StatisticsScene": "record.statistics",
    "TableScene": "table.turn.2",
    "TerritoriesScene": "new_games.options",
    "TitleMenuScene": "menus.dialog.menu",
    "TitleScene": "menus.title",
    "TogetherScene": "together.joining",
    "WarScene": "outlook.war_with_retreats",
    "WatchersScene": "together.hosting",
}


def all_scenes():
    """The name of every scene in the program."""
    for module in walk_packages(tek.ui.__path__, "tek.ui."):
        import_module(module.name)
    scenes = _descendants(Scene) - ONLY_BASES
    return {scene.__name__ for scene in scenes if scene.__module__.startswith("tek.")}


def scenes_promised_by(tour):
    return {scene for scene, shown_by in SHOWN_BY.items() if shown_by == tour}


def _descendants(base):
    children = set(base.__subclasses__())
    return children.union(*map(_descendants, children))
