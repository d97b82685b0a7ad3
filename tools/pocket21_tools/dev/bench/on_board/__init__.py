"""Programs for the chip. They are sent as text, and share one set of global names there."""
