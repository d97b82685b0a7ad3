"""The lines of a replay file, however it was saved."""

import io
import json
from collections.abc import Iterator

LONGEST_LINE = 1_000_000  # characters


def numbered_lines(stream: io.BufferedReader) -> Iterator[tuple[int, str | None]]:
    """Each line that is not blank, with its number. None stands for one that is too long."""
    encoding = json.detect_encoding(stream.peek(4)[:4])
    text = io.TextIOWrapper(stream, encoding, errors="replace")
    number = 0
    while line := text.readline(LONGEST_LINE + 1):
        number += 1
        if len(line.rstrip("\n")) > LONGEST_LINE:
            while line and not line.endswith("\n"):
                line = text.readline(LONGEST_LINE)
            yield number, None
        elif line := line.replace("\ufeff", "").strip():  # joined files have a mark each
            yield number, line
