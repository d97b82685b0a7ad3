"""Opens a copy of the saves with the firmware's own code. The page runs this too."""

from pocket21.course import skills
from pocket21.saving.saves import Saves
from pocket21.ui.text import GAME_NAMES, money

_GAMES = (1, 2)


def problems(copy: str) -> list[str]:
    """What is wrong; empty if every record opens whole. Opening sets damaged files aside."""
    try:
        saves = Saves(copy)
        saves.open_all()
    except Exception as error:  # saves that crash the game are the ones most worth a backup
        return [f"the game fails as it opens them: {error!r}"]
    return [
        f"{record.name} was saved by a newer release"
        if record.newer
        else f"{record.name} is damaged" + ", but has a good copy" * bool(record.payload)
        for record in saves.records
        if record.newer or record.damaged
    ]


def describe(copy: str) -> list[str]:
    lines = []
    try:
        saves = Saves(copy)
        for game in _GAMES:
            kept = saves.of(game)
            if table := kept.table():
                name = " ".join(word[0] + word[1:].lower() for word in GAME_NAMES[game].split())
                bankrolls = " and ".join(money(seat.bankroll) for seat in table.seats)
                state = "in play" if table.question else "finished"
                rounds = f"{kept.stats.rounds:,} round" + "s" * (kept.stats.rounds != 1)
                lines.append(f"{name}: {bankrolls}, {state}; {rounds} in all")
        lines += _describe_course(saves)
        if saves.exam.load():
            lines.append("An exam is under way")
    except Exception:  # `problems` names it
        lines.append("Some saves do not open")
    return lines or ["No table is saved"]


def _describe_course(saves: Saves) -> list[str]:
    """At the table that is set for the trainer."""
    progress = saves.progress
    skills.follow_table(progress, saves.settings)
    if not any(skill.begun(progress) for skill in skills.SKILLS):
        return []
    if not skills.next_skill(progress):
        return ["Trainer: ready" + ", at casino speed" * skills.has_casino_speed(progress)]
    learned = sum(skill.percent(progress) == 100 for skill in skills.SKILLS)
    about = "at least " * (learned > 0 and skills.card_unchecked(progress))
    return [f"Trainer: {about}{learned} of {len(skills.SKILLS)} skills learned"]


def mount(saves: Saves, key_map: bytes, flipped: bool) -> None:
    """Sets the two saved settings that belong to the hardware."""
    if (saves.key_map, saves.settings["flip_screen"]) != (key_map, flipped):
        saves.key_map, saves.settings["flip_screen"] = key_map, flipped
        for _ in range(2):  # both copies, so that the spare one brings no other board's keys back
            saves.save_settings()
