"""A numbered list. A row's digit opens it, or steps its setting to the next value."""

from ..keys import ENTER
from ..saving.options import setting_named
from .activity import open_activity
from .canvas import Canvas
from .glyphs import BOLD, TEXT
from .layout import BODY_LINES, WIDTH, bold_if_it_fits, draw_footer, draw_title, line_y
from .pages import Pager
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from .pages import Page
    from .session import Session

    # A setting's name, what makes or opens a screen, or None where `choose` is overridden.
    Target = str | Callable[[Session], Screen | None] | None
    Row = str | tuple[str, Target]  # a setting alone takes its own label


def _label_and_target(row: "Row") -> "tuple[str, Target]":
    return (setting_named(row).label, row) if isinstance(row, str) else row


def _opening(name: str) -> "Target":
    return lambda session: open_activity(session, name)


class Menu(Screen):
    """Rows beyond the fifth go on further pages, which ENTER turns.

    A digit works from either page of its ten rows. After those, the digits start again.
    """

    numbered = True
    title = ""
    rows: "Sequence[Row]" = ()
    digits: "Sequence[int]" = (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)  # of the rows, in their order
    pages: "tuple[Page, ...]" = ()  # for HELP, which goes on to describe each setting
    page = 0
    # The keys that lead here, each followed by a space. The activities whose keys choose a row
    # of this menu get that row, and `rows` fill the others. The eleventh is `ENTER ENTER 1`.
    path: "str | None" = None

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        if self.path is not None:
            self._add_activities(self.path)

    def _add_activities(self, path: str) -> None:
        activities, rows = self.session.activities, list(self.rows)
        names = {activity.keys: name for name, activity in activities.items()}
        index = 0
        while index <= len(rows):
            name = names.get(path + "ENTER ENTER " * (index // 10) + str(self.digits[index % 10]))
            if name:
                rows.insert(index, (activities[name].label, _opening(name)))
            index += 1
        self.rows = rows

    def press(self, key: int) -> None:
        if key == ENTER:
            self.page = (self.page + 1) % self._page_count()
            self.session.pace.ask()
            return
        first = self.page * BODY_LINES // 10 * 10
        if key in self.digits[: len(self.rows) - first]:
            index = first + self.digits.index(key)
            self.page = index // BODY_LINES
            self.choose(index)
        else:
            super().press(key)

    def choose(self, index: int) -> None:
        session = self.session
        label, target = _label_and_target(self.rows[index])
        if not isinstance(target, str):
            assert target
            session.show(target(session) or session.screen)
            return
        setting = setting_named(target)
        if isinstance(setting.values, range):
            from .number import NumberScreen

            session.show(NumberScreen(session, label, target, setting.values[-1]))
        else:
            session.saves.set(target, setting.after(session.settings[target]))

    def note(self, index: int) -> str:
        """What stands on the right of a row."""
        target = _label_and_target(self.rows[index])[1]
        if isinstance(target, str):
            return setting_named(target).spell_in(self.session.settings)
        return ""

    def help(self) -> None:
        pages = list(self.pages)
        for row in self.rows:
            label, target = _label_and_target(row)
            if isinstance(target, str):
                pages.append((label.upper(), setting_named(target).about))
        self.session.show(Pager(self.session, pages))

    def draw(self, canvas: Canvas) -> None:
        self.draw_header(canvas)
        first = self.page * BODY_LINES
        for index in range(first, min(first + BODY_LINES, len(self.rows))):
            y = line_y(index - first)
            canvas.write(0, y, str(self.digits[index % 10]), BOLD)
            x = canvas.write(9, y, _label_and_target(self.rows[index])[0])
            note = self.note(index)
            if note:
                font = TEXT if note.islower() else bold_if_it_fits(WIDTH - x, note)
                canvas.right(WIDTH, y, note, font)
        self.draw_footer(canvas)

    def draw_header(self, canvas: Canvas) -> None:
        draw_title(canvas, self.title)

    def draw_footer(self, canvas: Canvas) -> None:
        pages = self._page_count()
        if pages > 1:
            note = "%d/%d" % (self.page + 1, pages)
            draw_footer(canvas, "CLEAR", "BACK", "ENTER", "MORE", note=note)
        else:
            draw_footer(canvas, "CLEAR", "BACK", "HELP", "")

    def _page_count(self) -> int:
        return (len(self.rows) + BODY_LINES - 1) // BODY_LINES
