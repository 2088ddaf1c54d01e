"""Decoding, parsing, and reading and writing typed values. It knows nothing of the game."""
