"""A war, on its own screen and in little."""
