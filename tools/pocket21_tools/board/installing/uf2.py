"""A UF2 file: read, and checked before it goes near a board or the emulator."""

import struct
from dataclasses import dataclass

from ...download import download
from ...errors import UserError
from ..port.models import CHIPS, Chip, Model, model_named_in

# Two magic numbers, flags, address, size, block number, blocks, family, data, a last magic number.
BLOCK = struct.Struct("<8s6I476s4s")
MAGIC = (b"UF2\nWQ]\x9e", b"0o\xb1\n")
ABSOLUTE = 0xE48BFF57  # the family of the one extra block that leads a file for the RP2350
FLASH = range(0x10000000, 0x12000000)


@dataclass(frozen=True)
class Uf2:
    name: str
    data: bytes
    chip: Chip
    image: bytes  # what it puts on the flash, from the flash's start

    @property
    def model(self) -> Model | None:
        """None for another maker's board."""
        return model_named_in(self.image.decode("latin-1"))

    @property
    def is_micropython(self) -> bool:
        return b"MicroPython" in self.image


def parse(name: str, data: bytes) -> Uf2:
    if not data.startswith(MAGIC[0]):
        raise UserError(f"{name} is not a UF2 file.")
    incomplete = UserError(f"{name} is cut short or damaged. Download it again.")
    if len(data) % BLOCK.size:
        raise incomplete
    image, numbers, totals, families = bytearray(), set(), set(), set()
    for start, _, address, size, number, total, family, payload, end in BLOCK.iter_unpack(data):
        if (start, end) != MAGIC:
            raise incomplete
        if family == ABSOLUTE:
            continue
        numbers.add(number)
        totals.add(total)
        families.add(family)
        if address in FLASH:
            offset, payload = address - FLASH.start, payload[:size]
            image += b"\xff" * (offset - len(image))
            image[offset : offset + len(payload)] = payload
    chip = next((chip for chip in CHIPS if families and families <= set(chip.families)), None)
    if not chip:
        raise UserError(f"{name} is for another chip than a Pico's RP2040 or RP2350.")
    if totals != {len(numbers)}:
        raise incomplete
    if not image:
        raise UserError(f"{name} is not MicroPython: it runs from RAM, as flash erasers do.")
    return Uf2(name, data, chip, bytes(image))


def latest_for(model: Model) -> Uf2:
    try:
        data = download(model.download)
    except UserError as error:
        raise UserError(
            f"{error} Get the UF2 file from {model.page} and give it with --uf2. "
            "The board is unchanged."
        ) from None
    return parse(model.download, data)
