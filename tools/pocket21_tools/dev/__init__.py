"""What only contributors run: the bench, the manual's pictures, the fonts and releases."""
