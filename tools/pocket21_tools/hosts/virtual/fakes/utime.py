"""The tick counters, which wrap at 2**30."""

from ..chip import Chip

PERIOD = 1 << 30
READ_US = 5  # Without some cost, a loop that watches the microseconds would never end.


def ticks_us() -> int:
    clock = Chip.current.clock
    clock.spend(READ_US)
    clock.check_ctrl_c()
    return clock.now_us % PERIOD


def ticks_ms() -> int:
    return Chip.current.clock.now_us // 1000 % PERIOD


def ticks_add(ticks: int, delta: int) -> int:
    return (ticks + delta) % PERIOD


def ticks_diff(later: int, earlier: int) -> int:
    return (later - earlier + PERIOD // 2) % PERIOD - PERIOD // 2


def sleep_ms(ms: int) -> None:
    Chip.current.clock.need_interrupts()
    Chip.current.clock.halt(ms, lambda _: False)


def sleep_us(us: int) -> None:
    Chip.current.clock.need_interrupts()  # MicroPython 1.23 waits for an alarm here.
    Chip.current.clock.spend(us)
    Chip.current.clock.check_ctrl_c()
