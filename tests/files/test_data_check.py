import shutil

from files.samples import FACTION, TERRITORY, changed, put

from tek.assets import DATA
from tek.cli import main
from tek.files import check as checking
from tek.files.check import check


def test_the_shipped_data_has_no_fault():
    assert check(None) == []
    assert check(DATA) == []


def test_faults_in_the_shipped_data_are_found(tmp_path, monkeypatch):
    data = shutil.copytree(DATA, tmp_path / "data")
    put(data / "factions/orcs.yaml", changed(FACTION, "gain", "gian"))
    put(data / "languages/en/zz.yaml", "resource.ore: stone")
    put(data / "lessons/zz.yaml", "rules: original")
    monkeypatch.setattr(checking, "DATA", data)
    faction, phrase, lesson = check(None)
    assert "did you mean 'gain'" in faction
    assert "'resource.ore' is also in" in phrase
    assert "missing: 'seats'" in lesson


def test_every_fault_of_a_mod_comes_at_once(tmp_path):
    put(tmp_path / "factions/moles.yaml", changed(changed(FACTION, "gain", "gian"), "change: -1", "change: x"))
    put(tmp_path / "territories/hill.yaml", changed(TERRITORY, "AAB", "AA"))
    put(tmp_path / "rules/house.yaml", "based_on: orignal")
    put(tmp_path / "languages/fr.yaml", "faction.moles.name: Taupes\nresorce.ore: x\namount.ore: '{nombre} minerai'")
    faults = check(tmp_path)
    expected = ["'gain'?", "not 'x'", "'resource.ore'?", "unknown slot 'nombre'", "'original'?", "ragged"]
    assert len(faults) == len(expected)
    for fault, words in zip(faults, expected, strict=True):
        assert words in fault


def test_a_translation_may_add_singular_forms_and_name_any_card(tmp_path):
    put(tmp_path / "languages/fr.yaml", "amount.ore.one: un minerai\nfaction.orcs.3.text: x\nrule_set.original.name: x")
    assert check(tmp_path) == []


def test_a_folder_that_is_not_there(tmp_path):
    assert check(tmp_path / "nowhere") == [f"{tmp_path / 'nowhere'}: there is no such file or folder"]


def test_a_card_too_large_to_be_saved_with_others_is_reported(tmp_path):
    put(tmp_path / "factions/moles.yaml", changed(FACTION, "Dig.", "Dig. " * 10_000))
    [fault] = check(tmp_path)
    assert "faction 'moles' is larger than the limit of 30,000 bytes" in fault


def test_a_text_too_long_for_its_card_is_a_warning_at_its_line(tmp_path, capsys):
    put(tmp_path / "factions/moles.yaml", changed(FACTION, "Save.", "Save. " * 20))
    put(tmp_path / "languages/zh-TW.yaml", f"faction.moles.name: 鼴鼠\nfaction.moles.1.text: {'挖' * 39}")
    assert main(["check", str(tmp_path)]) == 0
    card, phrase, verdict = capsys.readouterr().out.splitlines()
    assert "moles.yaml, line 5: this is too long for its card" in card
    assert "zh-TW.yaml, line 2: this is too long for its card" in phrase
    assert verdict == "No faults."


def test_the_example_mod_has_nothing_to_be_warned_of():
    assert checking.mod_warnings(DATA.parent / "docs/example-mod") == []
