"""What a player's side of a table needs, with no drawing."""
