"""Puzzles: positions in which exactly one move forces a win."""
