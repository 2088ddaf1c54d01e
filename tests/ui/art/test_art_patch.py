import random

from tek.ui.art.patch import Patch


def box(left, top, right, bottom):
    return Patch.inside([[(left, top), (right, top), (right, bottom), (left, bottom)]], 90, 60)


def test_a_box_fits_away_from_every_edge_of_the_card():
    assert box(0, 0, 90, 60).fitting_box(12, 6) == box(12, 6, 78, 54)


def test_a_disc_that_is_too_wide_fits_nowhere():
    assert box(0, 0, 90, 60).fitting_disc(27)
    assert not box(0, 0, 90, 60).fitting_disc(33)


def test_a_cut_at_one_edge_does_not_wrap_to_the_other():
    assert box(0, 0, 90, 60).without_box((90, 30), 30, 99) == box(0, 0, 60, 60)


def test_heart_and_nearest():
    assert box(0, 0, 33, 33).heart() == (16.5, 16.5)
    assert box(0, 0, 33, 33).nearest((80, 4)) == (31.5, 4.5)


def test_anywhere_stays_in_the_patch():
    ring = box(0, 0, 90, 60).without_disc((45, 30), 40)
    rng = random.Random(1)
    assert all(ring.anywhere(rng) in ring for _ in range(200))
