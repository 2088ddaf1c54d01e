"""The chairs round the table, and the draft of their factions."""

import random

import pytest
from files.samples import put

import tek
from tek.content.record import COLOURS, Player
from tek.files.library import shipped
from tek.profile.settings import Settings, load_settings, save_settings
from tek.seating.draft import Draft
from tek.seating.group import Chair, another_chair, give_colour, last_group
from tek.seating.line_up import LineUp

RIVALS = shipped().rivals


def players(settings):
    return [chair.player for chair in last_group(settings, RIVALS)]


def test_a_newcomer_meets_the_gentlest_rivals():
    gentlest = [rival.id for rival in tek.rivals()[:2]]
    assert [player.bot for player in players(Settings())] == [None, *gentlest]


def test_the_last_group_comes_back_from_the_settings_file(home):
    group = (Player("no", colour="orange"), Player(bot="vesper", colour="white"), Player(colour="black"))
    save_settings({"group": group})
    assert players(load_settings()[0]) == list(group)


def test_old_settings_that_name_levels_seat_those_levels(home):
    put(home / "settings.yaml", "format: 1\nname: Ann\nbots: [hard, easy, random]\n")
    settings, trouble = load_settings()
    assert trouble is None
    game = LineUp(settings.rules, last_group(settings, RIVALS)).deal(shipped(), random.Random(0))
    assert [player.name or player.bot for player in game.players] == ["Ann", "hard", "easy", "random"]


def test_a_group_that_no_longer_fits_is_mended():
    group = (Player(bot="of-a-mod", colour="blue"), Player(bot="pip", colour="blue"), *[Player()] * 5)
    mended = players(Settings(group=group))
    assert sorted(player.colour for player in mended) == sorted(COLOURS)
    assert mended[0].bot in RIVALS.keys() - {"pip"}


def test_another_chair_is_like_those_that_are_there():
    strongest, second = (rival.id for rival in tek.rivals()[:-3:-1])
    assert another_chair([Chair("white"), Chair("violet")], RIVALS).player == Player(colour="blue")
    assert another_chair([Chair("white"), Chair("blue", strongest)], RIVALS).player == Player("", second, "violet")


def test_picking_a_colour_that_is_taken_swaps():
    chairs = [Chair("white"), Chair("blue"), Chair("violet")]
    give_colour(chairs, chairs[0], "violet")
    give_colour(chairs, chairs[1], "orange")
    assert [chair.colour for chair in chairs] == ["violet", "orange", "white"]


def test_a_draft_runs_backwards_and_passes_over_a_chair_that_has_a_faction():
    chairs = [Chair("white"), Chair("blue", faction="orcs"), Chair("violet", "easy"), Chair("black")]
    draft = Draft(LineUp("original", chairs), shipped(), random.Random(0))
    assert len(set(draft.offered) - {"orcs"}) == 4
    pickers = []
    while draft.picker:
        pickers.append((draft.picker.colour, len(draft.left)))
        draft.pick(draft.left[-1])
    assert pickers == [("black", 4), ("white", 2)]
    assert len({chair.faction for chair in chairs}) == 4


def test_undoing_a_pick_takes_back_the_bots_picks_after_it_and_none_before():
    chairs = [Chair("white", faction="orcs"), Chair("blue", "easy"), Chair("violet"), Chair("black", "easy")]
    draft = Draft(LineUp("original", chairs), shipped(), random.Random(0))
    before = [chair.faction for chair in chairs]
    draft.pick(draft.left[0])
    assert draft.picker is None
    draft.undo()
    assert [chair.faction for chair in chairs] == before
    assert not draft.can_undo


@pytest.mark.parametrize("seed", range(4))
def test_a_rival_drafts_its_favourite_if_it_is_offered(seed):
    chairs = [Chair("white"), Chair("blue"), Chair("violet", "grubb")]
    Draft(LineUp("original", chairs, founding_only=True), shipped(), random.Random(seed))
    assert chairs[-1].faction == RIVALS["grubb"].faction
