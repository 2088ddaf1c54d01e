"""How far the player has come in each lesson."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from tek.rules.model.bounds import Range


class Bookmark(NamedTuple):
    """Where a lesson was left, and whether it has ever been finished."""

    beat: Annotated[int, Range(0, 99_999)]
    done: bool


NOT_BEGUN = Bookmark(beat=0, done=False)


@dataclass
class Bookmarks:
    """What `progress/bookmarks.yaml` holds."""

    lessons: dict[str, Bookmark] = field(default_factory=dict)
