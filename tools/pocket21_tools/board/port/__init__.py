"""The board's serial port: finds it, runs code through it, and reads and writes files."""
