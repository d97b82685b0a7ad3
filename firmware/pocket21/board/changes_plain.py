"""Finding and collecting what changed between two frames. `changes_viper` is the fast twin."""


def find_runs(frame: bytearray, shown: bytearray, runs: bytearray, gap: int) -> int:
    """Fills `runs` with the page, left and right of each changed stretch; returns the end.

    A stretch goes on across up to `gap` unchanged columns.
    """
    end = 0
    for page in range(8):
        start = page * 128
        if frame[start : start + 128] == shown[start : start + 128]:
            continue
        reach = -1
        for column in range(128):
            if frame[start + column] != shown[start + column]:
                if column > reach:
                    runs[end] = page
                    runs[end + 1] = column
                    end += 3
                runs[end - 1] = column
                reach = column + gap + 1
    return end


def gather(frame: bytearray, shown: bytearray, packet: memoryview, start: int, width: int) -> None:
    """Copies a stretch of `frame` to `shown`, and to `packet` after its control byte."""
    packet[1 : 1 + width] = shown[start : start + width] = frame[start : start + width]
