"""Bidding in a war, and the talk before it."""
