"""A Pico with keypad and display, faked at the pins and the bus so that the real drivers run.

Everything here also runs on the unix build of MicroPython, so it keeps to what that has.
"""
