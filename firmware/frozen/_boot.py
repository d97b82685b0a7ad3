"""Mounts the flash's files, on a Pico W too. MicroPython runs this before anything else.

A Pico keeps its files in the last 1,408 KB of the flash, and a Pico W in the last 848 KB. The stock
_boot.py knows only its own board's place, and formats that if it finds nothing there.
"""

import machine
import rp2


def _mount_files() -> None:
    import vfs

    places = [rp2.Flash()]
    if len(memoryview(places[0])) == 1408 * 1024:
        # A Pico W's MicroPython overwrites the start of a Pico's place. So if both hold files,
        # the Pico's are the later ones.
        places.append(rp2.Flash(start=560 * 1024))
    for place in places:
        try:
            vfs.mount(vfs.VfsLfs2(place, progsize=256), "/")
            return
        except OSError:
            pass
    # New files go where this board's official MicroPython will look for them.
    place = places[-1] if len(places) > 1 and _is_pico_w() else places[0]
    vfs.VfsLfs2.mkfs(place, progsize=256)
    vfs.mount(vfs.VfsLfs2(place, progsize=256), "/")


def _is_pico_w() -> bool:
    """Only there does GP25 connect the supply's voltage to GP29."""
    from time import sleep_ms

    switch, supply = machine.Pin(25, machine.Pin.OUT), machine.ADC(machine.Pin(29))
    millivolts = []
    for level in (1, 0):
        switch(level)
        sleep_ms(2)
        millivolts.append(supply.read_u16() * 9900 >> 16)
    return millivolts[0] > 1800 and millivolts[1] < 600


_mount_files()
