"""A mod is installed whole and sound, in its own folder, or nothing changes."""

import os
import stat
import zipfile
from pathlib import Path

import pytest
from files.samples import AS_SENT, CREST, FACTION, GAME, TERRITORY, changed, put
from hypothesis import given
from hypothesis import strategies as st

import tek
from tek.cli import main
from tek.files import limits
from tek.files.cards.mod_sources import read_mod_source
from tek.files.check import check, mod_warnings
from tek.files.library import installed
from tek.profile.mod_encodings import convert, old_files
from tek.profile.mods import WouldReplace, install_mod

MOLES = {"factions/moles.yaml": FACTION}


def entry(name, **attributes):
    info = zipfile.ZipInfo(name)
    for attribute, value in attributes.items():
        setattr(info, attribute, value)
    return info


BAD_ENTRIES = {
    "parent": ({"../escape.yaml": ""}, "leads out"),
    "parent within": ({"factions/../../escape.yaml": ""}, "leads out"),
    "backslashes": ({"..\\escape.yaml": ""}, "leads out"),
    "absolute": ({"/escape.yaml": ""}, "leads out"),
    "drive": ({"C:escape.yaml": ""}, "leads out"),
    "stream": ({"factions/a.yaml:b": ""}, "on every system"),
    "device": ({"factions/NUL.yaml": FACTION}, "on every system"),
    "link": ({entry("rules", external_attr=stat.S_IFLNK << 16): ".."}, "is a link"),
    "twice": ({"factions/Moles.yaml": FACTION}, "two files named"),
    "file and folder": ({"factions": ""}, "two files named"),
    "bomb": ({"zeros": bytes(2 * limits.MOST_MOD_BYTES)}, "over the limit"),
    "crowd": ({f"notes/{n}": "" for n in range(limits.MOST_MOD_FILES)}, "over the limit"),
    "deep": ({"a/" * 50 + "b": ""}, "nested deeper"),
    "bzip2": ({entry("notes", compress_type=zipfile.ZIP_BZIP2): "x"}, "unusual way"),
    "one too many": ({"factions/more/rats.yaml": FACTION}, "rats.yaml: this file is not read"),
    "typo": ({"factions/rats.yaml": changed(FACTION, "gain", "gian")}, "burrow.zip/factions/rats.yaml, line 4"),
}


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def files_under(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock"}


def test_a_folder_is_copied_without_its_hidden_files_and_plays_at_once(home, tmp_path):
    assert "moles" not in installed().factions
    put(tmp_path / "Mole Folk/factions/moles.yaml", FACTION)
    put(tmp_path / "Mole Folk/.git/objects/pack", bytes(2 * limits.MOST_MOD_BYTES))
    mod, replaced = install_mod(tmp_path / "Mole Folk")
    assert (mod.name, list(mod.pack.factions), replaced) == ("Mole Folk", ["moles"], None)
    assert files_under(home) == {home / "mods/Mole Folk/factions/moles.yaml": FACTION.encode()}
    assert tek.new_game(["moles", "orcs"]).to_move == 1


@pytest.mark.parametrize(
    ("files", "name"),
    [
        (MOLES, "download"),
        ({"burrow/": "", "burrow/factions/moles.yaml": FACTION, "__MACOSX/burrow/._factions": "x"}, "burrow"),
        ({"a\\鼴鼠\\factions\\moles.yaml": FACTION}, "鼴鼠"),
        ({"./__burrow/factions/moles.yaml": FACTION}, "burrow"),
    ],
)
def test_a_zip_is_installed_however_it_was_packed(home, tmp_path, files, name):
    install_mod(zipped(tmp_path / "download.zip", files))
    assert files_under(home) == {home / "mods" / name / "factions/moles.yaml": FACTION.encode()}


def packed_in(encoding, path, name, *files):
    """As a program writes a zip that does not say what encoding its names are in. `name` goes in place of '{}'."""
    raw = name.encode(encoding)
    zipped(path, {file.format("Q" * len(raw)): FACTION if file.endswith("yaml") else "Hello" for file in files})
    return put(path, path.read_bytes().replace(b"Q" * len(raw), raw))


@pytest.mark.parametrize(("name", "encoding"), [("鼴鼠", "utf-8"), ("Forêt", "cp850")])
def test_a_name_in_utf_8_or_the_standards_own_code_page_is_read(tmp_path, name, encoding):
    mod, _ = install_mod(packed_in(encoding, tmp_path / "a.zip", name, "{0}/factions/{0}.yaml"))
    assert (mod.name, list(mod.pack.factions)) == (name, [name.lower()])


@pytest.mark.parametrize(
    ("name", "encoding"), [("功夫", "cp950"), ("大", "cp950"), ("表", "cp932"), ("Кроты", "cp866"), ("Dvořák", "cp852")]
)
def test_a_name_in_another_code_page_is_never_guessed_and_stops_only_a_card(tmp_path, name, encoding):
    mod, _ = install_mod(packed_in(encoding, tmp_path / "a.zip", name, "{}/factions/moles.yaml", "{0}/{0}.txt"))
    assert (mod.name, list(mod.pack.factions)) == ("a", ["moles"])
    with pytest.raises(tek.BadFile, match="does not say what encoding"):
        install_mod(packed_in(encoding, tmp_path / "b.zip", name, "factions/{}.yaml"))


@pytest.mark.parametrize(
    ("file", "name", "faction"),
    [
        ("readme-beside", "reef", "reefkin"),
        ("finder-icon", "reef", "reefkin"),
        ("explorer-raeuber", "Räuber", "räuber"),
    ],
)
def test_a_zip_as_it_was_sent_installs(file, name, faction):
    mod, _ = install_mod(AS_SENT / f"{file}.zip")
    assert (mod.name, mod.error) == (name, None)
    assert faction in installed().factions


def test_a_name_in_big5_is_told_the_true_cause():
    with pytest.raises(tek.BadFile, match="does not say what encoding"):
        install_mod(AS_SENT / "explorer-big5-5c.zip")


def test_every_card_or_crest_that_would_be_dropped_is_reported():
    with pytest.raises(tek.BadFile) as caught:
        install_mod(AS_SENT / "cards-dropped.zip")
    assert {Path(fault.file).name for fault in caught.value.faults} == {
        "b.txt",
        "c",
        "d.yaml",
        "e.yaml",
        "f.json",
        "a.jpg",
    }


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a/factions/moles.yaml": FACTION, "b/factions/rats.yaml": FACTION}, "several mods"),
        ({"a/factions/moles.yaml": FACTION, "rats.yaml": FACTION}, "outside the mod's folder"),
        ({"a/faction/moles.yaml": FACTION}, "did you mean 'factions'"),
        (MOLES | {"factions/moles.png": ""}, "this picture is not read"),
        (MOLES | {"factions/rats.docx": ""}, "this file is not read"),
        (MOLES | {"rats.txt": FACTION.encode("utf-16")}, "this file is not read"),
    ],
)
def test_nothing_that_was_meant_for_the_game_is_left_out_in_silence(tmp_path, files, cause):
    with pytest.raises(tek.BadFile, match=cause):
        install_mod(zipped(tmp_path / "a.zip", files))


