"""The ribbons that an animation lays over the table, held still."""

from gallery.games import crowded
from gallery.registry import tour
from tek.rules.model.events import AbilityUsed, Allied, Betrayed, EndTriggered, LevelLost, WarBegan
from tek.rules.model.faction import Source
from tek.ui.stage import Scene
from tek.ui.table import tableau
from tek.ui.table.animation import announcements
from tek.ui.table.draw_context import DrawContext
from tek.ui.table.prompt import bar
from tek.words.narration import phrase_key


class HeldEvent(Scene):
    """The table in the middle of one event."""

    def __init__(self, app, game, event):
        self.narrator = app.narrator(game)
        self.game = game
        self.event = event

    def draw(self, ui):
        game = self.game
        layout = tableau.layout_for(ui, game, bar.HEIGHT)
        context = DrawContext(
            ui=ui,
            layout=layout,
            narrator=self.narrator,
            players=game.players,
            crests={},
            portraits={},
            state=game.state,
            log=[],
            viewer=1,
            event=self.event,
        )
        context.idle = context.say("table.wait")
        tableau.Tableau().draw(context, still=True)


def _hold(hands, game, event, words):
    hands.app.stage.push(HeldEvent(hands.app, game, event))
    assert hands.frame.letterings[-1].words.rstrip("…") in words, "the ribbon's words escape the checks"


@tour(2, 5)
def news(hands, seats):
    game = crowded(seats)
    events = [
        *[WarBegan(1, 2, "2A", kind) for kind in ("invasion", "betrayal", "neutral")],
        Allied(1, 2, "2A"),
        Betrayed(1, 2),
        LevelLost(2, "tower", 3),
        *[EndTriggered(2, action) for action in ("build", "research", "expand")],
    ]
    for event in events:
        _hold(hands, game, event, hands.app.narrator(game).event(event))
        yield phrase_key(event)


@tour()
def ability(hands):
    """The widest name of any ability, on the narrowest card."""
    factions = hands.app.library.factions.values()
    abilities = [(faction, level) for faction in factions for level in range(1, len(faction.levels) + 1)]

    def name_of(ability):
        return hands.app.language.ability(*ability, "name")

    widest = max(abilities, key=lambda ability: hands.frame.measure(name_of(ability), announcements.ABILITY))
    faction, level = widest
    others = [other.id for other in factions if other is not faction]
    game = crowded(5, factions=[others[0], faction.id, *others[1:]])
    _hold(hands, game, AbilityUsed(2, Source(faction.id, level)), name_of(widest))
    yield name_of(widest)
