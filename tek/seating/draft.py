"""Picking factions in turn, from a few that were drawn."""

import random
from collections.abc import Sequence

from tek.files.library import Library
from tek.seating.group import Chair
from tek.seating.line_up import LineUp


class Draft:
    """Gives a faction to each chair of a line-up that has none. The last to play picks first, and bots pick at once."""

    def __init__(self, line_up: LineUp, library: Library, rng: random.Random, offered: Sequence[str] = ()) -> None:
        """With `offered`, it goes on from an earlier draft. A spare is drawn, so that the last has a choice too."""
        self.line_up = line_up
        self.offered = list(offered) or line_up.draw_factions(library, rng, extra=1)
        self._rivals = library.rivals
        self._undecided: list[list[Chair]] = []  # the chairs without a faction, before each pick by a person
        self._let_bots_pick()

    @property
    def picker(self) -> Chair | None:
        """Who picks now, until everyone has."""
        return next((chair for chair in reversed(self.line_up.chairs) if not chair.faction), None)

    def holder(self, faction: str) -> Chair | None:
        return next((chair for chair in self.line_up.chairs if chair.faction == faction), None)

    @property
    def left(self) -> list[str]:
        return [faction for faction in self.offered if not self.holder(faction)]

    def pick(self, faction: str) -> None:
        assert self.picker, "the draft is over"
        assert faction in self.left, "only a faction that is left can be picked"
        self._undecided.append([chair for chair in self.line_up.chairs if not chair.faction])
        self.picker.faction = faction
        self._let_bots_pick()

    @property
    def can_undo(self) -> bool:
        return bool(self._undecided)

    def undo(self) -> None:
        """Take back the last pick by a person, and those of the bots after it."""
        for chair in self._undecided.pop():
            chair.faction = ""

    def _let_bots_pick(self) -> None:
        """A rival takes its favourite if it can. The offer is in no order, so the first one left is a draw."""
        while (chair := self.picker) and chair.bot:
            rival = self._rivals.get(chair.bot)
            chair.faction = rival.faction if rival and rival.faction in self.left else self.left[0]
