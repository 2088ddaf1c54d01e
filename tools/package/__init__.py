"""What the executable is made of, and the packages that it is handed out in."""
