"""The pieces on the table."""

from itertools import combinations

import pygame

from tek.ui.kit.canvas import Canvas
from tek.ui.kit.spots import Attention
from tek.ui.table import pieces


def test_seats_differ_in_shape_and_not_only_in_colour():
    """Reduced to where it is lighter or darker than its own body, each meeple is still unlike the others."""

    def marks(seat):
        frame = Canvas((1920, 1080), Attention())
        pieces.meeple(frame, seat, (0, 0), 120)
        chest = pygame.transform.grayscale(frame.layers[0].image).subsurface((38, 41, 40, 40))
        body = chest.get_at((1, 20)).r
        return {(x, y) for x in range(40) for y in range(40) if abs(chest.get_at((x, y)).r - body) > 60}

    assert all(len(marks(a) ^ marks(b)) > 150 for a, b in combinations(range(1, 6), 2))
