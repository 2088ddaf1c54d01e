"""The event that is being acted out."""
