"""The whole table, part by part."""

from collections.abc import Callable, Sequence
from functools import partial

from tek.bots.coach import Hint
from tek.client.story import Entry, Story
from tek.client.wording import borrowing, chronicle_words, region_words
from tek.files.daily import twist_of
from tek.game import Game
from tek.rules.model.events import AbilityUsed
from tek.rules.model.state import Seat
from tek.seats import home_seat, is_shared
from tek.ui.kit import ornaments
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.spots import Command
from tek.ui.table import pieces
from tek.ui.table.animation import motion
from tek.ui.table.board import banners, land, meeples, seat_card, targets
from tek.ui.table.cards import action_card, chronicle, faction_card, plan_card, tower_card, tray
from tek.ui.table.draw_context import DrawContext
from tek.ui.table.layout import Extras, Layout, lay_out
from tek.ui.table.prompt import deed_bar, name_plate
from tek.ui.table.war import war_strip


def layout_for(
    ui: Canvas, game: Game, prompt_height: int, star_bar: bool = False, in_the_room: Sequence[int] = ()
) -> Layout:
    if is_shared(game):
        prompt_height = max(prompt_height, name_plate.height(ui))
    extras = _extras(game)._replace(star_bar=star_bar)
    return lay_out(ui.whole, tuple(game.setup.cards.items()), home_seat(game, in_the_room), prompt_height, extras)


def _extras(game: Game) -> Extras:
    battle = game.about.battle
    regions = game.state.board.regions.values()
    return Extras(
        water=any(region.terrain == "water" for region in regions),
        crags=region_words.are_crags_open(game),
        deed_bar=deed_bar.is_needed(game.setup) or bool(battle.twist if battle else twist_of(game.setup.rules)),
        saying_ahead=game.state.rules.following and is_shared(game),
    )


class Tableau:
    """Draws the table, and remembers whose faction card the player has asked to read."""

    def __init__(self) -> None:
        self.reading = 0  # the seat whose faction card has been asked for
        self._story: Story | None = None

    def draw(
        self, context: DrawContext, still: bool, read_log: Command | None = None, hint: Hint | None = None
    ) -> None:
        pieces.dress(context.ui, context.players)
        story = self._story_so_far(context)
        recalled = chronicle.entry_pointed_at(context.ui.attention, story)
        if recalled:
            context.pointed.update(chronicle_words.spots(recalled))
        _hold_still(context, "actions", partial(_draw_actions, context))
        tower_card.draw(context)
        _hold_still(context, "kingdoms", partial(self._draw_kingdoms, context, recalled))
        _hold_still(context, "faction", partial(self.draw_faction, context))
        if hint and hint.outlook:
            plan_card.draw(context, hint)
        else:
            context.ui.reuse(("chronicle", story, len(context.log)), partial(chronicle.draw, context, story, read_log))
        motion.draw(context, still)

    def _draw_kingdoms(self, context: DrawContext, recalled: Entry | None) -> None:
        seat_card.draw_backs(context)
        land.draw(context)
        if recalled:
            land.draw_journeys(context, recalled.events)
        seat_card.draw_frames(context, self._read)
        meeples.draw(context)
        targets.draw(context)
        if war := context.state.war:
            war_strip.draw(context, war)
        else:
            banners.draw(context)

    def _story_so_far(self, context: DrawContext) -> Story:
        """A log only grows. After a jump in time there is a new one."""
        if self._story is None or self._story.log is not context.log:
            self._story = Story(context.state.rules, context.log)
        self._story.catch_up()
        return self._story

    def _read(self, seat: int) -> None:
        self.reading = 0 if seat == self.reading else seat

    def _seat_on_show(self, context: DrawContext) -> int:
        kind, _, number = context.ui.attention.sought.partition(".")
        if kind == "seat":
            return int(number)
        return self.reading or context.viewer

    def draw_faction(self, context: DrawContext) -> None:
        number = self._seat_on_show(context)
        seat = context.state.seat(number)
        borrowed = borrowing.by_level(context.narrator, context.state, seat)
        firing = _firing_level(context, seat)
        draw = partial(
            faction_card.draw,
            context.ui,
            context.narrator.language,
            context.crests,
            seat.faction,
            context.layout.faction,
            caption=context.say("table.faction", name=context.narrator.name(number), number=seat.magic),
            magic=seat.magic,
            borrowed=borrowed,
            firing=firing,
        )
        context.ui.reuse(("faction card", number, seat.magic, tuple(borrowed.items()), firing), draw)


def _hold_still(context: DrawContext, name: str, draw: Callable[[], None]) -> None:
    """Draw a part that does not change while an event is acted out, once for each event."""
    if context.event:
        context.ui.reuse((name, len(context.log)), draw)
    else:
        draw()


def _draw_actions(context: DrawContext) -> None:
    ornaments.wood(context.ui)
    if context.builder and context.builder.handful:
        tray.draw(context, context.builder)
    else:
        action_card.draw(context)
    deed_bar.draw(context)


def _firing_level(context: DrawContext, seat: Seat) -> int:
    """Which of the abilities on the seat's own card is being acted out, or 0."""
    event = context.event
    if isinstance(event, AbilityUsed) and event.seat == seat.number and event.source.faction == seat.faction.id:
        return event.source.level
    return 0
