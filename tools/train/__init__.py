"""Training the bots' networks."""
