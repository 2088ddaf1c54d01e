"""The ways into lessons, campaigns, puzzles and the daily game."""
