"""Measuring strength and balance, and soaking the rules."""
