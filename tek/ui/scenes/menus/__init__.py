"""The title screen, and the pages that open from it."""
