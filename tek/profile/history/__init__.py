"""The list of finished games, and all that is worked out from it: statistics, the rating, and what rivals remember."""
