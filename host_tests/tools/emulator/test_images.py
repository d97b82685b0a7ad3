import pytest

from pocket21_tools.board.installing.uf2 import BLOCK, FLASH, MAGIC
from pocket21_tools.emulator import images
from pocket21_tools.errors import UserError


def uf2(*pages, family=0xE48BFF56):
    return b"".join(
        BLOCK.pack(MAGIC[0], 0x2000, FLASH[at], 256, number, len(pages), family, data, MAGIC[1])
        for number, (at, data) in enumerate(pages)
    )


def test_a_uf2_is_laid_out_by_address(tmp_path):
    (tmp_path / "a.uf2").write_bytes(uf2((512, b"b" * 256), (0, b"a" * 256)))
    assert images.firmware_image(tmp_path / "a.uf2") == b"a" * 256 + b"\xff" * 256 + b"b" * 256


@pytest.mark.parametrize(
    ("data", "message"),
    [(uf2((0, b""), family=0xE48BFF59), "plain Pico"), (uf2((0, b""))[:300], "cut short")],
    ids=["Pico 2", "short"],
)
def test_a_wrong_uf2_is_refused(tmp_path, data, message):
    (tmp_path / "a.uf2").write_bytes(data)
    with pytest.raises(UserError, match=message):
        images.firmware_image(tmp_path / "a.uf2")
