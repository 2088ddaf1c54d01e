"""Pictures: shapes, sprites and landscapes, each painted sharp for the size of the window."""
