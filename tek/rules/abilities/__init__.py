"""The vocabulary of faction cards: effects, the conditions on them, and when they fire."""
