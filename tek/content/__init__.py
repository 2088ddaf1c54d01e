"""Plain data that is no part of the rules: a game's record, lessons, campaigns and rivals."""
