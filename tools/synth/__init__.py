"""A small synthesiser, and the game's sounds written for it."""
