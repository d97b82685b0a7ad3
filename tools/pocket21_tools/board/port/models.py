"""The four Picos: which chip each has, and where its MicroPython is."""

from dataclasses import dataclass

SITE = "https://micropython.org/download"


@dataclass(frozen=True)
class Chip:
    name: str
    drive: str  # the label of its BOOTSEL drive, and the Board-ID in that drive's INFO_UF2.TXT
    families: tuple[int, ...]  # of the UF2 blocks that it runs


RP2040 = Chip("RP2040", "RPI-RP2", (0xE48BFF56,))
RP2350 = Chip("RP2350", "RP2350", (0xE48BFF59, 0xE48BFF5A))  # Arm, RISC-V
CHIPS = (RP2040, RP2350)


@dataclass(frozen=True)
class Model:
    name: str
    chip: Chip
    build: str

    @property
    def page(self) -> str:
        return f"{SITE}/{self.build}/"

    @property
    def download(self) -> str:
        return f"{self.page}{self.build}-latest.uf2"


MODELS = {
    "pico": Model("Pico", RP2040, "RPI_PICO"),
    "pico-w": Model("Pico W", RP2040, "RPI_PICO_W"),
    "pico2": Model("Pico 2", RP2350, "RPI_PICO2"),
    "pico2-w": Model("Pico 2 W", RP2350, "RPI_PICO2_W"),
}


def models_with(chip: Chip) -> dict[str, Model]:
    return {key: model for key, model in MODELS.items() if model.chip == chip}


def model_named_in(text: str) -> Model | None:
    """MicroPython calls its machine "Raspberry Pi Pico W with RP2040", or "... Pico2 with ..."."""
    squeezed = text.replace(" ", "")
    for model in MODELS.values():
        if f"Raspberry Pi {model.name} with RP".replace(" ", "") in squeezed:
            return model
    return None


def where_to_get(chip: Chip | None = None, machine: str = "") -> str:
    """Names the page and the drive, as closely as the chip or MicroPython's `machine` allows."""
    chip = chip or next((each for each in CHIPS if each.name in machine), None)
    if model := model_named_in(machine):
        page = model.page
    elif chip and not machine:
        page = " or ".join(f"{each.page} ({each.name})" for each in models_with(chip).values())
    else:
        page = f"your board's page at {SITE}/"
    drive = f"the {chip.drive} drive" if chip else "the drive RPI-RP2 (RP2350 on a Pico 2 or 2 W)"
    return f"the UF2 file from {page} to {drive}"


def how_to_install(machine: str = "") -> str:
    return (
        "To install MicroPython, hold BOOTSEL while you plug the board in. Then run "
        f"`pocket21 flash`, or copy {where_to_get(machine=machine)}."
    )
