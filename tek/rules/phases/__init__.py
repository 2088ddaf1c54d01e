"""The rules of play: which moves each phase allows, and what they do."""
