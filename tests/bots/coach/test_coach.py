import re
from pathlib import Path

import pytest
from bots.tables import last_marker, played, position, war

import tek
from tek.assets import DATA
from tek.bots import coach
from tek.bots.coach import prospects
from tek.bots.coach.bids import WarAdviser
from tek.bots.coach.chances import Analyst
from tek.bots.coach.change import Change
from tek.bots.coach.criticism import criticism
from tek.bots.coach.lines import first_plan
from tek.bots.coach.reasons import every_reason, reasons, reasons_to_prefer
from tek.bots.coach.start import best_start
from tek.bots.coach.wording import because
from tek.bots.evaluation.evaluator import Evaluator
from tek.bots.levels import HardBot
from tek.bots.planner import Planner
from tek.files.library import shipped
from tek.rules.model.moves import PEACE
from tek.rules.model.notation import parse
from tek.words.language import english
from tek.words.narration import Narrator

ENDINGS = Path(__file__).parents[1] / "endings"
GAMES = Path(__file__).parent / "games"
AMPLE_SECONDS = 60  # for what is proved in a moment, however busy the machine


def words(game: tek.Game, hint: coach.Hint) -> list[str]:
    narrator = Narrator(english(), game.setup, game.players)
    return [coach.say_reason(narrator, reason) for reason in hint.reasons]


@pytest.mark.parametrize(
    ("rules", "factions"), [("original", ["orcs", "undead", "satyrs"]), ("rulebook", ["orcs", "centaurs"])]
)
def test_every_hint_of_a_game_is_legal_and_explained(rules: str, factions: list[str]) -> None:
    whole = played(factions, "easy", rules)
    game = whole.at(0)
    for step in whole.history()[:60]:
        hint = coach.hint(game.view(step.seat), 0.001)
        trial = game.copy()
        for move in filter(None, (hint.move, hint.then)):
            trial.play(move)
        assert (hint.then is not None) == (hint.move.verb == "choose")
        assert 1 <= len(hint.reasons) <= 2
        assert not any("{" in sentence for sentence in [*words(game, hint), in_english(game, hint.outlook)])
        game.play(step.move)


def test_every_reason_has_a_phrase_and_every_phrase_a_reason() -> None:
    source = "".join(path.read_text(encoding="utf-8") for path in Path(coach.__file__).parent.glob("*.py"))
    keys = [key for key in shipped().phrases("en") if key.startswith("coach.")]
    phrases = {key.removeprefix("coach.").removesuffix(".one") for key in keys}
    assert set(re.findall(r'because\(\s*"([\w.]+)"', source)) <= phrases
    assert not [key for key in phrases if not re.search(rf'"(coach\.)?{key}"', source)]


def test_a_winning_move_is_said_to_win() -> None:
    game = last_marker()
    hint = coach.hint(game, AMPLE_SECONDS)
    assert (str(hint.move), str(hint.then)) == ("choose build", "build")
    assert words(game, hint) == ["This ends the game while you are ahead.", "It scores 3 points."]


def test_a_block_names_the_rival() -> None:
    game = position({"meeples": ("1C", "1E"), "tower": 4, "ore": 5}, {"meeples": ("2C", "2E"), "tower": 4, "ore": 5})
    assert "Your marker stops Blue, who could Build for 2 points." in words(game, coach.hint(game, 0.01))


def test_a_war_hint_gives_odds_from_public_knowledge_alone() -> None:
    hints = []
    for sealed in ("bid nothing", "bid ore=2 mana=2"):
        game = war({"ore": 2, "mana": 2}, {"ore": 2, "mana": 2})
        game.play(sealed)
        hints.append(coach.hint(game))
    odds = hints[0].bids
    assert hints[0] == hints[1]
    assert 1 < len(odds) <= 4
    assert hints[0].move == odds[0].move
    assert sum(bid.share for bid in odds) == pytest.approx(1)
    assert min(bid.wins for bid in odds) < max(bid.wins for bid in odds) <= 1


def test_the_bid_that_is_put_ready_is_not_always_peace():
    whole = tek.load(GAMES / "nine-wars.tek")
    lengths = [length for length, step in enumerate(whole.history()) if step.seat == 1 and step.move == PEACE]
    hints = [coach.hint(whole.at(length).view(1), 0.2) for length in lengths]
    assert all(hint.move in [odds.move for odds in hint.bids] for hint in hints)
    assert len([hint for hint in hints if hint.move == PEACE]) <= len(hints) // 2


