"""The short cuts that keep the window quick must never change what it shows in the end."""

import string
import threading
import time
from functools import partial

import pygame
import pytest
from hands import Hands

import tek
from tek.content.record import Player
from tek.ui import stretch
from tek.ui.kit import faces
from tek.ui.kit.background import BackgroundPainter
from tek.ui.kit.canvas import STAGE, Canvas
from tek.ui.kit.font_files import font_file
from tek.ui.kit.geometry import Box
from tek.ui.kit.painter import Painter
from tek.ui.kit.spots import Attention
from tek.ui.scenes.menus import title
from tek.ui.table import pieces
from tek.ui.table.board import arrows
from tek.ui.table.tableau import layout_for
from tools.bench.record import SCREENS

SIZE = (1024, 600)
PATIENCE = 30  # seconds
ALIKE = (24, 24, 24)  # by which two colours may differ, where an edge is smoothed a little differently


def bots_game():
    game = tek.new_game(["undead", "valkyries", "dwarves"], "rulebook", 1)
    game.players = (Player(bot="normal"),) * 3
    return game


def contents(frame):
    spots = [(spot.id, spot.box, spot.refusal) for spot in frame.spots]
    return list(frame.layers), list(frame.letterings), spots


def drawn_afresh(hands):
    hands.app.stage.resize(hands.app.stage.size)
    return hands.frame


def wait_until(done, meanwhile=lambda: None):
    deadline = time.monotonic() + PATIENCE
    while not done():
        assert time.monotonic() < deadline
        meanwhile()
        time.sleep(0.005)


def test_a_frame_with_reused_parts_is_the_frame_that_would_be_drawn_afresh(home):
    """So too its pixels, of which only some are painted. Some parts last from one event to the next."""
    acted_out = set()
    with Hands(SIZE, speed="fast") as hands:
        hands.open(bots_game())
        while len(acted_out) < 6 or "build" not in acted_out:
            assert hands.game.to_move, acted_out
            hands.wait(0.12)
            if event := hands.app.client.event_player.event:
                acted_out.add(event.kind)
            pixels = hands.pixels()
            assert contents(hands.frame) == contents(drawn_afresh(hands)), event
            hands.app.stage.paint(hands.window.window.get_surface())
            assert pixels == hands.pixels(), event


def test_a_part_is_drawn_again_only_under_another_key():
    drawn = []
    parts = {}
    for key in "aabba":
        ui = Canvas(STAGE, Attention(), earlier_parts=parts)
        ui.reuse(key, lambda ui=ui, key=key: (drawn.append(key), ui.icon("food", (0, 0), 20)))
        assert len(ui.layers) == 1
        parts = ui.parts
    assert drawn == ["a", "b", "a"]


def test_a_part_outlasts_the_part_that_it_lies_in():
    drawn = []
    parts = {}
    for outer in "aab":
        ui = Canvas(STAGE, Attention(), earlier_parts=parts)
        ui.reuse(outer, partial(ui.reuse, "inner", partial(drawn.append, outer)))
        parts = ui.parts
    assert drawn == ["a"]


def test_a_cutting_shows_only_what_lies_within_its_box():
    ui = Canvas(STAGE, Attention())
    other = ui.separate(scale=2)
    for corner in ((15, 15), (25, 15), (40, 40)):
        other.paste(pygame.Surface((20, 20)), corner)
    ui.paste_cutting(other, Box(10, 10, 20, 20), (100, 200))
    assert [(layer.x, layer.y, layer.image.size) for layer in ui.layers] == [(110, 210, (20, 20)), (130, 210, (10, 20))]


@pytest.mark.parametrize("size", [SIZE, STAGE])
@pytest.mark.parametrize("region", ["2A", "3A", "4C"])
def test_an_arrow_that_is_painted_in_bands_is_the_whole_arrow(monkeypatch, size, region):
    game = tek.new_game(["undead", "valkyries", "dwarves", "orcs"], seed=1)

    def painted():
        ui = Canvas(size, Attention())
        arrows.draw(ui, layout_for(ui, game, prompt_height=0), "1A", region, "#ffffff")
        surface = pygame.Surface(size, depth=32)
        Painter().paint(surface, ui.layers)
        return surface

    in_bands = painted()
    monkeypatch.setattr(arrows, "_bands", lambda line, box: [box])
    whole = painted()
    assert pygame.mask.from_threshold(whole, "white", ALIKE).count() > 100
    assert pygame.mask.from_threshold(whole, "black", ALIKE, in_bands).count() == size[0] * size[1]


