"""Tables that others can join: the server, a guest's connection, and finding a table nearby. Start at `network.py`."""
