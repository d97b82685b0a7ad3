"""Play Pocket21 in a browser: the real firmware on MicroPython's WebAssembly build.

The first run downloads MicroPython and a ZIP library. The browser keeps the save, one for each
host and port; the page can download it as a backup, and load one.

Examples:
  pocket21 web                 serve the page to this computer, and open it
  pocket21 web --port 8000 --no-open
  pocket21 web --out site      write a static site, which installs on a phone and works offline
"""

import argparse
import sys
import threading
import webbrowser
from pathlib import Path

from ..hosts.web.export import export
from ..hosts.web.runtime import runtime_files
from ..hosts.web.server import SiteServer
from ..hosts.web.site import page_files, site_files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--out", type=Path, metavar="DIR", help="write the site there, and stop")
    mode.add_argument(
        "--port", type=_port, default=2121, metavar="N", help="default: 2121; 0 is any free port"
    )
    parser.add_argument("--no-open", action="store_true", help="do not start a browser")


def run(args: argparse.Namespace) -> int:
    if args.out:
        files = site_files()
        export(files, args.out)
        size = sum(map(len, files.values())) // 1000
        print(f"Wrote {len(files)} files ({size} KB) to {args.out}. Any web host can serve them.")
        return 0
    files = page_files() | runtime_files()
    with SiteServer(files, args.port, reread=page_files) as server:
        print(f"Pocket21 is at {server.url} (Ctrl-C stops it)", flush=True)
        if sys.stdout.isatty() and not args.no_open:
            # Some browsers return only when they close.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
    return 0


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 65536):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)
