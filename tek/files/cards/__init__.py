"""The data that a game is made from: factions, territories, rule sets, crests, translations and mods."""
