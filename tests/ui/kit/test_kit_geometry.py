"""Cutting boxes."""

import pytest

from tek.ui.kit.geometry import Box

BOX = Box(10, 20, 100, 60)


@pytest.mark.parametrize(
    ("split", "strip", "rest"),
    [
        (BOX.split_left, Box(10, 20, 30, 60), Box(45, 20, 65, 60)),
        (BOX.split_right, Box(80, 20, 30, 60), Box(10, 20, 65, 60)),
        (BOX.split_top, Box(10, 20, 100, 30), Box(10, 55, 100, 25)),
        (BOX.split_bottom, Box(10, 50, 100, 30), Box(10, 20, 100, 25)),
    ],
)
def test_a_split_gives_the_strip_and_then_the_rest(split, strip, rest):
    assert split(30, gap=5) == (strip, rest)


def test_strips_outside_a_box():
    assert BOX.left_of(8, gap=2) == Box(0, 20, 8, 60)
    assert BOX.right_of(8, gap=2) == Box(112, 20, 8, 60)
    assert BOX.above(8, gap=2) == Box(10, 10, 100, 8)
    assert BOX.below(8, gap=2) == Box(10, 82, 100, 8)


def test_points_are_measured_inwards():
    assert [BOX.from_left(5), BOX.from_right(5)] == [(15, 50), (105, 50)]
    assert [BOX.from_top(5), BOX.from_bottom(5)] == [(60, 25), (60, 75)]
    assert [BOX.from_top_left(1, 2), BOX.from_top_right(1, 2)] == [(11, 22), (109, 22)]
    assert [BOX.from_bottom_left(1, 2), BOX.from_bottom_right(1, 2)] == [(11, 78), (109, 78)]


def test_a_length_of_zero_or_less_has_no_meaning_of_its_own():
    assert BOX.take_left(0).width == 0
    assert BOX.centred(height=0) == Box(10, 50, 100, 0)
    assert BOX.inset(5, 0) == Box(15, 20, 90, 60)
    assert BOX.from_top_left(-1, -2) == (9, 18)


def test_margins():
    assert BOX.trimmed(left=1, top=2, right=3, bottom=4) == Box(11, 22, 96, 54)
    assert BOX.outset(5) == Box(5, 15, 110, 70)


def test_narrow_columns_are_centred_and_short_rows_start_at_the_top():
    assert BOX.columns(2, gap=10, widest=20) == [Box(35, 20, 20, 60), Box(65, 20, 20, 60)]
    assert BOX.rows(2, gap=10, tallest=20) == [Box(10, 20, 100, 20), Box(10, 50, 100, 20)]
    assert BOX.columns(0) == []


def test_a_box_is_moved_no_further_than_it_must_be():
    assert Box(105, 0, 20, 20).kept_within(BOX) == Box(90, 20, 20, 20)
    assert Box(50, 50, 500, 20).kept_within(BOX) == Box(10, 50, 500, 20)
