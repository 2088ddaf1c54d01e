"""The words that may follow `when:` in a file, and what each tells an effect of its occasion."""

from typing import Literal

from tek.rules.model.effect import Detail

Trigger = Literal[
    "turn", "clear", "fill", "collect", "enter", "patrol", "quest", "stand", "build", "research", "expand", "trade",
    "pay", "war", "win", "lose", "death", "retreat", "conquer", "ally", "betray", "deed",
]  # fmt: skip

DETAILS: dict[Trigger, set[Detail]] = {
    "turn": set(),
    "clear": set(),
    "fill": set(),
    "collect": {"hand", "amount"},
    "enter": {"here", "origin", "amount", "other", "sides"},
    "patrol": {"here", "origin", "amount", "other", "sides"},
    "quest": {"here", "origin", "amount", "other", "sides"},
    "stand": {"here"},
    "build": {"hand", "amount"},
    "research": {"hand", "amount"},
    "expand": {"here", "hand", "amount"},
    "trade": {"hand", "amount"},
    "pay": {"hand", "amount", "sides", "strengths"},
    "war": {"war", "here", "other"},
    "win": {"war", "strengths", "here", "hand", "their_hand", "amount", "other"},
    "lose": {"war", "strengths", "here", "hand", "their_hand", "amount", "other"},
    "death": {"war", "strengths", "here", "amount", "other"},
    "retreat": {"war", "strengths", "here", "origin", "other"},
    "conquer": {"here", "origin", "hand"},
    "ally": {"war", "here", "other"},
    "betray": {"war", "here", "amount", "other"},
    "deed": set(),
}
