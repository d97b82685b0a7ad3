"""The handheld in a terminal: its display drawn in characters, its keys on the keyboard."""
