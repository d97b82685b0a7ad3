"""Sites to test, and servers on loopback that last as long as a test."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from unittest.mock import patch

from host_tests.tools.hosts.web.tab import STAGE
from pocket21_tools.cli import main
from pocket21_tools.hosts.web import site

# What Playwright gives the tests in Chromium: the page's errors.
NOTE_ERRORS = """
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
  addEventListener(kind, (e) => (sessionStorage.error = e.message ?? e.reason ?? e.blockedURI));
}
"""


def publish_staged(folder, title="SELECT GAME"):
    """Exports the site with the tests' scripts in it. Another title makes another version."""
    page = site.page_files()
    page["start.js"] = (STAGE + NOTE_ERRORS).encode() + page["start.js"]
    page["firmware.json"] = page["firmware.json"].replace(b"SELECT GAME", title.encode())
    with patch.object(site, "page_files", lambda: page):
        assert main(["web", "--out", str(folder)]) == 0


class _Quiet(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # Only the worker can make it work offline.
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def running(server):
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    with server:
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def serve_folder(folder, port=0):
    return running(ThreadingHTTPServer(("127.0.0.1", port), partial(_Quiet, directory=folder)))
