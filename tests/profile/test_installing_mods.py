"""A mod is installed whole and sound, in its own folder, or nothing changes."""

import os
import stat
import zipfile
from pathlib import Path

import pytest
from files.samples import FACTION, TERRITORY, changed, put
from hypothesis import given
from hypothesis import strategies as st

import tek
from tek.files import limits
from tek.files.cards.mod_sources import read_mod_source
from tek.files.library import installed
from tek.profile.mods import install_mod, installed_mods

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


@pytest.mark.parametrize(("name", "encoding"), [("鼴鼠", "utf-8"), ("Forêt", "cp850")])
def test_a_name_in_the_packers_own_encoding_is_read(tmp_path, name, encoding):
    raw = name.encode(encoding)
    path = zipped(tmp_path / "a.zip", {f"{'Q' * len(raw)}/factions/moles.yaml": FACTION})
    path.write_bytes(path.read_bytes().replace(b"Q" * len(raw), raw))
    assert read_mod_source(path).name == name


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
    assert installed_mods() == [mod]
    assert installed().factions["moles"].name == "Great Moles"
    assert (replaced / "notes.txt").read_text() == "mine"


def test_the_old_version_comes_back_if_the_new_cannot_be_put_in_place(home, tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError("refused")

    put(home / "mods/burrow/territories/hill.yaml", TERRITORY)
    before = files_under(home)
    monkeypatch.setattr(Path, "rename", refuse)
    with pytest.raises(OSError, match="refused"):
        install_mod(zipped(tmp_path / "burrow.zip", MOLES))
    assert files_under(home) == before


def test_a_mod_cannot_take_an_id_from_one_that_is_installed(home, tmp_path):
    put(home / "mods/zebra/factions/moles.yaml", FACTION)
    with pytest.raises(tek.BadFile, match="'moles' is already taken"):
        install_mod(zipped(tmp_path / "aardvark.zip", MOLES))


def test_the_list_has_each_mod_and_why_one_was_skipped(home):
    put(home / "mods/burrow/factions/moles.yaml", FACTION)
    put(home / "mods/broken/rules/a.yaml", "based_on: orignal")
    broken, burrow = installed_mods()
    assert "did you mean 'original'" in str(broken.error)
    assert (burrow.name, burrow.error, list(burrow.pack.factions)) == ("burrow", None, ["moles"])
