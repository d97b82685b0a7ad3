"""Reads, describes and edits pocket21.cfg, which says how a board is wired."""
