"""The chairs round the table before a game is dealt: who sits in each, and in which colour."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from tek.content.record import COLOURS, LEVELS, Colour, Player
from tek.content.rival import Rival
from tek.profile.settings import Settings

FIRST_RIVALS = 2  # how many a newcomer plays against


@dataclass(eq=False)
class Chair:
    """One row of the new-game screen. Two chairs with the same choices are still two chairs."""

    colour: Colour
    bot: str | None = None  # a rival or a level; with none, a person sits here
    name: str = ""  # a person's
    faction: str = ""  # with none, one is drawn
    territory: str = ""  # likewise
    guest: bool = False  # the person plays from another machine

    @property
    def player(self) -> Player:
        return Player("" if self.bot else self.name, self.bot, self.colour)


def last_group(settings: Settings, rivals: Mapping[str, Rival]) -> list[Chair]:
    """Those who sat down last time. A rival whose mod has gone, or a colour given twice, is replaced."""
    players = settings.group or [Player(settings.name), *(Player(bot=level) for level in settings.bots)]
    if len(players) == 1:
        return first_group(settings.name, rivals)
    chairs: list[Chair] = []
    for player in players[: len(COLOURS)]:
        chairs.append(Chair(free_colour(chairs, player.colour), player.bot, player.name))
    for chair in chairs:
        if chair.bot and chair.bot not in LEVELS and chair.bot not in rivals:
            chair.bot = free_rival(chairs, rivals)
    return chairs


def first_group(name: str, rivals: Mapping[str, Rival]) -> list[Chair]:
    """One person against the gentlest rivals."""
    chairs = [Chair(COLOURS[0], name=name)]
    for _ in range(FIRST_RIVALS):
        chairs.append(Chair(free_colour(chairs), free_rival(chairs, rivals)))
    return chairs


def with_a_guest(name: str) -> list[Chair]:
    return [Chair(COLOURS[0], name=name), Chair(COLOURS[1], guest=True)]


def another_chair(chairs: Sequence[Chair], rivals: Mapping[str, Rival]) -> Chair:
    """If several people and no bots are sitting already, it is a person's, and a guest's if the last is."""
    only_people = len(chairs) > 1 and not any(chair.bot for chair in chairs)
    if only_people:
        return Chair(free_colour(chairs), guest=chairs[-1].guest)
    return Chair(free_colour(chairs), free_rival(chairs, rivals))


def free_colour(chairs: Sequence[Chair], wanted: Colour | None = None) -> Colour:
    taken = {chair.colour for chair in chairs}
    free = [colour for colour in COLOURS if colour not in taken]
    return wanted if wanted and wanted in free else free[0]


def free_rival(chairs: Sequence[Chair], rivals: Mapping[str, Rival]) -> str:
    """Of the rivals who have no chair, the nearest in rating to those who have. With none seated, the gentlest."""
    seated = {chair.bot: rivals[chair.bot].rating for chair in chairs if chair.bot and chair.bot in rivals}
    level = fmean(seated.values()) if seated else 0
    free = [rival for rival in rivals.values() if rival.id not in seated]
    return min(free, key=lambda rival: (abs(rival.rating - level), rival.id)).id


def give_colour(chairs: Sequence[Chair], chair: Chair, colour: Colour) -> None:
    """Whoever had that colour gets the chair's old one."""
    for other in chairs:
        if other.colour == colour:
            other.colour = chair.colour
    chair.colour = colour
