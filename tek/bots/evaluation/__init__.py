"""Judging a position: features, the network that weighs them, and each seat's chance of winning."""