@pytest.mark.parametrize("font", faces._INSTANCES)
def test_a_font_that_is_quick_to_open_draws_what_its_file_does(font):
    quick = faces.face(font)
    family, number = faces._INSTANCES[font]
    whole = pygame.freetype.Font(str(font_file(family)), font_index=number << 16, ucs4=True)
    words = f"{string.ascii_letters}{string.digits}{string.punctuation} office éñß·…"
    for size in (9, 16, 21, 27, 54):
        assert quick.render_raw(words, size=size) == whole.render_raw(words, size=size)
        assert quick.get_metrics(words, size=size) == whole.get_metrics(words, size=size)


def test_the_benchmark_opens_every_screen_of_the_menu():
    opened = {name for route in SCREENS.values() for name in route.clicks[:2]}
    assert {item.name for item in (*title.MAIN, *title.MODES, *title.UTILITIES)} <= opened


def test_a_draft_stands_in_until_its_picture_is_done():
    draft = pygame.Surface((1, 1))
    picture = pygame.Surface((1, 1))
    may_finish = threading.Event()

    def paint():
        may_finish.wait(PATIENCE)
        return picture

    painter = BackgroundPainter()
    for _ in range(2):
        assert painter.picture(paint, lambda: draft, ()) is draft
        assert not painter.update()
    may_finish.set()
    wait_until(painter.update)
    assert painter.picture(paint, lambda: draft, ()) is picture
    assert not painter.busy
    painter.close()


def test_an_error_in_the_background_reaches_the_window_once():
    painter = BackgroundPainter()
    painter.picture(lambda: 1 / 0, lambda: pygame.Surface((1, 1)), ())
    with pytest.raises(ZeroDivisionError):
        wait_until(painter.update)
    assert not painter.update()
    painter.close()


def test_the_table_settles_on_the_pictures_that_it_would_have_waited_for(home):
    with Hands((1030, 610)) as hands:  # a size of its own, so that none of its pictures has been kept
        stage = hands.app.stage
        hands.window.start()
        hands.open(tek.new_game(["humans", "orcs"], seed=1))
        with_drafts = hands.pixels()
        wait_until(lambda: not stage.has_drafts(), hands.wait)
        settled = hands.pixels()
        stage.background.close()
        stage.background = None
        drawn_afresh(hands)
        hands.wait()
        assert with_drafts != settled == hands.pixels()


def test_the_window_does_not_wait_for_a_mods_picture(monkeypatch):
    may_finish = threading.Event()
    red = pygame.Surface((8, 8))
    red.fill("red")
    monkeypatch.setattr(pieces, "mod_picture", lambda source: may_finish.wait(PATIENCE) and red)
    painter = BackgroundPainter()

    def middle_of_crest():
        ui = Canvas(STAGE, Attention(), background=painter)
        pieces.crest(ui, {"trolls": b"a slow picture"}, "trolls", (50, 50), 60)
        return ui.layers[0].image.get_at((30, 30))

    assert middle_of_crest().r < 250
    may_finish.set()
    wait_until(painter.update)
    assert middle_of_crest().r > 250
    painter.close()


def test_the_picture_is_stretched_while_the_size_changes_and_then_drawn_anew(home):
    with Hands(SIZE) as hands:
        for width in (1100, 1200):
            hands.window.window.size = (width, 600)
            hands.wait(stretch.STILL_SECONDS)
            assert hands.app.stage.size == SIZE
        stretched = hands.pixels()
        assert hands.window.window.get_surface().get_at((1199, 300)) != pygame.Color("black")
        hands.wait(stretch.STILL_SECONDS)
        assert hands.app.stage.size == (1200, 600)
        assert hands.pixels() != stretched
