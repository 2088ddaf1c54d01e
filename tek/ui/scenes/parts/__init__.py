"""Pieces of scenes that are large enough to stand by themselves."""
