"""The exam without its screens: choosing it, sitting it, marking it, and what it counts for."""
