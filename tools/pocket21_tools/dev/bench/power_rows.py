"""The rows about power: how long the clocks ran, what was lit, and the hours that follow."""

from collections.abc import Sequence

from . import battery
from .glow import Glow
from .outside import Playthrough
from .rows import Row


def power_rows(ours: Sequence[Playthrough], baseline: Sequence[Playthrough]) -> list[Row]:
    others = _playing(baseline) if baseline else {}
    rows = [Row(name, value, baseline=others.get(name)) for name, value in _playing(ours).items()]
    rows += [
        Row("awake_waiting", 100 * max(played.waiting.awake_share for played in ours)),
        Row("clocks_waiting", 100 * max(played.waiting.clocks_on_share for played in ours)),
    ]
    for played in ours:
        if played.asleep:
            rows.append(Row("awake_asleep", 100 * played.asleep.awake_share))
            rows.append(Row("clocks_asleep", 100 * played.asleep.clocks_on_share))
    return rows


def _playing(plays: Sequence[Playthrough]) -> dict[str, float]:
    spans = [played.playing.awake_ns + played.playing.asleep_ns for played in plays]
    awake = sum(played.playing.awake_ns for played in plays) / sum(spans)
    clocks_on = 1 - sum(played.playing.light_sleep_ns for played in plays) / sum(spans)
    glow = Glow.mean([played.glow for played in plays], spans)
    figures = {
        "display_playing": glow.ma,
        "lit_playing": 100 * glow.lit_share,
        "awake_playing": 100 * awake,
        "clocks_playing": 100 * clocks_on,
    }
    resting_ma = battery.resting_ma(awake, clocks_on)
    for panel in battery.PANELS:
        current = battery.battery_ma(awake, resting_ma, battery.on_panel(glow.ma, panel))
        figures[f"hours_{panel}"] = battery.CAPACITY_MAH / current
    return figures
