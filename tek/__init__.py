"""Tiny Epic Kingdoms."""
