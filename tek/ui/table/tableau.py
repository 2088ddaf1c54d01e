"""The whole table, part by part."""

from tek.game import Game
from tek.play.session import people
from tek.ui.kit import ornaments
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.spots import Command
from tek.ui.table import action_card, banners, chronicle, faction_card, land, motion, seat_card, tower_card, tray
from tek.ui.table.draw_context import Sight
from tek.ui.table.layout import Layout, lay_out


def layout_for(ui: Canvas, game: Game, prompt_height: int) -> Layout:
    return lay_out(ui.whole, tuple(game.setup.cards.items()), (people(game) or [1])[0], prompt_height)


class Tableau:
    def __init__(self) -> None:
        self.reading = 0  # the seat whose faction card has been asked for

    def draw(self, sight: Sight, still: bool, read_log: Command | None = None) -> None:
        ornaments.wood(sight.ui)
        if sight.aim and sight.aim.handful:
            tray.draw(sight, sight.aim)
        else:
            action_card.draw(sight)
        tower_card.draw(sight)
        seat_card.draw_backs(sight)
        land.draw(sight)
        seat_card.draw_frames(sight, self._read)
        land.draw_pieces(sight)
        banners.draw(sight)
        self._faction(sight)
        chronicle.draw(sight, read_log)
        motion.draw(sight, still)

    def _read(self, seat: int) -> None:
        self.reading = 0 if seat == self.reading else seat

    def _faction(self, sight: Sight) -> None:
        kind, _, hovered = sight.ui.attention.on.partition(".")
        number = int(hovered) if kind == "seat" else self.reading or sight.viewer
        seat, firing = sight.state.seat(number), sight.acting("ability")
        faction_card.draw(
            sight.ui,
            sight.narrator.language,
            sight.crests,
            seat.faction,
            sight.layout.faction,
            caption=sight.say("table.faction", name=sight.narrator.name(number), number=seat.magic),
            magic=seat.magic,
            firing=firing.number if firing and (firing.seat, firing.name) == (number, seat.faction.id) else 0,
        )
