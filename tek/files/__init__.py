"""YAML in and out: rule sets, factions, territories, mods and game files."""
