"""The trainer's menu, the strategy card, and the prose of the course."""
