"""The heaps of real boards, and how the emulator's larger one is cut down to them."""

from collections.abc import Mapping

# In bytes, under MicroPython 1.29, which leaves the least.
PICO_HEAP = 233_000
PICO_W_HEAP = 190_200
TIGHTEST_HEAP = PICO_W_HEAP - 5000  # the margin that the game keeps


def with_heap(files: Mapping[str, bytes], heap: int) -> dict[str, bytes]:
    """Adds a boot.py that holds on to all but `heap` bytes, and does nothing else."""
    boot = f"import gc\ntaken = bytearray(max(gc.mem_free() + gc.mem_alloc() - {heap}, 0))\n"
    return {**files, "boot.py": boot.encode()}
