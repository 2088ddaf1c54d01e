"""All that one showing of a page is made from, and the commands that it comes to offer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from tek.client.wording.viewpoint import Viewpoint
from tek.content.record import LEVELS, Colour, colours_of
from tek.files.library import installed
from tek.net.messages import ChairView, Lobby, Order
from tek.rules.model.faction import Faction
from tek.rules.model.state import NEUTRAL
from tek.web.controls import Controls
from tek.web.files import NEUTRAL_COLOUR, sprite_or
from tek.web.pictures import Pictures
from tek.web.sitting import Sitting
from tek.words.language import Language
from tek.words.narration import Narrator

LONGEST_NAME = 18  # characters, as a name is shown


@dataclass
class Occasion:
    language: Language
    lobby: Lobby
    sitting: Sitting | None  # once a game has been dealt
    offered: Mapping[str, Faction]  # in the draft
    pictures: Pictures
    order: Callable[[Order], None]
    answers: Controls  # to the seat's decision. They lapse with it.
    orders: Controls  # every other control
    notice: str = ""  # what a press has to say, besides what it changes

    def say(self, key: str, /, **values: object) -> str:
        return self.language.say(key, **values)

    def tell(self, notice: str) -> None:
        self.notice = notice

    @property
    def chair(self) -> ChairView | None:
        """A watcher has none."""
        return next((chair for chair in self.lobby.chairs if chair.colour in self.lobby.own), None)

    def narrator(self, sitting: Sitting) -> Narrator:
        game = sitting.game
        return Narrator(self.language, game.setup, game.players, LONGEST_NAME, game.about.battle)

    def viewpoint(self, sitting: Sitting) -> Viewpoint:
        """A watcher sees the action card as the seat whose turn it is."""
        game = sitting.game
        return Viewpoint(
            narrator=self.narrator(sitting),
            players=game.players,
            state=game.state,
            log=sitting.story.log,
            viewer=sitting.seat or game.state.active,
            builder=sitting.builder,
        )

    # ---- Pictures

    def crest(self, faction: str) -> str:
        if source := installed().crests.get(faction):
            return self.pictures.from_mod(source)
        return sprite_or(f"crest-{faction}", "crest-unknown")

    def portrait(self, bot: str | None) -> str:
        """A rival's. A person or a plain level has none."""
        if bot is None or bot in LEVELS:
            return ""
        if source := installed().portraits.get(bot):
            return self.pictures.from_mod(source)
        return sprite_or(f"portraits/{bot}", "portraits/unknown")


def colour_of(sitting: Sitting, seat: int) -> Colour | str:
    return NEUTRAL_COLOUR if seat == NEUTRAL else colours_of(sitting.game.players)[seat - 1]
