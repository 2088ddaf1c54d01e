"""`tek arena`: bots against each other, with seats and factions rotated."""

from tek.bots.arena.matches import run
from tek.bots.arena.report import Report

__all__ = ["Report", "run"]
