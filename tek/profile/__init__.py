"""What is kept in the player's own folder: settings, saves, progress and error reports."""
