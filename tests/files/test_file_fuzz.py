"""Whatever is in a file or a move, it is either refused in the one agreed way or can be played and saved."""

import random
import re

import pytest
from files.samples import FACTION, GAME, played, put
from hypothesis import given, settings
from hypothesis import strategies as st

import tek
from tek.assets import DATA
from tek.rules.model.notation import VERBS

TOKEN = re.compile(r"\w+|\s+|.")
NUMBERS = ["-1", "0", "1", "2", "5", "20", "9" * 5000, "²"]
ODDITIES = [*NUMBERS, "", "[]", "{}", "null", "&a ", "*a", "<<", "\t", "\0", "龍"]
MOVE_WORDS = [*VERBS, "1A", "2b", "LA", "food=1", "ore=", "mana=999", "for", "mana", "nothing", "3", "pair", "=", "٣"]


def carrying(section, card_id, card):
    return f"{section}:\n  {card_id}:\n" + "".join(f"    {line}\n" for line in card.splitlines())


SEEDS = {
    "game": ("", GAME),
    "faction": (GAME, carrying("factions", "humans", FACTION)),
    "rule set": (GAME, carrying("rule_sets", "original", (DATA / "rules/original.yaml").read_text(encoding="utf-8"))),
}


def is_playable(folder, content):
    try:
        game = tek.load(put(folder / "fuzz.yaml", content))
    except tek.BadFile as error:
        assert str(error).startswith(str(folder / "fuzz.yaml"))
        return False
    played(game, moves=20).save(folder / "again.yaml")
    assert tek.load(folder / "again.yaml").record() == game.record()
    return True


def mutated(text, chance):
    tokens = TOKEN.findall(text)
    for _ in range(chance.randint(1, 2)):
        tokens[chance.randrange(len(tokens))] = chance.choice(chance.choice([ODDITIES, tokens]))
    return "".join(tokens)


@pytest.mark.parametrize("kind", SEEDS)
def test_a_file_with_a_few_words_changed(tmp_path, kind):
    head, text = SEEDS[kind]
    chance = random.Random(kind)
    assert {is_playable(tmp_path, head + mutated(text, chance)) for _ in range(300)} == {True, False}


@given(content=st.binary() | st.text("ab:-[]{},&*!|>'\"#%?\\ \n\t").map(str.encode))
@settings(max_examples=200)
def test_noise_is_refused(tmp_path, content):
    assert not is_playable(tmp_path, content)


def test_a_file_cut_short_anywhere(tmp_path):
    assert {is_playable(tmp_path, GAME[:end]) for end in range(len(GAME))} == {True, False}


@given(text=st.text() | st.lists(st.sampled_from(MOVE_WORDS), max_size=5).map(" ".join), length=st.integers(0, 30))
@settings(max_examples=200)
def test_any_text_as_a_move(text, length):
    game = played(tek.new_game(["elves", "orcs"], seed=1), moves=length)
    before = game.position()
    try:
        game.play(text)
    except tek.IllegalMove:
        assert game.position() == before
    else:
        assert game.length == length + 1
