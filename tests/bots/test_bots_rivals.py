from dataclasses import replace
from itertools import pairwise
from typing import get_args

import pytest
from bots.tables import last_marker, position, war

import tek
from tek.bots import arena
from tek.bots.arena.table import play_out
from tek.bots.characters.rival_bot import RivalBot
from tek.bots.registry import remembering_bot
from tek.content.record import Player
from tek.content.rival import Memory, Occasion, Style
from tek.files.check import check
from tek.files.library import shipped
from tek.rules.model.moves import PEACE
from tek.words.language import Language
from tek.words.narration import Narrator

RIVALS = sorted(shipped().rivals.values(), key=lambda rival: rival.rating)
EVEN = {"ore": 2, "mana": 2}
MOLE = "{name: {en: Mole}, faction: dwarves, style: builder, rating: 1, positions: 5}"


def of_style(style, **changes):
    return replace(RIVALS[0], style=style, **{"positions": 30, "insight": 100, "zeal": 50, "flaws": ()} | changes)


def install(home, text, name="mole"):
    path = home / f"mods/moles/rivals/{name}.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(text, encoding="utf-8")
    return path.parents[1]


def test_twelve_rivals_come_weakest_first_with_no_great_step_between_neighbours():
    ratings = [rival.rating for rival in tek.rivals()]
    assert len(ratings) == 12
    assert all(0 < higher - lower <= 300 for lower, higher in pairwise(ratings))
    assert {rival.style for rival in RIVALS} == set(get_args(Style))


@pytest.mark.parametrize("rival", RIVALS, ids=lambda rival: rival.id)
def test_a_rival_has_words_for_every_occasion_in_both_languages(rival):
    lines = [line for occasion in get_args(Occasion) for line in rival.lines[occasion]]
    for words in (rival.name, rival.character, *[line.say for line in lines]):
        assert set(words) == {"en", "zh-TW"}
    assert all(rival.lines_for(occasion, Memory()) for occasion in get_args(Occasion))
    assert {line.to for line in lines} >= {"liar", "honest", "stronger", "weaker"}


@pytest.mark.parametrize(
    ("memory", "impressions"),
    [
        (Memory(wins=1, kept=2), set()),
        (Memory(wins=3, losses=1, kept=3), {"stronger", "honest"}),
        (Memory(losses=2, kept=5, broken=1), {"weaker", "liar"}),
        (Memory(kept=6, broken=1), {"honest"}),
    ],
)
def test_what_is_said_depends_on_what_is_remembered(memory, impressions):
    assert memory.impressions() == impressions
    general = [line for line in RIVALS[0].lines["peace"] if not line.to]
    assert len(RIVALS[0].lines_for("peace", memory)) == len(general) + len(impressions & {"liar", "honest"})


@pytest.mark.parametrize("rules", ["original", "rulebook"])
@pytest.mark.parametrize("first", [0, 3, 6, 9])
def test_rivals_finish_a_game_and_never_take_back_their_last_move(rules, first):
    rivals = [replace(rival, positions=min(rival.positions, 30)) for rival in RIVALS[first : first + 3]]
    game = tek.new_game([rival.faction for rival in rivals], rules, seed=first)
    play_out(game, [RivalBot(rival, first, 60, {}) for rival in rivals])
    assert game.position()["winners"]
    for seat in (1, 2, 3):
        moves = [played.move for played in game.history() if played.seat == seat and played.move.verb != "choose"]
        for earlier, later in pairwise(moves):
            if earlier.verb == later.verb == "trade":
                assert f"{earlier.word}=" not in str(later)
            if earlier.verb in ("patrol", "quest") and later.verb in ("patrol", "quest"):
                assert (later.origin, later.region) != (earlier.region, earlier.origin)


@pytest.mark.parametrize(("style", "action"), [("builder", "build"), ("scholar", "research"), ("settler", "expand")])
def test_with_everything_affordable_a_style_buys_its_own(style, action):
    seat = {"meeples": ("1A", "1C"), "food": 3, "ore": 3, "mana": 3}
    game = position(seat, {**seat, "meeples": ("2A", "2C")})
    assert str(RivalBot(of_style(style, zeal=100, insight=50), 1, 60, {}).choose(game)) == f"choose {action}"


def test_a_rival_that_overlooks_actions_still_looks_until_it_can_do_more_than_pass():
    game = position({"meeples": ("1A", "1A")}, {"meeples": ("2A", "2A")}, rules="rulebook")
    for seed in range(20):
        bot = RivalBot(of_style("settler", positions=1), seed, 60, {})
        assert str(bot.plan(game).moves[-1]) != "pass"


