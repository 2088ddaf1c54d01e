"""Draws the table: the cards, the pieces, and what they are doing."""
