"""All that knows how an earlier version saved. It loads only when such a save is met."""
