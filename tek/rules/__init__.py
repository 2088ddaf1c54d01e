"""The state machine of the game. It does no input or output, and knows no faction by name."""
