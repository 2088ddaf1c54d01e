"""The window: scenes, widgets, art and sound."""
