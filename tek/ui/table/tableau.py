"""The whole table, part by part."""

from tek.game import Game
from tek.play.seats import people
from tek.ui.kit import ornaments
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.spots import Command
from tek.ui.table import action_card, banners, chronicle, faction_card, land, motion, seat_card, tower_card, tray
from tek.ui.table.draw_context import DrawContext
from tek.ui.table.layout import Layout, lay_out


def layout_for(ui: Canvas, game: Game, prompt_height: int) -> Layout:
    return lay_out(ui.whole, tuple(game.setup.cards.items()), (people(game) or [1])[0], prompt_height)


class Tableau:
    def __init__(self) -> None:
        self.reading = 0  # the seat whose faction card has been asked for

    def draw(self, context: DrawContext, still: bool, read_log: Command | None = None) -> None:
        ornaments.wood(context.ui)
        if context.builder and context.builder.handful:
            tray.draw(context, context.builder)
        else:
            action_card.draw(context)
        tower_card.draw(context)
        seat_card.draw_backs(context)
        land.draw(context)
        seat_card.draw_frames(context, self._read)
        land.draw_pieces(context)
        banners.draw(context)
        self._faction(context)
        chronicle.draw(context, read_log)
        motion.draw(context, still)

    def _read(self, seat: int) -> None:
        self.reading = 0 if seat == self.reading else seat

    def _faction(self, context: DrawContext) -> None:
        kind, _, hovered = context.ui.attention.on.partition(".")
        number = int(hovered) if kind == "seat" else self.reading or context.viewer
        seat, firing = context.state.seat(number), context.acting("ability")
        faction_card.draw(
            context.ui,
            context.narrator.language,
            context.crests,
            seat.faction,
            context.layout.faction,
            caption=context.say("table.faction", name=context.narrator.name(number), number=seat.magic),
            magic=seat.magic,
            firing=firing.number if firing and (firing.seat, firing.name) == (number, seat.faction.id) else 0,
        )