def test_an_authors_own_files_stop_nothing_but_a_draft_is_warned_of(tmp_path):
    own = {"README.md": FACTION, "factions/ideas.txt": "More moles", "factions/moles.yaml~": FACTION, "try.yaml": GAME}
    own |= {"crests/moles.svg": CREST, "crests/moles.jpg": "", "cover.png": "", "drafts/rats.yaml": FACTION}
    mod, _ = install_mod(zipped(tmp_path / "a.zip", MOLES | own))
    assert [Path(warning.file).name for warning in mod_warnings(mod.folder)] == ["rats.yaml"]


def test_an_installed_mod_with_a_stray_card_stays_in_use(home):
    put(home / "mods/burrow/factions/moles.yaml", FACTION)
    put(home / "mods/burrow/rats.yaml", FACTION)
    assert "moles" in installed().factions
    assert len(check(home / "mods/burrow")) == 1


@pytest.mark.parametrize("case", BAD_ENTRIES)
def test_a_bad_zip_is_refused_and_changes_nothing(home, tmp_path, case):
    files, cause = BAD_ENTRIES[case]
    put(home / "mods/burrow/territories/hill.yaml", TERRITORY)
    path = zipped(tmp_path / "burrow.zip", MOLES | files)
    before = files_under(tmp_path)
    with pytest.raises(tek.BadFile) as caught:
        install_mod(path)
    assert cause in str(caught.value).replace(os.sep, "/")
    assert files_under(tmp_path) == before
    assert list((home / "mods").iterdir()) == [home / "mods/burrow"]


@given(place=st.integers(0, 10_000), byte=st.integers(0, 255))
def test_a_damaged_zip_is_refused_or_read_right(tmp_path, place, byte):
    content = bytearray(zipped(tmp_path / "a.zip", MOLES).read_bytes())
    content[place % len(content)] = byte
    try:
        files = read_mod_source(put(tmp_path / "a.zip", bytes(content)))
    except tek.BadFile:
        return
    assert set(files.contents.values()) <= {FACTION.encode()}


@pytest.mark.skipif(os.name != "posix", reason="needs links")
def test_a_link_in_a_folder_is_refused(tmp_path):
    put(tmp_path / "burrow/factions/moles.yaml", FACTION)
    (tmp_path / "burrow/notes.txt").symlink_to(put(tmp_path / "diary.txt", "private"))
    with pytest.raises(tek.BadFile, match="this is a link"):
        install_mod(tmp_path / "burrow")


