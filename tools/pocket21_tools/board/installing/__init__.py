"""Puts MicroPython and the game on a board."""
