"""Who sits down to what, before a game is dealt."""