def test_a_new_version_replaces_the_old_which_is_kept(home, tmp_path):
    put(home / "mods/Burrow/factions/moles.yaml", FACTION)
    put(home / "mods/Burrow/notes.txt", "mine")
    newer = {"factions/moles.yaml": changed(FACTION, "Moles", "Great Moles")}
    mod, replaced = install_mod(zipped(tmp_path / "burrow.zip", newer))
    assert installed().mods == [mod]
    assert installed().factions["moles"].name == "Great Moles"
    assert (replaced / "Burrow/notes.txt").read_text() == "mine"


def test_the_old_version_comes_back_if_the_new_cannot_be_put_in_place(home, tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError("refused")

    put(home / "mods/burrow/factions/moles.yaml", changed(FACTION, "Moles", "Old Moles"))
    before = files_under(home)
    monkeypatch.setattr(Path, "rename", refuse)
    with pytest.raises(OSError, match="refused"):
        install_mod(zipped(tmp_path / "burrow.zip", MOLES))
    assert files_under(home) == before


def test_a_new_version_of_another_name_offers_to_replace_the_old(home, capsys):
    install_mod(AS_SENT / "reef-1.0.zip")
    before = files_under(home)
    with pytest.raises(WouldReplace) as caught:
        install_mod(AS_SENT / "reef-1.1.zip")
    assert (caught.value.others, files_under(home)) == (["reef-1.0"], before)
    assert main(["install", str(AS_SENT / "reef-1.1.zip")]) == 2
    assert "--replace" in capsys.readouterr().err
    assert main(["install", "--replace", str(AS_SENT / "reef-1.1.zip")]) == 0
    assert [(mod.name, mod.error) for mod in installed().mods] == [("reef-1.1", None)]
    assert len(list(home.glob("replaced-mods/*/reef-1.0/factions/*"))) == 3


@pytest.mark.parametrize("name", ["Archive.zip", "factions.zip"])
def test_two_mods_of_one_name_leave_each_other_alone(name):
    assert [install_mod(AS_SENT / sender / name)[1] for sender in ("crabs", "otters")] == [None, None]
    assert {"crabs", "otters"} <= set(installed().factions)


def test_a_translation_is_known_by_its_language_or_its_phrases(tmp_path):
    def replaces(name, phrase):
        return bool(install_mod(zipped(tmp_path / name, {"languages/fr.yaml": f"{phrase}: x"}), may_replace=True)[1])

    assert [replaces(name, "language.name") for name in ("fr-1.zip", "fr-2.zip")] == [False, True]
    assert [replaces("a.zip", key) for key in ("resource.ore", "resource.ore", "resource.food")] == [False, True, False]


def test_a_zip_or_a_card_among_the_mods_is_noticed(home):
    put(home / "mods/rats.yaml", FACTION)
    source = zipped(home / "mods/burrow.zip", MOLES)
    zip_error, card_error = installed().skipped_mods
    assert "not installed yet" in str(zip_error)
    assert "belongs in a mod's folder" in str(card_error)
    install_mod(source)
    assert [mod.name for mod in installed().mods] == ["burrow", "rats.yaml"]
    assert len(list(home.glob("replaced-mods/*/burrow.zip"))) == 1


def test_an_installed_mod_in_old_encodings_is_converted_as_picked_and_kept(home):
    folder = home / "mods/burrow"
    western = changed(FACTION, "Moles", "Räuber").encode("cp1252")
    put(folder / "factions/moles.yaml", western)
    put(folder / "languages/zh-TW.yaml", "faction.moles.name: 許功蓋\r\n".encode("cp950"))
    put(folder / "territories/hill.yaml", "name: Hügel\n" + TERRITORY)
    assert "moles" not in installed().factions
    card, words = old_files(folder)
    kept_in = convert(folder, {card.path: card.readings["Windows-1252"], words.path: words.readings["Big5"]})
    assert installed().factions["moles"].name == "Räuber"
    assert installed().phrases("zh-TW")["faction.moles.name"] == "許功蓋"
    assert (old_files(folder), (kept_in / "factions/moles.yaml").read_bytes()) == ([], western)


def test_the_list_has_each_mod_and_why_one_was_skipped(home):
    put(home / "mods/burrow/factions/moles.yaml", FACTION)
    put(home / "mods/broken/rules/a.yaml", "based_on: orignal")
    broken, burrow = installed().mods
    assert "did you mean 'original'" in str(broken.error)
    assert (burrow.name, burrow.error, list(burrow.pack.factions)) == ("burrow", None, ["moles"])
