"""The example in docs/screens.md."""

import re

from tek.assets import ROOT


def test_the_example_dialog_opens_and_closes(hands):
    page = (ROOT / "docs" / "screens.md").read_text(encoding="utf-8")
    example = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], example)
    title = hands.scene
    title.opener(example["CreditScene"])()
    assert isinstance(hands.scene, example["CreditScene"])
    hands.click("ok")
    assert hands.scene is title
