"""A small immediate-mode toolkit: a scene says what is on screen, and only what changed is painted again."""
