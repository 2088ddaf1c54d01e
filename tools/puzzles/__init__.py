"""Mining and proving puzzles."""
