"""Renew the pictures in docs/images.

python -m tools.screenshots
"""

import os
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import pygame

import tek
from tek.content.record import Player
from tek.profile.settings import Settings
from tek.rules.model.notation import parse
from tek.rules.model.setup import SeatStart, Start
from tek.ui.app import App
from tek.ui.scenes.modes.campaign import CampaignScene
from tek.ui.window import FRAME

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SIZE = (1600, 900)

START = Start(
    to_move=2,
    markers=("trade",),
    alliances=((2, 3),),
    seats=(
        SeatStart(food=4, ore=3, mana=4, tower=2, magic=3, meeples=("1C", "1C", "1D", "4A")),
        SeatStart(food=2, ore=6, mana=1, tower=3, magic=2, meeples=("2A", "2C", "2D", "3D")),
        SeatStart(food=3, ore=1, mana=3, tower=1, magic=4, meeples=("3A", "3B", "3B", "3D")),
        SeatStart(food=2, ore=3, mana=1, tower=0, magic=3, meeples=("4B", "4C", "4C", "4E", "4E")),
    ),
)
ROUND = ("choose build", "build", "collect", "choose quest", "quest 4C 1B")


def mid_game(name: str) -> tek.Game:
    cards = ["amber-vale", "iron-coast", "mirror-lake", "twin-bays"]
    setup = tek.new_game(["humans", "dwarves", "elves", "orcs"], territories=cards).setup
    rivals = [Player(bot=rival.id) for rival in tek.rivals()[2::4]]
    game = tek.Game(replace(setup, start=START), [Player(name), *rivals])
    for move in ROUND:
        game.play(move)
    return game


def shoot(app: App, name: str) -> None:
    surface = pygame.Surface(SIZE, depth=32)
    app.stage.update(0)
    app.stage.resize(SIZE)
    app.stage.paint(surface)
    pygame.image.save(surface, IMAGES / f"{name}.jpg")


def picking_a_region(language: str, name: str) -> App:
    """The table, with a meeple picked up."""
    app = App(SIZE, Settings(language=language, speed="instant", public_url="https://example.org/tek"))
    app.play(mid_game(name))
    app.stage.top.builder.pick_up("1C")
    return app


def invite_guests(app: App) -> None:
    for name in ("together", "host", "add", "add", "start"):
        app.stage.frame().find(name).click()
        app.update(0)
        app.stage.resize(SIZE)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(TEK_HOME=home, TEK_LISTEN="127.0.0.1")
        shoot(picking_a_region("zh-TW", "玩家"), "table-zh-TW")
        app = picking_a_region("en", "Player")
        shoot(app, "table")
        app.client.answer(1, [parse("choose patrol"), parse("patrol 1C 1B")])
        app.stage.update(0)
        app.client.answer(1, [parse("bid mana=3")])
        while app.client.view.state.war:
            app.update(FRAME)
            time.sleep(FRAME)
        app.update(0)
        shoot(app, "war")
        app.go_home()
        app.stage.push(CampaignScene(app))
        shoot(app, "campaign")
        app.go_home()
        invite_guests(app)
        shoot(app, "together")
        app.close()


if __name__ == "__main__":
    main()
