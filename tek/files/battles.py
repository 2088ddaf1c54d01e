"""What can be wrong with the `battle` of a game file."""

from collections.abc import Iterator

from tek.content.campaign import FEATS
from tek.content.record import Battle, Feat
from tek.files.cards.rivals import text_faults
from tek.rules.abilities.review import dead_ends
from tek.rules.abilities.standing_effects import Score
from tek.rules.model.setup import Setup
from tek.rules.validation import Fault

LONGEST_TITLE = 30
LONGEST_STORY = 300
LONGEST_TWIST = 120
LONGEST_FEAT = 50


def battle_faults(battle: Battle, setup: Setup) -> Iterator[Fault]:
    yield from text_faults(battle.title, LONGEST_TITLE, "battle", "title")
    if battle.story:
        yield from text_faults(battle.story, LONGEST_STORY, "battle", "story")
    if battle.twist:
        yield from text_faults(battle.twist, LONGEST_TWIST, "battle", "twist")
    if len(battle.feats) != FEATS:
        yield Fault(("battle", "feats"), f"a battle has {FEATS} feats, not {len(battle.feats)}")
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
