"""Measures the firmware's speed, memory and size, on the emulated RP2040 or on a board."""
