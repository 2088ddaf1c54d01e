"""What a game is for: its name, what it allows, what counts and what comes next."""
