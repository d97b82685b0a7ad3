"""The exact analyzer, and how far the coach is from it."""
