import os
import shutil
import struct

import pytest
from files.samples import CREST, FACTION, RULES, TERRITORY, changed, played, put

import tek
from tek.files import limits
from tek.files.library import installed, shipped

PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
BREAKAGES = {
    "did you mean 'gain'": ("factions/rats.yaml", changed(FACTION, "gain", "gian")),
    "'orcs' is already taken": ("factions/Orcs.yaml", FACTION),
    "'moles' is already taken": ("factions/moles.yml", FACTION),
    "cannot be an id": ("factions/a.b.yaml", FACTION),
    "added '.txt'": ("factions/rats.yaml.txt", FACTION),
    "did you mean 'factions'": ("faction/rats.yaml", FACTION),
    "format 99": ("rules/next.yaml", "format: 99"),
    "no territory has only": ("rules/flat.yaml", RULES + "terrains: {plains: {yields: food}}"),
    "must be text": ("languages/fr.yaml", "amount.ore: {number}"),
    "did you mean 'moles'": ("crests/mole.svg", CREST),
    "neither an SVG nor a PNG": ("crests/moles.png", b"GIF89a"),
    "pixels": ("crests/moles.png", PNG + struct.pack(">II", 60_000, 60_000) + bytes(9)),
    "500,000 bytes": ("crests/moles.svg", CREST + b" " * limits.MOST_CREST_BYTES),
    "bytes for a mod": ("rules/huge.yaml", "#" * limits.MOST_MOD_BYTES),
}
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")


@pytest.fixture
def mod(home):
    return put(home / "mods/burrow/factions/moles.yaml", FACTION).parents[1]


def test_a_mod_adds_every_kind_of_thing(mod):
    put(mod / "Territories/Mole Hill.YML", TERRITORY)
    put(mod / "rules/brisk.yaml", RULES)
    put(mod / "rules/brisker.yaml", "based_on: brisk\nmeeples: 5")
    put(mod / "crests/moles.svg", CREST)
    put(mod / "languages/pt_br/cards.yaml", "faction.moles.name: Toupeiras")
    put(mod / "languages/en.yaml", "resource.ore: stone")
    put(mod / "factions/._moles.yaml", b"\0\5\26\7")
    put(mod / "screenshots/notes.txt", "anything")
    library = installed()
    assert library.skipped_mods == []
    assert library.territories["mole-hill"].name == "mole-hill"
    assert (library.rules["brisker"].markers, library.rules["brisker"].meeples) == (4, 5)
    assert library.crests == {"moles": CREST}
    assert "pt-BR" in library.languages
    assert library.phrases("pt-BR") == {"faction.moles.name": "Toupeiras"}
    assert library.phrases("en") == {**shipped().phrases("en"), "resource.ore": "stone"}
    assert library.phrases("../en") == {}


def test_a_mod_never_touches_the_shipped_library(mod):
    put(mod / "languages/en.yaml", "resource.ore: stone")
    assert set(installed().factions) - set(shipped().factions) == {"moles"}
    assert (installed().phrases("en")["resource.ore"], shipped().phrases("en")["resource.ore"]) == ("stone", "ore")


def test_a_phrase_with_a_slot_that_would_stay_unfilled_is_passed_over(mod):
    put(mod / "languages/fr.yaml", "resource.ore: minerai {gone}\namount.ore: '{number} minerai'")
    assert installed().phrases("fr") == {"amount.ore": "{number} minerai"}


def test_a_mods_words_outlast_their_file(mod):
    path = put(mod / "languages/fr.yaml", "resource.ore: minerai")
    library = installed()
    path.unlink()
    assert library.phrases("fr") == {"resource.ore": "minerai"}


@pytest.mark.parametrize("cause", BREAKAGES)
def test_a_broken_mod_is_reported_and_skipped_whole(home, mod, cause):
    put(mod / BREAKAGES[cause][0], BREAKAGES[cause][1])
    put(home / "mods/sound/territories/hill.yaml", TERRITORY)
    [error] = installed().skipped_mods
    assert cause in str(error)
    assert "moles" not in installed().factions
    assert "hill" in installed().territories


def test_a_mod_unpacked_one_folder_too_deep_is_reported(home):
    put(home / "mods/burrow/burrow/factions/moles.yaml", FACTION)
    assert "no files were found" in str(installed().skipped_mods[0])


def test_of_two_mods_with_one_id_the_first_by_name_is_kept(home, mod):
    put(home / "mods/later/factions/moles.yaml", changed(FACTION, "Moles", "Impostors"))
    assert installed().factions["moles"].name == "Moles"
    assert "later" in str(installed().skipped_mods[0])


def test_a_mod_cannot_build_on_another(home, mod):
    put(mod / "rules/brisk.yaml", RULES)
    put(home / "mods/later/rules/brisker.yaml", "based_on: brisk")
    assert "unknown rule set 'brisk'" in str(installed().skipped_mods[0])


@posix_only
@pytest.mark.parametrize(("link", "target"), [("factions/rats.yaml", "outside/secret.yaml"), ("rules", "outside")])
def test_a_mod_cannot_read_outside_its_folder(tmp_path, mod, link, target):
    put(tmp_path / "outside/secret.yaml", "password: hunter2")
    (mod / link).symlink_to(tmp_path / target)
    [error] = installed().skipped_mods
    assert [fault.cause for fault in error.faults] == ["this link leads out of the mod's folder"]


@posix_only
def test_a_pipe_or_a_loop_of_links_cannot_stall_the_start(mod):
    os.mkfifo(mod / "factions/pipe.yaml")
    (mod / "factions/loop.yaml").symlink_to("loop.yaml")
    assert str(installed().skipped_mods[0]).count("not an ordinary file") == 2


@posix_only
def test_a_mods_own_folder_may_be_a_link(tmp_path, mod):
    mod.symlink_to(mod.rename(tmp_path / "workshop"))
    assert "moles" in installed().factions


def test_a_save_outlives_its_mod(tmp_path, mod, monkeypatch):
    game = played(tek.new_game(["moles", "orcs"], seed=1))
    game.save(tmp_path / "game.yaml")
    shutil.rmtree(mod)
    monkeypatch.setenv("TEK_HOME", str(tmp_path / "elsewhere"))
    assert "moles" not in installed().factions
    assert tek.load(tmp_path / "game.yaml").position() == game.position()
