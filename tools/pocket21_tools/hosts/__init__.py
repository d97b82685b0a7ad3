"""Where the game runs besides a Pico: the terminal, the browser and replay."""
