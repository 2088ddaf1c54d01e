"""The table during a game, for each number of seats."""

import pygame

import tek
from gallery.games import FACTIONS, crowded
from gallery.registry import stop, tour

SEATS = (2, 3, 4, 5)


@stop(*SEATS)
def set_up(hands, seats):
    hands.open(tek.new_game(FACTIONS[:seats], "rulebook", 1))


@stop(*SEATS)
def turn(hands, seats):
    hands.open(crowded(seats))


@stop()
def by_keyboard(hands):
    hands.open(crowded(3))
    hands.press(pygame.K_TAB)


@stop(*SEATS)
def quest(hands, seats):
    hands.open(crowded(seats))
    hands.click("action.quest", "meeple.1A.0")


@stop(*SEATS)
def hint(hands, seats):
    hands.open(crowded(seats))
    hands.click("hint")


@tour(*SEATS)
def trade(hands, seats):
    hands.open(crowded(seats, markers=(), to_move=2))
    hands.click("action.trade", "food.plus", "for.mana")
    yield "tray"
    hands.click("confirm")
    yield "after the move"


@stop()
def betray(hands):
    hands.open(crowded(3))
    hands.click("betray")


@tour()
def pause(hands):
    hands.open(crowded(3))
    hands.click("menu")
    yield "menu"
    hands.click("save")
    yield "save as"
