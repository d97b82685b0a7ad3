"""The settings menus."""

from ...blackjack.money import to_cents
from ...blackjack.rules import CASINO, RULES, VEGAS, Rules
from ...blackjack.tables import TABLES, table_label, table_settings
from ..canvas import Canvas
from ..layout import LINE, TOP, bold_if_it_fits, first_that_fits
from ..menu import Menu
from ..number import NumberScreen  # noqa: F401  (loaded now, so that no key waits for it)
from ..text import cents, money, percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


# A row's place is its key, so these only ever grow at the end. The first menu is full, and any rule
# that is not named here gets the next row of the second.
_CASINO_ROWS = (
    "decks", "hole_card", "hit_soft_17", "double_after_split", "surrender", "blackjack_pays",
    "double_on", "max_hands", "resplit_aces", "penetration",
)  # fmt: skip
_PLAY_ROWS = ["limits", "double_offer", "minutes", "flag_mistakes", "show_count", "grade_by"]
_PLAY_ROWS += [rule.name for rule in RULES if rule.name not in _CASINO_ROWS + tuple(_PLAY_ROWS)]
_PRICED_ROWS = {"limits": CASINO, "double_offer": VEGAS, "hit_split_aces": CASINO}
_SETTINGS_PAGE = (
    "SETTINGS",
    "A row's digit changes it. A table keeps the rules it began with, so new rules need a new"
    " table.",
)
_EDGE_PAGE = (
    "THE EDGE",
    "What a perfect player wins or loses of each bet, on average, from a fresh shoe under"
    " these rules. The dollars allow for rounding at 6:5.",
)


class PricedMenu(Menu):
    """In place of its title it shows the edge of `game`, for the rules as they are now set."""

    name = "settings"
    pages = (_SETTINGS_PAGE, _EDGE_PAGE)
    game = CASINO
    _rules: "Rules | None" = None  # those that are priced, or being priced
    _edge: "int | None" = None
    _rounding = 0  # what the minimum bet loses beyond the edge

    def work(self) -> bool:
        self._follow_settings()
        return super().work()

    def draw_header(self, canvas: Canvas) -> None:
        self._follow_settings()
        rules, edge = self._rules, self._edge
        if not rules:
            super().draw_header(canvas)
            return
        canvas.clear()
        title = "HOUSE EDGE ..."
        if edge is not None:
            title = ("YOUR EDGE " if edge > 0 else "HOUSE EDGE ") + percent(abs(edge))
            bet = money(rules.min_bet)
            result = cents((to_cents(rules.min_bet) * (edge - self._rounding) + 50) // 100, "+")
            long, short = "100 rounds of %s: %s" % (bet, result), "100 x %s: %s" % (bet, result)
            canvas.write(0, LINE, first_that_fits(canvas.room(LINE), long, short, result))
        canvas.write(0, TOP, title, bold_if_it_fits(canvas.room(TOP), title))

    def _follow_settings(self) -> None:
        old, settings = self._rules, self.session.settings
        if not self.game or (old and old.settings == settings):
            return
        self._rules = Rules(self.game, settings)
        self._edge = None
        self.set_task(self._price(self._rules))

    def _price(self, rules: Rules) -> "Iterator[None]":
        from ...strategy.coach.edge import edge, rounding_loss

        yield
        self._rounding = rounding_loss(rules, rules.min_bet)
        self._edge = yield from edge(rules, None)


class CasinoMenu(PricedMenu):
    title = "CASINO RULES"
    rows = _CASINO_ROWS


class TablesMenu(PricedMenu):
    title = "TABLES"
    pages = (
        ("TABLES", "Each sets all the casino's rules at once. They are typical tables, not any one"
         " casino's. Start a new game to play there."),
        _EDGE_PAGE,
    )  # fmt: skip
    rows = [(label, None) for _, label, _ in TABLES]

    def choose(self, index: int) -> None:
        saves = self.session.saves
        saves.settings.update(table_settings(TABLES[index][0]))
        saves.save_settings()

    def note(self, index: int) -> str:
        return "CHOSEN" if TABLES[index][1] == table_label(self.session.settings) else ""


class PlayMenu(PricedMenu):
    title = "TABLE + COACH"
    game = 0  # until a row that has a price is chosen
    rows = _PLAY_ROWS

    def choose(self, index: int) -> None:
        self.game = _PRICED_ROWS.get(self.rows[index], 0)
        self._rules = None
        self.set_task(None)
        super().choose(index)


class DeviceMenu(Menu):
    name = "settings"
    title = "SOUND + SCREEN"
    rows = ("sound", "brightness", "animation", "flip_screen")


class SettingsMenu(Menu):
    name = "settings"
    title = "SETTINGS"
    path = "5 "
    pages = (_SETTINGS_PAGE,)
    rows = (
        ("Casino rules", CasinoMenu),
        ("Table and coach", PlayMenu),
        ("Sound and screen", DeviceMenu),
        ("Ready-made tables", TablesMenu),
    )
