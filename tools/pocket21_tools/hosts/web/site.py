"""Every file of the site, by name. The keypad and its keys come from the product's own tables."""

import base64
import hashlib
import json
from html import escape
from pathlib import Path
from string import Template

from pocket21 import VERSION, keys

from ...paths import firmware_files
from ..terminal.keyboard import KEYS, LEGEND
from .icon import SIZES, icon_png
from .runtime import runtime_files

HERE = Path(__file__).parent
CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}
_SHARED_WITH_RESTORE = [
    f"pocket21_tools/board/backups/{name}.py" for name in ("contents", "checking")
]


def site_files() -> dict[str, bytes]:
    """The site to publish, which can be installed and works offline."""
    return _published(page_files() | runtime_files())


def page_files() -> dict[str, bytes]:
    """The page as `pocket21 web` serves it, without what comes from npm."""
    files = {
        path.name: path.read_bytes()
        for path in sorted((HERE / "page").iterdir())
        if path.suffix in CONTENT_TYPES
    }
    files |= {f"icon-{size}.png": icon_png(size) for size in SIZES}
    files["index.html"] = _index(folder="", manifest="")
    files["firmware.json"] = _bundle({**firmware_files(), "bridge.py": HERE / "bridge.py"})
    shared = {name: HERE.parents[2] / name for name in _SHARED_WITH_RESTORE}
    files["backups.json"] = _bundle({**shared, "backup_bridge.py": HERE / "backup_bridge.py"})
    return files


def shortcuts(key: int) -> list[str]:
    """The computer's keys for one of the handheld's, as lower-case `KeyboardEvent.key` values."""
    return [
        name.removeprefix("KEY_").lower()
        for name, code in KEYS.items()
        if code == key and name.strip() and not name.startswith("KEY_KP_")
    ]


def _published(page: dict[str, bytes]) -> dict[str, bytes]:
    """The code goes into a folder named after its contents, so no cache can mix two versions."""
    worker = (HERE / "offline" / "worker.js").read_bytes()
    files = {"manifest.json": (HERE / "offline" / "manifest.json").read_bytes()}
    contents = b"".join([*page.values(), *files.values(), worker])
    folder = f"app-{hashlib.sha256(contents).hexdigest()[:12]}/"
    for name, data in page.items():
        if name != "index.html":  # An installed app goes on asking for its icons by their names.
            files[name if name.startswith("icon-") else folder + name] = data
    hashes = {
        name: "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()
        for name, data in files.items()
    }
    constants = f'const FOLDER = "{folder}";\nconst HASHES = {json.dumps(hashes, indent=2)};\n\n'
    # These two come last, so that they are written when all that they name is there.
    files["index.html"] = _index(folder, '<link rel="manifest" href="manifest.json">')
    files["worker.js"] = constants.encode() + worker
    return files


def _index(folder: str, manifest: str) -> bytes:
    page = Template((HERE / "page" / "index.html").read_text(encoding="utf-8"))
    buttons = "\n".join(_button(key) for key in keys.LAYOUT)
    return page.substitute(
        folder=folder, manifest=manifest, buttons=buttons, legend=_legend(), version=VERSION
    ).encode()


def _bundle(sources: dict[str, Path]) -> bytes:
    return json.dumps({name: path.read_bytes().decode() for name, path in sources.items()}).encode()


def _button(key: int) -> str:
    """Tab passes it by, since it has a key of its own on the keyboard."""
    name = keys.NAMES[key]
    return (
        f'<button class="key {"digit" if name.isdigit() else "word"}" data-code="{key}" '
        f'data-shortcuts="{escape(" ".join(shortcuts(key)))}" tabindex="-1">'
        f"<span>{name}</span></button>"
    )


def _legend() -> str:
    return "\n".join(
        f"<div><dt><kbd>{key}</kbd></dt><dd>{'power' if meaning == 'quit' else meaning}</dd></div>"
        for row in LEGEND
        for key, meaning in row
    )
