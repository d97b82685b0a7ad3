"""A frame as rows of characters, with a dot or a half block for every pixel."""

HALF_BLOCKS = " ▀▄█"
BRAILLE = 0x2800
# The dots of a braille cell for four pixels of its left column, and of its right one.
_LEFT_DOTS = [bits & 7 | (bits & 8) << 3 for bits in range(16)]
_RIGHT_DOTS = [(bits & 7) << 3 | (bits & 8) << 4 for bits in range(16)]


def half_blocks(frame: bytes) -> list[str]:
    """128 characters by 32."""
    return [
        "".join(HALF_BLOCKS[byte >> shift & 3] for byte in frame[start : start + 128])
        for start in range(0, 1024, 128)
        for shift in (0, 2, 4, 6)
    ]


def braille(frame: bytes) -> list[str]:
    """64 characters by 16. Empty cells are spaces, as some fonts outline a cell's unlit dots."""
    return [
        "".join(
            chr(
                BRAILLE
                | _LEFT_DOTS[frame[at] >> shift & 15]
                | _RIGHT_DOTS[frame[at + 1] >> shift & 15]
            )
            for at in range(start, start + 128, 2)
        ).replace(chr(BRAILLE), " ")
        for start in range(0, 1024, 128)
        for shift in (0, 4)
    ]