def test_strength_is_set_by_positions_and_not_by_the_clock():
    game = position({"meeples": ("1A", "1C"), "ore": 3}, {"meeples": ("2A", "2C")})
    bots = [RivalBot(of_style("scholar", positions=300), 1, seconds, {}) for seconds in (30, 3000)]
    assert len({bot.choose(game) for bot in bots}) == 1
    (judged,) = {bot.evaluator(game.state).judged for bot in bots}
    assert 300 <= judged < 400
    assert tek.bot(RIVALS[-1].id, seconds=60).seconds == 2


@pytest.mark.parametrize(("rival", "proves"), [(RIVALS[-1], True), (RIVALS[-2], False)])
def test_only_the_strongest_rival_proves_a_win_and_so_judges_nothing(rival, proves):
    game = last_marker()
    bot = RivalBot(rival, 1, 60, {})
    assert str(bot.choose(game)) == "choose build"
    assert (bot.evaluator(game.state).judged == 0) == proves


def test_a_rival_does_not_answer_the_call_of_a_remembered_liar():
    game = war(EVEN, EVEN, onlookers=2)
    game.call_for_peace(1)
    diplomat = next(rival.id for rival in RIVALS if rival.style == "diplomat" and not rival.flaws)
    assert remembering_bot(diplomat, 1, 0.05, {}).calls_for_peace(game, 2)
    assert not remembering_bot(diplomat, 1, 0.05, {1: Memory(broken=3)}).calls_for_peace(game, 2)
    assert RivalBot(of_style("builder", flaws=("trusting",)), 1, 60, {1: Memory(broken=3)}).calls_for_peace(game, 2)


def test_a_diplomat_keeps_a_pact_and_a_schemer_may_not():
    game = war(EVEN, EVEN, onlookers=2)
    game.call_for_peace(1)
    game.call_for_peace(2)
    diplomat, schemer = (RivalBot(of_style(style), 1, 60, {}) for style in ("diplomat", "schemer"))
    assert {diplomat.choose(game) for _ in range(30)} == {PEACE}
    assert {schemer.choose(game) for _ in range(30)} != {PEACE}


@pytest.mark.parametrize("rival", RIVALS[::4], ids=lambda rival: rival.id)
def test_a_rivals_bid_does_not_depend_on_the_sealed_one(rival):
    answers = set()
    for sealed in ("bid ore=1", "bid ore=2 mana=2", "peace"):
        game = war(EVEN, EVEN, onlookers=1)
        game.play(sealed)
        answers.add(tek.bot(rival.id, 1).choose(game))
    assert len(answers) == 1


def test_an_id_works_in_the_arena_and_in_a_game_file(tmp_path):
    weakest = RIVALS[0]
    assert weakest.id in arena.run([weakest.id, "random"], 1, 1).rates("bot")
    game = tek.new_game(["humans", "orcs"], seed=1)
    game.players = (Player(), Player(bot=weakest.id))
    game.save(tmp_path / "game.yaml")
    loaded = tek.load(tmp_path / "game.yaml")
    assert loaded.players == game.players
    assert Narrator(Language(shipped(), "zh-TW"), loaded.setup, loaded.players).name(2) == weakest.short_name["zh-TW"]
    text = (tmp_path / "game.yaml").read_text(encoding="utf-8")
    (tmp_path / "game.yaml").write_text(text.replace(weakest.id, weakest.id + "p"), encoding="utf-8")
    with pytest.raises(tek.BadFile, match=f"did you mean '{weakest.id}'"):
        tek.load(tmp_path / "game.yaml")


def test_a_mods_rival_plays_and_its_save_outlives_the_mod(home, tmp_path, monkeypatch):
    assert check(install(home, MOLE)) == []
    assert tek.rivals()[0].id == "mole"
    game = tek.new_game(["humans", "orcs"], seed=1)
    game.players = (Player(bot="mole"), Player())
    game.play(tek.bot("mole").choose(game))
    game.save(tmp_path / "game.yaml")
    assert tek.load(tmp_path / "game.yaml").players[0].bot == "mole"
    monkeypatch.setenv("TEK_HOME", str(tmp_path / "elsewhere"))
    assert tek.load(tmp_path / "game.yaml").players[0].bot == "normal"


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("hard", "", "", "the id 'hard' is already taken"),
        ("mole", "dwarves", "dwarfs", "did you mean 'dwarves'"),
        ("mole", "builder", "bilder", "did you mean 'builder'"),
        ("mole", "positions: 5", "positions: 0", "positions"),
        ("mole", "{en: Mole}", "{}", "'name' is empty"),
        ("mole", "Mole", "M" * 31, "longer than the limit of 30"),
        ("mole", "rating", "flaws: [timid, reckless], rating", "both timid and reckless"),
        ("mole", "rating", "lines: {win: {say: {en: ' '}}}, rating", "'say' is empty"),
    ],
)
def test_check_finds_a_faulty_rival(home, name, old, new, message):
    (fault,) = check(install(home, MOLE.replace(old, new), name))
    assert f"{name}.yaml" in fault
    assert message in fault
