"""How a game is played in the window: undo, bots, lessons and half-made moves. Nothing here draws."""
