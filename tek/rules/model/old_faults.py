"""Faults in how earlier revisions read the rules. A game that was begun with them keeps them, so that it replays.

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


def expand_ignores_closed_terrain(rules: RuleSet) -> bool:
    return rules.revision <= 2


def capacity_makes_room_to_attack(rules: RuleSet) -> bool:
    return rules.revision <= 2


def shared_occasion_fires_for_each_seat(rules: RuleSet) -> bool:
    return rules.revision <= 2


def start_may_use_any_seats_abilities(rules: RuleSet) -> bool:
    return rules.revision <= 2
