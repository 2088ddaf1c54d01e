"""Looking back: saves, replays, reviews and statistics."""
