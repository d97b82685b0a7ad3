"""Gathers what a maker downloads: the UF2, the wheel, the site, and the board and case files."""
