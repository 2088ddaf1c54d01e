"""A game being played, with no pygame: who decides, undo, half-made moves and the course of a war."""
