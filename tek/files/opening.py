"""The shipped advice on which resources to start with."""

from functools import cache

from tek.assets import DATA
from tek.files.values import read
from tek.files.yaml.documents import read_document
from tek.rules.model.bounds import Small
from tek.rules.model.rule_set import Purchase


@cache
def opening_budget() -> dict[Purchase, int]:
    """How many resources to put by for each purchase."""
    budget: dict[Purchase, int] = read(dict[Purchase, Small], read_document(DATA / "opening.yaml"), "opening")
    return budget
