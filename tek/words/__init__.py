"""Every word that a player reads: the language files, and the sentences made from events."""
