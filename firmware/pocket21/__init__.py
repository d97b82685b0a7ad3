"""Pocket21's firmware. These files run unchanged on the Pico, under CPython and in a browser."""

VERSION = "1.3.0"
