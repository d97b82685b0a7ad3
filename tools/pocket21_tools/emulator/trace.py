"""What the emulator records. Times are emulated milliseconds since it was made."""

from dataclasses import astuple, dataclass


@dataclass(frozen=True)
class Press:
    key: int
    closed_ms: float  # This is the first touch, before any bounce.
    opened_ms: float


@dataclass(frozen=True)
class Transfer:
    """One I2C transaction. It ends with the last clock of its last byte."""

    start_ms: float
    end_ms: float
    address: int
    acknowledged: bool
    data: bytes  # written
    bytes_read: int

    @property
    def bus_bytes(self) -> int:
        return 1 + len(self.data) + self.bytes_read


@dataclass(frozen=True)
class FlashOperation:
    start_ms: float
    end_ms: float
    is_erase: bool
    offset: int
    length: int


@dataclass(frozen=True)
class Counts:
    """Running totals. Subtract two of them to get what lay between."""

    awake_ns: float  # Waiting for the bus or the flash counts as awake.
    asleep_ns: float  # The core is halted, or in light sleep.
    erases: int
    programs: int
    boots: int
    shorts: int  # So many looks at the pins found a high output joined to a low one.
    light_sleep_ns: float = 0  # This is the part of `asleep_ns` with the clocks stopped.
    naps: int = 0  # This counts the light sleeps, even those that end at once.

    def __sub__(self, earlier: "Counts") -> "Counts":
        return Counts(*(a - b for a, b in zip(astuple(self), astuple(earlier), strict=True)))

    @property
    def awake_share(self) -> float:
        return self.awake_ns / (self.awake_ns + self.asleep_ns)

    @property
    def clocks_on_share(self) -> float:
        """Awake, or halted at full speed."""
        return 1 - self.light_sleep_ns / (self.awake_ns + self.asleep_ns)
