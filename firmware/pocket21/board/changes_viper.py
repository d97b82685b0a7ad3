# mypy: ignore-errors
"""The functions of `changes_plain`, in machine code.

A ptr32 takes only an expression as its index: MicroPython 1.26 and 1.27 overwrite a bare variable.
"""

from ..compat import require_viper

require_viper()


@micropython.viper
def find_runs(frame: ptr8, shown: ptr8, runs: ptr8, gap: int) -> int:
    new = ptr32(frame)
    old = ptr32(shown)
    at = 0
    end = 0
    reach = -1
    while at < 1024:
        if at & 3 == 0 and new[at >> 2] == old[at >> 2]:
            at += 4
            continue
        if frame[at] != shown[at]:
            if at > reach:
                runs[end] = at >> 7
                runs[end + 1] = at & 127
                end += 3
            runs[end - 1] = at & 127
            reach = at + gap + 1
            if reach > at | 127:
                reach = at | 127
        at += 1
    return end


@micropython.viper
def gather(frame: ptr8, shown: ptr8, packet: ptr8, start: int, width: int):
    to = 1
    while to <= width:
        byte = frame[start]
        shown[start] = byte
        packet[to] = byte
        start += 1
        to += 1
