"""What a game is for: its name, what it allows, what counts and what comes next."""

from tek.modes.mode import Mode, mode_of

__all__ = ["Mode", "mode_of"]
