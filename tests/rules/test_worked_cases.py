from pathlib import Path

import pytest
import yaml
from rules.worked_cases import Case, read_cases, set_out

import tek
from tek.assets import DATA
from tek.rules.model.notation import parse
from tek.rules.refusals import explain

RULES_OF_FILE = {
    "original": "original",
    "rulings": "original",
    "house_rules": "original",
    "rulebook": "rulebook",
    "corrections": "original",
    "vocabulary": "original",
    "cards": "original",
}
CASES = [
    pytest.param(case, case.get("rules", rules), id=f"{name}: {case['name']}")
    for name, rules in RULES_OF_FILE.items()
    for case in read_cases(name)
]
SETTING = {"name", "rules", "card", "factions", "seats", "start", "lost_kingdom", "options", "effects", "moves"}
CLAIMS = {"expect", "legal", "illegal", "only", "refused"}


@pytest.mark.parametrize(("case", "rules"), CASES)
def test_case_holds(case: Case, rules: str, tmp_path: Path) -> None:
    assert set() < set(case) - SETTING <= CLAIMS, "a case makes a claim, and has no misspelt key"
    game = set_out(case, rules, tmp_path)
    position = game.position()
    legal = {str(move) for move in game.legal_moves()}

    for key, wanted in case.get("expect", {}).items():
        found = {name: position["seats"][key - 1][name] for name in wanted} if isinstance(key, int) else position[key]
        assert found == wanted, key
    assert legal == set(case.get("only", legal))
    assert legal >= set(case.get("legal", ()))
    for move in [*case.get("illegal", ()), *case.get("refused", ())]:
        with pytest.raises(tek.IllegalMove):
            game.play(move)
    for move, why in case.get("refused", {}).items():
        assert explain(game.state, parse(move)).key == why, move


def test_every_reason_for_refusing_a_move_has_a_case() -> None:
    keys = yaml.safe_load((DATA / "languages" / "en" / "game.yaml").read_text(encoding="utf-8"))
    phrased = {key.removeprefix("refusal.") for key in keys if key.startswith("refusal.")}
    shown = {why for name in RULES_OF_FILE for case in read_cases(name) for why in case.get("refused", {}).values()}
    assert shown == phrased - {"unreadable", "unreadable_form", "misspelt", "call", "not_allowed"}
