"""A scene for every state of the screen, for the recorded screens and the gallery."""
