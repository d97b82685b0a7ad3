"""The sounds, as pairs of hertz and milliseconds; 0 Hz is a rest.

A piezo is loudest near 4 kHz. They are short because the chip cannot sleep while one plays.
The 1978 game plays lower ones in their place: see table/vegas.py.
"""

from ..compat import const

_C7 = const(2093)
_D7 = const(2349)
_E7 = const(2637)
_G7 = const(3136)
_A7 = const(3520)
_C8 = const(4186)
_E8 = const(5274)

CLICK = (_C8, 3)
CARD = (_G7, 4)
RIFFLE = (_A7, 3)
REFUSE = (_C7, 50, 0, 30, _C7, 50)
WIN = (_E7, 20, 0, 40, _G7, 20, 0, 40, _C8, 40)
BLACKJACK = (
    _E7, 20, 0, 45, _G7, 20, 0, 45, _C8, 20, 0, 45, _E8, 25, 0, 80, _C8, 15, 0, 45, _E8, 60,
)  # fmt: skip
DOUBLE_DOWN = (330, 50, 440, 50, 330, 50, 440, 50, 587, 120)  # only in the 1978 game
TIE = (_A7, 25, 0, 60, _A7, 25)
LOSE = (_G7, 25, 0, 70, _D7, 45)
GAME_OVER = (_C8, 120, _A7, 120, _G7, 120, _E7, 280)
