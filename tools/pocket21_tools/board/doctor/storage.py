"""The checks of what is on the flash."""

from collections.abc import Iterator
from dataclasses import replace

from pocket21 import VERSION, wiring
from pocket21.saving.store import FOLDER

from ...building.compiler import MAIN, PACKAGE, board_files
from ...errors import UserError
from ...paths import firmware_files
from ..backups import saved_data
from ..installing.frozen import wins_over_frozen
from ..installing.install import CODE_FOLDERS, starters
from ..port.connection import Connection
from ..port.files import BoardFiles, Entry
from .findings import Finding, good, note, problem

FEWEST_FREE_BLOCKS = 8
CRASH_LOG = f"{FOLDER}/crash.log"


def check_firmware(
    board: BoardFiles, frozen: str | None, files_run: bool | None, version: str | None
) -> Finding:
    """`frozen` is the version that is part of the board's MicroPython, and `files_run` its choice.
    `version` is that of the copy which runs.

    A frozen 1.1.0 makes no choice: it gives way to any folder of the package's name.
    """
    if frozen and not (board.exists(PACKAGE) if files_run is None else files_run):
        unused = [folder for folder in CODE_FOLDERS if board.exists(folder)]
        return good(
            "Firmware",
            f"Pocket21 {frozen}, frozen into MicroPython",
            *(
                f"The copy in {name}/ is not used. `mpremote rm -r :{name}` removes it."
                for name in unused
            ),
        )
    finding = _check_files(board, version)
    return replace(finding, lines=(*finding.lines, wins_over_frozen(frozen))) if frozen else finding


def _check_files(board: BoardFiles, version: str | None) -> Finding:
    if version not in (None, VERSION):
        advice = f"`pocket21 flash` installs {VERSION}, and keeps the saves."
        return problem("Firmware", f"The board has Pocket21 {version}, not {VERSION}.", advice)
    found = board.survey(MAIN, *CODE_FOLDERS)
    debug = f"{PACKAGE}/ui/__init__.mpy" in found
    flash = "Run `pocket21 flash`; it keeps the saves."
    if set(found) <= {MAIN}:
        return problem("Firmware", "Pocket21 is not installed.", flash)
    if found.get(MAIN) not in starters(firmware_files()[MAIN].read_text(encoding="utf-8").encode()):
        return problem("Firmware", "main.py is not the one that starts the game.", flash)
    if any(name.endswith(f"{PACKAGE}/runtime.py") for name in found):
        return note("Firmware", "Installed as source, which starts slowly.", flash)
    try:
        wanted = {name: Entry.of(data) for name, data in board_files(debug).items()}
    except UserError as error:
        return note("Firmware", "Installed, but its files could not be compared.", str(error))
    differing = sum(found.get(name) != entry for name, entry in wanted.items())
    if differing:
        what = f"{differing} of {len(wanted)} files are missing or not those of Pocket21 {VERSION}."
        return problem("Firmware", what, flash)
    build = f"Pocket21 {VERSION}" + " (debug build)" * debug
    return good("Firmware", f"{build}, all {len(wanted)} files intact")


def check_settings(mistakes: list[str]) -> Finding:
    if not mistakes:
        return good("Settings", "no mistakes; `pocket21 config` shows the pins")
    what = f"The game ignores part of {wiring.FILE}:"
    return problem("Settings", what, *mistakes, "Mend it with `pocket21 config`.")


def check_saves(connection: Connection, saves: dict[str, bytes]) -> Iterator[Finding]:
    if problems := saved_data.problems(saves):
        advice = "The game falls back on the last good save. `pocket21 restore` puts a backup on."
        yield problem("Saves", *problems, advice)
    else:
        yield good("Saves", *saved_data.describe(saves))
    block, _, _, free, *_ = connection.call("os.statvfs", "/")
    space = f"{block * max(free, 0) // 1024} KB free"
    if free < FEWEST_FREE_BLOCKS:
        advice = "See the files with `mpremote tree`, and remove some of yours with `mpremote rm`."
        yield problem("Flash", f"Only {space}, so saving may fail.", advice)
    else:
        yield good("Flash", space)


def check_crash_log(saves: dict[str, bytes]) -> Finding:
    log = saves.get(CRASH_LOG, b"").decode("utf-8", "replace").splitlines()
    if not log:
        return good("Crash log", "empty")
    start = max((at for at, line in enumerate(log) if line.endswith(" crashed")), default=0)
    advice = (
        "Please report it. Pocket21's UF2 gives line numbers, and so does `pocket21 flash --debug` "
        f"on any board but a Pico W, which it does not fit. `mpremote rm :{CRASH_LOG}` clears it."
    )
    return note("Crash log", "The latest entry:", *log[start:], advice)
