"""How a named rival plays: its style, its flaws and its strength. Who the rivals are is in `data/rivals`."""
