"""The referee of one table. It has no pygame, animation, sound or socket."""
