"""What is explained or offered only once: the first time that it matters."""

from dataclasses import dataclass
from typing import Literal

from tek.files.library import shipped
from tek.profile.progress import NOT_BEGUN, Bookmarks, Progress
from tek.profile.record import Record

Topic = Literal["lost_kingdom", "war", "last_round", "following", "full_rules"]

FULL_RULES = "rulebook"
FULL_RULES_LESSON = "following"
WINS_BEFORE_FULL_RULES = 3


@dataclass
class Told:
    """The topics that have come up."""

    topics: tuple[str, ...] = ()

    def add(self, topic: Topic) -> None:
        self.topics = (*self.topics, topic)


class FirstTimes:
    """Reads the record once, so it may be asked in every frame."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._told = progress.load(Told)

    def is_first(self, topic: Topic) -> bool:
        """True just once for each topic, so the caller must then show it."""
        if topic in self._told.topics:
            return False
        self._told.add(topic)
        self._progress.change(Told, lambda stored: stored.add(topic))
        return True


def has_met_full_rules(record: Record) -> bool:
    """At a table, in their lesson, or in a finished game."""
    return (
        "following" in record.progress.load(Told).topics
        or record.progress.load(Bookmarks).lessons.get(FULL_RULES_LESSON, NOT_BEGUN).done
        or FULL_RULES in record.history.statistics().by_rules
    )


def rules_met(record: Record) -> list[str]:
    """The ids of the shipped rule sets that the player can be expected to know."""
    has_met_all = has_met_full_rules(record)
    return [rules for rules in shipped().rules if has_met_all or rules != FULL_RULES]


def is_ready_for_full_rules(record: Record) -> bool:
    return record.history.statistics().overall.wins >= WINS_BEFORE_FULL_RULES and not has_met_full_rules(record)
