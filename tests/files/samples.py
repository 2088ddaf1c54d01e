"""Small sound files for the tests to spoil, and ways to put them on disk."""

import errno
import math
import random
from contextlib import contextmanager
from pathlib import Path

import pytest

import tek

AS_SENT = Path(__file__).parent / "as_sent"  # files and mods that once went wrong, byte for byte

GAME = """\
format: 1
rules: original
seats:
  - {faction: humans, territory: proving}
  - faction: orcs
    territory: proving
    bot: normal
lost_kingdom: proving
territories:
  proving:
    map: |
      AABB
      CC~B
      DDEE
    regions: {A: plains, B: forest, C: mountain, D: plains, E: mountain}
start:
  markers: [trade]
  ending: false
  seats:
    - {ore: 3, tower: 2, meeples: [1A, 1E]}
    - {mana: 1, magic: 1, meeples: [2A, 2A]}
moves:
  - choose build
  - build
"""

FACTION = """\
name: Moles
levels:
  - text: Dig.
    effects: [{effect: gain, when: enter, ore: 1, if: here is mountain}]
  - text: Save.
    effects:
      - effect: cost
        action: [build, expand]
        change: -1
  - {text: Tunnel., effects: {effect: reach, range: any_card, to: mountain}}
  - {text: Bite., effects: {effect: strength, change: 1, per: regions in home}}
  - {text: Hoard., effects: {effect: score, points: 1, if: [ore >= 5, not allies]}}
"""

TERRITORY = "map: |\n  AAB\n  C~B\nregions: {A: plains, B: forest, C: mountain}\n"
RULES = "based_on: original\nmarkers: 4\n"
CREST = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="3"/></svg>'


def put(path: Path, content: str | bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def changed(text: str, old: str, new: str) -> str:
    assert old in text
    return text.replace(old, new, 1)


def refusal(folder: Path, content: str | bytes) -> str:
    """The message for a game file, less its folder."""
    with pytest.raises(tek.BadFile) as caught:
        tek.load(put(folder / "game.yaml", content))
    return str(caught.value).replace(str(folder / "game.yaml"), "game.yaml")


def played(game: tek.Game, moves: int = 5000, seed: int = 1) -> tek.Game:
    """The same game, after so many random moves or at its end."""
    chance = random.Random(seed)
    for _ in range(moves):
        if game.to_move is None:
            break
        game.play(chance.choice(game.legal_moves()))
    return game


@contextmanager
def held_open(tries: float = math.inf, only: Path | None = None):
    """As on Windows while another program has a file open: so many tries to replace a file are refused."""
    replace = Path.replace

    def refuse(source, target):
        nonlocal tries
        tries -= 1
        if tries >= 0 and only in (None, target):
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(source, target)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "replace", refuse)
        yield
