"""Faults in how revision 1 read the rules. A game that was begun with them keeps them, so that its save replays.

Nothing here bears on a new game.
"""

from tek.rules.model.rule_set import RuleSet


def their_hand_is_mine(rules: RuleSet) -> bool:
    return rules.revision == 1


def neutral_is_no_rival(rules: RuleSet) -> bool:
    return rules.revision == 1


def ability_is_borrowed_twice(rules: RuleSet) -> bool:
    return rules.revision == 1


def lying_meeple_cannot_retreat(rules: RuleSet) -> bool:
    return rules.revision == 1
