"""Writes both games' tunes as sound files: `python -m pocket21_tools.dev.sounds FOLDER`."""

import sys
import wave
from array import array
from pathlib import Path

from pocket21.ui import tunes
from pocket21.ui.table import vegas

RATE = 96_000
_LEVEL = 6000

_NAMED = {name.lower(): tune for name, tune in vars(tunes).items() if type(tune) is tuple}
TUNES = {f"casino-{name}": tune for name, tune in _NAMED.items() if tune in vegas.TUNES}
TUNES |= {f"1978-{name}": vegas.TUNES.get(tune, tune) for name, tune in _NAMED.items()}
TUNES["1978-title"] = vegas.TITLE_TUNE


def square_wave(tune: tuple[int, ...]) -> "array[int]":
    """As the piezo is driven."""
    samples = array("h")
    for hz, ms in zip(tune[::2], tune[1::2], strict=True):
        for at in range(RATE * ms // 1000):
            samples.append(0 if not hz else -_LEVEL if 2 * at * hz // RATE % 2 else _LEVEL)
    return samples


def write_sounds(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, tune in TUNES.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(square_wave(tune))


if __name__ == "__main__":
    write_sounds(Path(sys.argv[1] if sys.argv[1:] else "build/sounds"))
