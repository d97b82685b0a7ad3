# MicroPython starts this frozen main.py even if the flash has one too.
# ruff: noqa: F821
from pocket21_choice import choose

if choose():
    execfile("main.py")  # only the files' own main.py knows whether their install was finished
else:
    from pocket21.start import load

    run = load()
    run()
