"""The checks of the keypad: its lines at rest, then each key as the builder presses it."""

from collections import Counter
from collections.abc import Iterator

from pocket21.keys import LAYOUT, NAMES
from pocket21.wiring import Wiring

from ..config.pins import pin_name
from ..port.connection import Connection
from .findings import Builder, Finding, good, note, problem

Pair = tuple[int, int]  # two GP numbers, a row before a column


class Matrix:
    """Which two lines each key should join, as the game has learned it."""

    def __init__(self, pins: Wiring, key_map: bytes) -> None:
        self.lines = pins.rows + pins.columns
        pairs = [(row, column) for row in pins.rows for column in pins.columns]
        self.pair_of = dict(zip(key_map, pairs, strict=True))
        self.key_at = dict(zip(pairs, key_map, strict=True))


def check_keypad(
    connection: Connection, pins: Wiring, key_map: bytes, builder: Builder | None
) -> Iterator[Finding]:
    matrix = Matrix(pins, key_map)
    grounded, joined = connection.call("grounded"), connection.call("joined")
    yield from judge_rest(matrix, grounded, joined)
    if not builder:
        yield note("Keys", "Not pressed, so an open wire would go unseen.")
    elif not grounded and not joined:
        felt = {}
        for key in LAYOUT:
            builder.tell(f"Press {NAMES[key]}")
            felt[key] = connection.call("next_contact", 1000 * builder.patience_seconds)
        yield from judge_presses(matrix, felt)


def judge_rest(matrix: Matrix, grounded: list[int], joined: list[Pair]) -> Iterator[Finding]:
    for line in grounded:
        what = f"{pin_name(line)} is shorted to ground."
        yield problem("Keypad", what, "Check that its wire is not on a GND pin (8, 13 or 18).")
    for pair in joined:
        both = " and ".join(map(pin_name, pair))
        if pair in matrix.key_at:
            what = f"Key {NAMES[matrix.key_at[pair]]} is stuck down."
            yield problem("Keypad", what, f"Free it, or look for a short between {both}.")
        else:
            what = f"{both} are joined."
            yield problem("Keypad", what, "Look for touching wires or a bridge of solder.")
    if not grounded and not joined:
        yield good("Keypad", "no stuck key and no short")


def judge_presses(matrix: Matrix, felt: dict[int, list[Pair]]) -> Iterator[Finding]:
    dead = [key for key, pairs in felt.items() if not pairs]
    astray = [key for key, pairs in felt.items() if pairs and pairs != [matrix.pair_of[key]]]
    if len(dead) == len(felt):
        lines = ", ".join(map(pin_name, matrix.lines))
        yield problem("Keys", "No key was felt.", f"The keypad's eight wires go to {lines}.")
        return
    yield from _explain_dead(matrix, dead, felt)
    if astray:
        yield _explain_astray(matrix, astray, felt)
    if not dead and not astray:
        yield good("Keys", "all 16 work")


def _explain_dead(
    matrix: Matrix, dead: list[int], felt: dict[int, list[Pair]]
) -> Iterator[Finding]:
    """A line that no press ever touched is open, whichever way round the ribbon is."""
    alive = {line for pairs in felt.values() for pair in pairs for line in pair}
    open_lines = [line for line in matrix.lines if line not in alive] if dead else []
    if open_lines:
        wires = " and ".join(map(pin_name, open_lines))
        yield problem("Keys", f"Nothing came from {_names(dead)}.", f"Check the wire to {wires}.")
        return
    for key in dead:
        both = " and ".join(map(pin_name, matrix.pair_of[key]))
        advice = f"It should join {both}. Check its switch, and which way its diode points."
        yield problem("Keys", f"Nothing came from {NAMES[key]}.", advice)


def _explain_astray(matrix: Matrix, astray: list[int], felt: dict[int, list[Pair]]) -> Finding:
    crossed = [key for key in astray if not matrix.key_at.keys() >= set(felt[key])]
    if crossed:
        # Each of the two wires meets three lines of the wrong kind, the others only one.
        met = Counter(line for key in crossed for pair in felt[key] for line in pair)
        wires = " and ".join(map(pin_name, sorted(line for line, _ in met.most_common(2))))
        what = f"{_names(crossed)}: not between a row and a column."
        return problem("Keys", what, f"A row and a column wire are swapped: {wires}, most likely.")
    first = astray[0]
    came = _names([matrix.key_at[pair] for pair in felt[first]])
    return problem(
        "Keys",
        f"{len(astray)} of the keys came as others: {NAMES[first]} as {came}, for one.",
        "The ribbon is reversed, or wires are out of order. There is no need to rewire:",
        "hold any key while you switch on, and the game learns the keys.",
    )


def _names(keys: list[int]) -> str:
    return ", ".join(NAMES[key] for key in keys)
