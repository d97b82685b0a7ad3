"""The power goes at every flash operation of a restore, and again as the board finishes it.

The flash is real littlefs with the Pico's geometry. CPython runs what is sent to the board.
"""

import builtins
from types import SimpleNamespace

import pytest

from host_tests.tools.board.fake_board import FakeBoard
from host_tests.tools.board.test_backup import CASINO, LABEL, VEGAS, write_zip
from pocket21_tools.board.backups.swap import INCOMING
from pocket21_tools.emulator import images

pytestmark = pytest.mark.slow  # and needs the `emulator` extra

OWN = {"pocket21-data/my notes.txt": b"mine", "main.py": b"", "pocket21/app.mpy": b""}


class Flash:
    """Keeps its image as it was before each operation, and in the midst of each."""

    def __init__(self, image):
        import littlefs

        self.cuts = []
        self.volume = images._volume(image)
        self.cells = self.volume.context.buffer
        self.errors = (littlefs.LittleFSError,)
        program, erase = self.volume.context.prog, self.volume.context.erase

        def noted(action, block, offset, data, *arguments):
            at, before = block * images.BLOCK_SIZE + offset, bytes(self.cells)
            half = bytes(data[: len(data) // 2])
            self.cuts += [before, before[:at] + half + before[at + len(half) :]]
            return action(*arguments)

        blank = b"\xff" * images.BLOCK_SIZE
        self.volume.context.prog = lambda c, b, at, data: noted(
            program, b, at, data, c, b, at, data
        )
        self.volume.context.erase = lambda c, b: noted(erase, b, 0, blank, c, b)
        self.volume.mount()

    def files(self):
        return images.unpack_files(bytes(images.FILES_OFFSET) + self.cells)

    def builtins(self, others):
        volume = self.volume

        def call(action):
            def checked(*arguments):
                try:
                    return action(*arguments)
                except self.errors as error:
                    raise OSError(-error.code) from None

            return checked

        def kind(entry):
            return 0x4000 if entry.type == entry.TYPE_DIR else 0x8000

        os = SimpleNamespace(
            chdir=lambda _: None,
            stat=call(lambda name: (kind(volume.stat(name)),)),
            statvfs=lambda _: (4096, 4096, 352, 300, 300),
            ilistdir=lambda name: [(entry.name, kind(entry)) for entry in volume.scandir(name)],
            **{name: call(getattr(volume, name)) for name in ("listdir", "mkdir", "rmdir")},
            **{name: call(getattr(volume, name)) for name in ("remove", "rename")},
        )
        return {
            "open": volume.open,
            "__import__": lambda name, *rest: os if name == "os" else others(name, *rest),
        }

    def power_on(self):
        """Runs boot.py, and returns whether the player's own one ran."""
        names = {"__builtins__": vars(builtins) | self.builtins(__import__), "ran": []}
        exec(self.files().get("boot.py", b""), names)
        return names["ran"] == [True]


@pytest.mark.parametrize("boot", [{}, {"boot.py": b"ran.append(True)"}], ids=["plain", "boot.py"])
def test_the_board_starts_with_the_old_saves_or_the_new(pocket21, board, monkeypatch, boot):
    old, new = CASINO | OWN | boot, VEGAS | OWN | boot
    flash = Flash(images.pack_files(old))
    plain = FakeBoard._replacements(board)
    monkeypatch.setattr(board, "_replacements", lambda: plain | flash.builtins(plain["__import__"]))
    write_zip(LABEL | VEGAS)
    assert pocket21("restore", "in.zip", "--port", board.port)[0] == 0
    assert flash.files() == new

    def outcome(cut):
        after = Flash(cut)
        assert after.power_on() == bool(boot)
        files = after.files().items()
        found = {name: data for name, data in files if not name.startswith(INCOMING)}
        return [old, new].index(found), after.cuts

    outcomes, second_cuts = [], []
    for cut in flash.cuts:
        which, cuts = outcome(cut)
        outcomes.append(which)
        second_cuts = second_cuts or cuts
    assert outcomes == sorted(outcomes) and min(map(outcomes.count, (0, 1))) > 30
    assert {outcome(cut)[0] for cut in second_cuts} == {1}
    print(len(flash.cuts), "cuts,", len(second_cuts), "more at power-on")
