"""Reading the manual, and its pictures: each is a real position, of which its caption is true."""

import pygame
from hands import Hands

from tek.rules.model.notation import parse
from tek.rules.phases import scoring, strength, turn
from tek.ui.scenes.menus.manual_pictures import Figure, figures, game_of
from tek.words.language import english
from tek.words.manual import chapters


def game(name):
    return game_of(Figure(name))


def destinations(name, origin):
    return {move.region for move in game(name).legal_moves() if move.origin == origin}


def test_every_chapter_has_a_picture():
    assert len(figures()) == len(chapters(english()))


def test_the_wheel_leads_through_every_page_and_every_picture_is_painted():
    with Hands(text_size="largest") as hands:
        hands.click("lessons", "manual")
        manual = hands.scene
        read = []
        while not read or read[-1] != (manual.opened, manual.page):
            read.append((manual.opened, manual.page))
            hands.post(pygame.MOUSEWHEEL, precise_y=-1.0)
        assert len(read) > len(manual.chapters)
        assert {chapter for chapter, _ in read} == set(range(len(manual.chapters)))
        assert "A borrowed ability is lent once" in hands.words


def test_the_picture_of_a_war():
    state = turn.preview(game("attack").state, parse("patrol 1A 1B"))
    assert [strength.utmost(strength.side(state, state.war, seat)) for seat in (1, 2)] == [7, 3]


def test_the_pictures_of_the_end_and_the_lost_kingdom():
    assert game("tower").state.ending
    state = game("lost-kingdom").state
    assert ("lost_regions", 1) in [(part.name, part.value) for part in scoring.breakdown(state, state.seat(1))]


def test_the_pictures_of_the_full_rules():
    assert {str(move) for move in game("following").legal_moves()} == {"research", "collect"}
    assert destinations("borders", "1B") == {"2A", "2C", "2E"}
    assert destinations("retreat", "1C") == {"1B", "1D", "1E"}
    assert turn.preview(game("retreat").state, parse("retreat 1C 1D")).seat(1).town.food == 4 - 3
