"""The `battle` of a game file, and what can be wrong with it."""

from collections.abc import Iterator
from dataclasses import dataclass

from tek.content.campaign import MOST_FEATS
from tek.content.record import Battle, Feat, Translated
from tek.files.cards.rivals import text_faults
from tek.rules.abilities.review import dead_ends
from tek.rules.abilities.standing_effects import Score
from tek.rules.model.setup import Setup
from tek.rules.validation import Fault

LONGEST_TITLE = 30
LONGEST_STORY = 300
LONGEST_TWIST = 120
LONGEST_FEAT = 50


@dataclass(frozen=True, kw_only=True)
class ChallengeKeys:
    """The `challenge` of an older file. It is read as a battle of the campaign `challenges`."""

    id: str
    title: Translated
    summary: Translated
    stars: int = 1
    solution: tuple[str, ...]

    def as_battle(self) -> Battle:
        """A challenge's words had no limits, so they are cut to a battle's."""
        title = _cut(self.title, LONGEST_TITLE) or {"en": "Challenge"}
        return Battle(id=f"challenges/{self.id}", title=title, story=_cut(self.summary, LONGEST_STORY))


def _cut(words: Translated, longest: int) -> Translated:
    return {language: text.strip()[:longest] for language, text in words.items() if text.strip()}


def battle_faults(battle: Battle, setup: Setup) -> Iterator[Fault]:
    yield from text_faults(battle.title, LONGEST_TITLE, "battle", "title")
    if battle.story:
        yield from text_faults(battle.story, LONGEST_STORY, "battle", "story")
    if battle.twist:
        yield from text_faults(battle.twist, LONGEST_TWIST, "battle", "twist")
    if len(battle.feats) > MOST_FEATS:
        yield Fault(("battle", "feats"), f"a battle has at most {MOST_FEATS} feats, not {len(battle.feats)}")
    for index, feat in enumerate(battle.feats):
        place = ("battle", "feats", index)
        yield from text_faults(feat.text, LONGEST_FEAT, *place, "text")
        yield from (Fault(place, cause) for cause in _feat_mistakes(feat, setup))


def _feat_mistakes(feat: Feat, setup: Setup) -> Iterator[str]:
    if feat.ability is None and not feat.conditions:
        yield "a feat needs 'if' or 'ability'"
    if feat.times > 1 and (feat.ability is None or feat.at_end):
        yield "'times' counts the uses of an 'ability', and does not go with 'at_end'"
    if feat.ability == 0 and not setup.rules.effects:
        yield "'ability: 0' stands for the house rules, and the rule set has no 'effects'"
    # A feat's conditions are told as little as those of a score.
    yield from dead_ends(Score(points=1, conditions=feat.conditions))
