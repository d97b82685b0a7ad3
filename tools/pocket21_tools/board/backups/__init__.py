"""Moves saves between a backup file and a board, or the handheld of `pocket21 play`."""
