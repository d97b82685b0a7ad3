"""Serves the site from memory, to this computer alone."""

import sys
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any

from ...errors import UserError
from .site import CONTENT_TYPES

LOOPBACK = "127.0.0.1"


class SiteServer(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it lets two servers share a port
    request_queue_size = 32

    def __init__(
        self, files: dict[str, bytes], port: int, reread: Callable[[], dict[str, bytes]] = dict
    ) -> None:
        """`reread` is called whenever the page is opened, and returns the files that may change."""
        self.files = files
        self.reread = reread
        try:
            super().__init__((LOOPBACK, port), _Handler)
        except OSError as error:
            raise UserError(
                f"cannot serve on port {port}: {error.strerror}. "
                "Stop what is using it, or choose another with --port."
            ) from None
        self.url = f"http://{LOOPBACK}:{self.server_port}/"


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab that closes is no fault
            super().handle()

    def do_GET(self) -> None:
        name = self.path.partition("?")[0].removeprefix("/") or "index.html"
        if name == "index.html":
            self.server.files = self.server.files | self.server.reread()
        data = self.server.files.get(name)
        if data is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", CONTENT_TYPES[PurePosixPath(name).suffix])
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(data)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal stays quiet."""
