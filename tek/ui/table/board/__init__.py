"""The territories, with the meeples on them and the frame round each."""
