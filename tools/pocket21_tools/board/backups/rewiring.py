"""The part of a backup that belongs to one handheld: its pins, key map and way up."""

from dataclasses import replace

from pocket21 import wiring

from ..config import wiring_file
from . import saved_data
from .archive import Backup


def with_wiring_of(target: Backup, backup: Backup) -> Backup:
    """The backup's games, with the target's pins, key map and way up."""
    saves = backup.saves | saved_data.remount(backup.saves, *saved_data.mounting(target.saves))
    if saved_data.has_newer_settings(target.saves) or saved_data.has_newer_settings(saves):
        # This release can neither read a key map out of those settings, nor put one into them.
        saves = {name: data for name, data in saves.items() if not saved_data.is_settings(name)}
        saves |= {name: data for name, data in target.saves.items() if saved_data.is_settings(name)}
    pins = {name: data for name, data in target.files.items() if name == wiring.FILE}
    return Backup(saves | pins, target.from_board)


def with_own_wiring(target: Backup, backup: Backup) -> Backup:
    """Pins and a key map pass only from board to board. The way up passes between any two."""
    if target.from_board and backup.from_board:
        return backup
    fitted = with_wiring_of(target, backup)
    key_map, flipped = saved_data.mounting(target.saves)[0], saved_data.mounting(backup.saves)[1]
    return replace(fitted, files=fitted.files | saved_data.remount(fitted.saves, key_map, flipped))


def differences(old: Backup, new: Backup) -> list[str]:
    found = wiring_file.differences(*(each.files.get(wiring.FILE, b"") for each in (old, new)))
    old_keys, old_flip = saved_data.mounting(old.saves)
    new_keys, new_flip = saved_data.mounting(new.saves)
    found += ["the key map"] * (old_keys != new_keys)
    flip = "flip_screen: " + ("off -> on" if new_flip else "on -> off")
    return found + [flip] * (old_flip != new_flip)
