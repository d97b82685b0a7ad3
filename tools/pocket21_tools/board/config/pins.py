"""Names a pin as a builder finds it on the Pico."""

GROUND_PINS = (3, 8, 13, 18, 23, 28, 33, 38)
RUN_PIN = 30
# GP0 to GP22 and GP26 to GP28 go round the board in order, between the ground pins and RUN.
PHYSICAL = dict(
    zip(
        (*range(23), 26, 27, 28),
        (number for number in range(1, 35) if number not in (*GROUND_PINS, RUN_PIN)),
        strict=True,
    )
)


def pin_name(gpio: int) -> str:
    return f"GP{gpio} (pin {PHYSICAL[gpio]})"
