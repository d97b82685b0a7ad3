"""The one description of a setting. The save, the menu, the help, replay and the flags read it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

OFF_ON = (False, True)
ON_OFF = (True, False)


class Setting:
    def __init__(
        self,
        id: int,
        name: str,
        values: "Sequence[Any]",
        label: str = "",
        about: str = "",
        default: "Any" = None,
        unit: str = "%s",
        words: "dict[Any, str] | None" = None,
        steps: "Sequence[Any]" = (),
    ) -> None:
        """A save holds the `id` and a position in `values`: never reuse the one, or reorder these.

        The default is the first value, unless one is given. A range is typed; other values are
        stepped through in rising order, or in that of `steps`. A value is spelled as in `words`,
        or else with its `unit`. A setting without a `label` is not the player's to set.
        """
        self.id = id
        self.name = name
        self.values = values
        self.label = label
        self.about = about
        self.default = values[0] if default is None else default
        self._unit = unit
        self._words = words
        self._steps = steps

    def spell(self, value: "Any") -> str:
        if self._words and value in self._words:
            return self._words[value]
        if isinstance(value, bool):
            return "ON" if value else "OFF"
        return str(self._unit % value).upper().replace("_", " ")

    def spell_in(self, settings: "dict[str, Any]") -> str:
        """The words for its value among these settings, where another may give it its meaning."""
        return self.spell(settings[self.name])

    def after(self, value: "Any") -> "Any":
        steps = list(self._steps or sorted(self.values))
        return steps[(steps.index(value) + 1) % len(steps) if value in steps else 0]

    def position_of(self, value: "Any") -> int:
        """The number that a save holds for the value."""
        values = self.values
        if isinstance(values, range):  # which has no `index` on MicroPython
            return (int(value) - values.start) // values.step
        return values.index(value)

    def value_at(self, position: int) -> "Any":
        """None for a position that only a later release knows."""
        return self.values[position] if 0 <= position < len(self.values) else None
