"""The bots on factions drawn at random from the mods' vocabulary."""

import random

import pytest

import tek
from tek.bots.arena.table import play_one
from tek.bots.evaluation.evaluator import Evaluator
from tek.rules.abilities.counts import COUNTS, PIECES
from tek.rules.phases import turn

ANY_OCCASION = [name for name in COUNTS if name not in ("strength", "margin", "retreats", "involved", "allied")]
EFFECTS = [
    "effect: cost, action: [build, research, expand], change: -1",
    "effect: cost, action: build, who: rivals, change: 2",
    "effect: substitute, pay: mana, for: [ore, food]",
    "effect: worth, resource: food, value: 2",
    "effect: strength, change: 2",
    "effect: score, points: 2",
    "effect: gain, when: collect, ore: 1",
    "effect: gain, when: collect, any: 1, once: round",
    "effect: gain, when: deed, price: {food: 1}, mana: 2",
    "effect: gain, when: deed, price: {meeple: true}, any: 4",
    "effect: steal, when: collect, who: rivals",
    "effect: harm, when: build, target: chosen, tower: 1",
    "effect: act, when: trade, action: build, discount: 2",
    "effect: borrow, level: 1",
    "effect: open, to: water",
    "effect: capacity",
]


def condition(chance):
    counts = [name for name in ANY_OCCASION if not name.startswith(("hand", "amount", "attack", "defend", "betrayal"))]
    return chance.choice(
        [
            f"{chance.choice(counts)} < {chance.randint(2, 4)}",
            f"rivals with {chance.choice(['more', 'less'])} {chance.choice(['tower', 'ore', 'meeples', 'magic'])}",
            f"{chance.choice(list(PIECES))} in {chance.choice(['shared', 'home', 'coast', 'abroad'])} < 2",
        ]
    )


def random_game(seed, folder, effects=EFFECTS):
    chance = random.Random(seed)
    names = ["a", "b", "c"][: 2 + seed % 2]
    lines = [f"rules: {chance.choice(['original', 'rulebook'])}", "seats:"]
    lines += [f"  - {{faction: {name}, territory: amber-vale}}" for name in names]
    lines.append("factions:")
    for name in names:
        lines += [f"  {name}:", f"    name: {name}", "    levels:"]
        for _ in range(5):
            lines.append(f"      - {{text: t, effects: {{{chance.choice(effects)}, if: {condition(chance)}}}}}")
    lines += ["start:", "  seats:"]
    lines += [f"    - {{magic: 3, ore: 3, food: 3, meeples: [{n}A, {n}B]}}" for n in range(1, len(names) + 1)]
    (folder / "game.yaml").write_text("\n".join(lines))
    return tek.load(folder / "game.yaml")


@pytest.mark.parametrize("seed", range(24))
def test_a_remembered_judgement_is_the_same_as_a_fresh_one(seed, tmp_path):
    game = random_game(seed, tmp_path)
    chance = random.Random(seed)
    remembering = Evaluator(game.state)
    while game.to_move and game.length < 100:
        moves = game.legal_moves()
        for move in moves[:3]:
            remembering.values(turn.preview(game.state, move))
        game.play(chance.choice(moves))
        assert remembering.values(game.state) == Evaluator(game.state).values(game.state)


@pytest.mark.parametrize("seed", range(4))
def test_bots_play_on_with_any_part_of_the_vocabulary(seed, tmp_path):
    game = random_game(seed, tmp_path, EFFECTS[8:])
    bots = [tek.bot("hard", seed, 0.002), tek.bot(tek.rivals()[seed].id, seed), tek.bot("normal", seed)]
    while game.to_move and game.length < 60:
        play_one(game, bots)
    assert game.state.turns > 5


DEED = """
rules: original
seats: [{faction: a, territory: amber-vale}, {faction: a, territory: amber-vale}, {faction: a, territory: amber-vale}]
factions:
  a:
    name: A
    levels: [{text: t, effects: {%s}}, %s]
start:
  seats:
    - {magic: 1, food: 2, tower: 3, meeples: [1A, 1B]}
    - {tower: 0, meeples: [2A]}
    - {magic: 0, tower: 5, ore: 4, meeples: [3A, 3B, 3C]}
"""


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("effect", "moves"),
    [
        ("effect: gain, when: deed, price: {food: 1}, ore: 5", ["deed 1"]),
        ("effect: harm, when: deed, price: {food: 1}, target: chosen, tower: 2", ["deed 1", "target 3"]),
    ],
)
def test_a_deed_that_pays_is_done_and_the_leader_is_the_target(level, effect, moves, tmp_path):
    (tmp_path / "game.yaml").write_text(DEED % (effect, ", ".join(["{text: t, effects: {effect: win_ties}}"] * 4)))
    game = tek.load(tmp_path / "game.yaml")
    for move in moves:
        assert str(tek.bot(level, 1, 0.05).choose(game)) == move
        game.play(move)
