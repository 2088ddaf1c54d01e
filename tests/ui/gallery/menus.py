"""The title screen and all that opens from it."""

from gallery.games import LONG_NAME, crowded, finished
from gallery.registry import stop, tour
from tek.profile import saves


def _fill_home(hands):
    """Saves of each kind, and statistics."""
    for count in (2, 5):
        saves.save_named(crowded(count), LONG_NAME)
        game = finished(count)
        hands.app.games.begin(game)
    game = crowded(5)
    hands.app.games.begin(game)
    hands.app.go_home()


@stop()
def title(hands):
    _fill_home(hands)


@stop()
def new_game(hands):
    hands.click("new", "rules.rulebook", "add", "add", "kind.1.person", "name.0")
    hands.type(LONG_NAME)
    hands.click("faction.0", "pick.shapeshifters")


@tour()
def factions(hands):
    new_game(hands)
    hands.click("faction.1")
    for faction in hands.app.library.factions:
        hands.hover(f"pick.{faction}")
        yield faction


@stop("lessons", "menu")
def dialog(hands, name):
    _fill_home(hands)
    hands.click(name)


@stop()
def settings(hands):
    hands.click("menu", "settings")


@tour()
def saved_games(hands):
    _fill_home(hands)
    hands.click("menu", "saves")
    for kind in ("unfinished", "named", "finished"):
        hands.click(f"kind.{kind}")
        hands.wait()
        yield kind
    hands.click("delete.0")
    yield "question"


@tour()
def manual(hands):
    hands.click("lessons", "manual")
    for chapter in range(1, len(hands.scene.chapters) + 1):
        hands.click(f"chapter.{chapter}")
        yield f"chapter {chapter}"
        if hands.can("page.right"):
            hands.click("page.right")
            yield f"chapter {chapter}, page 2"
