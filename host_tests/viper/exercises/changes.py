"""Scattered changes to a frame, found and then gathered."""

from binascii import crc32

from pocket21.compat import NO_VIPER

try:
    from pocket21.board.changes_viper import find_runs, gather
except NO_VIPER:
    from pocket21.board.changes_plain import find_runs, gather

frame, shown, runs, packet = bytearray(1024), bytearray(1024), bytearray(512), bytearray(1025)
for turn in range(1, 9):
    for change in range(3 * turn):
        frame[change * change * 41 * turn % 1024] += turn
    end = find_runs(frame, shown, runs, 8)
    gather(frame, shown, packet, 107 * turn, 15 * turn)
    print(end, crc32(runs[:end]), crc32(packet), crc32(shown))
