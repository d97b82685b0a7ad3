"""Scenarios of keys, run through the real application. docs/replay.md describes the format."""