# ---- The plan


def test_a_hint_says_what_a_collect_prepares_how_soon_and_who_leads_the_race():
    game = position({"meeples": ("1C", "1E"), "tower": 5}, {"meeples": ("2C", "2E"), "magic": 3})
    change = change_by(game, "collect")
    plan = prospects.plan(change, [parse("build")])
    assert in_english(game, [prospects.preparation(change, plan), plan, prospects.race(change.after, 1)]) == (
        "It saves up for your next Build. "
        "Next: Collect twice, then Build for 3 points, triggering the end. That takes 3 of your turns. "
        "You then lead the race to the end: one tower level to go, against Blue's 2 magic levels."
    )
    assert [reason.key.split(".")[1] for reason in coach.hint(game, 0.01).outlook] == ["plan", "race"]


def test_a_plan_trades_for_what_the_regions_do_not_yield():
    game = position({"meeples": ("1C", "1E"), "magic": 3}, {"meeples": ("2C", "2E")})
    plan = prospects.plan(change_by(game, "collect"), [parse("research")])
    assert in_english(game, [plan]).startswith("Next: Collect, Trade, then Research")


def test_the_suggested_start_is_the_hint_and_depends_on_the_faction_and_the_card():
    games = [tek.new_game([faction, "humans"], seed=seed) for seed, faction in enumerate(shipped().factions)]
    starts = [best_start(game.state).moves[0] for game in games]
    assert starts == [coach.hint(game, 0.01).move for game in games]
    assert len(set(starts)) > 1


# ---- Consequences


def change_by(game, *moves):
    return Change(game.state, first_plan(Planner(Evaluator(game.state)), game.state, [parse(move) for move in moves]))


def in_english(game, found):
    return coach.say_reasons(Narrator(english(), game.setup, game.players), found)


def reasons_for(game, *moves):
    return in_english(game, reasons(change_by(game, *moves), because("only_move")))


FOUR_MARKERS = ("patrol", "quest", "trade", "expand")
BUILDER = {"meeples": ("1C", "1E"), "ore": 1}


@pytest.mark.parametrize(
    ("rival", "start", "moves", "said"),
    [
        ({"mana": 1}, {}, "choose build, build", "Blue moves next, and can Research for a point."),
        ({"ore": 1}, {"rules": "rulebook"}, "choose build, build", ". Blue can follow and Build, for a point."),
        ({}, {"rules": "rulebook"}, "choose build, build", "Blue cannot follow and Build."),
        ({"food": 3}, {"markers": FOUR_MARKERS}, "choose build, build", "Blue gets the clear card, and can Expand"),
        ({"food": 3}, {"markers": FOUR_MARKERS}, "collect", "would clear the card for Blue to Expand."),
        ({}, {"markers": FOUR_MARKERS[:3]}, "choose build, build", "If Blue places the last marker, you get"),
    ],
)
def test_a_reason_says_what_the_rival_can_do(rival, start, moves, said):
    game = position(BUILDER, {"meeples": ("2C", "2E"), **rival}, **start)
    assert said in reasons_for(game, *moves.split(", "))


def test_a_reason_warns_of_what_can_then_be_taken():
    game = position({"meeples": ("1C", "1C", "1E"), "mana": 3, "magic": 2}, {"meeples": ("2C", "2E"), "ore": 2})
    said = reasons_for(game, "choose research", "research")
    assert re.search(r"But Blue is then sure to win a war for 1[CE]: strength 2 against at most 0\.", said)


@pytest.mark.parametrize("length", [42, 110])
def test_an_orc_who_wins_ties_is_not_said_to_be_held_off_by_an_equal_town(length):
    game = tek.load(GAMES / "nine-wars.tek").at(length)
    change = change_by(game, "collect")
    assert [raid.attack == raid.defence for raid in change.raids_after] == [True]
    assert "coach.guards" not in [reason.key for reason in every_reason(change)]


def test_a_marker_is_not_said_to_stop_a_rival_who_can_buy_by_another_action():
    rival = {"meeples": ("2C", "2E"), "ore": 1, "magic": 4}
    said = [
        reasons_for(position(BUILDER, rival, factions=("humans", faction)), "choose build", "build")
        for faction in ("humans", "dwarves")
    ]
    assert ["Your marker stops Blue" in each for each in said] == [True, False]


