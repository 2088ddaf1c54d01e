"""The Chinese keeps to one term for each thing: the one that the game's players in Taiwan know."""

from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FILES_WITH_CHINESE = ["data/**/*.yaml", "docs/**/*.yaml", "docs/*.md", "README.zh-TW.md", "tools/package/templates/*"]
TERM_INSTEAD_OF = {
    "城鎮": "市鎮",
    "種族": "陣營",
    "能力": "技能",
    "出價": "出兵",
    "封存": "確定",
    "復盤": "覆盤",
    "查看桌面": "查看盤面",
    "畫面交給": "請換…操作",
    "電腦交給": "請換…操作",
    "增援": "追加",
    "加碼": "追加",
    "悔棋": "復原",
    "創始陣營": "基本陣營",
    "公平對局": "實力配對",
    "留下陣亡": "不撤退",
    "你快輸了": "你目前落後",
    "以派代工": "以糧代礦",
    "第三種形": "第三形態",
    "說明書": "完整規則",
    "「基本」": "簡易規則",
    "領地": "領土",
    "機器人": "電腦",
    "默認": "預設",
    "文件夾": "資料夾",
    "屏幕": "螢幕",
    "鼠標": "滑鼠",
    "信息": "訊息",
}


@pytest.fixture(scope="module")
def texts():
    paths = [path for pattern in FILES_WITH_CHINESE for path in ROOT.glob(pattern)]
    return {path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8") for path in paths}


def test_the_search_reaches_the_chinese(texts):
    assert "市鎮" in texts["data/languages/zh-TW/window.yaml"]
    assert "陣營卡" in texts["data/lessons/3-tower-and-magic.yaml"]


def test_no_other_term_is_used(texts):
    slips = [
        f"{name}: write {term} for {other}"
        for name, text in texts.items()
        for other, term in TERM_INSTEAD_OF.items()
        if other in text
    ]
    assert slips == []
