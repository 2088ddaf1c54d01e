"""The cards beside the territories."""
