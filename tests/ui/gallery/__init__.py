"""Every scene in its fullest state, for the tests of layout and contrast.

Each file here holds the stops of one area, and is found without being listed. A stop is a function that leads a fresh
window to one screen. A tour passes through several, and yields a name at each.

    pytest tests/ui/test_layout.py -k table.hint
"""

from importlib import import_module
from pkgutil import iter_modules

from gallery.games import FACTIONS, LONG_NAME, crowded, finished, moves, position
from gallery.lessons import follow_lesson
from gallery.registry import TOURS

__all__ = ["FACTIONS", "LONG_NAME", "all_tours", "crowded", "finished", "follow_lesson", "moves", "position"]


def all_tours():
    """By name. A stop is a tour of one screen."""
    for area in iter_modules(__path__):
        import_module(f"{__name__}.{area.name}")
    return dict(sorted(TOURS.items()))
