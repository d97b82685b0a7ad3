"""The licences of all that a release bundles, read from the sources that it was built from."""

import re
import sysconfig
from pathlib import Path

from ...building.mip import CHECKOUT
from ...building.toolchain.micropython import PICO_VERSION
from ...paths import cache_folder

# What the UF2 links, and the file in MicroPython's tree that has its notice.
IN_THE_UF2 = {
    "Raspberry Pi Pico SDK": "lib/pico-sdk/src/rp2_common/pico_stdlib/stdlib.c",
    "The Pico SDK's printf": "lib/pico-sdk/src/rp2_common/pico_printf/LICENSE",
    "CMSIS": "lib/pico-sdk/src/rp2_common/cmsis/stub/CMSIS/LICENSE.txt",
    "TinyUSB": "lib/tinyusb/src/tusb.c",
    "Mbed TLS, used under Apache-2.0": "lib/mbedtls/LICENSE",
    "littlefs": "lib/littlefs/lfs2.c",
    "ooFatFs": "lib/oofatfs/ff.c",
    "re1.5, under BSD-3-Clause": "lib/re1.5/re1.5.h",
    "uzlib": "lib/uzlib/uzlib.h",
    "MicroPython's libm, from fdlibm": "lib/libm/fdlibm.h",
    "MicroPython's libm, from musl (MIT)": "lib/libm/libm.h",
}
_FROM_DEBIAN = {
    "newlib, in the UF2": "/usr/share/doc/libnewlib-arm-none-eabi/copyright",
    "BSD-3-Clause, for each notice above that names it, with that notice's copyright holder": (
        "/usr/share/common-licenses/BSD"
    ),
}
_PREFACE = """\
Pocket21 is under the MIT licence. Its UF2 and its site bundle other people's software, whose
notices follow. The UF2 also links libgcc, under the GCC Runtime Library Exception. The site's
MicroPython was compiled by its makers with Emscripten, whose runtime and C library are under the
MIT licence: https://github.com/emscripten-core/emscripten/blob/main/LICENSE
The wheel bundles nothing: pip fetches what it depends on.
"""
# Its source is not at hand, since MicroPython's makers froze it into their WebAssembly build.
_MICROPYTHON_LIB = """\
Copyright (c) 2013, 2014 micropython-lib contributors

Its modules are under the MIT licence, whose terms stand under Pocket21 above. Those that were
ported from Python's standard library are under Python's licence, which follows.
https://github.com/micropython/micropython-lib/blob/master/LICENSE
"""
_OPENING_COMMENTS = re.compile(r"(\s*(/\*.*?\*/|//[^\n]*))+", re.DOTALL)


def licences(site: dict[str, bytes]) -> str:
    tree = cache_folder() / f"micropython-source-{PICO_VERSION}" / "micropython"
    (fflate,) = (data for name, data in site.items() if name.endswith("fflate-licence.txt"))
    notices = {
        "Pocket21": _notice(CHECKOUT / "LICENSE"),
        "MicroPython, in the UF2 and in the site": _notice(tree / "LICENSE"),
        "micropython-lib, in the site": _MICROPYTHON_LIB,
        "Python, in micropython-lib": _notice(Path(sysconfig.get_path("stdlib"), "LICENSE.txt")),
        "fflate, in the site": fflate.decode(),
        **{f"{title}, in the UF2": _notice(tree / name) for title, name in IN_THE_UF2.items()},
        **{title: _notice(Path(name)) for title, name in _FROM_DEBIAN.items()},
    }
    return _PREFACE + "".join(
        f"\n\n{title}\n{'=' * len(title)}\n\n{text.strip()}\n" for title, text in notices.items()
    )


def _notice(path: Path) -> str:
    """A licence file whole, or the comments that a source file opens with."""
    text = path.read_text("utf-8")
    comments = _OPENING_COMMENTS.match(text)
    return comments[0] if comments else text
