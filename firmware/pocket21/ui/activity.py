"""Opens an activity. Its title shows at once, while its code is loaded."""

from .canvas import Canvas
from .layout import draw_title
from .pages import Overlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .screen import Screen
    from .session import Session

    Opener = Callable[..., Screen]  # takes the session, imports its code, and makes the screen


class Activity:
    """An entry of the table in activities.py."""

    def __init__(
        self, label: str, keys: str, prompt: str, instead_of: str, opener: "Opener"
    ) -> None:
        self.label = label
        self.keys = keys  # from SELECT GAME; empty if only another activity leads to it
        self.prompt = prompt  # the name of the screen that those keys bring
        # A large activity names the menu that it returns to. All else is forgotten while it runs.
        self.instead_of = instead_of
        self.opener = opener


class Loading(Overlay):
    def __init__(
        self, session: "Session", name: str, title: str, opener: "Opener", *arguments: object
    ) -> None:
        super().__init__(session)
        self.name = name
        self._title = title
        self._opener = opener
        self._arguments = arguments

    def work(self) -> bool:
        """This is no `task`, because an import needs all the stack that it can get."""
        session = self.session
        self.close()
        session.make_room()
        session.show(self._opener(session, *self._arguments))
        return True

    def animating(self) -> bool:
        return True

    def finish_animation(self) -> None:
        self.work()

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self._title)


def open_activity(session: "Session", name: str, *arguments: object, title: str = "") -> None:
    """The arguments must be plain data, since the caller's code may be forgotten by then."""
    activity: Activity = session.activities[name]
    if activity.instead_of:
        session.show(session.home)
        open_activity(session, activity.instead_of)  # which loads only once it is shown again
    title = title or activity.label.upper()
    session.show(Loading(session, name, title, activity.opener, *arguments))


def open_step(session: "Session", name: str, title: str, opener: "Opener") -> None:
    """Loads a further piece of the activity on the screen, such as its HELP, for as long as that
    piece is open."""
    session.show(Loading(session, name, title, opener))
