"""Thinking in other processes, so that neither a window nor a server waits."""
