"""The right play: the coach, the strategy card, index plays, counting and grading."""