def test_a_better_move_is_not_praised_for_what_the_played_one_did_too():
    game = position({"meeples": ("1A", "1C"), "ore": 1, "food": 3}, {"meeples": ("2C", "2E")})
    better = change_by(game, "choose build", "build")
    assert "It scores a point." in in_english(game, reasons_to_prefer(better, change_by(game, "collect")))
    expanded = change_by(game, "choose expand", "expand 1A")
    assert "It scores a point." not in in_english(game, reasons_to_prefer(better, expanded))


def test_a_better_move_that_scores_the_same_is_not_said_to_pay_nothing():
    game = position({"meeples": ("1C", "1E"), "food": 3}, {"meeples": ("2C", "2E")})
    better, played = (change_by(game, "choose expand", f"expand {region}") for region in ("1C", "1E"))
    assert reasons_to_prefer(better, played) == ()


def test_a_move_is_blamed_for_the_attack_that_it_gave_up():
    game = position(
        {"meeples": ("1C", "1E"), "ore": 2}, {"meeples": ("2C", "2E"), "mana": 1}, rules="rulebook", to_move=2
    )
    game.play("choose patrol")
    game.play("pass")
    patrol = next(str(move) for move in game.legal_moves() if move.verb == "patrol")
    fault = criticism(change_by(game, patrol), change_by(game, "collect"))
    said = in_english(game, [fault])
    assert re.fullmatch(r"It passed up an easy war for 2[CE] against Blue: strength \d against at most 2\.", said)


@pytest.mark.parametrize(("their_mana", "key"), [(1, "coach.fault.missed_raid"), (5, "coach.fault.subtle")])
def test_a_purchase_is_not_called_hasty_beside_a_war_that_is_still_to_be_paid_for(their_mana, key):
    game = position({"meeples": ("1C", "1E"), "ore": 1, "mana": 3}, {"meeples": ("2C", "2E"), "mana": their_mana})
    played = change_by(game, "choose build", "build")
    assert criticism(played, change_by(game, "choose quest", "quest 1C 2C")).key == key


def test_a_choice_is_named_when_the_move_does_not_show_it():
    game = last_marker()
    narrator = Narrator(english(), game.setup, game.players)
    assert coach.say_plan(narrator, [parse("choose build"), parse("build")]) == "Build"
    assert coach.say_plan(narrator, [parse("choose quest"), parse("pass")]) == "Pass, with your marker on Quest"


@pytest.mark.parametrize(
    ("length", "move", "button"), [(102, "pass", "button.stay"), (104, "gain food=1", "tray.gain.confirm")]
)
def test_a_move_is_named_in_the_words_of_its_button(length, move, button):
    game = tek.load(GAMES / "nine-wars.tek").at(length)
    said = coach.say_plan(Narrator(english(), game.setup, game.players), [parse(move)], game.state)
    assert said.startswith(english().say(button))


# ---- The truth


def test_a_lost_ending_is_called_lost():
    game = tek.load(ENDINGS / "lost-ending.yaml")
    assert Analyst(game.state).look(game.state, 100, proofs=50_000).chances == (0, 0, 1)
    assert words(game, coach.hint(game, AMPLE_SECONDS))[0] == "The game is lost against best play."


def test_a_win_that_takes_several_turns_is_called_forced():
    game = tek.load(DATA / "campaigns/challenges/battles/close-the-door.yaml")
    assert words(game, coach.hint(game, AMPLE_SECONDS))[0] == "This wins by force, against every reply."


def test_no_hand_that_a_rival_could_beat_is_called_certain():
    game = tek.load(ENDINGS / "false-certainty.yaml")
    hint = coach.hint(game.view(1))
    assert all(0 < coach.percent(odds.wins) <= 95 for odds in hint.bids)


def test_a_hand_that_nothing_could_beat_is():
    game = war({"ore": 5}, {"ore": 2})
    adviser = WarAdviser(game, HardBot(1, 0.01))
    assert [adviser.chance_of(parse(f"bid ore={ore}")) == 1 for ore in (2, 3)] == [False, True]


@pytest.mark.parametrize(("chance", "shown"), [(0, 0), (1e-9, 1), (0.004, 1), (0.5, 50), (0.996, 99), (1, 100)])
def test_only_certainty_is_rounded_to_all_or_nothing(chance, shown):
    assert coach.percent(chance) == shown
