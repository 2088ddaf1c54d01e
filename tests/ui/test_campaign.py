"""The campaign in the window."""

from dataclasses import replace

from files.samples import CREST, put
from files.test_campaigns import FIRST, put_campaign
from gallery.campaign import finish, site_named, won
from hands import Hands

from tek.client.replay import practice_from
from tek.ui.scenes.message import Message
from tek.ui.scenes.modes.campaign import CampaignScene

OPENER = "turnip-war"


def test_a_win_is_recorded_with_its_stars_and_opens_the_next_battle(hands):
    hands.click("campaign", "site.hedge-and-pot")
    assert not hands.can("begin")
    finish(hands, won(hands.app, OPENER))
    assert [card.is_lit for card in hands.scene.stars] == [True, True, True]
    hands.click("map")
    assert hands.scene.site.name == "hedge-and-pot"
    assert hands.can("begin")
    assert "3 / 60" in hands.words
    assert hands.app.history.is_newcomer()


def test_a_battle_under_way_resumes(hands):
    hands.click("campaign", "begin")
    assert "2/3" in hands.words
    hands.click("collect")
    hands.decider()
    moves = hands.game.record().moves
    assert hands.app.client.why_not.hand_over
    hands.app.go_home()
    hands.wait()
    hands.click("campaign", "begin", "resume")
    assert hands.game.record().moves == moves
    assert len(hands.stored()) == 1


def test_a_practice_copy_earns_nothing(hands):
    game = won(hands.app, OPENER)
    practice = practice_from(game.at(game.length - 1))
    practice.play(game.history()[-1].move)
    finish(hands, practice)
    assert [card.is_lit for card in hands.scene.stars] == [False, False, False]
    assert [entry.kind for entry in hands.app.history.latest()] == ["practice"]
    assert hands.app.history.stars() == {}


def test_a_win_with_hints_opens_the_road_but_earns_no_other_star(hands):
    game = won(hands.app, OPENER)
    game.about = replace(game.about, helped=True)
    finish(hands, game)
    assert [card.is_lit for card in hands.scene.stars] == [True, False, False]
    assert "No star with hints." in hands.words
    assert (hands.app.history.stars(), hands.app.history.crowns()) == ({f"letters/{OPENER}": {1}}, set())
    hands.click("map")
    assert hands.scene.site.name == "hedge-and-pot"
    assert hands.can("begin")


def test_a_later_loss_takes_no_star_away(hands):
    game = won(hands.app, OPENER)
    hands.app.games.begin(game)
    given_up = game.at(3)
    given_up.about = replace(game.about, resigned=1)
    hands.app.games.begin(given_up)
    assert hands.app.history.stars() == {f"letters/{OPENER}": {1, 2, 3}}


def test_the_first_battle_with_following_offers_its_lesson(hands):
    hands.app.games.begin(won(hands.app, "forgers-wood"))
    hands.click("campaign", "site.follow-the-herd", "begin", "lesson")
    assert hands.game.about.lesson.id == "following"
    hands.app.go_home()
    hands.wait()
    hands.click("campaign", "begin", "fight")
    assert hands.game.about.battle == site_named(hands.app, "follow-the-herd").battle


def test_a_mods_campaign_plays_on_a_plain_map_or_on_its_own(home):
    folder = put_campaign(home / "mods/burrow")
    with Hands() as hands:
        hands.click("campaign", "other", "other")
        plain = hands.pixels()
        put(folder / "map.svg", CREST)
        hands.app.reload_mods()
        hands.wait()
        hands.click("campaign", "other", "other")
        assert hands.pixels() != plain
        hands.click("begin")
        assert hands.game.about.battle.id == "dig/first"


def test_a_faulty_campaign_is_reported_on_the_map(home):
    put(put_campaign(home / "mods/burrow") / FIRST, "rules: original")
    with Hands() as hands:
        hands.click("campaign")
        hands.wait()
        assert isinstance(hands.scene, Message)
        assert "first.yaml" in hands.scene.words
        hands.click("ok")
        assert isinstance(hands.scene, CampaignScene)
