"""Every setting. Ids 20 to 39 are the device's and the coach's, and 40 to 59 the trainer's."""

from ..blackjack.rules import CASINO, RULES, VEGAS
from ..blackjack.setting import OFF_ON, ON_OFF, Setting

_COUNTED = ("auto", "singles", "pairs", "tables", "shoe")


class _Ramp(Setting):
    """Besides its values it can hold a player's own ramp: see own_ramp.py."""

    def spell(self, value: str) -> str:
        return super().spell(value) if value in self.values else "OWN"

    def after(self, value: str) -> str:
        return "steep" if value == "even" else "even"


# fmt: off
_OTHERS = (
    Setting(20, "sound", ON_OFF, "Sound", "Clicks and tunes."),
    Setting(21, "brightness", (1, 2, 3, 4, 5), "Brightness",
            "A dimmer screen makes the cells last longer.", default=4, unit="%d OF 5"),
    Setting(22, "animation", ("normal", "fast", "off", "slow"), "Animation",
            "How quickly the cards are dealt.", steps=("slow", "normal", "fast", "off")),
    Setting(23, "flip_screen", OFF_ON, "Flip screen", "For a display mounted upside down."),
    Setting(24, "flag_mistakes", OFF_ON, "Flag mistakes",
            "Names the better play, and its worth, as soon as you miss it."),
    Setting(25, "show_count", OFF_ON, "Count on HELP", "HELP shows the running and true count."),
    Setting(26, "last_game", (0, VEGAS, CASINO)),
    Setting(27, "grade_by", ("book", "hi_lo", "exact"), "Grade by",
            "What you should know. Book: the strategy card. Hi-Lo: index plays too."
            " Exact: every card seen.", words={"hi_lo": "HI-LO"}, steps=("book", "hi_lo", "exact")),
    Setting(40, "drill_game", (CASINO, VEGAS), "Rules", "The game that the drills teach.",
            words={CASINO: "CASINO", VEGAS: "1978"}),
    Setting(41, "drill_hands", ("all", "hard", "soft", "pairs"), "Hands",
            "The hands that the strategy drill deals."),
    Setting(42, "drill_ms", (1000, 700, 500, 300, 1400), "Card speed",
            "How long the counting drill shows a card.", unit="%d MS"),
    Setting(43, "drill_total", ON_OFF, "Show total", "Off, you add up a drill's hand yourself."),
    Setting(44, "drill_cards", _COUNTED, "Counting", "What the counting drill shows. Auto grows"
            " with your skill.", steps=_COUNTED),
    Setting(45, "spread", (8, 2, 4, 12, 16), "Bet spread",
            "The largest bet of a counter, in table minimums. An own ramp overrides it.",
            unit="1 TO %d"),
    _Ramp(46, "ramp", ("even", "steep"), "Bet ramp",
          "Even adds a minimum for each point of true count. Steep bets 2, 4 and 8 from +2,"
          " and the spread from +5."),
)
# fmt: on

ALL_SETTINGS = RULES + _OTHERS


def setting_named(name: str) -> Setting:
    return next(setting for setting in ALL_SETTINGS if setting.name == name)
