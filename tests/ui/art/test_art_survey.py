import math
import string
from itertools import combinations, permutations

import pytest
import yaml

from tek.assets import DATA
from tek.files.library import shipped as library
from tek.ui.art.props import scatter
from tek.ui.art.survey import Entered, survey

SIZES = [(345, 330), (532, 366), (800, 560)]
SHIPPED = sorted((DATA / "territories").glob("*.yaml"))
ODD_MAPS = {
    "two cells": ("AB",),
    "upright": ("A", "B"),
    "tiny": ("AABB", "CC~B", "DDEE"),
    "ring": ("AAAAA", "ABBBA", "AB~BA", "ABBBA", "AAAAA"),
    "corners only": ("A~B", "~C~", "D~E"),
    "strips": (string.ascii_uppercase[:14],),
    "largest": tuple(
        "".join("Z" if x == y == 12 else string.ascii_uppercase[y // 5 * 5 + x // 5] for x in range(24))
        for y in range(24)
    ),
}


def plains(rows, size=(532, 366)):
    return survey(rows, tuple((letter, "plains") for letter in sorted(set("".join(rows)) - {"~"})), *size)


def shipped(file, size):
    card = yaml.safe_load(file.read_text(encoding="utf-8"))
    return survey(tuple(card["map"].split()), tuple(card["regions"].items()), *size)


def within(a, b, across, down):
    return abs(a[0] - b[0]) < across and abs(a[1] - b[1]) < down


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("file", SHIPPED, ids=lambda file: file.stem)
def test_nothing_is_in_the_way_on_a_shipped_card(file, size):
    card = shipped(file, size)
    props = scatter(card)
    for letter, tag in card.tag.items():
        assert card.letter_at(*tag) == card.letter_at(*card.anchor[letter]) == letter
        assert not any(within(tag, at, 27 + 55 * card.zoom, 14 + 30 * card.zoom) for at in card.standing_places)
        assert not any(within(tag, prop.centre, 27, 14) for prop in props)
    for place in card.standing_places:
        assert not any(within(place, prop.centre, 45 * card.zoom, 25 * card.zoom) for prop in props)
    for a, b in permutations("ABCDE", 2):
        assert not any(within(point, tag, 27, 14) for point in card.route(a, b) for tag in card.tag.values()), (a, b)


@pytest.mark.parametrize("file", SHIPPED, ids=lambda file: file.stem)
def test_every_capital_has_its_castle(file):
    for card in (shipped(file, size) for size in SIZES):
        castles = [card.letter_at(*prop.centre) for prop in scatter(card) if prop.sprite == "prop-castle"]
        assert castles == [letter for letter, terrain in card.terrains if terrain == "capital"]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("name", library().territories)
def test_the_tag_of_water_lies_on_it_where_meeples_do_not_hide_it(name, size):
    territory = library().territories[name]
    card = survey(territory.rows_with_waters, territory.terrains, *size, Entered(tuple(territory.waters)))
    for letter in territory.waters:
        assert card.letter_at(*card.tag[letter]) == letter
        assert not within(card.tag[letter], card.anchor[letter], 27 + 50 * card.zoom, 14 + 10 * card.zoom)


@pytest.mark.parametrize("name", ODD_MAPS)
def test_any_map_gets_anchors_and_separate_tags(name):
    card = plains(ODD_MAPS[name])
    for letter, tag in card.tag.items():
        assert card.letter_at(*card.anchor[letter]) == card.letter_at(*tag) == letter
    assert not any(within(a, b, 54, 28) for a, b in combinations(card.tag.values(), 2))


def test_letter_at_knows_holes_water_and_the_edge():
    card = plains(ODD_MAPS["ring"])
    assert [card.letter_at(x, 183) for x in (-5, 50, 160, 266, 372, 480, 540)] == [None, "A", "B", None, "B", "A", None]
    assert card.letter_at(50, -5) is card.letter_at(50, 400) is None


def test_a_route_runs_from_one_anchor_to_the_other():
    card = plains(ODD_MAPS["tiny"])
    route = card.route("A", "E")
    assert math.dist(route[0], card.anchor["A"]) < 80
    assert math.dist(route[-1], card.anchor["E"]) < 80


def test_zoom_follows_the_size_of_the_card():
    small, usual, large = (plains(ODD_MAPS["tiny"], size).zoom for size in SIZES)
    assert small < 1
    assert usual == 1
    assert large == 1.25


def test_a_survey_made_again_is_the_same_key():
    first = plains(ODD_MAPS["tiny"])
    survey.cache_clear()
    assert plains(ODD_MAPS["tiny"]) in {first}
