"""Playing with people who have a phone or a window of their own."""
